//! Ideas along a rank, file or diagonal: pins, skewers and discovered attacks.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, Square, attacks},
};

use super::{
    idea::{Gain, Idea, Lineup, Tactic},
    material,
    story::{Story, defenders, placed, reach, threat, value},
};

/// A [`Lineup`], as the squares of its pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ray {
    attacker: Square,
    front: Square,
    behind: Square,
}

impl Ray {
    fn all(position: &Position, us: Color) -> impl Iterator<Item = Ray> {
        let (occupied, theirs) = (position.occupied(), position.with_color(!us));
        sliders(position, us).flat_map(move |attacker| {
            let direct = reach(position, attacker, occupied);
            (direct & theirs).filter_map(move |front| {
                let behind = (reach(position, attacker, occupied ^ front.bit()) & !direct & theirs).lowest()?;
                Some(Ray { attacker, front, behind })
            })
        })
    }

    fn pins(position: &Position, us: Color) -> impl Iterator<Item = Ray> {
        Ray::all(position, us)
            .filter(|ray| value(position, ray.front) < value(position, ray.behind) && ray.stake(position) > 0)
    }

    /// Whether the piece in front would still shield the other from this square.
    fn holds(self, square: Square) -> bool {
        square == self.attacker || attacks::between(self.attacker, self.behind).has(square)
    }

    /// What is lost if the piece in front steps aside.
    fn stake(self, position: &Position) -> i32 {
        threat(position, self.attacker, self.behind, self.front.bit())
    }

    /// Our move that captures the piece behind, straight after the one in front has stepped aside.
    fn breakthrough(self, story: &Story, ply: usize) -> Option<usize> {
        let is_through = |&at: &usize| story.moves[at].to == self.behind && story.moves[at - 1].from == self.front;
        story.follow_up(ply, self.attacker, self.behind).filter(is_through)
    }

    fn lineup(self, position: &Position) -> Lineup {
        let [attacker, front, behind] = [self.attacker, self.front, self.behind].map(|at| placed(position, at));
        Lineup { attacker, front, behind }
    }
}

fn sliders(position: &Position, us: Color) -> Bitboard {
    (position.diagonal_sliders() | position.straight_sliders()) & position.with_color(us)
}

/// The move pins a piece, or attacks one that is pinned.
pub(super) fn pin(story: &Story, ply: usize) -> Option<Tactic> {
    let (before, next, after) = story.scene(ply).filter(|(_, _, after)| after.checkers().is_empty())?;
    Ray::pins(after, story.us).find_map(|ray| {
        let is_new = !Ray::all(before, story.us).any(|old| old == ray);
        if !is_new && !reach(after, next.to, after.occupied()).has(ray.front) {
            return None;
        }
        // A pawn could not have run anyway.
        let held = story.capture_of(ply + 1, ray.front).filter(|_| after.role_at(ray.front) != Some(Role::Pawn));
        let held = held.filter(|&at| at <= ply + 4 && ray.holds(story.moves[at].to));
        let gain = story.gain(ply, ray.breakthrough(story, ply).or(held)?)?;
        Some(Tactic { idea: Idea::Pin(ray.lineup(after)), ply, gain: Some(gain) })
    })
}

/// The move lands where a pinned piece would otherwise capture it, or mates where one would otherwise block.
pub(super) fn pinned_defender(story: &Story, ply: usize) -> Option<Tactic> {
    let (before, next, after) = story.scene(ply)?;
    Ray::pins(after, story.us).find_map(|ray| {
        let is_mate = story.mating_ply() == Some(ply) && after.checkers() == next.to.bit();
        let could_block = is_mate && after.role_at(ray.front) != Some(Role::Pawn);
        let blocks = if could_block { attacks::between(next.to, after.king(!story.us)) } else { Bitboard::EMPTY };
        let square =
            (reach(after, ray.front, after.occupied()) & (blocks | next.to.bit())).find(|&at| !ray.holds(at))?;
        // Against a check from another piece, taking would have been no answer anyway.
        if ray.stake(after) <= value(after, next.to) || (after.checkers() & !next.to.bit()).has_any() {
            return None;
        }
        let idea = Idea::PinnedDefender { pin: ray.lineup(after), square: square.into() };
        if is_mate {
            return Some(Tactic { idea, ply, gain: Some(Gain::Mate) });
        }
        // The pin matters only if taking would have been worth while.
        if threat(after, ray.front, next.to, Bitboard::EMPTY) < material::gain(before, next).max(1) {
            return None;
        }
        let prize = match story.moves.get(ply + 1) {
            Some(reply) if reply.to == next.to => Some(ray.breakthrough(story, ply)?),
            _ if before.victim(next).is_some() => Some(ply),
            _ => story.moves.get(ply + 2).filter(|then| then.from == next.to).map(|_| ply + 2),
        };
        Some(Tactic { idea, ply, gain: prize.and_then(|prize| story.gain(ply, prize)) })
    })
}

pub(super) fn skewer(story: &Story, ply: usize) -> Option<Tactic> {
    let (_, next, after) = story.scene(ply)?;
    Ray::all(after, story.us).find_map(|ray| {
        let must_move = ray.attacker == next.to
            && value(after, ray.front) >= value(after, ray.behind)
            && threat(after, ray.attacker, ray.front, Bitboard::EMPTY) > 0;
        let gain = story.gain(ply, ray.breakthrough(story, ply).filter(|_| must_move)?)?;
        Some(Tactic { idea: Idea::Skewer(ray.lineup(after)), ply, gain: Some(gain) })
    })
}

pub(super) fn discovered(story: &Story, ply: usize) -> Option<Tactic> {
    let (before, next, after) = story.scene(ply)?;
    let opened = (sliders(after, story.us) & !next.to.bit()).filter_map(|attacker| {
        let gained = reach(after, attacker, after.occupied()) & !reach(before, attacker, before.occupied());
        let target =
            (gained & after.with_color(!story.us)).find(|&at| attacks::between(attacker, at).has(next.from))?;
        Some((attacker, target))
    });
    let tactics = opened.filter_map(|(attacker, target)| {
        let is_check = after.role_at(target) == Some(Role::King);
        // While they see to the one attack, the piece that moved wins something else.
        let is_saved = story.moves.get(ply + 1).is_some_and(|reply| reply.from == target);
        let is_urgent = is_check || (is_saved && threat(after, attacker, target, Bitboard::EMPTY) > 0);
        let by_attacker = story.follow_up(ply, attacker, target).filter(|&at| story.moves[at].to == target);
        let attacked = reach(after, next.to, after.occupied()) & after.with_color(!story.us) & !target.bit();
        let by_mover = attacked.filter_map(|other| story.follow_up(ply, next.to, other));
        let at_once = Some(ply).filter(|_| defenders(before, next.to, Bitboard::EMPTY).has_any());
        let prizes = by_mover.chain(at_once).filter(|_| is_urgent).chain(by_attacker);
        let gain = match story.mating_ply() {
            Some(last) if last <= ply + 2 && (is_check || by_attacker == Some(last)) => Some(Gain::Mate),
            _ => prizes.filter_map(|prize| story.gain(ply, prize)).max(),
        };
        let [moved, attacker, target] = [next.to, attacker, target].map(|at| placed(after, at));
        (is_check || gain.is_some()).then_some(Tactic { idea: Idea::Discovered { moved, attacker, target }, ply, gain })
    });
    tactics.max_by_key(|tactic| tactic.gain)
}
