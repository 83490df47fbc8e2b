//! Hands out a position's moves, the most promising first. Most nodes end after one or two, so each batch is only
//! generated when it is reached.

use arrayvec::ArrayVec;
use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Move, MoveKind, Position, Square, attacks},
};

use super::{
    history::{Context, History},
    see::{see_at_least, worth},
};

/// Fifteen queens and a king could not have more moves.
const MAX_MOVES: usize = 15 * 27 + 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    MakeNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

/// A capture, or a promotion to a queen.
#[inline]
pub(super) fn is_noisy(position: &Position, next: Move) -> bool {
    position.with_color(!position.turn()).has(next.to)
        || matches!(next.kind, MoveKind::EnPassant | MoveKind::Promotion(Role::Queen))
}

/// Whether the moving piece attacks the king. Discovered checks are rare enough to be missed here.
#[inline]
pub(super) fn gives_check(position: &Position, next: Move) -> bool {
    let us = position.turn();
    attacks::of(next.role, !us, position.king(!us), position.occupied()).has(next.to)
}

pub(super) struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    /// The quiet move that last caused a cutoff at this ply.
    killer: Option<Move>,
    before: Context,
    batch: ArrayVec<(Move, i32), MAX_MOVES>,
    losing: ArrayVec<Move, 192>,
    pub(super) skips_quiet: bool,
    pub(super) skips_losing: bool,
}

impl Picker {
    #[inline]
    pub(super) fn new(table_move: Option<Move>, killer: Option<Move>, before: Context) -> Picker {
        let batch = ArrayVec::new();
        let losing = ArrayVec::new();
        Picker {
            stage: Stage::TableMove,
            table_move,
            killer,
            before,
            batch,
            losing,
            skips_quiet: false,
            skips_losing: false,
        }
    }

    pub(super) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::MakeNoisy;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                }
                Stage::MakeNoisy => {
                    self.make_noisy(position, history);
                    self.stage = Stage::GoodNoisy;
                }
                Stage::GoodNoisy => match self.take_best() {
                    Some(next) if see_at_least(position, next, 0) || self.losing.try_push(next).is_err() => {
                        return Some(next);
                    }
                    Some(_) => {}
                    None => {
                        self.make_quiet(position, history);
                        self.stage = Stage::Quiet;
                    }
                },
                Stage::Quiet if !self.skips_quiet && !self.batch.is_empty() => return self.take_best(),
                Stage::Quiet => self.stage = Stage::BadNoisy,
                Stage::BadNoisy => return self.losing.pop_at(0).filter(|_| !self.skips_losing),
            }
        }
    }

    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        // The score and the index in one number make the scan a plain maximum.
        let best = self.batch.iter().enumerate().map(|(index, &(_, score))| score << 9 | index as i32).max()?;
        Some(self.batch.swap_remove(best as usize % 512).0)
    }

    fn make_noisy(&mut self, position: &Position, history: &History) {
        let us = position.turn();
        let mut add = |next: Move| {
            if Some(next) != self.table_move && is_noisy(position, next) {
                let gain = position.victim(next).map_or(0, worth) + next.promotion().map_or(0, worth);
                self.batch.push((next, gain * 16 + history.capture(position, next) / 4 - next.role as i32));
            }
        };
        position.each_move(Bitboard::ALL, position.with_color(!us), &mut add);
        let pawns = position.pieces_of(us, Role::Pawn);
        let promotions = pawns.shift(us.forward()) & Bitboard::BACK_RANKS & !position.occupied();
        let special = promotions | position.en_passant().map_or(Bitboard::EMPTY, Square::bit);
        if special.has_any() {
            position.each_move(pawns, special, &mut add);
        }
    }

    fn make_quiet(&mut self, position: &Position, history: &History) {
        if self.skips_quiet {
            return;
        }
        let us = position.turn();
        // Listing and scoring are two loops, so that each is small enough to run without calls.
        position.each_move(Bitboard::ALL, !position.with_color(!us), |next| self.batch.push((next, 0)));
        self.batch.retain(|&mut (next, _)| Some(next) != self.table_move && !is_noisy(position, next));
        let (king, occupied) = (position.king(!us), position.occupied());
        let [diagonal, straight] = [attacks::bishop(king, occupied), attacks::rook(king, occupied)];
        let checks =
            [attacks::pawn(!us, king), attacks::knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY];
        for (next, score) in &mut self.batch {
            *score =
                i32::from(Some(*next) == self.killer) << 16 | i32::from(checks[next.role as usize].has(next.to)) << 14;
            *score += history.quiet(us, *next, self.before);
        }
    }
}
