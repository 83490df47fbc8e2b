//! "My match": the rating at which a learner wins about half, from their latest games against the computer.

use tabuleiro_engine::Strength;

/// What is assumed of a newcomer, and how far off that may well be.
pub(crate) const START: u16 = 700;
const DOUBT: f64 = 450.0;
/// How many games are looked at.
pub(crate) const GAMES: usize = 40;
/// Each game counts this much less than the next, since learners improve.
const FADING: f64 = 0.92;
/// The assumption about a newcomer fades faster.
const START_FADING: f64 = 0.8;
const STEP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scored {
    pub(crate) opponent: u16,
    /// 1, ½ or 0.
    pub(crate) score: f64,
}

/// The likeliest rating for these results, the latest first. So a loss to a far stronger opponent changes nothing.
pub(crate) fn rating(results: &[Scored]) -> u16 {
    let slope = std::f64::consts::LN_10 / 400.0;
    let is_too_low = |rating: u16| {
        let rating = f64::from(rating);
        let surprises = results.iter().zip(0..).map(|(result, age)| {
            let expected = 1.0 / (1.0 + (slope * (f64::from(result.opponent) - rating)).exp());
            FADING.powi(age) * (result.score - expected)
        });
        let pull = START_FADING.powi(results.len() as i32) * (rating - f64::from(START)) / (DOUBT * DOUBT);
        slope * surprises.sum::<f64>() > pull
    };
    Strength::RATINGS.step_by(STEP).find(|&rating| !is_too_low(rating)).unwrap_or(*Strength::RATINGS.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEARNERS: u64 = 30;

    /// Each game of a learner whose strength at game n is `strength(n)`. `played` is how a rating really plays.
    fn career(seed: u64, games: usize, strength: impl Fn(usize) -> f64, played: impl Fn(u16) -> f64) -> Vec<Scored> {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut latest: Vec<Scored> = Vec::new();
        for game in 0..games {
            let opponent = rating(&latest[..latest.len().min(GAMES)]);
            let chance = 1.0 / (1.0 + 10f64.powf((played(opponent) - strength(game)) / 400.0));
            latest.insert(0, Scored { opponent, score: f64::from(dice.f64() < chance) });
        }
        latest.reverse();
        latest
    }

    /// The share of the games from the seventh to the fortieth that such learners win.
    fn share(strength: impl Fn(usize) -> f64 + Copy, played: impl Fn(u16) -> f64 + Copy) -> f64 {
        let games: Vec<_> = (0..LEARNERS).flat_map(|seed| career(seed, 40, strength, played).split_off(6)).collect();
        games.iter().map(|game| game.score).sum::<f64>() / games.len() as f64
    }

    #[test]
    fn a_learner_of_any_strength_wins_about_half_after_six_games() {
        for strength in [500.0, 800.0, 1300.0, 2000.0] {
            let share = share(|_| strength, f64::from);
            println!("{strength}: {share:.3}");
            assert!((0.44..0.58).contains(&share), "{strength}: {share}");
        }
    }

    #[test]
    fn it_keeps_up_with_a_learner_who_improves_and_with_a_scale_that_is_wrong() {
        let improving = share(|game| 700.0 + 5.0 * game as f64, f64::from);
        let stretched = share(|_| 1500.0, |rating| 2.0 * f64::from(rating) - 900.0);
        println!("improving: {improving:.3}, stretched: {stretched:.3}");
        assert!([improving, stretched].iter().all(|share| (0.44..0.6).contains(share)));
    }

    #[test]
    fn only_a_surprising_result_moves_it() {
        let game = |opponent, score| Scored { opponent, score };
        assert_eq!(rating(&[]), START);
        assert_eq!(rating(&[game(START, 0.5)]), START);
        assert!(rating(&[game(2400, 0.0); 3]).abs_diff(START) <= 10);
        assert!(rating(&[game(START, 1.0)]) > START + 150 && rating(&[game(START, 0.0)]) < START - 150);
        assert_eq!([rating(&[game(400, 0.0); 9]), rating(&[game(2400, 1.0); 9])], [400, 2400]);
    }
}
