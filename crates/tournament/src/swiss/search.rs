//! The best matching of a bracket's graph that FIDE's enumeration would reach first.
//!
//! The criteria fill a weight's high bits. The order of enumeration is a long list of wishes, each less important than
//! the last. As many as fit go into the low bits; the graph is solved, those answers are fixed, and the next follow.

use integer_blossom::{Weight, max_weight_matching};

use super::{
    graph::{Criterion, Graph},
    wide::Wide,
};

/// The better-ranked player of a pair inside the bracket is its head.
#[derive(Clone, Copy)]
enum Wish {
    Heads(usize),
    HeadsNot(usize),
    FirstOpponent(usize),
}

/// Each vertex's opponent. `None` if the criteria need more bits than there are, which takes hundreds of scores.
pub(super) fn best(graph: &Graph<'_>) -> Option<Vec<Option<usize>>> {
    let fields = fields(graph);
    let needed = fields.iter().map(|(_, bits)| bits).sum::<u32>() + 5 * bits(graph.next);
    match needed {
        _ if needed <= Wide::<32>::ROOM => Some(Search::<32>::new(graph, &fields).run()),
        _ if needed <= Wide::<64>::ROOM => Some(Search::<64>::new(graph, &fields).run()),
        _ if needed <= Wide::<256>::ROOM => Some(Search::<256>::new(graph, &fields).run()),
        _ => None,
    }
}

/// The criteria that can tell two matchings apart, each with bits enough for its sum.
fn fields(graph: &Graph<'_>) -> Vec<(Criterion, u32)> {
    let width = |criterion| {
        let most = |head| graph.edges(head).map(|tail| graph.gain(criterion, head, tail).unsigned_abs() as usize).max();
        bits((0..graph.ranks.len()).filter_map(most).sum())
    };
    graph.criteria().into_iter().map(|each| (each, width(each))).filter(|&(_, bits)| bits > 0).collect()
}

fn bits(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}

struct Search<'a, const BYTES: usize> {
    graph: &'a Graph<'a>,
    /// By the criteria alone, row by row. Zero is no edge.
    weights: Vec<Wide<BYTES>>,
    /// The low bits that are left for wishes.
    spare: u32,
    opponents: Vec<Option<usize>>,
    /// The vertices whose pair is not yet fixed.
    open: Vec<usize>,
    /// Whether each vertex is a head, where that is fixed.
    heads: Vec<Option<bool>>,
    /// While exchanges are being chosen, each counts costs for every head, most important first.
    costs: Vec<Vec<usize>>,
}

impl<'a, const BYTES: usize> Search<'a, BYTES> {
    fn new(graph: &'a Graph<'a>, fields: &[(Criterion, u32)]) -> Self {
        let count = graph.ranks.len();
        let (mut weights, mut spare) = (vec![Wide::ZERO; count * count], Wide::<BYTES>::ROOM);
        for &(criterion, bits) in fields {
            spare -= bits;
            let unit = Wide::shifted(1, spare);
            for (head, tail) in (0..count).flat_map(|head| graph.edges(head).map(move |tail| (head, tail))) {
                match graph.gain(criterion, head, tail) {
                    0 => {}
                    1 => weights[head * count + tail] += unit,
                    gain => weights[head * count + tail] += Wide::shifted(gain, spare),
                }
            }
        }
        let (opponents, open, heads) = (vec![None; count], (0..count).collect(), vec![None; count]);
        Search { graph, weights, spare, opponents, open, heads, costs: Vec::new() }
    }

    fn run(mut self) -> Vec<Option<usize>> {
        let (movers, next) = (0..self.graph.residents, self.graph.next);
        self.solve(&[]);
        if !movers.clone().all(|mover| self.is_head(mover)) {
            self.grant(movers.clone().map(Wish::Heads).collect());
        }
        self.pair_heads(&movers.clone().collect::<Vec<_>>());

        let remainder: Vec<_> =
            self.open.iter().copied().filter(|vertex| (movers.end..next).contains(vertex)).collect();
        let (upper, lower) = remainder.split_at(remainder.iter().filter(|&&vertex| self.is_head(vertex)).count());
        let is_exchanged = |search: &Self| lower.iter().any(|&vertex| search.is_head(vertex));
        let cost = |cost: &dyn Fn(usize) -> usize| {
            (0..next).map(|vertex| remainder.binary_search(&vertex).map_or(0, cost)).collect()
        };
        if is_exchanged(&self) {
            self.costs.push(cost(&|place| (place >= upper.len()).into()));
            self.solve(&[]);
        }
        if is_exchanged(&self) {
            self.costs.push(cost(&|place| place));
            let out = upper.iter().rev().copied().map(Wish::HeadsNot);
            self.grant(out.chain(lower.iter().copied().map(Wish::Heads)).collect());
        }
        self.costs.clear();
        self.pair_heads(&remainder);
        self.opponents
    }

    fn is_head(&self, vertex: usize) -> bool {
        self.opponents[vertex].is_some_and(|other| vertex < other && other < self.graph.next)
    }

    /// Fixes which of some vertices are heads as it now stands, and gives each its first possible opponent.
    fn pair_heads(&mut self, vertices: &[usize]) {
        vertices.iter().for_each(|&vertex| self.heads[vertex] = Some(self.is_head(vertex)));
        self.grant(vertices.iter().copied().filter(|&vertex| self.is_head(vertex)).map(Wish::FirstOpponent).collect());
    }

    fn grant(&mut self, wishes: Vec<Wish>) {
        let mut left = &wishes[..];
        while let [first, ..] = left {
            let is_easy = matches!(*first, Wish::FirstOpponent(head) if self.swap_for_first(head));
            let heard;
            (heard, left) = left.split_at(if is_easy { 1 } else { self.solve(left) });
            for &wish in heard {
                match wish {
                    Wish::Heads(vertex) | Wish::HeadsNot(vertex) => self.heads[vertex] = Some(self.is_head(vertex)),
                    Wish::FirstOpponent(head) => {
                        self.open.retain(|&open| open != head && Some(open) != self.opponents[head])
                    }
                }
            }
        }
    }

    /// The weight of a pair, unless it is no edge or goes against the heads that are fixed.
    fn edge(&self, one: usize, other: usize) -> Option<Wide<BYTES>> {
        let (head, tail) = (one.min(other), one.max(other));
        let fits = tail >= self.graph.next || self.heads[head] != Some(false) && self.heads[tail] != Some(true);
        Some(self.weights[head * self.graph.ranks.len() + tail]).filter(|&weight| fits && weight != Wide::ZERO)
    }

    /// Gives a head the first opponent of all, if swapping two opponents costs nothing. That saves solving again.
    fn swap_for_first(&mut self, head: usize) -> bool {
        let first = self.open.iter().copied().find(|&tail| tail > head && self.edge(head, tail).is_some());
        let (Some(first), Some(own)) = (first, self.opponents[head]) else { return false };
        if first == own {
            return true;
        }
        let rival = self.opponents[first];
        let sum = |mine, theirs| {
            Some(self.edge(head, mine)? + rival.map_or(Some(Wide::ZERO), |rival| self.edge(rival, theirs))?)
        };
        let is_free = sum(first, own) == sum(own, first);
        if is_free {
            (self.opponents[head], self.opponents[first], self.opponents[own]) = (Some(first), Some(head), rival);
            rival.into_iter().for_each(|rival| self.opponents[rival] = Some(own));
        }
        is_free
    }

    /// Solves the open part of the graph, and returns how many of the wishes it had room for.
    fn solve(&mut self, wishes: &[Wish]) -> usize {
        let (next, mut shift) = (self.graph.next, self.spare);
        // For each head: what any edge of its own gains, and what it loses for each place that the opponent is lower.
        let (mut bonus, mut slope) = (vec![Wide::ZERO; next], vec![Wide::ZERO; next]);
        let free = self.heads[..next].iter().map(|&fixed| usize::from(fixed != Some(true))).collect();
        for costs in [&free].into_iter().chain(&self.costs) {
            shift -= bits(costs.iter().sum());
            bonus.iter_mut().zip(costs).for_each(|(bonus, &cost)| *bonus -= Wide::shifted(cost as i32, shift));
        }
        let mut heard = 0;
        for &wish in wishes {
            let width = if let Wish::FirstOpponent(_) = wish { bits(next) } else { 1 };
            let Some(lower) = shift.checked_sub(width) else { break };
            (shift, heard) = (lower, heard + 1);
            match wish {
                Wish::Heads(vertex) => bonus[vertex] += Wide::shifted(1, shift),
                Wish::HeadsNot(vertex) => bonus[vertex] -= Wide::shifted(1, shift),
                Wish::FirstOpponent(head) => slope[head] = Wide::shifted(1, shift),
            }
        }

        // The solver is greedy in the order given, and has least to undo when the bottom of the bracket chooses first.
        let (count, order): (_, Vec<_>) = (self.open.len(), self.open.iter().rev().copied().collect());
        let mut weights = vec![Wide::ZERO; count * count];
        for (column, &head) in order.iter().enumerate() {
            let mut wished = bonus.get(head).copied().unwrap_or(Wide::ZERO);
            for (row, &tail) in order[..column].iter().enumerate().rev() {
                match self.edge(head, tail) {
                    Some(weight) if tail < next => {
                        weights[row * count + column] = weight + wished;
                        wished -= slope[head];
                    }
                    weight => weights[row * count + column] = weight.unwrap_or(Wide::ZERO),
                }
            }
        }
        for (&vertex, other) in order.iter().zip(max_weight_matching(&weights, count)) {
            self.opponents[vertex] = other.map(|other| order[other]);
        }
        heard
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Leeway, Outcome, System, Tournament, swiss::field::Field};

    #[test]
    fn the_widest_weights_give_the_same_pairs() {
        let mut tournament = Tournament::new(System::Swiss, 100);
        for _ in 0..3 {
            let mut round = tournament.pair(&[], Leeway::None).unwrap();
            let outcome = |white: usize| [Outcome::WhiteWins, Outcome::BlackWins, Outcome::Draw][white % 7 % 3];
            round.boards.iter_mut().for_each(|board| board.games[0] = Some(outcome(board.white)));
            tournament.rounds.push(round);
        }
        let field = Field::new(&tournament, &[None; 100]);
        let graph =
            Graph { field: &field, ranks: (0..100).collect(), residents: 0, next: 100, rest: 100, minds_bye: false };
        let fields = fields(&graph);
        assert_eq!(Search::<32>::new(&graph, &fields).run(), Search::<256>::new(&graph, &fields).run());
    }
}
