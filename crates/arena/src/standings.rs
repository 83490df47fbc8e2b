//! The table of results, best player first.

use serde::Serialize;
use tabuleiro_rules::Side;
use tabuleiro_tournament::all_play_all::{Row, cross_table};
use ts_rs::TS;

use crate::finished::Finished;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaStanding")]
pub struct Standing {
    /// As it was given or entered.
    pub(crate) player: String,
    /// The same, numbered if there are two alike.
    pub(crate) name: String,
    /// What people are shown.
    #[serde(skip)]
    pub(crate) title: String,
    /// From 1. Equal scores share a place.
    pub(crate) place: usize,
    pub(crate) games: usize,
    pub(crate) score: f64,
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    pub(crate) losses: usize,
    /// Losses for being slow, crashing, flooding or moving illegally.
    pub(crate) faults: usize,
    pub(crate) rating: i32,
    /// Half the width of the rating's 95% interval.
    pub(crate) margin: i32,
    /// Its score against each player in the standings' order, or `None` where they have not met.
    pub(crate) against: Vec<Option<f64>>,
}

/// `given`, `names` and `titles` each have every player.
pub(crate) fn standings(given: &[String], names: &[String], titles: &[String], finished: &[Finished]) -> Vec<Standing> {
    let mut faults = vec![0; names.len()];
    for game in finished.iter().filter(|game| game.result.winner().is_some()) {
        if let Some((culprit, _)) = &game.fault {
            faults[game.players[culprit.index()]] += 1;
        }
    }
    let results = finished.iter().map(|game| (game.players, game.result.winner().map(Side::index)));
    let standing = |Row { player, place, score, wins, draws, losses, rating, margin, against }| Standing {
        player: given[player].clone(),
        name: names[player].clone(),
        title: titles[player].clone(),
        place,
        games: wins + draws + losses,
        score,
        wins,
        draws,
        losses,
        faults: faults[player],
        rating,
        margin,
        against,
    };
    cross_table(names.len(), results).into_iter().map(standing).collect()
}
