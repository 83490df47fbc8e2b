//! A refereed game as it stands, and how events change it.

use std::time::{Duration, Instant};

use tabuleiro_engine::{Strength, TimeLeft, manners::Manners};
use tabuleiro_rules::{Match, Outcome, Side};

use super::{
    clock::Clock,
    event::{Event, Occupant, Offer, TableSettings, Times},
};
use crate::{
    learner::Learner,
    protocol::{Offers, Status},
};

/// An event that cannot follow those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadEvent;

/// Whose "My match" a game counts for, and their rating when it began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counted {
    pub(crate) learner: Learner,
    pub(crate) rating: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Referee {
    pub(crate) settings: TableSettings,
    pub(crate) game: Match,
    pub(crate) clock: Option<Clock>,
    pub(crate) occupants: [Option<Occupant>; 2],
    pub(crate) offers: Offers,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) version: u64,
    /// How many events have been applied.
    pub(crate) events: usize,
    pub(crate) has_coach: bool,
    /// Until the player has help. The store keeps it beside the events.
    pub(crate) counted: Option<Counted>,
}

impl Referee {
    /// The game that these events lead to. Its clock is stopped.
    pub(crate) fn replay(settings: TableSettings, events: &[Event]) -> Result<Referee, BadEvent> {
        let mut referee = Referee {
            game: Match::new(settings.start().map_err(|_| BadEvent)?),
            clock: settings.clock.map(Clock::new),
            occupants: [None, None],
            offers: Offers::default(),
            outcome: None,
            version: settings.first_version,
            events: 0,
            has_coach: false,
            counted: None,
            settings,
        };
        events.iter().try_for_each(|event| referee.apply(event))?;
        Ok(referee)
    }

    /// Moves and takebacks stop the clock; the table starts it again once it has told everyone.
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), BadEvent> {
        match *event {
            Event::Seated { side, ref occupant } => self.occupants[side.index()] = Some(occupant.clone()),
            Event::Moved { played, clocks } => {
                let mover = self.turn();
                self.game.replay(played).map_err(|_| BadEvent)?;
                if let (Some(clock), Some(left)) = (&mut self.clock, clocks) {
                    clock.record_move(left);
                }
                self.offers = Offers { draw: self.offers.draw.filter(|&by| by == mover), ..Offers::default() };
                self.version += 1;
            }
            Event::TookBack { plies } => {
                for _ in 0..plies {
                    self.game.undo().ok_or(BadEvent)?;
                    self.clock.iter_mut().for_each(Clock::take_back);
                }
                self.offers = Offers::default();
                self.version += 1;
            }
            Event::Offered { side, offer } => *offer.within(&mut self.offers) = Some(side),
            Event::Declined { offer } => *offer.within(&mut self.offers) = None,
            Event::Coached { on } => self.has_coach = on,
            Event::Paused { clocks } => self.stop_clock(Some(clocks)),
            Event::Ended { winner, reason, clocks } => {
                self.outcome = Some(Outcome::new(winner, reason));
                self.offers = Offers::default();
                self.stop_clock(clocks);
            }
        }
        self.counted.take_if(|_| event.is_help());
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

    /// Stops a running clock as it stood at this moment. Nothing is stored: after a crash it goes back to the last move.
    pub(crate) fn hold_clock(&mut self, since: Instant) {
        self.stop_clock(self.clocks(since));
    }

    pub(crate) fn sides(&self) -> [Side; 2] {
        self.settings.game.sides()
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
            Some(Occupant::Person { name, .. } | Occupant::Computer { name, .. }) => name.as_deref(),
            None => None,
        }
    }

    pub(crate) fn member(&self, side: Side) -> Option<i64> {
        match self.occupants[side.index()] {
            Some(Occupant::Person { member, .. }) => member,
            _ => None,
        }
    }

    pub(crate) fn computer(&self, side: Side) -> Option<&str> {
        match &self.occupants[side.index()] {
            Some(Occupant::Computer { who, .. }) => Some(who),
            _ => None,
        }
    }

    /// Whether the players are apart: not two people at one screen, nor a friendly game against the computer.
    pub(crate) fn is_networked(&self) -> bool {
        let has_computer = self.sides().iter().any(|&side| self.computer(side).is_some());
        self.settings.fixture.is_some() || !(self.settings.both_seats || has_computer)
    }

    /// The opponent in a friendly game against one of our own computers.
    pub(crate) fn sparring_partner(&self) -> Option<Strength> {
        let strength = self.sides().into_iter().find_map(|side| self.computer(side))?.parse().ok()?;
        (self.settings.fixture.is_none() && !matches!(strength, Strength::Uci(_))).then_some(strength)
    }

    /// Whether help has kept it from counting for "My match".
    pub(crate) fn is_helped(&self) -> bool {
        self.settings.counts && self.counted.is_none()
    }

    pub(crate) fn manners(&self) -> Option<Manners> {
        Some(Manners {
            strength: self.sparring_partner()?,
            opponent: self.counted.as_ref().map(|counted| counted.rating),
            is_helped: self.is_helped(),
            is_set_up: self.settings.set_up,
        })
    }

    pub(crate) fn clocks(&self, now: Instant) -> Option<Times> {
        self.clock.as_ref().map(|clock| clock.read(self.turn(), now))
    }

    pub(crate) fn time_left(&self, now: Instant) -> Option<TimeLeft> {
        let increments = self.settings.clock?.increment.map(Duration::from_millis);
        Some(TimeLeft { clocks: self.clocks(now)?.map(Duration::from_millis), increments })
    }

    pub(crate) fn flag_falls_at(&self) -> Option<Instant> {
        self.clock.as_ref()?.flag_falls_at(self.turn())
    }

    /// Half points at this table, this game included.
    pub(crate) fn score(&self, side: Side) -> u32 {
        let gained =
            self.outcome.map_or(0, |outcome| outcome.winner().map_or(1, |winner| 2 * u32::from(winner == side)));
        self.settings.earlier_score[side.index()] + gained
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
