//! Whatever someone pastes or opens in the page: games are saved, and a position is handed back to start from.

use std::sync::Arc;

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Query, State},
    http::StatusCode,
};
use serde::{Deserialize, Serialize};
use tabuleiro_files::{Importer, Upload, UploadError, UploadLimits, text_of};
use tabuleiro_host::store::{Store, StoreError};
use tabuleiro_rules::{
    Game, Setup,
    pgn::{LineBreaks, Record},
};
use tabuleiro_words::{Language, quoted, say};
use tokio::time::timeout;
use ts_rs::TS;

use super::{asker::Asker, complaint::Complaint, keys, site::Site};
use crate::limits;

/// What the store keeps for a game besides its text, roughly.
const BYTES_PER_ROW: usize = 300;

#[derive(Deserialize)]
pub(super) struct About {
    /// The name of the file that was opened. A pasted text has none.
    name: Option<String>,
    /// The answer to [`ImportReply::KingOrRook`]: `pt` for the king, `en` for the rook.
    letters: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum ImportReply {
    Position {
        #[ts(type = "Game")]
        game: Game,
        position: String,
        chess960: bool,
    },
    /// Nothing was saved. The page asks what `R` stands for, and sends the same again.
    KingOrRook,
    Games {
        /// One for each sound game, even if it came twice.
        games: Vec<ImportedGame>,
        faulty: usize,
        faults: Vec<String>,
        warnings: Vec<String>,
        owner: bool,
    },
}

#[derive(Serialize, TS)]
pub(super) struct ImportedGame {
    key: String,
    /// Only a game that this import added has one. It lets the browser delete the game.
    receipt: Option<String>,
}

pub(super) async fn import(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Query(about): Query<About>,
    body: Body,
) -> Result<Json<ImportReply>, Complaint> {
    let language = asker.language;
    let bytes = timeout(limits::SILENCE, to_bytes(body, limits::IMPORT_BYTES)).await;
    let bytes = bytes.map_err(|_| Complaint::busy(language))?.map_err(|_| too_large(language))?;
    let shared = Arc::clone(&server);
    let job = move |store: &Store| match as_position(&bytes, language) {
        Some(reply) => reply,
        None => as_games(&bytes, &about, store, &shared, asker),
    };
    server.library.run(language, job).await.map(Json)
}

fn too_large(language: Language) -> Complaint {
    let message =
        say!(language, "library-too-large", megabytes = limits::IMPORT_BYTES >> 20, games = limits::IMPORT_GAMES);
    Complaint(StatusCode::PAYLOAD_TOO_LARGE, message)
}

/// Returns `None` unless the bytes look like one position. A mistyped one is explained as a position.
fn as_position(bytes: &[u8], language: Language) -> Option<Result<ImportReply, Complaint>> {
    let text = text_of(bytes);
    let text = text.trim();
    // Packed bytes have zeros, and may have slashes as a position does.
    let game = Game::of_position(text).filter(|_| !text.contains('\0'))?;
    let start = |chess960| Setup::new(game).position(text).chess960(chess960).start();
    Some(match start(false).or_else(|error| start(true).map_err(|_| error)) {
        Ok(start) => Ok(ImportReply::Position { game, position: start.to_string(), chess960: start.is_chess960() }),
        Err(error) => Err(Complaint::bad_input(language.setup_error(&error))),
    })
}

fn as_games(bytes: &[u8], about: &About, store: &Store, server: &Site, asker: Asker) -> Result<ImportReply, Complaint> {
    let language = asker.language;
    let name = about.name.as_deref().map_or_else(|| say!(language, "library-pasted-text"), quoted);
    let letters = about.letters.as_deref().and_then(|letters| letters.parse().ok());
    let most = UploadLimits { bytes: limits::IMPORT_BYTES, games: limits::IMPORT_GAMES };
    let Upload { records, faulty, faults, warnings } =
        match Upload::read(bytes, &name, letters, LineBreaks::None, most, language) {
            Ok(upload) => upload,
            Err(UploadError::KingOrRook) => return Ok(ImportReply::KingOrRook),
            Err(UploadError::TooLarge) => return Err(too_large(language)),
        };
    let saved = save(&records, store, server, asker).map_err(|error| Complaint::of_store(&error, language))?;
    let games = saved.ok_or_else(|| Complaint(StatusCode::TOO_MANY_REQUESTS, say!(language, "library-too-much")))?;
    Ok(ImportReply::Games { games, faulty, faults, warnings, owner: asker.is_owner })
}

/// Saves all the games, or returns `None` and saves none if the allowance has no room for the new ones.
fn save(
    records: &[Record],
    store: &Store,
    server: &Site,
    asker: Asker,
) -> Result<Option<Vec<ImportedGame>>, StoreError> {
    let mut importer = Importer::new(store)?;
    let mut bytes = 0;
    for record in records {
        bytes += importer.queue(record)?.map_or(0, |text| text + BYTES_PER_ROW);
    }
    if !asker.is_owner && !server.library.admits(bytes) {
        return Ok(None);
    }
    importer.flush()?;

    let mut games = Vec::new();
    for (ids, is_new) in [(importer.imported.new, true), (importer.imported.known, false)] {
        for id in ids {
            let game = store.summary(id)?;
            let receipt = is_new.then(|| keys::receipt_of(&server.secret, &game).reveal().to_owned());
            games.push(ImportedGame { key: keys::key_of(&server.secret, &game), receipt });
        }
    }
    Ok(Some(games))
}
