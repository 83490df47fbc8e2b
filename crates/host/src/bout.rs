//! A game between two programs, as in a tournament. It has the same referee and messages as any table, but its
//! caller drives it and keeps the result: a disk sync for every move would be the slowest part of a bots' game.

use std::time::{Duration, Instant};

use tabuleiro_engine::TimeLeft;
use tabuleiro_rules::{Match, Move, Outcome, Reason, Side};

use crate::{
    Code, Refusal, Token,
    event::{Event, Occupant, Offer},
    intent::Intent,
    opening::Opening,
    protocol::{Create, Request, State, Update},
    referee::Command,
    store::Played,
    table::{Guest, Table},
};

pub struct Bout(Table);

impl Bout {
    /// `names` are by [`Side::index`]. The clock waits for [`Bout::start_clock`].
    pub fn new(create: &Create, names: [&str; 2], code: Code, id: i64) -> Result<Bout, Refusal> {
        let (Opening { mut referee, .. }, _) = Opening::create(create, &Token::new(""))?;
        let sides = referee.sides();
        for side in sides {
            let occupant = Occupant::Person { name: Some(names[side.index()].to_owned()), token_hash: String::new() };
            referee.apply(&Event::Seated { side, occupant })?;
        }
        let mut table = Table::new(code, id, referee, Instant::now());
        table.guests = sides.map(|side| Guest { client: 0, sides: vec![side], token: None }).into();
        Ok(Bout(table))
    }

    pub fn game(&self) -> &Match {
        &self.0.referee.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.referee.outcome
    }

    /// Each move stops the clock, so that the caller's own work costs neither player anything.
    pub fn start_clock(&mut self) {
        self.0.referee.start_clock(Instant::now());
    }

    pub fn time_left(&self) -> Option<TimeLeft> {
        self.0.referee.time_left(Instant::now())
    }

    pub fn flag_falls_at(&self) -> Option<Instant> {
        self.0.referee.flag_falls_at()
    }

    /// What each side is shown.
    pub fn states(&self) -> [State; 2] {
        let table = &self.0;
        let now = Instant::now();
        let shared = table.shared_state(now);
        [0, 1].map(|side| table.state_for(&table.guests[side], shared.clone(), now, Duration::ZERO))
    }

    /// A bot's request. `None` means that the state has changed.
    pub fn ask(&mut self, side: Side, request: Request) -> Result<Option<Update>, Refusal> {
        match self.0.interpret(&[side], request, Duration::ZERO)? {
            Intent::Answer(update) => Ok(Some(update)),
            Intent::Command(_, Command::Offer(Offer::Takeback)) => Err(Refusal::NothingToTakeBack),
            Intent::Command(side, command) => self.obey(side, command).map(|()| None),
        }
    }

    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.obey(self.0.referee.turn(), Command::Move(next))
    }

    /// Ends the game against the player to move: on time if the flag has fallen, and otherwise by forfeit.
    pub fn forfeit(&mut self) {
        let referee = &mut self.0.referee;
        let now = Instant::now();
        let winner = Some(referee.turn().opponent());
        let clocks = referee.clocks(now);
        let _ = referee.apply(&referee.fallen_flag(now).unwrap_or(Event::Ended {
            winner,
            reason: Reason::Forfeit,
            clocks,
        }));
    }

    pub fn into_played(self) -> Played {
        self.0.referee.into()
    }

    /// Programs could repeat moves for ever, so their game ends at the first draw that can be claimed.
    fn obey(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        let referee = &mut self.0.referee;
        let now = Instant::now();
        referee.decide(side, command, now)?.iter().try_for_each(|event| referee.apply(event))?;
        let claim = referee.decide(referee.turn(), Command::Claim(None), now).unwrap_or_default();
        Ok(claim.iter().try_for_each(|event| referee.apply(event))?)
    }
}
