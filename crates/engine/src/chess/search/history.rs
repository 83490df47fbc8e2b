//! The history heuristics, kept through a game: the moves that caused cutoffs, and how wrong the evaluation has been.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Move, Position, attacks},
};

/// Every count stays within plus or minus this.
const MOST: i32 = 16_384;
/// A piece of either colour on a square, and one more for "no move".
const PIECE_TOS: usize = 12 * 64 + 1;
const CORRECTIONS: usize = 1 << 14;

/// A piece arriving on a square.
#[derive(Clone, Copy, Debug)]
pub(super) struct PieceTo(usize);

impl PieceTo {
    pub(super) const NONE: PieceTo = PieceTo(PIECE_TOS - 1);

    #[inline]
    pub(super) fn of(color: Color, next: Move) -> PieceTo {
        PieceTo((color as usize * 6 + next.role as usize) * 64 + next.to.index())
    }
}

/// What a quiet move's history depends on, apart from the move.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) last_two: [PieceTo; 2],
    /// The squares that the opponent attacks.
    pub(super) threats: Bitboard,
}

#[inline]
pub(super) fn threats(position: &Position) -> Bitboard {
    let (them, occupied) = (!position.turn(), position.occupied());
    let theirs = position.with_color(them);
    let mut threats = attacks::pawns(them, position.pieces_of(them, Role::Pawn)) | attacks::king(position.king(them));
    position.pieces_of(them, Role::Knight).for_each(|square| threats |= attacks::knight(square));
    (position.diagonal_sliders() & theirs).for_each(|square| threats |= attacks::bishop(square, occupied));
    (position.straight_sliders() & theirs).for_each(|square| threats |= attacks::rook(square, occupied));
    threats
}

pub(super) struct History {
    /// By colour, origin and destination, and whether each is attacked.
    quiet: Vec<i16>,
    /// By an earlier move's piece and destination, and this one's.
    continuation: Vec<i16>,
    /// By piece, destination and victim.
    capture: Vec<i16>,
    /// By a hash of the pawns, and of each side's pieces.
    correction: Vec<i16>,
}

/// Moves a count towards a limit, more slowly as it gets there, so that recent results matter most.
#[inline]
fn nudge(count: &mut i16, by: i32) {
    *count += (by - i32::from(*count) * by.abs() / MOST) as i16;
}

impl History {
    pub(super) fn new() -> History {
        let [quiet, continuation, capture, correction] =
            [8 * 64 * 64, PIECE_TOS * PIECE_TOS, PIECE_TOS * 6, 6 * CORRECTIONS].map(|length| vec![0; length]);
        History { quiet, continuation, capture, correction }
    }

    #[inline]
    fn quiet_index(color: Color, next: Move, threats: Bitboard) -> usize {
        let kind = color as usize * 4 + usize::from(threats.has(next.from)) * 2 + usize::from(threats.has(next.to));
        (kind * 64 + next.from.index()) * 64 + next.to.index()
    }

    #[inline]
    pub(super) fn quiet(&self, color: Color, next: Move, before: Context) -> i32 {
        let after = |earlier: PieceTo| i32::from(self.continuation[earlier.0 * PIECE_TOS + PieceTo::of(color, next).0]);
        i32::from(self.quiet[History::quiet_index(color, next, before.threats)])
            + after(before.last_two[0])
            + after(before.last_two[1])
    }

    pub(super) fn reward_quiet(&mut self, color: Color, next: Move, before: Context, by: i32) {
        nudge(&mut self.quiet[History::quiet_index(color, next, before.threats)], by);
        for earlier in before.last_two {
            nudge(&mut self.continuation[earlier.0 * PIECE_TOS + PieceTo::of(color, next).0], by);
        }
    }

    #[inline]
    fn capture_index(position: &Position, next: Move) -> usize {
        PieceTo::of(position.turn(), next).0 * 6 + position.victim(next).unwrap_or(Role::King) as usize
    }

    #[inline]
    pub(super) fn capture(&self, position: &Position, next: Move) -> i32 {
        self.capture[History::capture_index(position, next)].into()
    }

    pub(super) fn reward_capture(&mut self, position: &Position, next: Move, by: i32) {
        nudge(&mut self.capture[History::capture_index(position, next)], by);
    }

    #[inline]
    fn correction_indices(position: &Position) -> [usize; 3] {
        let pawns = position.with_role(Role::Pawn);
        let [white, black] = Color::BOTH.map(|color| position.with_color(color));
        let patterns = [(pawns & white).0 ^ (pawns & black).0.rotate_left(29), (white & !pawns).0, (black & !pawns).0];
        std::array::from_fn(|kind| {
            let hash = (patterns[kind] ^ patterns[kind] >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 50;
            (kind * 2 + position.turn() as usize) * CORRECTIONS + hash as usize
        })
    }

    /// By how much the search has lately disagreed with the evaluation in positions like this one.
    #[inline]
    pub(super) fn correction(&self, position: &Position) -> i32 {
        History::correction_indices(position).into_iter().map(|index| i32::from(self.correction[index])).sum::<i32>()
            / 320
    }

    pub(super) fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        for index in History::correction_indices(position) {
            nudge(&mut self.correction[index], (error * depth * 2).clamp(-MOST / 4, MOST / 4));
        }
    }
}
