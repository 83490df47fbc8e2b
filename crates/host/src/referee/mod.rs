//! The referee of one game, of any kind. It is pure: a command and the time go in, and events or a refusal come out.
//!
//! `decide` judges and changes nothing. `apply` changes and judges nothing, so a later fix to the rules cannot alter
//! an old result.

mod decide;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub(crate) use decide::Command;
use tabuleiro_engine::TimeLeft;
use tabuleiro_rules::{Letters, Match, Outcome, Side};

use crate::{
    clock::Clock,
    event::{Event, Occupant, Offer, Terms, Times},
    protocol::{Offers, Status},
    store::StoreError,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Referee {
    pub(crate) terms: Terms,
    pub(crate) game: Match,
    pub(crate) clock: Option<Clock>,
    pub(crate) occupants: [Option<Occupant>; 2],
    pub(crate) offers: Offers,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) version: u64,
    /// How many events have been applied.
    pub(crate) events: usize,
    /// The moves as text, kept up to date so that a long game costs no more to describe than a short one.
    pub(crate) moves: String,
    pub(crate) notation: String,
}

impl Referee {
    /// The game that these events lead to. Its clock is stopped.
    pub(crate) fn replay(terms: Terms, events: &[Event]) -> Result<Referee, StoreError> {
        let mut referee = Referee {
            game: Match::new(terms.start().map_err(|_| StoreError::Damaged)?),
            clock: terms.clock.map(Clock::new),
            occupants: [None, None],
            offers: Offers::default(),
            outcome: None,
            version: terms.first_version,
            events: 0,
            moves: String::new(),
            notation: String::new(),
            terms,
        };
        events.iter().try_for_each(|event| referee.apply(event))?;
        Ok(referee)
    }

    /// Moves and takebacks stop the clock; the table starts it again once it has told everyone.
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), StoreError> {
        match *event {
            Event::Seated { side, ref occupant } => self.occupants[side.index()] = Some(occupant.clone()),
            Event::Moved { played, clocks } => {
                let mover = self.turn();
                let written =
                    self.game.position().write_move(played, Letters::English).map_err(|_| StoreError::Damaged)?;
                self.game.replay(played).map_err(|_| StoreError::Damaged)?;
                push_word(&mut self.moves, &played.to_string());
                push_word(&mut self.notation, &written);
                if let (Some(clock), Some(left)) = (&mut self.clock, clocks) {
                    clock.record_move(left);
                }
                self.offers = Offers { draw: self.offers.draw.filter(|&by| by == mover), ..Offers::default() };
                self.version += 1;
            }
            Event::TookBack { plies } => {
                for _ in 0..plies {
                    self.game.undo().ok_or(StoreError::Damaged)?;
                    self.clock.iter_mut().for_each(Clock::take_back);
                    pop_word(&mut self.moves);
                    pop_word(&mut self.notation);
                }
                self.offers = Offers::default();
                self.version += 1;
            }
            Event::Offered { side, offer } => *offer.within(&mut self.offers) = Some(side),
            Event::Declined { offer } => *offer.within(&mut self.offers) = None,
            Event::Paused { clocks } => self.stop_clock(Some(clocks)),
            Event::Ended { winner, reason, clocks } => {
                self.outcome = Some(Outcome::new(winner, reason));
                self.offers = Offers::default();
                self.stop_clock(clocks);
            }
        }
        self.events += 1;
        Ok(())
    }

    fn stop_clock(&mut self, left: Option<Times>) {
        if let (Some(clock), Some(left)) = (&mut self.clock, left) {
            clock.stop_at(left);
        }
    }

    pub(crate) fn start_clock(&mut self, now: Instant) {
        if self.status() == Status::Playing
            && let Some(clock) = &mut self.clock
        {
            clock.start(now);
        }
    }

    pub(crate) fn sides(&self) -> [Side; 2] {
        self.terms.game.sides()
    }

    pub(crate) fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub(crate) fn status(&self) -> Status {
        match (self.outcome, self.free_side()) {
            (Some(_), _) => Status::Over,
            (None, Some(_)) => Status::Waiting,
            (None, None) => Status::Playing,
        }
    }

    pub(crate) fn free_side(&self) -> Option<Side> {
        self.sides().into_iter().find(|side| self.occupants[side.index()].is_none())
    }

    pub(crate) fn name(&self, side: Side) -> Option<&str> {
        match &self.occupants[side.index()] {
            Some(Occupant::Person { name, .. }) => name.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn computer(&self, side: Side) -> Option<&str> {
        match &self.occupants[side.index()] {
            Some(Occupant::Computer { who }) => Some(who),
            _ => None,
        }
    }

    /// Whether two people play from different places, as opposed to at one screen or against the computer.
    pub(crate) fn is_networked(&self) -> bool {
        !self.terms.both_seats && self.sides().iter().all(|&side| self.computer(side).is_none())
    }

    pub(crate) fn clocks(&self, now: Instant) -> Option<Times> {
        self.clock.as_ref().map(|clock| clock.read(self.turn(), now))
    }

    pub(crate) fn time_left(&self, now: Instant) -> Option<TimeLeft> {
        let increments = self.terms.clock?.increment.map(Duration::from_millis);
        Some(TimeLeft { clocks: self.clocks(now)?.map(Duration::from_millis), increments })
    }

    pub(crate) fn flag_falls_at(&self) -> Option<Instant> {
        self.clock.as_ref()?.flag_falls_at(self.turn())
    }

    /// Half points at this table, this game included.
    pub(crate) fn score(&self, side: Side) -> u32 {
        let gained =
            self.outcome.map_or(0, |outcome| outcome.winner().map_or(1, |winner| 2 * u32::from(winner == side)));
        self.terms.earlier_score[side.index()] + gained
    }
}

impl Offer {
    fn within(self, offers: &mut Offers) -> &mut Option<Side> {
        match self {
            Offer::Draw => &mut offers.draw,
            Offer::Takeback => &mut offers.takeback,
            Offer::Rematch => &mut offers.rematch,
        }
    }

    /// Who has made this offer.
    pub(crate) fn by(self, mut offers: Offers) -> Option<Side> {
        *self.within(&mut offers)
    }
}

fn push_word(text: &mut String, word: &str) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(word);
}

fn pop_word(text: &mut String) {
    text.truncate(text.rfind(' ').unwrap_or(0));
}
