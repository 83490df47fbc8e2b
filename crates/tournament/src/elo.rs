//! Elo ratings that fit all the results at once (the Bradley-Terry model).
//!
//! Rating libraries update game by game, so their answer depends on the order in which parallel games happened to end.

const AVERAGE: f64 = 1500.0;
/// Elo points for each factor of e in the odds.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// Everyone is given one draw against an average player, which keeps a perfect score's rating finite.
const PRIOR_GAMES: f64 = 1.0;

/// Each player's rating and 95% margin, from their scores and the number of games between each two.
pub(crate) fn ratings(scores: &[f64], games: &[Vec<f64>]) -> Vec<(i32, i32)> {
    // A player's odds of beating another are the ratio of their strengths.
    let mut strengths = vec![1.0; scores.len()];
    let opponents = |strengths: &[f64], player: usize| -> Vec<(f64, f64)> {
        games[player].iter().copied().zip(strengths.iter().copied()).chain([(PRIOR_GAMES, 1.0)]).collect()
    };
    for _ in 0..(200_000 / scores.len().max(1).pow(2)).max(200) {
        for player in 0..scores.len() {
            let weight: f64 =
                opponents(&strengths, player).iter().map(|(games, other)| games / (strengths[player] + other)).sum();
            strengths[player] = (scores[player] + PRIOR_GAMES / 2.0) / weight;
        }
    }
    let mean = strengths.iter().map(|strength| strength.ln()).sum::<f64>() / scores.len() as f64;
    let rate = |(player, own): (usize, &f64)| {
        let information: f64 = opponents(&strengths, player)
            .iter()
            .map(|(games, other)| games * own * other / (own + other).powi(2))
            .sum();
        ((AVERAGE + SCALE * (own.ln() - mean)).round() as i32, (1.96 * SCALE / information.sqrt()).round() as i32)
    };
    strengths.iter().enumerate().map(rate).collect()
}

#[cfg(test)]
mod tests {
    use super::ratings;

    #[test]
    fn three_points_in_four_is_191_elo() {
        let rated = ratings(&[750.0, 250.0], &[vec![0.0, 1000.0], vec![1000.0, 0.0]]);
        assert_eq!(rated, [(1595, 25), (1405, 25)]);
    }

    #[test]
    fn a_perfect_score_is_finite_and_unsure() {
        let (rating, margin) = ratings(&[4.0, 0.0], &[vec![0.0, 4.0], vec![4.0, 0.0]])[0];
        assert!((1600..2000).contains(&rating) && margin > 300);
    }
}
