//! The position editor's questions: what a text holds, and what the rules make of some pieces on a board.

use std::collections::BTreeMap;

use axum::Json;
use serde::{Deserialize, Serialize};
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::{Ability, Draft, Game, Match, Piece, Position, Setup, Side, Square};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use super::tree::{Start, read_setup};
use crate::page::{asker::Asker, complaint::Complaint};

#[derive(Serialize, Deserialize, TS)]
pub(in crate::page) struct Arrangement {
    #[ts(type = "Game")]
    game: Game,
    size: u8,
    #[ts(type = "Record<Square, Piece>")]
    board: BTreeMap<Square, Piece>,
    #[ts(type = "Side")]
    turn: Side,
    /// By each side's index: on the kingside, then on the queenside.
    castling: [[bool; 2]; 2],
    #[ts(type = "Square | null")]
    en_passant: Option<Square>,
    chess960: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Arranged {
    /// Without the rights that the pieces do not allow.
    arrangement: Arrangement,
    start: Start,
    may_castle: [[bool; 2]; 2],
    /// The squares on which a capture en passant could be allowed.
    #[ts(type = "Square[]")]
    may_pass: Vec<Square>,
    is_diagram: bool,
    /// Why no game can start from it.
    fault: Option<String>,
}

fn setup(draft: &Draft, game: Game, chess960: bool) -> Setup {
    Setup::new(game).position(&draft.to_string()).chess960(chess960)
}

impl Arranged {
    fn of(position: &Position, chess960: bool, language: Language) -> Arranged {
        let (draft, game) = (position.draft(), position.game());
        let kept = |draft: Draft| setup(&draft, game, chess960).start().ok().map(|position| position.draft());
        let has_en_passant = game.description().has(Ability::EnPassant);
        let squares =
            (0..position.size()).flat_map(|file| (0..position.size()).map(move |rank| Square::new(file, rank)));
        let may_pass = squares
            .filter(|_| has_en_passant)
            .filter_map(|at| kept(draft.clone().with_en_passant(Some(at)))?.en_passant());
        let fault = match setup(&draft, game, chess960).start() {
            Ok(_) => Match::new(position.clone()).outcome().map(|_| say!(language, "web-position-is-over")),
            Err(error) => Some(language.setup_error(&error)),
        };
        Arranged {
            arrangement: Arrangement {
                game,
                size: position.size(),
                board: position.pieces().into_iter().collect(),
                turn: position.turn(),
                castling: draft.castling(),
                en_passant: draft.en_passant(),
                chess960: chess960 || position.is_chess960(),
            },
            start: Start::of(position),
            may_castle: kept(draft.clone().with_castling([[true; 2]; 2])).map(|all| all.castling()).unwrap_or_default(),
            may_pass: may_pass.collect(),
            is_diagram: position.is_diagram(),
            fault,
        }
    }
}

pub(super) async fn read(asker: Asker, Json(create): Json<Create>) -> Result<Json<Arranged>, Complaint> {
    let position = read_setup(&create.setup(), asker.language)?;
    Ok(Json(Arranged::of(&position, create.chess960 == Some(true), asker.language)))
}

pub(super) async fn arrange(asker: Asker, Json(wanted): Json<Arrangement>) -> Result<Json<Arranged>, Complaint> {
    let Arrangement { game, size, board, turn, castling, en_passant, chess960 } = wanted;
    let draft = Draft::of(game, size, board, turn).with_castling(castling);
    let with_capture = setup(&draft.clone().with_en_passant(en_passant), game, chess960).start();
    let position = with_capture.or_else(|_| read_setup(&setup(&draft, game, chess960), asker.language))?;
    Ok(Json(Arranged::of(&position, chess960, asker.language)))
}
