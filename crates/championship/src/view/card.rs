//! What a tap explains: one player's rounds and tie-breaks, and why they had an opponent.

use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use tabuleiro_tournament::{Breach, Bye, Cell, Colour, Outcome, Reason, Tournament, Working};
use ts_rs::TS;

use super::Reader;
use crate::{
    entrant::Id,
    event::Event,
    fault::{Fault, ensure},
    round::Round,
};

#[derive(Debug, Serialize, TS)]
#[ts(rename = "PlayerCard")]
pub struct Card {
    pub rounds: Vec<CardRound>,
    pub tie_breaks: Vec<TieBreakWorking>,
}

#[derive(Debug, Serialize, TS)]
pub struct CardRound {
    pub opponent: Option<Id>,
    /// Whether they had the first side in the first game.
    pub first: bool,
    #[ts(type = "Bye | null")]
    pub bye: Option<Bye>,
    /// `null` while every game is awaited.
    pub points: Option<f64>,
    pub forfeit: bool,
    /// The games that were on a screen.
    pub keys: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct TieBreakWorking {
    pub name: String,
    pub about: String,
    pub value: f64,
    /// A sentence for each round that counts.
    pub terms: Vec<String>,
}

impl Card {
    pub fn of(event: &Event, entrant: Id, reader: Reader<'_>) -> Result<Card, Fault> {
        let (language, tournament) = (reader.language, event.tournament());
        let number = *event.numbers().get(&entrant).ok_or(Fault::Stale)?;
        let name = |number: usize| event.entrants[number - 1].name(language);
        let round = |(cell, round): (&Cell, &Round)| {
            let board = round.board_of(entrant);
            let slots = board.iter().flat_map(|board| &board.games);
            CardRound {
                opponent: cell.opponent().map(|number| event.id_of(number)),
                first: matches!(cell, Cell::Paired { colour: Colour::White, .. }),
                bye: if let Cell::Bye(bye) = cell { Some(*bye) } else { None },
                points: board.is_none_or(|board| board.has_result()).then(|| tournament.points(cell)),
                forfeit: board.is_some_and(|board| board.has_result())
                    && !cell.games().any(|(_, mark)| mark.is_played()),
                keys: slots.filter_map(|slot| slot.finished_table()).map(reader.key_of).collect(),
            }
        };
        let explain = |working: &Working| TieBreakWorking {
            name: language.tie_break_name(working.tie_break),
            about: language.tie_break_about(working.tie_break),
            value: working.value,
            terms: working.terms.iter().map(|term| language.tie_break_term(term, &name)).collect(),
        };
        let standings = tournament.standings(&event.settings.tie_breaks);
        let own = standings.iter().filter(|row| row.number == number).flat_map(|row| &row.tie_breaks);
        Ok(Card {
            rounds: tournament.cards()[number - 1].iter().zip(&event.rounds).map(round).collect(),
            tie_breaks: own.map(explain).collect(),
        })
    }
}

/// Finding the reasons pairs the round again, which is slow, and a whole class asks about the same one. So the last
/// answer is kept, with the tournament that it is about.
#[derive(Default)]
pub struct Reasons(Mutex<Option<(Tournament, Vec<Vec<Reason>>)>>);

impl Reasons {
    /// Why an entrant had their opponent or bye in a round, in sentences.
    pub fn explain(&self, event: &Event, round: usize, entrant: Id, reader: Reader<'_>) -> Result<Vec<String>, Fault> {
        ensure((1..=event.rounds.len()).contains(&round), Fault::Stale)?;
        let number = *event.numbers().get(&entrant).ok_or(Fault::Stale)?;
        let mut tournament = event.with_draws_for_missing();
        tournament.rounds.truncate(round);
        // The round's own results have no part in it.
        tournament.rounds[round - 1].boards.iter_mut().for_each(|board| board.games.fill(Some(Outcome::Adjourned)));
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(about, _)| *about != tournament);
        let (_, all) = kept.get_or_insert_with(|| (tournament.clone(), tournament.all_reasons(round)));
        let name = |number: usize| event.entrants[number - 1].name(reader.language);
        // Who is kept apart from whom is the teacher's business.
        let is_told =
            |reason: &&Reason| reader.is_teacher || !matches!(reason, Reason::Breach(Breach::KeptApart { .. }));
        let told = all.get(number - 1).into_iter().flatten().filter(is_told);
        Ok(told.map(|reason| reader.language.pairing_reason(reason, &name, event.settings.game.sides())).collect())
    }
}
