//! Algebraic notation: the syntax of a written move, the legal move that it means, and writing one.

use super::{Bitboard, Move, MoveKind, Position, Square, attacks, wing::Wing};
use crate::{Letters, MoveError, Role};

/// A move as written, not yet checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Castle(Wing),
    Piece(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// `None` is a pawn, unless the whole origin is given: then it is whatever stands there.
    pub(crate) role: Option<Role>,
    pub(crate) file: Option<u8>,
    pub(crate) rank: Option<u8>,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
}

impl Pattern {
    pub(super) fn origin(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    /// The squares on which the piece may stand.
    #[inline(always)]
    pub(super) fn origins(self, position: &Position) -> Bitboard {
        let role = match (self.role, self.origin()) {
            (None, Some(_)) => Bitboard::ALL,
            (role, _) => position.with_role(role.unwrap_or(Role::Pawn)),
        };
        // A pawn that names no file moves straight: `e4` is never a capture.
        let file = self.file.or(self.role.is_none().then_some(self.to.file()));
        let lines = file.map_or(Bitboard::ALL, Bitboard::file) & self.rank.map_or(Bitboard::ALL, Bitboard::rank);
        position.with_color(position.turn()) & role & lines
    }
}

impl Written {
    /// Reads `Nf3`, `exd5`, `ed5`, `Ng1-f3`, `e8=Q`, `e8Q`, `e7e8q` or `O-O`, without check signs or other marks.
    #[inline(always)]
    pub(crate) fn parse(mut text: &[u8], letters: Letters) -> Option<Written> {
        let mut role = None;
        match *text {
            [b'O' | b'0' | b'o', ..] => return Written::parse_castling(text),
            [letter @ b'A'..=b'Z', ref rest @ ..] => {
                role = Some(letters.role(letter.into())?);
                text = rest;
            }
            _ => {}
        }
        let mut promotion = None;
        if let [ref rest @ .., letter @ (b'A'..=b'Z' | b'a'..=b'z')] = *text {
            // Coordinates promote with small English letters in every language.
            let english =
                Letters::English.role(letter.to_ascii_uppercase().into()).filter(|_| letter.is_ascii_lowercase());
            promotion = Some(english.or_else(|| letters.role(letter.to_ascii_uppercase().into()))?);
            text = rest.strip_suffix(b"=").unwrap_or(rest);
        }
        let [ref origin @ .., to_file @ b'a'..=b'h', to_rank @ b'1'..=b'8'] = *text else { return None };
        let origin = if let [origin @ .., b'x' | b':' | b'-'] = origin { origin } else { origin };
        let (file, rank) = match *origin {
            [] => (None, None),
            // No pawn captures on its own file, and `Bb4` in small letters must not pass for `b4`.
            [file] if file == to_file && role.is_none() => return None,
            [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
            [rank @ b'1'..=b'8'] if role.is_some() => (None, Some(rank - b'1')),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
            _ => return None,
        };
        Some(Written::Piece(Pattern { role, file, rank, to: Square::new(to_file - b'a', to_rank - b'1'), promotion }))
    }

    fn parse_castling(text: &[u8]) -> Option<Written> {
        let rings = text.iter().filter(|c| matches!(c, b'O' | b'0' | b'o')).count();
        match (rings, text.iter().filter(|&&c| c != b'-').count()) {
            (2, 2) => Some(Written::Castle(Wing::King)),
            (3, 3) => Some(Written::Castle(Wing::Queen)),
            _ => None,
        }
    }
}

impl Position {
    /// The one legal move that fits what was written, or why there is none.
    pub(crate) fn resolve(&self, written: Written) -> Result<Move, MoveError> {
        let pattern = match written {
            Written::Castle(wing) => return self.castle(wing).map_err(MoveError::Castling),
            Written::Piece(pattern) => pattern,
        };
        let mut found = None;
        let mut count = 0;
        self.each_move(pattern.origins(self), pattern.to.bit(), |next| {
            if next.promotion() == pattern.promotion && (next.kind != MoveKind::Castle || pattern.origin().is_some()) {
                found = Some(next);
                count += 1;
            }
        });
        match found {
            Some(next) if count == 1 => Ok(next),
            _ => self.resolve_unusual(pattern),
        }
    }

    /// What `resolve` would find for most moves of a game, without the move generator: one piece attacks the
    /// square, and there is no check or pin. Returns `None` when `resolve` has to decide.
    #[inline(always)]
    pub(crate) fn resolve_obvious(&self, written: Written) -> Option<Move> {
        let Written::Piece(pattern @ Pattern { to, promotion: None, .. }) = written else { return None };
        let us = self.turn();
        let occupied = self.occupied();
        let role = pattern.role.unwrap_or(Role::Pawn);
        let seen_from = match role {
            Role::Pawn if Bitboard::BACK_RANKS.has(to) || pattern.rank.is_some() => return None,
            Role::Pawn if occupied.has(to) => attacks::pawn(!us, to),
            // En passant is left to the generator; with a file given, it could also be a rival to this move.
            Role::Pawn if pattern.file.is_some() || pattern.role.is_some() => return None,
            Role::Pawn => {
                let behind = to.bit().shift(-us.forward());
                behind | (behind & !occupied & Bitboard::rank(us.rank(2))).shift(-us.forward())
            }
            _ => attacks::of(role, us, to, occupied),
        };
        let movers = seen_from & pattern.origins(self);
        let from = movers.lowest().filter(|_| !movers.has_many() && !self.with_color(us).has(to))?;
        let is_safe = match role {
            Role::King => self.attackers(to, !us, occupied ^ movers).is_empty(),
            _ => (self.checkers() | self.shields() & movers).is_empty(),
        };
        is_safe.then_some(Move { role, from, to, kind: MoveKind::Plain })
    }

    /// A legal move in English SAN.
    pub fn san(&self, next: Move) -> String {
        let mut text = String::with_capacity(8);
        let (file, rank) = (|at: Square| char::from(b'a' + at.file()), |at: Square| char::from(b'1' + at.rank()));
        if next.kind == MoveKind::Castle {
            text.push_str(if Wing::of(next.to, next.from) == Wing::King { "O-O" } else { "O-O-O" });
        } else {
            let captures = self.victim(next).is_some();
            if next.role != Role::Pawn {
                text.push(Letters::English.letter(next.role));
                let mut rivals = Bitboard::EMPTY;
                self.each_move(self.with_role(next.role) ^ next.from.bit(), next.to.bit(), |rival| {
                    rivals |= rival.from.bit()
                });
                let shares_file = (rivals & Bitboard::file(next.from.file())).has_any();
                let shares_rank = (rivals & Bitboard::rank(next.from.rank())).has_any();
                if rivals.has_any() && (!shares_file || shares_rank) {
                    text.push(file(next.from));
                }
                if shares_file {
                    text.push(rank(next.from));
                }
            } else if captures {
                text.push(file(next.from));
            }
            if captures {
                text.push('x');
            }
            text.extend([file(next.to), rank(next.to)]);
            text.extend(next.promotion().into_iter().flat_map(|role| ['=', Letters::English.letter(role)]));
        }
        let after = self.after(next);
        if after.checkers().has_any() {
            text.push(if after.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_obvious_move_is_the_one_that_the_generator_finds() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut obvious = 0;
        for game in 0..40 {
            let mut position = Position::array(game * 24);
            while let Some(next) = rng.choice(position.moves()).filter(|_| position.move_number < 80) {
                for _ in 0..1000 {
                    let role = Role::ALL.get(rng.usize(..8)).copied();
                    let [file, rank] = [rng.u8(..16), rng.u8(..32)].map(|line| (line < 8).then_some(line));
                    let to = Square::from_index(rng.u8(..64));
                    let written = Written::Piece(Pattern { role, file, rank, to, promotion: None });
                    if let Some(found) = position.resolve_obvious(written) {
                        assert_eq!(position.resolve(written), Ok(found), "{written:?} in {position}");
                        obvious += 1;
                    }
                }
                position.make(next);
            }
        }
        assert!(obvious > 100_000, "{obvious}");
    }
}
