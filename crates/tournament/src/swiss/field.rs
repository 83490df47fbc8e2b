//! The players of the coming round, in order of rank, and who may meet whom (C1 to C3).

use std::cmp::{Ordering, Reverse};

use crate::{
    card::{Cell, Mark},
    colours::{Colours, Rule, Strength},
    error::Leeway,
    model::{Bye, Colour, Number, Tournament},
};

pub(crate) struct Entrant {
    pub(crate) number: Number,
    /// In half points, with any acceleration.
    pub(crate) score: u32,
    pub(crate) colours: Colours,
    /// Last round and the one before: `Greater` for a downfloat, `Less` for an upfloat.
    pub(super) floats: [Ordering; 2],
    pub(crate) is_topscorer: bool,
    pub(crate) had_free_point: bool,
    pub(super) unplayed: usize,
    by_lot: Colour,
}

/// The kinds of fault that a pair can have, worst first.
pub(super) const FAULTS: usize = 4;

/// Players are named by rank, from 0. In an odd field the bye is one more player, after the last.
pub(crate) struct Field {
    pub(crate) players: Vec<Entrant>,
    /// With two games to a pairing everyone has both colours, so colours have no say in who meets.
    pub(crate) minds_colours: bool,
    pub(super) leeway: Leeway,
    /// The lowest score that the bye can go to (C5), once it is known.
    pub(super) bye_score: Option<u32>,
    meetings: Vec<u8>,
    apart: Vec<bool>,
}

impl Field {
    /// `away` has an item for each player.
    pub(crate) fn new(tournament: &Tournament, away: &[Option<Bye>]) -> Field {
        let cards = tournament.cards();
        let mut players = entrants(tournament, &cards, away);
        players.sort_by_key(|player| (Reverse(player.score), player.number));
        let count = players.len();
        let mut ranks = vec![None; tournament.players + 1];
        players.iter().enumerate().for_each(|(rank, player)| ranks[player.number] = Some(rank));
        let rank_of = |number: Number| *ranks.get(number)?;

        let (mut meetings, mut apart) = (vec![0_u8; count * count], vec![false; count * count]);
        for (rank, player) in players.iter().enumerate() {
            for other in cards[player.number - 1]
                .iter()
                .filter(|cell| cell.is_meeting())
                .filter_map(|cell| rank_of(cell.opponent()?))
            {
                meetings[rank * count + other] = meetings[rank * count + other].saturating_add(1);
            }
        }
        for group in tournament.apart.iter().filter(|group| group.rounds.contains(&(tournament.rounds.len() + 1))) {
            let mut group: Vec<_> = group.players.iter().filter_map(|&number| rank_of(number)).collect();
            group.sort_unstable();
            group.dedup();
            group.iter().for_each(|one| group.iter().for_each(|other| apart[one * count + other] = true));
        }
        let minds_colours = tournament.games_per_pairing % 2 == 1;
        Field { players, minds_colours, leeway: Leeway::None, bye_score: None, meetings, apart }
    }

    /// The number of players, with the bye.
    pub(super) fn size(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    pub(crate) fn are_apart(&self, one: usize, other: usize) -> bool {
        self.apart[one * self.players.len() + other]
    }

    /// Earlier meetings, a second bye, being kept apart, and a clash of absolute claims to a colour.
    pub(super) fn faults(&self, one: usize, other: usize) -> [u8; FAULTS] {
        let higher = &self.players[one.min(other)];
        let Some(lower) = self.players.get(one.max(other)) else { return [0, higher.had_free_point.into(), 0, 0] };
        let clash = self.minds_colours
            && higher.colours.clash(&lower.colours) == Some(Strength::Absolute)
            && !(higher.is_topscorer || lower.is_topscorer);
        [self.meetings[one * self.players.len() + other], 0, self.are_apart(one, other).into(), clash.into()]
    }

    pub(crate) fn allows(&self, one: usize, other: usize) -> bool {
        let is_bye = one.max(other) == self.players.len();
        !(is_bye && self.bye_score.is_some_and(|score| score != self.players[one.min(other)].score))
            && matches!(
                (self.leeway, self.faults(one, other)),
                (_, [0, 0, 0, 0])
                    | (Leeway::Apart, [0, 0, _, 0])
                    | (Leeway::Colours, [0, 0, 0, _])
                    | (Leeway::Anything, _)
            )
    }

    /// The colour of the better-ranked of a pair.
    pub(crate) fn colour(&self, higher: usize, lower: usize) -> (Colour, Rule) {
        self.players[higher].colours.against(&self.players[lower].colours, self.players[higher].by_lot)
    }
}

/// A player's score for pairing before each round, the coming one included.
fn scores(tournament: &Tournament, player: Number, card: &[Cell]) -> Vec<u32> {
    let earned = card.iter().scan(0, |sum, cell| {
        let adjourned = cell.games().filter(|&(_, mark)| mark == Mark::Adjourned).count() as u32;
        *sum += tournament.halves(cell) + adjourned * u32::from(tournament.scoring.draw);
        Some(*sum)
    });
    (1..)
        .zip([0].into_iter().chain(earned))
        .map(|(round, earned)| earned + tournament.head_start(player, round))
        .collect()
}

fn entrants(tournament: &Tournament, cards: &[Vec<Cell>], away: &[Option<Bye>]) -> Vec<Entrant> {
    let (played, scoring) = (tournament.rounds.len(), tournament.scoring);
    let scores: Vec<_> = (1..).zip(cards).map(|(player, card)| scores(tournament, player, card)).collect();
    let (mut players, mut by_lot) = (Vec::new(), tournament.initial_colour.other());
    for (at, card) in cards.iter().enumerate() {
        if away[at].is_none() || card.iter().any(|cell| matches!(cell, Cell::Paired { .. } | Cell::Bye(Bye::Pairing))) {
            by_lot = by_lot.other();
        }
        let float = |round: usize| match card[round].opponent().filter(|_| card[round].is_meeting()) {
            Some(other) => scores[at][round].cmp(&scores[other - 1][round]),
            None if card[round] == Cell::Bye(Bye::Pairing) => Ordering::Greater,
            None => tournament.halves(&card[round]).cmp(&tournament.in_every_game(scoring.loss)).max(Ordering::Equal),
        };
        let unplayed = || card.iter().filter(|cell| !cell.is_meeting());
        let is_free_point = |cell: &Cell| {
            matches!(cell, Cell::Bye(Bye::Pairing | Bye::Full)) || cell.has(|mark| mark == Mark::ForfeitWin)
        };
        let earned = scores[at][played] - tournament.head_start(at + 1, played + 1);
        players.extend(away[at].is_none().then(|| Entrant {
            number: at + 1,
            score: scores[at][played],
            colours: Colours::of(card),
            floats: [1, 2].map(|back| played.checked_sub(back).map_or(Ordering::Equal, float)),
            is_topscorer: played + 1 >= tournament.planned_rounds
                && 2 * earned > played as u32 * tournament.in_every_game(scoring.win),
            had_free_point: unplayed().any(is_free_point),
            unplayed: unplayed().count(),
            by_lot,
        }));
    }
    players
}

impl Tournament {
    /// A player's acceleration in a round, in half points.
    pub(crate) fn head_start(&self, player: Number, round: usize) -> u32 {
        let given =
            self.acceleration.iter().rfind(|given| given.players.contains(&player) && given.rounds.contains(&round));
        given.map_or(0, |given| given.halves.into())
    }
}
