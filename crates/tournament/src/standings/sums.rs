//! The tie-breaks that add up a term for each round.

use super::tie_break::{Source, Term, TieBreak, Working};
use crate::{
    card::{Cell, Mark, points},
    model::{Bye, Colour, Number, Tournament},
};

/// Everyone's card and points.
pub(super) struct Sheet<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) cards: Vec<Vec<Cell>>,
    pub(super) halves: Vec<u32>,
    /// What each player is worth as an opponent.
    adjusted: Vec<u32>,
}

fn is_voluntary(cell: &Cell) -> bool {
    match cell {
        Cell::Paired { .. } => !cell.has(|mark| mark != Mark::ForfeitLoss),
        Cell::Bye(bye) => matches!(bye, Bye::Half | Bye::Zero),
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn new(tournament: &'a Tournament, cards: Vec<Vec<Cell>>) -> Sheet<'a> {
        let halves: Vec<u32> = cards.iter().map(|card| card.iter().map(|cell| tournament.halves(cell)).sum()).collect();
        let adjust = |(card, halves): (&Vec<Cell>, &u32)| {
            let since_leaving = card.iter().rev().take_while(|cell| is_voluntary(cell));
            let missed =
                since_leaving.filter(|&cell| *cell == Cell::Bye(Bye::Zero) && !tournament.system.is_round_robin());
            halves + missed.count() as u32 * tournament.in_every_game(tournament.scoring.draw)
        };
        let adjusted = cards.iter().zip(&halves).map(adjust).collect();
        Sheet { tournament, cards, halves, adjusted }
    }

    /// The opponent, if the round counts as a meeting. In a round robin a forfeit does.
    pub(super) fn met(&self, cell: &Cell) -> Option<Number> {
        let forfeits = self.tournament.system.is_round_robin();
        let counts = |mark: Mark| mark.is_played() || forfeits && matches!(mark, Mark::ForfeitWin | Mark::ForfeitLoss);
        cell.opponent().filter(|_| cell.has(counts))
    }

    /// A term for each round in which `worth` finds something.
    pub(super) fn terms(&self, player: Number, mut worth: impl FnMut(&Cell) -> Option<(Source, f64)>) -> Vec<Term> {
        let term = |(round, cell): (usize, &Cell)| {
            let (source, base) = worth(cell)?;
            Some(Term { round, opponent: cell.opponent(), source, base, times: None, cut: false })
        };
        (1..).zip(&self.cards[player - 1]).filter_map(term).collect()
    }

    pub(super) fn sum(&self, tie_break: TieBreak, player: Number) -> Working {
        let (tournament, card) = (self.tournament, &self.cards[player - 1]);
        let mut total = 0.0;
        let mut terms = match tie_break {
            TieBreak::Wins => self.counted(player, |cell| match cell {
                Cell::Bye(_) if tournament.halves(cell) < tournament.in_every_game(tournament.scoring.win) => 0,
                Cell::Bye(_) => tournament.games_per_pairing,
                Cell::Paired { .. } => games(cell, |_, mark| matches!(mark, Mark::Win | Mark::ForfeitWin)),
            }),
            TieBreak::GamesWon => self.counted(player, |cell| games(cell, |_, mark| mark == Mark::Win)),
            TieBreak::BlackGames => self.counted(player, |cell| games(cell, |black, mark| black && mark.is_played())),
            TieBreak::BlackWins => self.counted(player, |cell| games(cell, |black, mark| black && mark == Mark::Win)),
            TieBreak::Progressive | TieBreak::ProgressiveCut1 => self.terms(player, |cell| {
                total += tournament.points(cell);
                Some((Source::RunningTotal, total))
            }),
            TieBreak::Koya => self.terms(player, |cell| {
                self.met(cell).filter(|&other| self.has_half(other)).map(|_| (Source::Scored, tournament.points(cell)))
            }),
            _ => self.terms(player, |cell| self.opponent_value(player, cell)),
        };
        if matches!(tie_break, TieBreak::SonnebornBerger | TieBreak::SonnebornBergerCut1) {
            terms.iter_mut().for_each(|term| term.times = Some(tournament.points(&card[term.round - 1])));
        }
        match tie_break {
            TieBreak::BuchholzCut1 | TieBreak::SonnebornBergerCut1 => self.cut_lowest(&mut terms, card),
            TieBreak::BuchholzCut2 => (0..2).for_each(|_| self.cut_lowest(&mut terms, card)),
            TieBreak::BuchholzMedian => {
                self.cut_lowest(&mut terms, card);
                let highest = terms.iter_mut().filter(|term| !term.cut).max_by(|a, b| a.base.total_cmp(&b.base));
                highest.into_iter().for_each(|term| term.cut = true);
            }
            TieBreak::ProgressiveCut1 => terms.iter_mut().take(1).for_each(|term| term.cut = true),
            _ => {}
        }
        let value = terms.iter().filter(|term| !term.cut).fold(0.0, |sum, term| sum + term.value());
        Working { tie_break, value, terms }
    }

    fn counted(&self, player: Number, count: impl Fn(&Cell) -> usize) -> Vec<Term> {
        self.terms(player, |cell| Some((Source::Count, count(cell) as f64)).filter(|&(_, count)| count > 0.0))
    }

    /// Whether a player has at least half the points of the games so far.
    fn has_half(&self, player: Number) -> bool {
        let games = self.cards[player - 1].iter().filter(|cell| self.met(cell).is_some()).count() as u32;
        2 * self.halves[player - 1] >= games * self.tournament.in_every_game(self.tournament.scoring.win)
    }

    fn opponent_value(&self, player: Number, cell: &Cell) -> Option<(Source, f64)> {
        let tournament = self.tournament;
        if let Some(opponent) = self.met(cell) {
            let (actual, adjusted) = (self.halves[opponent - 1], self.adjusted[opponent - 1]);
            return Some((
                if actual == adjusted { Source::Opponent } else { Source::AdjustedOpponent },
                points(adjusted),
            ));
        } else if tournament.system.is_round_robin() || cell.has(|mark| matches!(mark, Mark::Awaited | Mark::Adjourned))
        {
            return None;
        }
        let all_drawn = tournament.rounds.len() as u32 * tournament.in_every_game(tournament.scoring.draw);
        let (own, cap) = (self.halves[player - 1], cell.opponent().map_or(all_drawn, |other| self.adjusted[other - 1]));
        Some((if own > cap { Source::CappedDummy } else { Source::Dummy }, points(own.min(cap))))
    }

    /// Cuts the weakest opponent's term, or the least that a round missed by choice gave, whichever is more.
    fn cut_lowest(&self, terms: &mut [Term], card: &[Cell]) {
        let left = || (0..terms.len()).filter(|&at| !terms[at].cut);
        let by_value = |a: &usize, b: &usize| terms[*a].value().total_cmp(&terms[*b].value());
        let weakest = left().min_by(|a, b| terms[*a].base.total_cmp(&terms[*b].base).then(by_value(a, b)));
        let is_missed =
            |&at: &usize| self.met(&card[terms[at].round - 1]).is_none() && is_voluntary(&card[terms[at].round - 1]);
        if let Some(at) = weakest.into_iter().chain(left().filter(is_missed).min_by(by_value)).max_by(by_value) {
            terms[at].cut = true;
        }
    }
}

/// How many of a round's games pass a test of whether the player had Black, and of the result.
fn games(cell: &Cell, counts: impl Fn(bool, Mark) -> bool) -> usize {
    cell.games().filter(|&(colour, mark)| counts(colour == Colour::Black, mark)).count()
}
