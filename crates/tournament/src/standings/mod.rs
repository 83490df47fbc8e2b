//! The table: points, tie-breaks and places, for everyone, for a category and for groups.

mod encounter;
mod sums;
mod tie_break;

use std::{cmp::Reverse, collections::BTreeMap};

use sums::Sheet;
pub use tie_break::{Source, Term, TieBreak, Working};

use crate::{
    card::{Cell, Mark, points},
    model::{Bye, Number, System, Tournament},
};

/// What the first ten places earn for their group.
const PLACE_POINTS: [u32; 10] = [15, 12, 10, 8, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub number: Number,
    /// From 1. Players whom nothing separates share a place.
    pub place: usize,
    pub points: f64,
    /// In the order asked for.
    pub tie_breaks: Vec<Working>,
    /// Left a round robin before playing half of it. Such players come last, and their games count for nobody.
    pub annulled: bool,
}

impl Tournament {
    /// Best first, by points or, in a knock-out, by the round reached. Games without a result count for nothing yet.
    pub fn standings(&self, order: &[TieBreak]) -> Vec<Standing> {
        let mut cards = self.cards();
        let annulled: Vec<_> = (1..).zip(&cards).map(|(player, card)| self.is_annulled(player, card)).collect();
        for (card, &own) in cards.iter_mut().zip(&annulled) {
            let void = card.iter_mut().filter(|cell| own || cell.opponent().is_some_and(|other| annulled[other - 1]));
            void.for_each(|cell| *cell = Cell::Bye(Bye::Rest));
        }
        let sheet = Sheet::new(self, cards);
        let merits = if self.system == System::KnockOut { self.rounds_survived() } else { sheet.halves.clone() };
        let key = |row: &Standing| (row.annulled, Reverse(merits[row.number - 1]));
        let row = |(number, &halves): (Number, &u32)| Standing {
            number,
            place: 1,
            points: points(halves),
            tie_breaks: Vec::new(),
            annulled: annulled[number - 1],
        };
        let mut rows: Vec<_> = (1..).zip(&sheet.halves).map(row).collect();
        rows.sort_by_key(key);
        split_places(&mut rows, |a, b| key(a) == key(b));

        let mut lots: Vec<_> = (1..=self.players).collect();
        lots.sort_by_key(|&player| scrambled(self.seed, player));
        for (at, &tie_break) in order.iter().enumerate() {
            for tied in rows.chunk_by_mut(|a, b| a.place == b.place) {
                let players: Vec<_> = tied.iter().map(|row| row.number).collect();
                let workings = match tie_break {
                    TieBreak::DirectEncounter => encounter::workings(&sheet, &players),
                    TieBreak::Lot => players
                        .iter()
                        .map(|&one| Working { tie_break, value: lots[one - 1] as f64, terms: Vec::new() })
                        .collect(),
                    _ => players.iter().map(|&player| sheet.sum(tie_break, player)).collect(),
                };
                tied.iter_mut().zip(workings).for_each(|(row, working)| row.tie_breaks.push(working));
                tied.sort_by(|a, b| b.tie_breaks[at].value.total_cmp(&a.tie_breaks[at].value));
                split_places(tied, |a, b| a.tie_breaks[at].value == b.tie_breaks[at].value);
            }
        }
        rows
    }

    fn is_annulled(&self, player: Number, card: &[Cell]) -> bool {
        let due = self.players.saturating_sub(1) * if self.system == System::DoubleRoundRobin { 2 } else { 1 };
        let played = card.iter().filter(|cell| cell.has(Mark::is_played)).count();
        self.system.is_round_robin() && self.withdrawn.contains(&player) && 2 * played < due
    }

    /// Twice the rounds that each player got through, and one more while a match of theirs is open.
    fn rounds_survived(&self) -> Vec<u32> {
        let mut survived = vec![0; self.players];
        for (number, round) in (1..).zip(&self.rounds) {
            let open = round.boards.iter().filter(|board| self.is_open(board)).flat_map(|board| board.players());
            let through = self.through(round).into_iter().map(|player| (player, 2 * number + 1));
            let reached = round.boards.iter().flat_map(|board| board.players()).map(|player| (player, 2 * number - 1));
            for (player, merit) in reached.chain(open.map(|player| (player, 2 * number))).chain(through) {
                survived.get_mut(player.wrapping_sub(1)).into_iter().for_each(|slot| *slot = merit);
            }
        }
        survived
    }
}

/// Gives places to sorted rows that all had the first one's.
fn split_places(rows: &mut [Standing], level: impl Fn(&Standing, &Standing) -> bool) {
    for at in 1..rows.len() {
        rows[at].place = if level(&rows[at - 1], &rows[at]) { rows[at - 1].place } else { rows[0].place + at };
    }
}

/// SplitMix64, spelled out so that a lot once drawn stays the same in every release.
fn scrambled(seed: u64, player: Number) -> u64 {
    let mixed = seed.wrapping_add((player as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// A category's table: its players in the order of the whole event, with places from 1.
pub fn among(standings: &[Standing], belongs: impl Fn(Number) -> bool) -> Vec<Standing> {
    let mut rows: Vec<_> = standings.iter().filter(|row| belongs(row.number)).cloned().collect();
    let mut place = 1;
    for tied in rows.chunk_by_mut(|a, b| a.place == b.place) {
        tied.iter_mut().for_each(|row| row.place = place);
        place += tied.len();
    }
    rows
}

/// Whether someone may play in "under `age`" in a year. Categories go by the year of birth alone.
pub fn is_under(age: i32, year: i32, born_in: i32) -> bool {
    born_in >= year - age
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupStanding<G> {
    pub group: G,
    pub place: usize,
    pub points: u32,
    /// Each player who earned points, and how many, best first.
    pub scorers: Vec<(Number, u32)>,
}

/// Classes or schools by their players' places. Between equals, the better best place decides, then the next.
pub fn group_table<G: Ord>(standings: &[Standing], group_of: impl Fn(Number) -> Option<G>) -> Vec<GroupStanding<G>> {
    let mut groups: BTreeMap<G, Vec<(Number, u32)>> = BTreeMap::new();
    for (row, group) in standings.iter().filter_map(|row| Some((row, group_of(row.number)?))) {
        let earned = PLACE_POINTS.get(row.place.wrapping_sub(1)).filter(|_| !row.annulled);
        groups.entry(group).or_default().extend(earned.map(|&earned| (row.number, earned)));
    }
    let earnings = |scorers: &[(Number, u32)]| scorers.iter().map(|&(_, earned)| earned).collect::<Vec<_>>();
    let row = |(group, scorers): (G, Vec<_>)| GroupStanding {
        group,
        place: 1,
        points: earnings(&scorers).iter().sum(),
        scorers,
    };
    let key = |row: &GroupStanding<G>| Reverse((row.points, earnings(&row.scorers)));
    let mut table: Vec<_> = groups.into_iter().map(row).collect();
    table.sort_by_key(key);
    for at in 1..table.len() {
        table[at].place = if key(&table[at - 1]) == key(&table[at]) { table[at - 1].place } else { at + 1 };
    }
    table
}
