//! Ideas in which a piece is simply attacked, and cannot be saved.

use std::cmp::Reverse;

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Position, Square},
};

use super::{
    idea::{Idea, Tactic},
    material::{self, exchange},
    story::{Story, defenders, placed, reach, threat, value},
};

/// Only at the first move: later, some other idea has left the piece hanging.
pub(super) fn hanging(story: &Story, ply: usize) -> Option<Tactic> {
    let (before, next, _) = story.scene(ply).filter(|_| ply == 0)?;
    if before.role_at(next.to).is_none() || defenders(before, next.to, next.from.bit()).has_any() {
        return None;
    }
    let idea = Idea::Hanging { attacker: placed(before, next.from), target: placed(before, next.to) };
    Some(Tactic { idea, ply, gain: Some(story.gain(ply, ply)?) })
}

pub(super) fn outnumbered(story: &Story, ply: usize) -> Option<Tactic> {
    let (before, next, _) = story.scene(ply).filter(|_| ply == 0)?;
    let (attackers, defenders) = (battery(before, next.to, true), battery(before, next.to, false));
    // A cheaper attacker wins the piece however many defend it.
    let takes_numbers = value(before, next.to) <= value(before, next.from) && exchange(before, next.to) > 0;
    if before.role_at(next.to).is_none() || defenders.is_empty() || attackers.len() <= defenders.len() || !takes_numbers
    {
        return None;
    }
    let [attackers, defenders] = [attackers, defenders].map(|all| all.map(Into::into).collect());
    let idea = Idea::Outnumbered { target: placed(before, next.to), attackers, defenders };
    Some(Tactic { idea, ply, gain: Some(story.gain(ply, ply)?) })
}

/// One side's pieces that bear on a square, with those that are lined up behind them.
fn battery(position: &Position, square: Square, is_ours: bool) -> Bitboard {
    let color = if is_ours { position.turn() } else { !position.turn() };
    let behind = |found: Bitboard| position.attackers(square, color, position.occupied() & !found);
    behind(behind(behind(Bitboard::EMPTY)))
}

pub(super) fn fork(story: &Story, ply: usize) -> Option<Tactic> {
    let (_, next, after) = story.scene(ply)?;
    let attacked = reach(after, next.to, after.occupied()) & after.with_color(!story.us);
    // A target may sell itself for the attacker instead of waiting to be captured.
    let sold = |target| {
        let (_, reply, _) = story.scene(ply + 1)?;
        story.capture_of(ply + 1, target).filter(|&at| at == ply + 2 && (reply.from, reply.to) == (target, next.to))
    };
    let won = |target| story.gain(ply, story.follow_up(ply, next.to, target).or_else(|| sold(target))?);
    // A pawn is worth naming only if it is what the fork wins.
    let counts = |&target: &Square| {
        threat(after, next.to, target, Bitboard::EMPTY) > 0
            && (after.role_at(target) != Some(Role::Pawn) || won(target).is_some())
    };
    let mut targets: Vec<_> = attacked.filter(counts).collect();
    targets.sort_by_key(|&target| Reverse(value(after, target)));
    let gain = targets.iter().filter_map(|&target| won(target)).max();
    let stands = ply + 1 < story.moves.len() && exchange(after, next.to) == 0 && story.moves[ply + 1].to != next.to;
    let idea = Idea::Fork {
        attacker: placed(after, next.to),
        targets: targets.iter().map(|&target| placed(after, target)).collect(),
    };
    (targets.len() > 1 && (gain.is_some() || stands)).then_some(Tactic { idea, ply, gain })
}

pub(super) fn trapped(story: &Story, ply: usize) -> Option<Tactic> {
    let (_, _, after) = story.scene(ply).filter(|(_, _, after)| after.checkers().is_empty())?;
    let pieces = after.with_color(!story.us) & !after.with_role(Role::Pawn) & !after.with_role(Role::King);
    pieces.into_iter().find_map(|target| {
        let prize = story.capture_of(ply + 1, target).filter(|&at| at <= ply + 4)?;
        let attacker = after.attackers(target, story.us, after.occupied()).min_by_key(|&from| value(after, from))?;
        let mut has_way_out = exchange(&after.after_pass(), target) == 0;
        after.each_move(target.bit(), Bitboard::ALL, |flight| {
            has_way_out |= material::gain(after, flight) >= exchange(&after.after(flight), flight.to);
        });
        // A piece that shields its king is pinned, rather than trapped.
        let is_pinned = after.attackers(after.king(!story.us), story.us, after.occupied() ^ target.bit()).has_any();
        let idea = Idea::Trapped { attacker: placed(after, attacker), target: placed(after, target) };
        Some(Tactic { idea, ply, gain: Some(story.gain(ply, prize).filter(|_| !has_way_out && !is_pinned)?) })
    })
}

pub(super) fn promotion(story: &Story, ply: usize) -> Option<Tactic> {
    let next = story.moves[ply];
    Some(Tactic {
        idea: Idea::Promotion { square: next.to.into(), role: next.promotion()? },
        ply,
        gain: story.gain(ply, ply),
    })
}
