//! Ideas that get rid of a defender.

use tabuleiro_rules::{
    Role,
    internals::{Position, attacks},
};

use super::{
    idea::{Gain, Idea, Tactic},
    story::{Story, placed, reach},
};

/// The move captures a defender or draws it off, and our next strikes on the square that it guarded.
pub(super) fn removed(story: &Story, ply: usize) -> Option<Tactic> {
    let ((before, next, after), (_, reply, _), (then, blow, end)) =
        (story.scene(ply)?, story.scene(ply + 1)?, story.scene(ply + 2)?);
    let square = blow.to;
    let is_mate = story.mating_ply() == Some(ply + 2);
    let was_there = before.color_at(square) == Some(!story.us) && then.role_at(square) == before.role_at(square);
    if square == next.to || square == reply.to || !(is_mate || was_there || blow.promotion().is_some()) {
        return None;
    }
    let guarded = |from| before.color_at(from) == Some(!story.us) && reach(before, from, before.occupied()).has(square);
    // Checks drive a king along in nearly every mate, and that is no idea of its own.
    let is_hunted = is_mate && reply.role == Role::King;
    let is_forced_off = reply.to == next.to || (!is_hunted && reach(after, next.to, after.occupied()).has(reply.from));
    // A piece that steps out of the blow's way was pinned or skewered instead.
    let has_left =
        !reach(end, reply.to, end.occupied()).has(square) && !attacks::between(blow.from, square).has(reply.from);
    let guards = |position: &Position| position.attackers(square, !story.us, position.occupied()).len();
    let idea = if blow.from == next.to || guards(then) >= guards(before) {
        return None;
    } else if guarded(next.to) {
        Idea::RemovedDefender { defender: placed(before, next.to), square: square.into() }
    } else if guarded(reply.from) && is_forced_off && has_left {
        Idea::Deflection { defender: placed(before, reply.from), square: square.into() }
    } else {
        return None;
    };
    Some(Tactic { idea, ply, gain: Some(if is_mate { Gain::Mate } else { story.gain(ply, ply + 2)? }) })
}
