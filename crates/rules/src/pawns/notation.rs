//! Moves as people type them, which is as in chess: `e4`, `exd5`, `e2e4`, `e2-e4`.

use super::Position;
use crate::{
    CastlingError, Letters, Move, MoveError, Role,
    chess::{Bitboard, MAX_TEXT, Pattern, Square, Written, off_board, tidy},
};

impl Position {
    pub(super) fn read_typed(&self, text: &str, letters: Letters) -> Result<Move, MoveError> {
        if text.len() > MAX_TEXT {
            return Err(MoveError::Unreadable);
        }
        // With no bishops, letter case tells nothing: `Bxc3` is the b-pawn's move.
        let text = tidy(text, letters);
        let small = text.to_ascii_lowercase();
        let readings = [(&small, letters), (&small, Letters::Portuguese), (&text, letters)];
        match readings.into_iter().find_map(|(text, letters)| Written::parse(text.as_bytes(), letters)) {
            Some(Written::Piece(pattern)) => self.resolve(pattern),
            Some(Written::Castle(_)) => Err(MoveError::Castling(CastlingError::NoRight)),
            None => Err(off_board(&small, letters)),
        }
    }

    /// The one legal move that fits what was written, or why there is none.
    fn resolve(&self, Pattern { role, file, rank, to, promotion }: Pattern) -> Result<Move, MoveError> {
        if let Some(other) = role.filter(|&role| role != Role::Pawn) {
            return Err(MoveError::NoneCanReach(other, to.into()));
        }
        let try_from = |from: Square| {
            let plain = Move::new(from.into(), to.into());
            self.check(promotion.map_or(plain, |role| plain.promoting_to(role))).map(|_| plain)
        };
        if let (Some(file), Some(rank)) = (file, rank) {
            return try_from(Square::new(file, rank));
        }
        let on_file = self.pawns_of(self.turn) & Bitboard::file(file.unwrap_or(to.file()));
        // Of doubled pawns, the one that came closest to moving is the one that the player had in mind.
        let closest = on_file.map(try_from).min_by_key(|tried| match tried {
            Ok(_) => 0,
            Err(MoveError::WrongWay(..)) => 2,
            Err(_) => 1,
        });
        match closest {
            None | Some(Err(MoveError::WrongWay(..))) if file.is_none() && self.pawns_of(!self.turn).has(to) => {
                Err(MoveError::NotYourPiece(to.into()))
            }
            Some(Err(MoveError::WrongWay(..))) if file.is_none() => Err(MoveError::NoneCanReach(Role::Pawn, to.into())),
            tried => tried.unwrap_or(Err(MoveError::NoneCanReach(Role::Pawn, to.into()))),
        }
    }
}
