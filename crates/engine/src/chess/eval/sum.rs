//! Adds up the weights of a position's features, tapered from middlegame to endgame.

use tabuleiro_rules::{
    Role,
    internals::{Color, Position},
};

use super::{
    endings::{self, FULL_SCALE, scale},
    king, pawns, pieces,
    tally::{Attacks, Tally},
    terms,
    weights::WEIGHTS,
};

/// The phase with all pieces on the board. It falls to 0 with only kings and pawns.
pub const MAX_PHASE: i32 = 24;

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
            let mixed = (sum.0 * phase(position) + sum.1 * (MAX_PHASE - phase(position))) / MAX_PHASE;
            mixed * scale(position, if mixed > 0 { Color::White } else { Color::Black }) / FULL_SCALE
        },
    );
    if position.turn() == Color::White { for_white } else { -for_white }
}

#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let count = |role| position.with_role(role).len() as i32;
    MAX_PHASE.min(count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen))
}

#[inline(always)]
pub fn features(position: &Position, tally: &mut impl Tally) {
    tally.add(position.turn(), terms::TEMPO, 1);
    let white = pieces::count(position, Color::White, tally);
    let black = pieces::count(position, Color::Black, tally);
    // Written twice, so that each side's code is compiled with its colour known.
    with_attacks(position, Color::White, &white, &black, tally);
    with_attacks(position, Color::Black, &black, &white, tally);
}

#[inline(always)]
fn with_attacks(position: &Position, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    pawns::count(position, us, ours, theirs, tally);
    king::count_shelter(position, us, tally);
    king::count_attack(position, us, ours, theirs, tally);
    pieces::count_threats(position, us, ours, theirs, tally);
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
