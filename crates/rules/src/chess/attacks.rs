//! The squares that each piece attacks, from tables that the compiler fills.
//!
//! Sliding pieces use "kindergarten" bitboards: one multiplication gathers the six inner squares of a line into a
//! number from 0 to 63, which indexes the attacks along that line. It needs no special processor instruction.

use super::{Bitboard, Color, Square};
use crate::Role;

type Step = (i8, i8);

const RANK: usize = 0;
const FILE: usize = 1;
const DIAGONAL: usize = 2;
const ANTIDIAGONAL: usize = 3;
const LINE_STEPS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

static PAWN: [[u64; 64]; 2] = [leaps(&[(-1, 1), (1, 1)]), leaps(&[(-1, -1), (1, -1)])];
static KNIGHT: [u64; 64] = leaps(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
static KING: [u64; 64] = leaps(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]);
static LINES: [[u64; 4]; 64] = lines();
static SLIDES: [[[u64; 64]; 4]; 64] = slides();
static BETWEEN: [[u64; 64]; 64] = pairs(true);
static THROUGH: [[u64; 64]; 64] = pairs(false);

/// What a piece attacks when these squares are occupied.
#[inline(always)]
pub fn of(role: Role, color: Color, from: Square, occupied: Bitboard) -> Bitboard {
    (role.traits().attacks)(color, from, occupied)
}

#[inline(always)]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][from.index()])
}

/// What a whole set of pawns attacks.
#[inline(always)]
pub fn pawns(color: Color, from: Bitboard) -> Bitboard {
    let ahead = from.shift(color.forward());
    (ahead & !Bitboard::file(0)).shift(-1) | (ahead & !Bitboard::file(7)).shift(1)
}

#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    slide(from, DIAGONAL, occupied) | slide(from, ANTIDIAGONAL, occupied)
}

#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    slide(from, RANK, occupied) | slide(from, FILE, occupied)
}

#[inline(always)]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub fn diagonals(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()][DIAGONAL] | LINES[from.index()][ANTIDIAGONAL])
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub fn straights(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()][RANK] | LINES[from.index()][FILE])
}

/// The squares strictly between two that share a line.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The whole line through two squares, except the first of them.
#[inline(always)]
pub fn through(a: Square, b: Square) -> Bitboard {
    Bitboard(THROUGH[a.index()][b.index()])
}

#[inline(always)]
fn slide(from: Square, line: usize, occupied: Bitboard) -> Bitboard {
    let from = from.index();
    Bitboard(SLIDES[from][line][gather(occupied.0 & LINES[from][line], from, line)])
}

/// Packs the inner six squares of a line into the top bits. A piece on the edge blocks nothing behind it.
#[inline(always)]
const fn gather(on_line: u64, from: usize, line: usize) -> usize {
    const B_FILE: u64 = 0x0202_0202_0202_0202;
    const C2_TO_H7: u64 = 0x0080_4020_1008_0400;
    let product =
        if line == FILE { (on_line >> (from % 8)).wrapping_mul(C2_TO_H7) } else { on_line.wrapping_mul(B_FILE) };
    (product >> 58) as usize
}

/// The squares from `from` in one direction, up to and including the first occupied one.
const fn ray(from: usize, (files, ranks): Step, occupied: u64) -> u64 {
    let mut file = (from % 8) as i8 + files;
    let mut rank = (from / 8) as i8 + ranks;
    let mut squares = 0;
    while 0 <= file && file < 8 && 0 <= rank && rank < 8 && squares & occupied == 0 {
        squares |= 1 << (rank * 8 + file);
        file += files;
        rank += ranks;
    }
    squares
}

const fn both_rays(from: usize, line: usize, occupied: u64) -> u64 {
    let (files, ranks) = LINE_STEPS[line];
    ray(from, (files, ranks), occupied) | ray(from, (-files, -ranks), occupied)
}

// Iterators do not run at compile time, so the tables are filled by counting.

const fn leaps(steps: &[Step]) -> [u64; 64] {
    let mut table = [0; 64];
    let mut n = 0;
    while n < 64 * steps.len() {
        table[n % 64] |= ray(n % 64, steps[n / 64], !0);
        n += 1;
    }
    table
}

const fn lines() -> [[u64; 4]; 64] {
    let mut table = [[0; 4]; 64];
    let mut n = 0;
    while n < 64 * 4 {
        table[n / 4][n % 4] = both_rays(n / 4, n % 4, 0);
        n += 1;
    }
    table
}

const fn slides() -> [[[u64; 64]; 4]; 64] {
    let mut table = [[[0; 64]; 4]; 64];
    let mut n = 0;
    while n < 64 * 4 {
        let from = n / 4;
        let line = n % 4;
        let whole = both_rays(from, line, 0);
        let mut occupied = whole;
        loop {
            table[from][line][gather(occupied, from, line)] = both_rays(from, line, occupied);
            if occupied == 0 {
                break;
            }
            occupied = (occupied - 1) & whole; // the next smaller subset
        }
        n += 1;
    }
    table
}

const fn pairs(only_between: bool) -> [[u64; 64]; 64] {
    let lines = lines();
    let mut table = [[0; 64]; 64];
    let mut n = 0;
    while n < 64 * 64 * 4 {
        let a = n / 256;
        let b = n / 4 % 64;
        let line = n % 4;
        if lines[a][line] & (1 << b) != 0 {
            table[a][b] =
                if only_between { both_rays(a, line, 1 << b) & both_rays(b, line, 1 << a) } else { lines[a][line] };
        }
        n += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slide_agrees_with_walking_the_line() {
        for (from, line) in (0..64).flat_map(|from| (0..4).map(move |line| (from, line))) {
            let squares: Vec<_> = Bitboard(LINES[from][line]).collect();
            for subset in 0..1 << squares.len() {
                let chosen = squares.iter().enumerate().filter(|(i, _)| subset >> i & 1 == 1);
                let occupied = chosen.fold(Bitboard(!LINES[from][line]), |all, (_, square)| all | square.bit());
                assert_eq!(slide(Square::from_index(from as u8), line, occupied).0, both_rays(from, line, occupied.0));
            }
        }
    }
}
