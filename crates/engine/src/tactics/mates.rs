//! The mate that a line ends in.

use tabuleiro_rules::internals::{Bitboard, attacks};

use super::{
    idea::{Gain, Idea, Tactic},
    story::{Story, placed},
};

pub(super) fn mate(story: &Story) -> Option<Tactic> {
    let (ply, end) = (story.mating_ply()?, story.positions.last()?);
    let attackers = end.checkers().map(Into::into).collect();
    let idea = Idea::Mate { moves: ply as u32 / 2 + 1, attackers, king: end.king(!story.us).into() };
    Some(Tactic { idea, ply, gain: Some(Gain::Mate) })
}

pub(super) fn back_rank(story: &Story, ply: usize) -> Option<Tactic> {
    let end = &story.positions[story.mating_ply().filter(|&last| last == ply)? + 1];
    let them = !story.us;
    let (king, home) = (end.king(them), Bitboard::rank(them.rank(0)));
    let attacker = (end.checkers() & home).lowest().filter(|_| home.has(king))?;
    let walls = attacks::king(king) & !home;
    let idea =
        Idea::BackRank { attacker: placed(end, attacker), king: king.into(), walls: walls.map(Into::into).collect() };
    (walls & !end.with_color(them)).is_empty().then_some(Tactic { idea, ply, gain: Some(Gain::Mate) })
}
