//! The game and the first position that a record's tags ask for.

use std::sync::LazyLock;

use crate::{Game, Move, Position, Setup, SetupError, Side};

/// The usual start of chess, made once.
pub(super) static USUAL: LazyLock<Position> =
    LazyLock::new(|| Setup::new(Game::Chess).start().expect("the usual start is legal"));

/// The game that a `Variant` tag names, in any of its spellings.
pub(super) fn variant(name: &str) -> Option<Setup> {
    let name: String = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    match name.as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "orthodox" | "fromposition" | "xadrez" | "padrão"
        | "ajedrez" | "oddschess" | "odds" | "handicap" | "custom" | "customposition" | "setup" => {
            Some(Setup::new(Game::Chess))
        }
        "chess960" | "960" | "xadrez960" | "ajedrez960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
        | "fischer" | "frc" | "dfrc" | "freestyle" | "freestylechess" | "wildfr" => {
            Some(Setup::new(Game::Chess).chess960(true))
        }
        "cruzes" => Some(Setup::new(Game::Cruzes)),
        "pawnwars" | "pawnwar" | "pawns" | "pawngame" | "guerradepeões" | "guerradepeoes" | "guerradospeões" => {
            Some(Setup::new(Game::Pawns))
        }
        _ => None,
    }
}

/// The position of a `FEN` tag, and the first thing that was dropped from it: a castling right or an en passant square
/// that cannot be used, or bad counters.
pub(super) fn from_fen(setup: &Setup, fen: &str) -> Result<(Position, Option<SetupError>), SetupError> {
    let mut fields: Vec<&str> =
        fen.split(|c: char| c.is_whitespace() || c == '_').filter(|it| !it.is_empty()).collect();
    let mut dropped = None;
    loop {
        let error = match setup.clone().position(&fields.join(" ")).start_with_warning() {
            Ok((position, right)) => return Ok((position, right.or(dropped))),
            Err(error) => error,
        };
        match (&error, &mut fields[..]) {
            (SetupError::BadEnPassant(_), [_, _, _, square, ..]) if *square != "-" => *square = "-",
            (SetupError::BadCounter(_), [_, _, _, _, _, ..]) => fields.truncate(4),
            _ => return Err(error),
        }
        dropped.get_or_insert(error);
    }
}

/// The usual start of a game. In Cruzes, the first move shows who won the lot.
pub(super) fn without_fen(setup: Setup, first_move: Option<&[u8]>) -> Result<Position, SetupError> {
    if setup.game != Game::Cruzes {
        return setup.start();
    }
    let first_move = first_move.and_then(|word| std::str::from_utf8(word).ok()?.parse::<Move>().ok());
    setup.first(if first_move.is_some_and(|first| first.from().rank() > 0) { Side::Cross } else { Side::Plus }).start()
}
