//! The Swiss system, by FIDE's Dutch rules of 2026 (C.04.3).
//!
//! Each bracket is a maximum-weight matching. The players below it rarely have a say, so it is first solved without
//! them, and that answer is kept when they can be shown to have no better one.

mod completion;
pub(crate) mod field;
mod graph;
mod search;
mod wide;

use std::{cmp::Reverse, ops::Range};

use completion::{completes, left_over, settle};
use field::Field;
use graph::Graph;

use crate::{
    error::{Leeway, PairingError},
    model::{Board, Bye, Colour, Round, Tournament},
};

/// `away` has an item for each player.
pub(crate) fn pair(tournament: &Tournament, away: &[Option<Bye>], leeway: Leeway) -> Result<Round, PairingError> {
    let mut field = Field::new(tournament, away);
    if field.players.len() < 2 {
        return Err(PairingError::TooFewPlayers);
    } else if !settle(&mut field, Leeway::None) && (leeway == Leeway::None || !settle(&mut field, leeway)) {
        let ways = [Leeway::Apart, Leeway::Colours].into_iter().filter(|&way| settle(&mut field, way));
        return Err(PairingError::Impossible { ways: ways.chain([Leeway::Anything]).collect() });
    }
    let (players, mut pairs, mut floaters) = (&field.players, Vec::new(), Vec::new());
    let group_from = |start: usize| {
        start..start + players[start..].iter().take_while(|each| each.score == players[start].score).count()
    };
    let mut residents = group_from(0);
    while !residents.is_empty() {
        let next = group_from(residents.end);
        let paired = pair_bracket(&field, &floaters, residents, next.clone()).ok_or(PairingError::TooLarge)?;
        pairs.extend(paired.pairs);
        (floaters, residents) = (paired.floaters, next);
    }

    pairs.sort_by_key(|&[higher, lower]| (Reverse((players[higher].score, players[lower].score)), higher));
    let board = |[higher, lower]: [usize; 2]| {
        let [white, black] =
            if field.colour(higher, lower).0 == Colour::White { [higher, lower] } else { [lower, higher] };
        Board::new(players[white].number, players[black].number, tournament.games_per_pairing)
    };
    let asked = (1..).zip(away).filter_map(|(player, &bye)| Some((player, bye?)));
    let byes = floaters.iter().map(|&rank| (players[rank].number, Bye::Pairing)).chain(asked);
    Ok(Round { boards: pairs.into_iter().map(board).collect(), byes: byes.collect() })
}

/// A solved bracket, by rank.
struct Paired {
    pairs: Vec<[usize; 2]>,
    floaters: Vec<usize>,
    /// Those whom the graph left without any opponent.
    unmatched: Vec<usize>,
}

fn pair_bracket(field: &Field, movers: &[usize], residents: Range<usize>, next: Range<usize>) -> Option<Paired> {
    let solve = |end: usize, minds_bye: bool| {
        let graph = Graph {
            field,
            ranks: movers.iter().copied().chain(residents.start..end).collect(),
            residents: movers.len(),
            next: movers.len() + residents.len(),
            rest: movers.len() + residents.len() + next.len(),
            minds_bye,
        };
        let mut paired = Paired { pairs: Vec::new(), floaters: Vec::new(), unmatched: Vec::new() };
        for (vertex, opponent) in search::best(&graph)?.into_iter().enumerate() {
            let rank = graph.ranks[vertex];
            paired.unmatched.extend(opponent.is_none().then_some(rank));
            match opponent.filter(|&other| other < graph.next) {
                _ if vertex >= graph.next => {}
                Some(other) => paired.pairs.extend((vertex < other).then_some([rank, graph.ranks[other]])),
                None => paired.floaters.push(rank),
            }
        }
        Some(paired)
    };
    let finishes =
        |left: &[usize]| completes(field, &left.iter().copied().chain(next.end..field.size()).collect::<Vec<_>>());
    let may_give_bye = field.bye_score >= Some(field.players[residents.start].score);
    if field.leeway == Leeway::None && !may_give_bye {
        let alone = solve(residents.end, false)?;
        // The next bracket can do no better than to pair every floater, and all its residents but an odd one.
        let left = left_over(field, &alone.floaters.iter().copied().chain(next.clone()).collect::<Vec<_>>());
        if left.len() <= 1 && left.iter().all(|rank| next.contains(rank)) && finishes(&left) {
            return Some(alone);
        }
        let with_next = solve(next.end, false)?;
        if finishes(&with_next.unmatched) {
            return Some(with_next);
        }
    }
    // The criteria above C9 fix the number of floaters, so it can be counted with C9 on, which is the likelier case.
    let is_odd = (movers.len() + residents.len()) % 2 == 1;
    let whole = solve(field.size(), may_give_bye && is_odd)?;
    if may_give_bye && is_odd && whole.floaters.len() > 1 { solve(field.size(), false) } else { Some(whole) }
}
