//! Sentences for what is wrong in a game file, and where.

use tabuleiro_rules::{
    MoveError, SetupError, Side,
    pgn::{self, Fault, Problem},
};

use super::{Language, quoted, say};

impl Language {
    /// "club.pgn, line 17, game 2, move 3. Bb6: …"
    pub fn pgn_fault(self, file: &str, game: u64, fault: &Fault) -> String {
        let place =
            if *fault.problem() == Problem::NotPgn { file.to_owned() } else { self.pgn_place(file, Some(game), fault) };
        say!(self, "pgn-fault", place = place, reason = self.pgn_problem(fault))
    }

    pub fn pgn_warning(self, file: &str, game: Option<u64>, warning: &Fault) -> String {
        let mut reason = self.pgn_problem(warning);
        // Any other trouble with a move is a warning only inside a variation.
        if warning.turn().is_some() && !matches!(warning.problem(), Problem::WrongNumber(_) | Problem::BoardSignal) {
            reason = say!(self, "pgn-in-variation", reason = reason);
        }
        say!(self, "pgn-warning", place = self.pgn_place(file, game, warning), reason = reason)
    }

    fn pgn_place(self, file: &str, game: Option<u64>, fault: &Fault) -> String {
        let mut place = say!(self, "pgn-at-line", file = file, line = fault.line());
        if let Some(game) = game {
            place = say!(self, "pgn-in-game", place = place, game = game);
        }
        match fault.turn() {
            Some((number, side)) => {
                say!(self, "pgn-at-move", place = place, written = numbered(number, side, &quoted(fault.text())))
            }
            None => place,
        }
    }

    /// A file cannot be asked which move it meant, so some refusals have other words here.
    fn pgn_move_error(self, error: &MoveError) -> String {
        let key = format!("pgn-{}", error.code());
        if self.has(&key) { self.move_error_as(&key, error) } else { self.move_error(error) }
    }

    fn pgn_problem(self, fault: &Fault) -> String {
        let key = &format!("pgn-{}", fault.problem().code());
        match fault.problem() {
            Problem::Move(error) => self.pgn_move_error(error),
            Problem::KingOrRook(error) => say!(self, "pgn-king-or-rook", reason = self.pgn_move_error(error)),
            Problem::Position(error) => say!(self, "pgn-position", reason = self.setup_error(error)),
            Problem::MendedPosition(error) => say!(self, key, part = dropped_part(error)),
            Problem::MixedLetters(letters) => say!(self, key, letters = letters.code()),
            Problem::OtherLetters(language) => say!(self, key, language = *language),
            Problem::Diagram(error) => say!(self, key, reason = self.setup_error(error)),
            Problem::WrongNumber(number) | Problem::StartsLate(number) => say!(self, key, number = *number),
            Problem::TwoResults(kept, other) | Problem::ResultAgainstBoard(kept, other) => {
                say!(self, key, kept = kept.code(), other = other.code())
            }
            Problem::TooLarge => say!(self, key, limit = pgn::MAX_BYTES >> 20),
            Problem::TooManyMoves => say!(self, key, limit = pgn::MAX_PLIES),
            Problem::TooDeep => say!(self, key, limit = pgn::MAX_DEPTH),
            Problem::TooManyTags => say!(self, key, limit = pgn::MAX_TAGS),
            _ => say!(self, key, text = quoted(fault.text())),
        }
    }
}

/// The part of a FEN that was dropped.
fn dropped_part(error: &SetupError) -> &'static str {
    match error {
        SetupError::CastlingPieces(_) => "castling",
        SetupError::BadEnPassant(_) => "passant",
        _ => "counters",
    }
}

/// `3. Bb5` or `3... a6`.
pub fn numbered(number: u32, side: Side, written: &str) -> String {
    format!("{number}{} {written}", [".", "..."][side.index()])
}
