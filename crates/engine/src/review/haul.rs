//! Counts the material along a line, and finds where to stop it.

use std::cmp::Reverse;

use tabuleiro_rules::{Ability, Change, Match, Move, Position, Role, Side, internals};

use super::cause::Haul;
use crate::tactics::material;

/// The longest proof of material, in plies. A child follows no more.
const LONGEST: usize = 11;
/// The same for a single pawn, which the end of a long line gives or takes almost by chance.
const LONGEST_FOR_A_PAWN: usize = 6;
/// The same on the way to a mate, which the engine puts off by throwing pieces away.
const LONGEST_BEFORE_MATE: usize = 4;
/// With more quiet moves by the winner than this, the line is one of many, and proves nothing.
const MOST_QUIET_MOVES: usize = 2;
/// The gain must still be there this many plies later.
const LASTING: usize = 5;
/// A line this long can show any proof.
pub(super) const ENOUGH: usize = LONGEST + 3;

/// What one point is worth to the engine.
pub(super) fn centipawns_per_point(position: &Position) -> i32 {
    if internals::Position::of(position).is_some() { 100 } else { 400 }
}

/// A line of best play, replayed.
pub(super) struct Tally {
    game: Match,
    longest: usize,
}

impl Tally {
    pub(super) fn new(start: &Position, line: &[Move], ends_in_mate: bool) -> Tally {
        let mut game = Match::new(start.clone());
        let _ = line.iter().try_for_each(|&next| game.replay(next).map(drop));
        Tally { game, longest: if ends_in_mate { LONGEST_BEFORE_MATE } else { LONGEST } }
    }

    pub(super) fn line(&self, plies: usize) -> Vec<Move> {
        self.game.changes()[..plies].iter().map(|change| change.played()).collect()
    }

    /// The plies after which `winner` is ahead for good, and by how many points. It is the first such moment that shows
    /// `enough` points, or most of all that the line wins.
    pub(super) fn stop(&self, winner: Side, enough: i32) -> Option<(usize, i32)> {
        let lasts = |plies: usize, gain: i32| self.settled(winner, plies + LASTING) >= gain - i32::from(gain >= 3);
        let all = (1..=self.game.plies().min(self.longest)).map(|plies| (plies, self.gain(winner, plies)));
        let quiet: Vec<_> = all.filter(|&(plies, gain)| gain > 0 && self.is_quiet(winner, plies)).collect();
        // The winning must be forced. Giving part of it back may take longer.
        let is_forced =
            |gain: i32| quiet.iter().any(|&(plies, then)| then >= gain && self.is_forced(winner, plies, then));
        let moments: Vec<_> =
            quiet.iter().copied().filter(|&(plies, gain)| lasts(plies, gain) && is_forced(gain)).collect();
        let most = moments.iter().map(|&(_, gain)| gain).max()?;
        moments.into_iter().find(|&(_, gain)| gain >= enough || 3 * gain >= 2 * most)
    }

    /// What a side has gained once the line's captures have died down, at or after so many plies.
    pub(super) fn settled(&self, side: Side, plies: usize) -> i32 {
        let end = self.game.plies();
        let calm = (plies..end).find(|&at| self.game.positions()[at].checked_king().is_none() && !self.is_forcing(at));
        self.gain(side, calm.unwrap_or(end))
    }

    pub(super) fn haul(&self, winner: Side, plies: usize) -> Haul {
        let captured = |side: Side| {
            let pieces = self.game.changes()[..plies].iter().filter_map(|change| Some(change.captured()?.1));
            let mut roles: Vec<_> =
                pieces.filter(|piece| piece.side() == side).filter_map(|piece| piece.role()).collect();
            roles.sort_by_key(|role| Reverse(role.points()));
            roles
        };
        let (mut taken, mut given) = (captured(winner.opponent()), captured(winner));
        // Like for like first, so that a knight for a knight leaves the bishop to be named.
        for key in [|role: Role| role as u32, Role::points] {
            taken.retain(|&role| {
                given.iter().position(|&other| key(other) == key(role)).map(|at| given.remove(at)).is_none()
            });
        }
        let sum = |roles: &[Role]| roles.iter().map(|role| role.points()).sum::<u32>();
        let points = self.gain(winner, plies).unsigned_abs();
        if sum(&taken) != sum(&given) + points {
            (taken, given) = Default::default();
        }
        Haul { points, taken, given }
    }

    fn gain(&self, side: Side, plies: usize) -> i32 {
        let lead = |position: &Position| match internals::Position::of(position) {
            Some(chess) => material::lead(&chess) * if position.turn() == side { 1 } else { -1 },
            None => {
                let count = |side| position.pieces().iter().filter(|(_, piece)| piece.side() == side).count() as i32;
                // A converted piece is counted once, by the team that gains it.
                let captures = position.game().description().has(Ability::Captures);
                count(side) - if captures { count(side.opponent()) } else { 0 }
            }
        };
        lead(&self.game.positions()[plies]) - lead(&self.game.positions()[0])
    }

    fn is_forced(&self, winner: Side, plies: usize, gain: i32) -> bool {
        let positions = self.game.positions();
        let is_free = |&ply: &usize| positions[ply].turn() == winner && positions[ply].checked_king().is_none();
        (0..plies).filter(is_free).filter(|&ply| !self.is_forcing(ply)).count() <= MOST_QUIET_MOVES
            && (plies <= LONGEST_FOR_A_PAWN || gain * centipawns_per_point(&positions[0]) > 100)
    }

    /// Whether the line's move at this ply wins material or gives check.
    fn is_forcing(&self, ply: usize) -> bool {
        self.takes(ply) || self.game.positions()[ply + 1].checked_king().is_some()
    }

    fn takes(&self, ply: usize) -> bool {
        let side = self.game.positions()[0].turn();
        ply < self.game.plies() && self.gain(side, ply + 1) != self.gain(side, ply)
    }

    /// Whether nothing is left to take back after so many plies, and the winner is not about to take more.
    fn is_quiet(&self, winner: Side, plies: usize) -> bool {
        let position = &self.game.positions()[plies];
        let Some(chess) = internals::Position::of(position) else {
            let gains = |(_, change): (Position, Change)| change.captured().is_some() || !change.converted().is_empty();
            return !position.legal_moves().into_iter().any(|next| position.play(next).is_ok_and(gains));
        };
        let last = self.game.changes()[plies - 1].played().to();
        let goes_on = if position.turn() == winner { self.takes(plies) } else { material::all_exchanges(&chess) > 0 };
        !goes_on
            && chess.checkers().is_empty()
            && material::exchange(&chess, internals::Square::new(last.file(), last.rank())) == 0
    }
}
