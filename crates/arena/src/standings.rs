//! The table of results, best player first.

use serde::Serialize;

use super::{Plan, game::Finished, ratings::ratings};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// As it was given or entered.
    pub player: String,
    /// The same, numbered if there are two alike.
    pub name: String,
    pub games: usize,
    pub score: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Losses for being slow, crashing, flooding or moving illegally.
    pub faults: usize,
    pub rating: i32,
    /// Half the width of the rating's 95% interval.
    pub margin: i32,
    /// Its score against each player in the standings' order, or `None` where they have not met.
    pub against: Vec<Option<f64>>,
}

pub fn standings(plan: &Plan, finished: &[Finished]) -> Vec<Standing> {
    let names = plan.names();
    let given = plan.rules.players.iter().chain(&plan.entrants).collect::<Vec<_>>();
    // For each two players, the first one's losses, draws and wins.
    let mut met = vec![vec![[0_usize; 3]; names.len()]; names.len()];
    let mut faults = vec![0; names.len()];
    for (game, side) in finished.iter().flat_map(|game| [(game, 0), (game, 1)]) {
        let half_points = game.result.winner().map_or(1, |winner| if winner.index() == side { 2 } else { 0 });
        met[game.players[side]][game.players[1 - side]][half_points] += 1;
        faults[game.players[side]] += usize::from(half_points == 0 && game.fault.is_some());
    }
    let games = |counts: &[usize; 3]| counts.iter().sum::<usize>();
    let score = |counts: &[usize; 3]| counts[2] as f64 + counts[1] as f64 / 2.0;
    let scores: Vec<f64> = met.iter().map(|row| row.iter().map(score).fold(0.0, |sum, one| sum + one)).collect();
    let rated = ratings(
        &scores,
        &met.iter().map(|row| row.iter().map(|counts| games(counts) as f64).collect()).collect::<Vec<_>>(),
    );

    let mut order: Vec<_> = (0..names.len()).collect();
    order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]).then(rated[b].0.cmp(&rated[a].0)));
    let standing = |&player: &usize| {
        let [losses, draws, wins] = [0, 1, 2].map(|kind| met[player].iter().map(|counts| counts[kind]).sum());
        Standing {
            player: given[player].clone(),
            name: names[player].clone(),
            games: losses + draws + wins,
            score: scores[player],
            wins,
            draws,
            losses,
            faults: faults[player],
            rating: rated[player].0,
            margin: rated[player].1,
            against: order
                .iter()
                .map(|&other| Some(&met[player][other]).filter(|counts| games(counts) > 0).map(score))
                .collect(),
        }
    };
    order.iter().map(standing).collect()
}
