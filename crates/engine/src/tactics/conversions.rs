//! The conversions in a line of Cruzes.

use tabuleiro_rules::{Match, Move, Position};

use super::idea::{Gain, Idea, Tactic};

pub(super) fn find(start: &Position, line: &[Move]) -> Vec<Tactic> {
    let mut game = Match::new(start.clone());
    let _ = line.iter().try_for_each(|&next| game.play(next).map(drop));
    let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(start.turn()));
    let own = game.changes().iter().enumerate().step_by(2).filter(|(_, change)| !change.converted().is_empty());
    let tactics = own.map(|(ply, change)| {
        let pieces = change.converted().to_vec();
        let gain = if has_won && ply + 1 == game.plies() { Gain::Mate } else { Gain::Points(pieces.len() as u32) };
        Tactic { idea: Idea::Conversion { from: change.played().to(), pieces }, ply, gain: Some(gain) }
    });
    tactics.collect()
}
