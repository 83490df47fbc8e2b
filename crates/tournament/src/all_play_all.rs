//! A match of several games between every two players, as programs play it.

use crate::elo::ratings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 1.
    pub number: usize,
    /// From 0.
    pub round: usize,
    /// By side.
    pub players: [usize; 2],
}

/// Round by round, so that standings are fair at any moment. Sides swap from one round to the next.
pub fn pairings(players: usize, games_per_pair: usize) -> Vec<Pairing> {
    let pairs = || (1..players).flat_map(|gap| (0..players - gap).map(move |first| [first, first + gap]));
    let games =
        (0..games_per_pair).flat_map(|round| pairs().map(move |pair| (round, [pair[round % 2], pair[1 - round % 2]])));
    games.zip(1..).map(|((round, players), number)| Pairing { number, round, players }).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub player: usize,
    /// From 1. Equal scores share a place.
    pub place: usize,
    pub score: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub rating: i32,
    /// Half the width of the rating's 95% interval.
    pub margin: i32,
    /// Its score against each row's player, or `None` where they have not met.
    pub against: Vec<Option<f64>>,
}

/// The best player first. A result is the players by side, and the side that won.
pub fn cross_table(players: usize, results: impl Iterator<Item = ([usize; 2], Option<usize>)>) -> Vec<Row> {
    // For each two players, the first one's losses, draws and wins.
    let mut met = vec![vec![[0_usize; 3]; players]; players];
    for ([first, second], winner) in results {
        let half_points = winner.map_or(1, |side| 2 - 2 * side);
        met[first][second][half_points] += 1;
        met[second][first][2 - half_points] += 1;
    }
    let games = |counts: &[usize; 3]| counts.iter().sum::<usize>() as f64;
    let score = |counts: &[usize; 3]| counts[2] as f64 + counts[1] as f64 / 2.0;
    let scores: Vec<f64> = met.iter().map(|row| row.iter().map(score).fold(0.0, |sum, one| sum + one)).collect();
    let rated = ratings(&scores, &met.iter().map(|row| row.iter().map(games).collect()).collect::<Vec<_>>());

    let mut order: Vec<_> = (0..players).collect();
    order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]).then(rated[b].0.cmp(&rated[a].0)));
    let row = |&player: &usize| {
        let [losses, draws, wins] = [0, 1, 2].map(|kind| met[player].iter().map(|counts| counts[kind]).sum());
        let place = 1 + scores.iter().filter(|&&other| other > scores[player]).count();
        let (rating, margin) = rated[player];
        let against = order.iter().map(|&other| &met[player][other]).map(|met| (games(met) > 0.0).then(|| score(met)));
        Row { player, place, score: scores[player], wins, draws, losses, rating, margin, against: against.collect() }
    };
    order.iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_scores_share_a_place() {
        let table = cross_table(3, [([0, 1], None), ([2, 0], Some(1)), ([1, 2], Some(0))].into_iter());
        let rows: Vec<_> = table.iter().map(|row| (row.place, row.score)).collect();
        assert_eq!(rows, [(1, 1.5), (1, 1.5), (3, 0.0)]);
    }
}
