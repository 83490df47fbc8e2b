//! What a player may do, and the events that follow from it.

use std::time::Instant;

use tabuleiro_rules::{Move, Outcome, Reason, Side};

use super::{
    event::{Event, Offer},
    objection::Objection,
    state::Referee,
};
use crate::{limits, protocol::Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Move),
    Resign,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    /// Claims a draw now, or with the move that brings it about.
    Claim(Option<Move>),
    /// Ends the game because the opponent is gone. Whether that is so is the table's knowledge.
    ClaimAbandonment,
    /// Switches the coach on or off.
    Coach(bool),
}

impl Referee {
    pub(crate) fn decide(&self, side: Side, command: Command, now: Instant) -> Result<Vec<Event>, Objection> {
        let is_organised = self.settings.fixture.is_some();
        match command {
            Command::Offer(Offer::Rematch | Offer::Takeback) if is_organised => return Err(Objection::NotHere),
            Command::Offer(Offer::Takeback) if self.settings.rated => return Err(Objection::NotHere),
            Command::Offer(Offer::Rematch) if self.status() != Status::Over => return Err(Objection::NotOver),
            Command::Offer(Offer::Rematch) => return self.offer(side, Offer::Rematch, now),
            Command::Decline(Offer::Rematch) if self.offers.rematch == Some(side.opponent()) => {
                return Ok(vec![Event::Declined { offer: Offer::Rematch }]);
            }
            Command::Decline(Offer::Rematch) => return Err(Objection::NoOffer),
            _ => {}
        }
        self.check_playing()?;
        if let Some(timeout) = self.fallen_flag(now) {
            return Ok(vec![timeout]);
        }
        match command {
            Command::Move(next) => self.make_move(side, next, None, now),
            Command::Resign => Ok(vec![self.end(Outcome::new(Some(side.opponent()), Reason::Resignation), now)]),
            Command::Offer(offer) => self.offer(side, offer, now),
            Command::Accept(offer) | Command::Decline(offer) if offer.by(self.offers) != Some(side.opponent()) => {
                Err(Objection::NoOffer)
            }
            Command::Accept(offer) => self.grant(side.opponent(), offer, now),
            Command::Decline(offer) => Ok(vec![Event::Declined { offer }]),
            Command::Coach(_) if self.sparring_partner().is_none() => Err(Objection::NoCoach),
            Command::Coach(_) if self.is_log_full() => Err(Objection::TooManyOffers),
            Command::Coach(on) => Ok(vec![Event::Coached { on }]),
            Command::Claim(declared) => self.claim(side, declared, now),
            Command::ClaimAbandonment => Ok(vec![self.end(self.win_if_possible(side, Reason::Abandonment), now)]),
        }
    }

    /// The end of the game, if the player to move has run out of time.
    pub(crate) fn fallen_flag(&self, now: Instant) -> Option<Event> {
        let has_fallen = self.flag_falls_at().is_some_and(|at| at <= now);
        has_fallen.then(|| self.end(self.win_if_possible(self.turn().opponent(), Reason::Timeout), now))
    }

    /// The event that stops a running clock.
    pub(crate) fn pause(&self, now: Instant) -> Option<Event> {
        let clock = self.clock.as_ref().filter(|clock| clock.is_running() && !self.is_log_full())?;
        self.fallen_flag(now).or(Some(Event::Paused { clocks: clock.read(self.turn(), now) }))
    }

    pub(crate) fn check_playing(&self) -> Result<(), Objection> {
        match self.status() {
            Status::Waiting => Err(Objection::NotStarted),
            Status::Playing => Ok(()),
            Status::Over => Err(Objection::GameOver),
        }
    }

    pub(crate) fn check_turn(&self, side: Side) -> Result<(), Objection> {
        self.check_playing()?;
        if side == self.turn() { Ok(()) } else { Err(Objection::NotYourTurn) }
    }

    /// Help is for games against the computer, and for two people who can both see it being given.
    pub(crate) fn check_advice(&self, side: Side) -> Result<(), Objection> {
        if self.is_networked() { Err(Objection::NoAdvice) } else { self.check_turn(side) }
    }

    /// The end of a game that is already over on the board, as a given position can be.
    pub(crate) fn ending_on_board(&self, now: Instant) -> Option<Event> {
        let claim = self.game.claim().filter(|_| self.settings.ends_at_claim);
        self.game.outcome().or(claim.map(|reason| Outcome::new(None, reason))).map(|outcome| self.end(outcome, now))
    }

    /// The end of the game against a program that has failed: on time if its flag has fallen.
    pub(crate) fn forfeit(&self, side: Side, now: Instant) -> Event {
        self.fallen_flag(now).unwrap_or_else(|| self.end(Outcome::new(Some(side.opponent()), Reason::Forfeit), now))
    }

    fn is_log_full(&self) -> bool {
        self.events - self.game.plies() >= limits::OTHER_EVENTS
    }

    fn make_move(
        &self,
        side: Side,
        next: Move,
        claimed: Option<Reason>,
        now: Instant,
    ) -> Result<Vec<Event>, Objection> {
        self.check_turn(side)?;
        let played = self.game.position().play(next)?.1.played();
        let clocks = self.clock.as_ref().map(|clock| clock.read_after_move(side, now));
        let claimed = if self.settings.ends_at_claim { self.game.claim_after(played)? } else { claimed };
        let draw = claimed.or((self.game.plies() + 1 >= limits::PLIES).then_some(Reason::MoveLimit));
        let outcome = self.game.outcome_after(played)?.or(draw.map(|reason| Outcome::new(None, reason)));
        let ended = outcome.map(|outcome| Event::Ended { winner: outcome.winner(), reason: outcome.reason(), clocks });
        Ok([Event::Moved { played, clocks }].into_iter().chain(ended).collect())
    }

    fn claim(&self, side: Side, declared: Option<Move>, now: Instant) -> Result<Vec<Event>, Objection> {
        self.check_turn(side)?;
        match (self.game.claim(), declared) {
            (Some(reason), _) => Ok(vec![self.end(Outcome::new(None, reason), now)]),
            (None, Some(next)) => {
                let reason = self.game.claim_after(next)?.ok_or(Objection::NoClaim)?;
                self.make_move(side, next, Some(reason), now)
            }
            (None, None) => Err(Objection::NoClaim),
        }
    }

    fn offer(&self, side: Side, offer: Offer, now: Instant) -> Result<Vec<Event>, Objection> {
        match (offer, offer.by(self.offers)) {
            (_, Some(by)) if by == side => Err(Objection::AlreadyOffered),
            (Offer::Draw, Some(by)) => self.grant(by, offer, now),
            (Offer::Rematch, None) if !self.is_networked() => Ok(Vec::new()),
            _ if self.is_log_full() => Err(Objection::TooManyOffers),
            // A computer always agrees, and people at one screen have settled it aloud.
            (Offer::Takeback, _) if !self.is_networked() => self.grant(side, offer, now),
            (Offer::Takeback, _) => self.plies_to_take_back(side).map(|_| vec![Event::Offered { side, offer }]),
            _ => Ok(vec![Event::Offered { side, offer }]),
        }
    }

    /// Gives `asker` what was offered. A rematch is a new game, so it is not an event of this one.
    fn grant(&self, asker: Side, offer: Offer, now: Instant) -> Result<Vec<Event>, Objection> {
        match offer {
            Offer::Draw => Ok(vec![self.end(Outcome::new(None, Reason::Agreement), now)]),
            Offer::Takeback => Ok(vec![Event::TookBack { plies: self.plies_to_take_back(asker)? }]),
            Offer::Rematch => Err(Objection::NoOffer),
        }
    }

    /// Back to the asker's own last move; at one screen, just the last ply.
    fn plies_to_take_back(&self, asker: Side) -> Result<usize, Objection> {
        let plies = if self.settings.both_seats || asker != self.turn() { 1 } else { 2 };
        if plies <= self.game.plies() { Ok(plies) } else { Err(Objection::NothingToTakeBack) }
    }

    fn win_if_possible(&self, side: Side, reason: Reason) -> Outcome {
        Outcome::new(self.game.position().can_win(side).then_some(side), reason)
    }

    fn end(&self, outcome: Outcome, now: Instant) -> Event {
        Event::Ended { winner: outcome.winner(), reason: outcome.reason(), clocks: self.clocks(now) }
    }
}
