//! Whatever someone pastes or opens on the analysis board: a position, or games to choose from. Nothing is saved.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{Query, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_files::{Upload, UploadError, UploadLimits, text_of};
use tabuleiro_rules::{
    Game, Letters, Setup,
    pgn::{LineBreaks, Record},
};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use super::{edit::too_large, tree::read_setup};
use crate::{
    limits,
    page::{asker::Asker, complaint::Complaint, site::Site},
};

#[derive(Deserialize)]
pub(super) struct About {
    /// The answer to [`Pasted::KingOrRook`]: `pt` for the king, `en` for the rook.
    letters: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(in crate::page) enum Pasted {
    /// The page asks what `R` stands for, and sends the same again.
    KingOrRook,
    Games {
        games: Vec<PastedGame>,
        faults: Vec<String>,
        warnings: Vec<String>,
    },
}

#[derive(Serialize, TS)]
pub(in crate::page) struct PastedGame {
    /// The players and the event, as far as they are known.
    title: String,
    pgn: String,
}

impl PastedGame {
    fn of(record: &Record) -> PastedGame {
        let known = ["White", "Black", "Event"].into_iter().filter_map(|name| record.tag(name));
        let title = known.filter(|value| !["", "?"].contains(value)).collect::<Vec<_>>().join(" – ");
        PastedGame { title, pgn: record.write(Letters::English) }
    }
}

fn read(bytes: &[u8], letters: Option<Letters>, language: Language) -> Result<Pasted, Complaint> {
    let text = text_of(bytes);
    // Packed bytes have zeros, and may have slashes as a position does.
    let upload = if let Some(game) = Game::of_position(text.trim()).filter(|_| !text.contains('\0')) {
        let start = read_setup(&Setup::new(game).position(text.trim()), language)?;
        Upload { records: vec![Record::new(start)], ..Upload::default() }
    } else {
        let most = UploadLimits { bytes: limits::TREE_BYTES, games: limits::IMPORT_GAMES };
        match Upload::read(bytes, &say!(language, "library-pasted-text"), letters, LineBreaks::Meant, most, language) {
            Ok(upload) => upload,
            Err(UploadError::KingOrRook) => return Ok(Pasted::KingOrRook),
            Err(UploadError::TooLarge) => {
                let message = say!(language, "library-too-large", megabytes = most.bytes >> 20, games = most.games);
                return Err(Complaint::bad_input(message));
            }
        }
    };
    let Upload { records, faults, warnings, .. } = upload;
    if records.iter().any(|record| record.main_line().total_plies() > limits::TREE_PLIES) {
        return Err(too_large(language));
    }
    Ok(Pasted::Games { games: records.iter().map(PastedGame::of).collect(), faults, warnings })
}

pub(super) async fn paste(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Query(about): Query<About>,
    bytes: Bytes,
) -> Result<Json<Pasted>, Complaint> {
    let letters = about.letters.and_then(|letters| letters.parse().ok());
    server.library.run(asker.language, move |_| read(&bytes, letters, asker.language).map(Json)).await
}
