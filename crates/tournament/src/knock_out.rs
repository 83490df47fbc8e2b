//! Knock-outs. The best seed meets the worst, and a winner takes over the better seed of the two.

use std::cmp::Ordering;

use crate::{
    card::Mark,
    colours::Colours,
    error::PairingError,
    model::{Board, Bye, Colour, DrawRule, Number, Outcome, Round, Tournament},
};

impl Tournament {
    /// Who goes through from a board: nobody while it is unfinished or undecided, or if neither player came.
    pub fn winner(&self, board: &Board) -> Option<Number> {
        let marks = || board.games.iter().map(|&game| Outcome::marks(game));
        if marks().any(|[mark, _]| matches!(mark, Mark::Awaited | Mark::Adjourned)) {
            return None;
        }
        let [white, black] = [0, 1].map(|side| marks().map(|marks| marks[side].halves(self.scoring)).sum::<u32>());
        let decider = board.decider.filter(|decider| board.players().contains(decider));
        match (white.cmp(&black), self.draw_rule) {
            (Ordering::Greater, _) => Some(board.white),
            (Ordering::Less, _) => Some(board.black),
            _ if decider.is_some() || is_deserted(board) => decider,
            (_, DrawRule::PlayOff) => None,
            (_, DrawRule::HigherSeed) => Some(board.white.min(board.black)),
            (_, DrawRule::Black) => Some(board.black),
        }
    }

    /// Those who went through from a round.
    pub(crate) fn through(&self, round: &Round) -> Vec<Number> {
        let byes = round.byes.iter().filter(|(_, bye)| matches!(bye, Bye::Pairing | Bye::Full));
        round.boards.iter().filter_map(|board| self.winner(board)).chain(byes.map(|&(player, _)| player)).collect()
    }

    pub(crate) fn is_open(&self, board: &Board) -> bool {
        self.winner(board).is_none() && !is_deserted(board)
    }
}

fn is_deserted(board: &Board) -> bool {
    board.games.iter().all(|&game| game == Some(Outcome::BothForfeit))
}

/// Who holds each seed in the coming round.
fn seeds(tournament: &Tournament) -> Result<Vec<Option<Number>>, PairingError> {
    let mut seeds: Vec<_> = (1..=tournament.players).map(Some).collect();
    seeds.resize(seeds.len().next_power_of_two(), None);
    for (number, round) in (1..).zip(&tournament.rounds) {
        if let Some(board) = round.boards.iter().find(|board| tournament.is_open(board)) {
            return Err(PairingError::Undecided { round: number, players: board.players() });
        }
        let seed_of = |player| seeds.iter().position(|&holder| holder == Some(player)).unwrap_or(seeds.len());
        let mut next = vec![None; seeds.len() / 2];
        for player in tournament.through(round) {
            let seed = seed_of(player).min(seeds.len().saturating_sub(seed_of(player) + 1));
            // After a change by hand, two may have a claim to one seed.
            match [seed].into_iter().chain(0..next.len()).find(|&seed| next.get(seed) == Some(&None)) {
                Some(free) => next[free] = Some(player),
                None => next.push(Some(player)),
            }
        }
        next.resize(next.len().next_power_of_two(), None);
        seeds = next;
    }
    Ok(seeds)
}

pub(crate) fn pair(tournament: &Tournament, is_away: impl Fn(Number) -> bool) -> Result<Round, PairingError> {
    let (seeds, cards) = (seeds(tournament)?, tournament.cards());
    if seeds.iter().flatten().count() < 2 {
        return Err(PairingError::Over);
    }
    let mut round = Round::default();
    for seed in 0..seeds.len() / 2 {
        match (seeds[seed], seeds[seeds.len() - 1 - seed]) {
            (Some(one), Some(other)) => {
                let (higher, lower) = (one.min(other), one.max(other));
                let by_lot = [tournament.initial_colour, tournament.initial_colour.other()][seed % 2];
                let (colour, _) = Colours::of(&cards[higher - 1]).against(&Colours::of(&cards[lower - 1]), by_lot);
                let [white, black] = if colour == Colour::White { [higher, lower] } else { [lower, higher] };
                round.boards.push(tournament.board(white, black, &is_away));
            }
            (one, other) => round.byes.extend(one.or(other).map(|player| (player, Bye::Pairing))),
        }
    }
    Ok(round)
}
