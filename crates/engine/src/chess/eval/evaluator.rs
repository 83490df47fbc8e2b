//! Runs the network. A search's next position differs from its last by a few pieces, so only those are worked out again.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position},
};

use super::{
    endings,
    network::{HIDDEN_ONE, NETWORK, Network, OUTPUT_ONE, Row, SCALE, bucket, input, material, mirror},
};

/// Well short of the scores that mean mate.
const MOST: i32 = 15_000;

/// The sum of the rows of some pieces, as one side sees them.
#[derive(Clone)]
struct Accumulator {
    sum: Row,
    /// White's pieces by role, then black's.
    pieces: [Bitboard; 12],
}

pub(crate) struct Evaluator {
    network: &'static Network,
    /// For each side, with its king on either half of the board.
    accumulators: [[Accumulator; 2]; 2],
}

impl Evaluator {
    pub(crate) fn new() -> Evaluator {
        let empty = Accumulator { sum: NETWORK.bias, pieces: [Bitboard::EMPTY; 12] };
        Evaluator { network: &NETWORK, accumulators: std::array::from_fn(|_| [empty.clone(), empty.clone()]) }
    }

    /// In centipawns, for the side to move.
    ///
    /// The compiler turns the loops into vector instructions. Every 64-bit Arm processor has NEON, so the plain path
    /// uses it there; AVX2 has to be asked for.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "avx2,popcnt")]
            fn with_avx2(evaluator: &mut Evaluator, position: &Position) -> i32 {
                evaluator.plain(position)
            }
            // SAFETY: the processor has just reported both features.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(self, position) };
        }
        self.plain(position)
    }

    #[inline(always)]
    fn plain(&mut self, position: &Position) -> i32 {
        endings::against_bare_king(position).unwrap_or_else(
            #[inline(always)]
            || endings::scaled(position, self.run(position)),
        )
    }

    #[inline(always)]
    fn run(&mut self, position: &Position) -> i32 {
        let us = position.turn();
        let pieces: [_; 12] =
            std::array::from_fn(|kind| position.pieces_of(Color::BOTH[kind / 6], Role::ALL[kind % 6]));
        let bucket = bucket(position.occupied().len() as usize);
        let mut total = 0;
        for (side, weights) in [us, !us].into_iter().zip(&self.network.outputs[bucket]) {
            let mirror = mirror(position.king(side).index());
            let accumulator = &mut self.accumulators[side as usize][mirror % 2];
            accumulator.update(&pieces, side, mirror, self.network);
            total += i64::from(output(&accumulator.sum, weights));
        }
        let mut score = (total * i64::from(SCALE) / i64::from(HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE)) as i32;
        for role in Role::ALL {
            score += material(role)
                * (position.pieces_of(us, role).len() as i32 - position.pieces_of(!us, role).len() as i32);
        }
        (score + i32::from(self.network.output_bias[bucket])).clamp(-MOST, MOST)
    }
}

impl Accumulator {
    #[inline(always)]
    fn update(&mut self, pieces: &[Bitboard; 12], side: Color, mirror: usize, network: &Network) {
        let flip = mirror ^ if side == Color::White { 0 } else { 56 };
        let mut changed = 0_u32;
        for (kind, (old, new)) in self.pieces.iter().zip(pieces).enumerate() {
            changed |= u32::from(old != new) << kind;
        }
        let mut sum = self.sum;
        while changed != 0 {
            let kind = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            for square in self.pieces[kind] ^ pieces[kind] {
                let row = &network.inputs[input(kind / 6 == side as usize, kind % 6, square.index() ^ flip)];
                let sign = if pieces[kind].has(square) { 1 } else { -1 };
                for (value, weight) in sum.0.iter_mut().zip(&row.0) {
                    *value = value.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        (self.sum, self.pieces) = (sum, *pieces);
    }
}

/// The trainer keeps the weights under 128, so that a value times a weight fits in 16 bits.
#[inline(always)]
fn output(sum: &Row, weights: &Row) -> i32 {
    let mut total = 0_i32;
    for (&value, &weight) in sum.0.iter().zip(&weights.0) {
        let clipped = value.clamp(0, HIDDEN_ONE as i16);
        total = total.wrapping_add(i32::from(clipped.wrapping_mul(weight)).wrapping_mul(clipped.into()));
    }
    total
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::{super::network::HIDDEN, *};

    fn read(fen: &str) -> Position {
        Position::of(&Setup::new(Game::Chess).position(fen).start().unwrap()).unwrap()
    }

    /// The positions of random games, with castling, en passant and promotion among them.
    fn positions() -> Vec<Position> {
        let mut dice = fastrand::Rng::with_seed(7);
        let mut all = Vec::new();
        for lot in 0..12 {
            let start = Setup::new(Game::Chess).chess960(lot % 2 == 0).lot(lot).start().unwrap();
            let next = |position: &Position| dice.choice(position.moves()).map(|next| position.after(next));
            all.extend(std::iter::successors(Position::of(&start), next).take(250));
        }
        all
    }

    /// The network from its definition: wide numbers, and nothing kept from another position.
    fn by_definition(position: &Position) -> i32 {
        let (us, bucket) = (position.turn(), bucket(position.occupied().len() as usize));
        let pieces: Vec<_> = (position.occupied())
            .map(|square| (square.index(), position.color_at(square).unwrap(), position.role_at(square).unwrap()))
            .collect();
        let mut total = 0;
        for (side, weights) in [us, !us].into_iter().zip(&NETWORK.outputs[bucket]) {
            let flip = mirror(position.king(side).index()) ^ (56 * side as usize);
            for at in 0..HIDDEN {
                let rows =
                    pieces.iter().map(|&(square, color, role)| input(color == side, role as usize, square ^ flip));
                let sum =
                    rows.map(|row| i64::from(NETWORK.inputs[row].0[at])).sum::<i64>() + i64::from(NETWORK.bias.0[at]);
                total += sum.clamp(0, HIDDEN_ONE.into()).pow(2) * i64::from(weights.0[at]);
            }
        }
        let lead: i32 = pieces.iter().map(|&(_, color, role)| material(role) * if color == us { 1 } else { -1 }).sum();
        let opinion = total * i64::from(SCALE) / i64::from(HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE);
        opinion as i32 + lead + i32::from(NETWORK.output_bias[bucket])
    }

    #[test]
    fn every_path_agrees_with_the_definition() {
        let [mut fastest, mut plain, mut network] = [(); 3].map(|()| Evaluator::new());
        for position in positions() {
            assert_eq!(network.run(&position), by_definition(&position), "{position}");
            assert_eq!(fastest.evaluate(&position), plain.plain(&position), "{position}");
        }
    }

    #[test]
    fn neither_colour_is_favoured() {
        let swapped = |fen: &str| {
            let fields: Vec<_> = fen.split(' ').collect();
            let swap = |c: char| if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
            let board: String = fields[0].rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap).collect();
            format!("{board} {}", if fields[1] == "w" { "b" } else { "w" })
        };
        let mut evaluator = Evaluator::new();
        for position in positions() {
            assert_eq!(
                evaluator.evaluate(&read(&swapped(&position.to_string()))),
                evaluator.evaluate(&position),
                "{position}"
            );
        }
    }

    #[test]
    fn greater_odds_are_a_greater_lead() {
        let score =
            |black: &str| Evaluator::new().evaluate(&read(&format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w")));
        let scores = ["rnbqkbnr", "r1bqkbnr", "rnb1kbnr", "1nb1kbn1", "4k3"].map(score);
        assert!(scores[0].abs() < 100 && scores.is_sorted_by(|less, more| less + 150 < *more), "{scores:?}");
    }
}
