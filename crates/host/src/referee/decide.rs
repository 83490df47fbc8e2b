//! What a player may do, and the events that follow from it.

use std::time::Instant;

use tabuleiro_rules::{Move, Outcome, Reason, Side};

use super::Referee;
use crate::{
    Refusal,
    event::{Event, Offer},
    limits,
    protocol::Status,
};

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
}

impl Referee {
    pub(crate) fn decide(&self, side: Side, command: Command, now: Instant) -> Result<Vec<Event>, Refusal> {
        if command == Command::Offer(Offer::Rematch) {
            return match self.status() {
                Status::Over => self.offer(side, Offer::Rematch, now),
                _ => Err(Refusal::NotOver),
            };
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
                Err(Refusal::NoOffer)
            }
            Command::Accept(offer) => self.grant(side.opponent(), offer, now),
            Command::Decline(offer) => Ok(vec![Event::Declined { offer }]),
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
        let clock = self.clock.as_ref().filter(|clock| clock.is_running())?;
        self.fallen_flag(now).or(Some(Event::Paused { clocks: clock.read(self.turn(), now) }))
    }

    pub(crate) fn check_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Over => Err(Refusal::GameOver),
        }
    }

    pub(crate) fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        self.check_playing()?;
        if side == self.turn() { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    /// Help is for games against the computer, and for two people who can both see it being given.
    pub(crate) fn check_advice(&self, side: Side) -> Result<(), Refusal> {
        if self.is_networked() { Err(Refusal::NoAdvice) } else { self.check_turn(side) }
    }

    /// The end of a game that is already over on the board, as a given position can be.
    pub(crate) fn ending_on_board(&self, now: Instant) -> Option<Event> {
        self.game.outcome().map(|outcome| self.end(outcome, now))
    }

    fn make_move(&self, side: Side, next: Move, claimed: Option<Reason>, now: Instant) -> Result<Vec<Event>, Refusal> {
        self.check_turn(side)?;
        let played = self.game.position().play(next)?.1.played();
        let clocks = self.clock.as_ref().map(|clock| clock.read_after_move(side, now));
        let draw = claimed.or((self.game.plies() + 1 >= limits::PLIES).then_some(Reason::MoveLimit));
        let outcome = self.game.outcome_after(played)?.or(draw.map(|reason| Outcome::new(None, reason)));
        let ended = outcome.map(|outcome| Event::Ended { winner: outcome.winner(), reason: outcome.reason(), clocks });
        Ok([Event::Moved { played, clocks }].into_iter().chain(ended).collect())
    }

    fn claim(&self, side: Side, declared: Option<Move>, now: Instant) -> Result<Vec<Event>, Refusal> {
        self.check_turn(side)?;
        match (self.game.claim(), declared) {
            (Some(reason), _) => Ok(vec![self.end(Outcome::new(None, reason), now)]),
            (None, Some(next)) => {
                let reason = self.game.claim_after(next)?.ok_or(Refusal::NoClaim)?;
                self.make_move(side, next, Some(reason), now)
            }
            (None, None) => Err(Refusal::NoClaim),
        }
    }

    fn offer(&self, side: Side, offer: Offer, now: Instant) -> Result<Vec<Event>, Refusal> {
        match (offer, offer.by(self.offers)) {
            (_, Some(by)) if by == side => Err(Refusal::AlreadyOffered),
            (Offer::Draw, Some(by)) => self.grant(by, offer, now),
            // A computer always agrees, and people at one screen have settled it aloud.
            (Offer::Takeback, _) if !self.is_networked() => self.grant(side, offer, now),
            (Offer::Takeback, _) => self.plies_to_take_back(side).map(|_| vec![Event::Offered { side, offer }]),
            _ => Ok(vec![Event::Offered { side, offer }]),
        }
    }

    /// Gives `asker` what was offered. A rematch is a new game, so it is not an event of this one.
    fn grant(&self, asker: Side, offer: Offer, now: Instant) -> Result<Vec<Event>, Refusal> {
        match offer {
            Offer::Draw => Ok(vec![self.end(Outcome::new(None, Reason::Agreement), now)]),
            Offer::Takeback => Ok(vec![Event::TookBack { plies: self.plies_to_take_back(asker)? }]),
            Offer::Rematch => Err(Refusal::NoOffer),
        }
    }

    /// Back to the asker's own last move; at one screen, just the last ply.
    fn plies_to_take_back(&self, asker: Side) -> Result<usize, Refusal> {
        let plies = if self.terms.both_seats || asker != self.turn() { 1 } else { 2 };
        if plies <= self.game.plies() { Ok(plies) } else { Err(Refusal::NothingToTakeBack) }
    }

    fn win_if_possible(&self, side: Side, reason: Reason) -> Outcome {
        Outcome::new(self.game.position().can_win(side).then_some(side), reason)
    }

    fn end(&self, outcome: Outcome, now: Instant) -> Event {
        Event::Ended { winner: outcome.winner(), reason: outcome.reason(), clocks: self.clocks(now) }
    }
}
