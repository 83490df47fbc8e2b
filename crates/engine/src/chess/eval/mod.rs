//! How good a position looks, without searching.
//!
//! The evaluation is a sum of weights, one for each feature found. Every weight has a middlegame and an endgame value,
//! mixed by how much material is left. Because it is only a sum, the tuner in `examples/tune` can fit it to results.

mod endings;
mod king;
mod pawns;
mod pieces;
pub mod terms;
mod weights;

pub(crate) use endings::force;
pub use endings::{FULL_SCALE, scale};
use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, Square, attacks},
};
pub use weights::WEIGHTS;

/// The phase with all pieces on the board. It falls to 0 with only kings and pawns.
pub const OPENING: i32 = 24;

/// Receives each feature that a side has.
pub trait Tally {
    fn add(&mut self, color: Color, weight: usize, times: i32);
}

/// Middlegame and endgame totals, for white.
struct Sum(i32, i32);

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, color: Color, weight: usize, times: i32) {
        let (middle, end) = WEIGHTS[weight];
        let times = if color == Color::White { times } else { -times };
        self.0 += i32::from(middle) * times;
        self.1 += i32::from(end) * times;
    }
}

/// The squares that one side attacks.
#[derive(Clone, Copy)]
struct Reach {
    by_role: [Bitboard; 6],
    once: Bitboard,
    twice: Bitboard,
}

impl Reach {
    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }

    #[inline(always)]
    fn of(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }
}

/// In centipawns, for the side to move.
pub(crate) fn evaluate(position: &Position) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") {
        #[target_feature(enable = "popcnt,bmi1")]
        fn with_bit_instructions(position: &Position) -> i32 {
            sum(position)
        }
        // SAFETY: the processor has just reported both features.
        #[allow(unsafe_code)]
        return unsafe { with_bit_instructions(position) };
    }
    sum(position)
}

#[inline(always)]
fn sum(position: &Position) -> i32 {
    let for_white = endings::against_bare_king(position).unwrap_or_else(
        #[inline(always)]
        || {
            let mut sum = Sum(0, 0);
            features(position, &mut sum);
            let mixed = (sum.0 * phase(position) + sum.1 * (OPENING - phase(position))) / OPENING;
            mixed * scale(position, if mixed > 0 { Color::White } else { Color::Black }) / FULL_SCALE
        },
    );
    if position.turn() == Color::White { for_white } else { -for_white }
}

#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let count = |role| position.with_role(role).len() as i32;
    OPENING.min(count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen))
}

#[inline(always)]
pub fn features(position: &Position, tally: &mut impl Tally) {
    tally.add(position.turn(), terms::TEMPO, 1);
    let white = pieces::count(position, Color::White, tally);
    let black = pieces::count(position, Color::Black, tally);
    // Written twice, so that each side's code is compiled with its colour known.
    with_reach(position, Color::White, &white, &black, tally);
    with_reach(position, Color::Black, &black, &white, tally);
}

#[inline(always)]
fn with_reach(position: &Position, us: Color, ours: &Reach, theirs: &Reach, tally: &mut impl Tally) {
    pawns::count(position, us, ours, theirs, tally);
    king::count_shelter(position, us, tally);
    king::count_attack(position, us, ours, theirs, tally);
    pieces::count_threats(position, us, ours, theirs, tally);
}

/// A piece's material and square.
#[inline(always)]
fn count_placement(us: Color, role: Role, square: Square, tally: &mut impl Tally) {
    let role = role as usize;
    let rank = usize::from(us.rank(square.rank()));
    let file = usize::from(square.file().min(7 - square.file()));
    if role != Role::King as usize {
        tally.add(us, terms::MATERIAL + role, 1);
    }
    tally.add(us, terms::RANK + role * 8 + rank, 1);
    tally.add(us, terms::FILE + role * 4 + file, 1);
    tally.add(us, terms::SQUARE + role * 32 + rank * 4 + file, 1);
}

/// The squares in front of these, to the far edge.
#[inline(always)]
fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    let mut filled = squares.shift(color.forward());
    for ranks in [1, 2, 4] {
        filled |= filled.shift(color.forward() * ranks);
    }
    filled
}

#[inline(always)]
fn beside(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::file(0)).shift(-1) | (squares & !Bitboard::file(7)).shift(1)
}

/// In king's steps.
#[inline(always)]
fn distance(a: Square, b: Square) -> i32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

/// The squares around a king, and those in front of them.
#[inline(always)]
fn king_zone(position: &Position, color: Color) -> Bitboard {
    let around = attacks::king(position.king(color));
    around | around.shift(color.forward())
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::*;

    /// The same position with the colours swapped.
    fn mirrored(fen: &str) -> String {
        let fields: Vec<_> = fen.split(' ').collect();
        let swap = |c: char| if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
        let board: String = fields[0].rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap).collect();
        format!("{board} {}", if fields[1] == "w" { "b" } else { "w" })
    }

    #[test]
    fn neither_colour_is_favoured() {
        let read = |fen: &str| Position::of(&Setup::new(Game::Chess).position(fen).start().unwrap()).unwrap();
        let mut dice = fastrand::Rng::with_seed(7);
        for _ in 0..20 {
            let mut position = Position::of(&Setup::new(Game::Chess).start().unwrap()).unwrap();
            for _ in 0..300 {
                let twin = mirrored(&position.to_string());
                assert_eq!(evaluate(&read(&twin)), evaluate(&read(&mirrored(&twin))), "{position}");
                let Some(next) = dice.choice(position.moves()) else { break };
                position.make(next);
            }
        }
    }
}
