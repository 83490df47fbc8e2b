//! Why a written chess move is not legal.

use super::{
    Bitboard, Move, MoveKind, Position, Square, attacks,
    san::Pattern,
    wing::{Castle, Wing},
};
use crate::{MoveError, Piece, Role, rules::own_piece};

impl Position {
    /// The slow path of `resolve`, for a pattern that fits no legal move or several.
    #[cold]
    pub(super) fn resolve_unusual(&self, pattern: Pattern) -> Result<Move, MoveError> {
        if let Some(wing) = self.castling_meant(pattern) {
            return self.castle(wing).map_err(MoveError::Castling);
        }
        let mut fits = Vec::new();
        self.each_move(pattern.origins(self), pattern.to.bit(), |next| fits.push(next));
        fits.retain(|next| next.kind != MoveKind::Castle);
        fits.dedup_by_key(|next| next.from);
        let plain = |next: &Move| crate::Move::new(next.from.into(), next.to.into());
        Err(match fits[..] {
            [] => self.why_none_fits(pattern),
            [only] if pattern.promotion.is_none() => MoveError::PromotionNeeded(plain(&only)),
            [_] => MoveError::BadPromotion,
            _ => MoveError::Ambiguous(fits.iter().map(plain).collect()),
        })
    }

    /// A king sent to its castling square, or onto its rook, wants to castle.
    fn castling_meant(&self, pattern: Pattern) -> Option<Wing> {
        let us = self.turn();
        let to = pattern.to;
        let king = pattern.origin().filter(|&from| from == self.king(us) && pattern.origins(self).has(from))?;
        let on_home_rank = king.rank() == us.rank(0) && to.rank() == us.rank(0);
        let leaps = to == Castle::new(king, to).king_to && king.file().abs_diff(to.file()) > 1;
        let rooks = if self.is_chess960() { self.pieces_of(us, Role::Rook) } else { self.rooks_at_home(us) };
        let with_another_rook =
            rooks.has(to) && !self.castling_rooks().has(to) && self.castle(Wing::of(to, king)).is_ok();
        let meant = leaps && (self.is_chess960() || king.file() == 4) || rooks.has(to);
        (on_home_rank && meant && !with_another_rook && pattern.promotion.is_none()).then(|| Wing::of(to, king))
    }

    fn why_none_fits(&self, pattern: Pattern) -> MoveError {
        let origins = pattern.origins(self);
        let to = pattern.to;
        if let Some(Err(error)) = pattern.origin().map(|from| own_piece(self, from.into())) {
            return error;
        }
        // Of several pieces, the one that came closest to moving is the one that the player had in mind.
        let closeness = |error: &MoveError| match error {
            MoveError::KingInCheck(..) => 3,
            MoveError::Taken(_) => 2,
            MoveError::Blocked(_) => 1,
            _ => 0,
        };
        let is_lone_square = pattern.role.is_none() && pattern.file.is_none();
        match origins.filter_map(|from| self.obstacle(from, to)).max_by_key(closeness) {
            Some(error) if closeness(&error) > 0 => error,
            Some(error) if !origins.has_many() && !is_lone_square => error,
            _ if is_lone_square && self.with_color(!self.turn()).has(to) => MoveError::NotYourPiece(to.into()),
            _ => MoveError::NoneCanReach(pattern.role.unwrap_or(Role::Pawn), to.into()),
        }
    }

    /// What stops the player's piece on `from` from going to `to`.
    fn obstacle(&self, from: Square, to: Square) -> Option<MoveError> {
        let us = self.turn();
        let role = self.role_at(from)?;
        let mut reach = attacks::of(role, us, from, Bitboard::EMPTY);
        let mut uncapturable = self.with_color(us);
        let mut kind = MoveKind::Plain;
        if role == Role::Pawn && from.file() == to.file() {
            let single = from.bit().shift(us.forward());
            reach = single | (single & Bitboard::rank(us.rank(2))).shift(us.forward());
            uncapturable = self.occupied();
        } else if role == Role::Pawn && self.en_passant() == Some(to) {
            kind = MoveKind::EnPassant;
        } else if role == Role::Pawn {
            reach &= self.occupied();
        }
        if !reach.has(to) {
            return Some(MoveError::WrongWay(
                Piece::new(us.side(), Some(role)),
                crate::Move::new(from.into(), to.into()),
            ));
        }
        let blockers = attacks::between(from, to) & self.occupied();
        if let Some(nearest) = if from < to { blockers.lowest() } else { blockers.highest() } {
            return Some(MoveError::Blocked(nearest.into()));
        }
        if uncapturable.has(to) {
            return Some(MoveError::Taken(to.into()));
        }
        let checker = self.checkers_after(Move { role, from, to, kind }).lowest()?;
        Some(MoveError::KingInCheck(checker.into(), Piece::new((!us).side(), self.role_at(checker))))
    }
}
