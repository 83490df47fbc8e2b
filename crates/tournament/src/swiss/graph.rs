//! A bracket as a graph, whose edges gain or lose by each of FIDE's criteria.

use std::cmp::Ordering;

use super::field::{Entrant, FAULTS, Field};
use crate::{colours::Strength, model::Colour};

/// A number in a criterion says how many rounds before the last it looks at, or which score it counts.
#[derive(Clone, Copy)]
pub(super) enum Criterion {
    /// C4.
    Complete,
    Fault(usize),
    /// C6 and C7.
    Pairs,
    MoverPaired(u32),
    /// C8.
    NextPairs,
    FloaterPaired(u32),
    /// C9.
    ByeUnplayed,
    /// C10 and C11.
    Unbalanced,
    ThirdRunning,
    /// C12 and C13.
    Denied(Strength),
    /// C14 to C17.
    ResidentDown(usize),
    ResidentUp(usize),
    /// C18 to C21.
    MoverDown(usize, u32),
    MoverOpponentUp(usize, u32),
}

/// The vertices are the movers, the residents, and as many of the players below as are being looked at.
pub(super) struct Graph<'a> {
    pub(super) field: &'a Field,
    /// The rank of each vertex, ascending.
    pub(super) ranks: Vec<usize>,
    /// The vertices at which the residents, the next score group and the rest begin.
    pub(super) residents: usize,
    pub(super) next: usize,
    pub(super) rest: usize,
    pub(super) minds_bye: bool,
}

impl Graph<'_> {
    pub(super) fn is_whole(&self) -> bool {
        self.ranks.last() == Some(&(self.field.size() - 1))
    }

    pub(super) fn player(&self, vertex: usize) -> &Entrant {
        &self.field.players[self.ranks[vertex]]
    }

    /// The later vertices that one may be paired with. Two movers never are.
    pub(super) fn edges(&self, head: usize) -> impl Iterator<Item = usize> {
        let tails = (head + 1).max(self.residents)..self.ranks.len();
        tails.filter(move |&tail| self.field.allows(self.ranks[head], self.ranks[tail]))
    }

    /// Most important first.
    pub(super) fn criteria(&self) -> Vec<Criterion> {
        use Criterion::*;
        let mut scores: Vec<_> = (0..=self.residents).map(|vertex| self.player(vertex).score).collect();
        scores.dedup();
        let movers = || scores[..scores.len() - 1].iter().copied();
        let mut all = Vec::new();
        if self.is_whole() {
            all.extend([Complete].into_iter().chain((0..FAULTS).map(Fault)));
        }
        all.extend([Pairs].into_iter().chain(movers().map(MoverPaired)));
        all.extend([NextPairs].into_iter().chain(scores.iter().copied().map(FloaterPaired)));
        all.extend(self.minds_bye.then_some(ByeUnplayed));
        if self.field.minds_colours {
            all.extend([Unbalanced, ThirdRunning, Denied(Strength::Mild), Denied(Strength::Strong)]);
        }
        all.extend([ResidentDown(0), ResidentUp(0), ResidentDown(1), ResidentUp(1)]);
        for back in 0..2 {
            all.extend(movers().map(|score| MoverDown(back, score)));
            all.extend(movers().map(|score| MoverOpponentUp(back, score)));
        }
        all
    }

    /// What pairing two vertices adds to a criterion. A penalty on floating is a reward for being paired.
    pub(super) fn gain(&self, criterion: Criterion, head: usize, tail: usize) -> i32 {
        use Criterion::*;
        let (higher, is_mover) = (self.player(head), head < self.residents);
        let in_next = (self.next..self.rest).contains(&tail);
        let lower = || self.player(tail);
        let went = |player: &Entrant, back: usize, way| i32::from(player.floats[back] == way);
        match criterion {
            Complete => 1,
            Fault(kind) => -i32::from(self.field.faults(self.ranks[head], self.ranks[tail])[kind]),
            NextPairs => in_next.into(),
            FloaterPaired(score) => (in_next && higher.score == score).into(),
            ByeUnplayed if self.ranks[tail] == self.field.players.len() => -(higher.unplayed as i32),
            _ if tail >= self.next => 0,
            Pairs => 1,
            MoverPaired(score) => (higher.score == score).into(),
            Unbalanced => -self.among_topscorers(head, tail, |player, colour| player.colours.unbalanced_by(colour)),
            ThirdRunning => -self.among_topscorers(head, tail, |player, colour| player.colours.third_running(colour)),
            Denied(strength) => -i32::from(higher.colours.clash(&lower().colours) >= Some(strength)),
            ResidentDown(back) if is_mover => went(lower(), back, Ordering::Greater),
            ResidentDown(back) => went(lower(), back, Ordering::Greater) + went(higher, back, Ordering::Greater),
            ResidentUp(back) if is_mover => -went(lower(), back, Ordering::Less),
            MoverDown(back, score) if higher.score == score => went(higher, back, Ordering::Greater),
            MoverOpponentUp(back, score) if higher.score == score => -went(lower(), back, Ordering::Less),
            ByeUnplayed | ResidentUp(_) | MoverDown(..) | MoverOpponentUp(..) => 0,
        }
    }

    /// If a pair has a topscorer, how many of the two would suffer by their colour.
    fn among_topscorers(&self, head: usize, tail: usize, suffers: impl Fn(&Entrant, Colour) -> bool) -> i32 {
        let (higher, lower) = (self.player(head), self.player(tail));
        if !higher.is_topscorer && !lower.is_topscorer {
            return 0;
        }
        let (colour, _) = self.field.colour(self.ranks[head], self.ranks[tail]);
        i32::from(suffers(higher, colour)) + i32::from(suffers(lower, colour.other()))
    }
}
