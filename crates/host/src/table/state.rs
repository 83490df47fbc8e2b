//! Who is at a table, and what follows from that for its clock.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use tabuleiro_engine::coach::Blunder;
use tabuleiro_rules::{Move, Side};

use super::{attendance::Attendance, scoresheet::Scoresheet};
use crate::{
    ClientId, Code, Job, Token, Trust,
    computer_seat::ComputerSeat,
    fixture::{Forfeit, ProgramRules},
    protocol::Status,
    referee::{BadEvent, Event, Occupant, Referee},
};

/// Added to the time for a program's first move, since it has to start up.
const START_UP: Duration = Duration::from_secs(2);

/// Names a table for as long as it is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct TableId(pub(crate) u64);

pub(crate) struct Table {
    pub(crate) code: Code,
    /// The saved game.
    pub(crate) game_id: i64,
    pub(crate) referee: Referee,
    pub(crate) guests: Vec<Guest>,
    /// By side. A computer's seat is empty until someone who may start it comes, and after it has failed.
    pub(crate) computers: [Option<ComputerSeat>; 2],
    /// Set for a game between programs, which is not saved.
    pub(crate) programs: Option<ProgramRules>,
    pub(crate) forfeit: Option<(Side, Forfeit)>,
    pub(crate) attendance: Attendance,
    /// The plies that were there when the table came into memory.
    first_ply: usize,
    /// A seat whose player has not been heard from since joining from this address, and may never have got its token.
    pub(crate) unconfirmed: Option<(Side, Option<IpAddr>)>,
    /// The hint and the exact values that are being worked out.
    pub(crate) advice: [Option<Job>; 2],
    pub(crate) is_coach_silenced: bool,
    /// The version at which the player chose to play on in spite of the coach.
    pub(crate) overruled: Option<u64>,
    /// The stalemate that the coach last refused, and at which version.
    pub(crate) stopped: Option<(u64, Move)>,
    pub(super) scoresheet: Scoresheet,
    /// Whether whoever left last is done with the game for now, as opposed to having lost the link.
    pub(crate) is_set_aside: bool,
    /// Whether a change is on its way to the disk. The next must wait, to be decided on what is really there.
    pub(crate) is_busy: bool,
    /// Whether the last move is being held back until `turn_began`, for the organiser's pace.
    pub(crate) is_resting: bool,
    /// When everyone was last told the state.
    pub(crate) told_at: Instant,
    /// The table's entry among the hall's alarms.
    pub(crate) alarm: Option<Instant>,
}

/// A connection at a table. A seat is a permission that it holds; a spectator holds none.
#[derive(Clone)]
pub(crate) struct Guest {
    pub(crate) client: ClientId,
    pub(crate) trust: Trust,
    pub(crate) sides: Vec<Side>,
    /// Kept to tell the player of the new side in a rematch.
    pub(crate) token: Option<Token>,
}

impl Table {
    pub(crate) fn new(code: Code, game_id: i64, referee: Referee, now: Instant) -> Table {
        Table {
            code,
            game_id,
            first_ply: referee.game.plies(),
            referee,
            guests: Vec::new(),
            computers: [None, None],
            programs: None,
            forfeit: None,
            attendance: Attendance::new(now, false),
            unconfirmed: None,
            advice: [None, None],
            is_coach_silenced: false,
            overruled: None,
            stopped: None,
            scoresheet: Scoresheet::default(),
            is_set_aside: false,
            is_busy: false,
            is_resting: false,
            told_at: now,
            alarm: None,
        }
    }

    pub(crate) fn apply(&mut self, event: &Event, now: Instant) -> Result<(), BadEvent> {
        let was_waiting = self.referee.status() == Status::Waiting;
        self.referee.apply(event)?;
        self.advice = [None, None];
        match event {
            Event::Seated { .. } if was_waiting => self.attendance = Attendance::new(now, false),
            Event::Moved { .. } => {
                let pace = self.programs.as_ref().map_or(Duration::ZERO, |rules| rules.pace);
                self.attendance.turn_began = now + pace;
                self.is_resting = !pace.is_zero();
            }
            Event::TookBack { .. } => {
                self.attendance.turn_began = now;
                self.scoresheet = Scoresheet::default();
            }
            Event::Paused { .. } => {
                self.attendance.has_come = [false; 2];
                self.attendance.is_resumed = true;
            }
            // This frees their memory and ends their engines.
            Event::Ended { .. } => {
                self.computers = [None, None];
                self.is_resting = false;
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the coach has a say about the game as it stands.
    pub(crate) fn is_coached(&self) -> bool {
        self.referee.has_coach && !self.is_coach_silenced && self.overruled != Some(self.referee.version)
    }

    /// The last move, if the coach has stopped it.
    pub(crate) fn blunder(&self) -> Option<&Arc<Blunder>> {
        let computer = self.computers.iter().flatten().next().filter(|_| self.is_coached())?;
        computer.blunder(&self.referee)
    }

    pub(crate) fn guest(&self, client: ClientId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.client == client)
    }

    pub(crate) fn remove_guest(&mut self, client: ClientId, now: Instant) -> Option<Guest> {
        let guest = self.guests.swap_remove(self.guests.iter().position(|guest| guest.client == client)?);
        self.attendance.note_leaving(&guest.sides, now);
        // This program's own terminal has no link to lose, so its leaving is meant.
        self.is_set_aside = guest.trust == Trust::Keyboard;
        Some(guest)
    }

    /// The sides that a token opens. A member's seat opens for that member alone, since devices are shared.
    pub(crate) fn sides_of(&self, token: &Token, member: Option<i64>) -> Vec<Side> {
        let hash = token.hash();
        let opens = |side: &Side| match &self.referee.occupants[side.index()] {
            Some(Occupant::Person { member: seated @ Some(_), .. }) => *seated == member,
            Some(Occupant::Person { token_hash, .. }) => *token_hash == hash,
            _ => false,
        };
        self.referee.sides().into_iter().filter(opens).collect()
    }

    pub(crate) fn is_present(&self, side: Side) -> bool {
        self.referee.computer(side).is_some() || self.guests.iter().any(|guest| guest.sides.contains(&side))
    }

    /// Whether the owner may take the seats: it is one person's game, and nobody is at it.
    pub(crate) fn is_unattended(&self) -> bool {
        !self.referee.is_networked() && self.guests.iter().all(|guest| guest.sides.is_empty())
    }

    /// Whether two people are playing here from different places, and so may have no computer's help.
    pub(crate) fn is_live(&self) -> bool {
        self.referee.status() == Status::Playing && self.referee.is_networked()
    }

    /// Notes who is here, and starts the clock if it may run. This is the only place where a person's clock starts.
    pub(crate) fn start_clock(&mut self, now: Instant) {
        for side in self.guests.iter().flat_map(|guest| &guest.sides) {
            self.attendance.has_come[side.index()] = true;
        }
        let turn = self.referee.turn();
        let pays_for_work = self.computers[turn.index()].as_ref().is_some_and(ComputerSeat::pays_for_work);
        if self.referee.clock.is_some() && self.may_run_clock() && !pays_for_work {
            self.referee.start_clock(now.max(self.attendance.turn_began + self.start_up()));
        }
    }

    pub(super) fn may_run_clock(&self) -> bool {
        let turn = self.referee.turn();
        let is_ready = |side: Side| match &self.computers[side.index()] {
            Some(computer) => computer.is_ready(),
            None => self.attendance.has_come[side.index()],
        };
        // A program that is not there forfeits in its own turn, and until then the other's clock must run.
        is_ready(turn) && (is_ready(turn.opponent()) || self.attendance.is_resumed || self.programs.is_some())
    }

    fn start_up(&self) -> Duration {
        let is_bot = self.programs.is_some() && self.referee.computer(self.referee.turn()).is_none();
        if is_bot && self.referee.game.plies() < self.first_ply + 2 { START_UP } else { Duration::ZERO }
    }

    /// When the bot that is to move forfeits, and why.
    pub(crate) fn forfeits_at(&self) -> Option<(Instant, Forfeit)> {
        let rules = self.programs.as_ref()?;
        let turn = self.referee.turn();
        let began = self.attendance.turn_began;
        if self.referee.computer(turn).is_some() {
            None
        } else if !self.is_present(turn) {
            Some((began, Forfeit::Gone))
        } else {
            Some((self.referee.flag_falls_at().unwrap_or(began + rules.move_time + self.start_up()), Forfeit::Slow))
        }
    }

    /// When this side's absence lets the opponent end the game. Only the absent player's own turn counts. At an
    /// organiser's table it never does: a tablet may have died, and the organiser decides.
    pub(crate) fn abandons_at(&self, side: Side, patience: Duration) -> Option<Instant> {
        let is_organised = self.referee.settings.fixture.is_some();
        let counts = self.is_live() && self.referee.turn() == side && !self.is_present(side) && !is_organised;
        counts.then(|| self.attendance.owed_since(side) + patience)
    }

    /// When an empty table should stop its clock and leave memory.
    pub(crate) fn idle_at(&self, patience: Duration) -> Option<Instant> {
        let plays_by_itself = self.programs.is_some() || self.computers.iter().all(Option::is_some);
        let wait = if self.is_set_aside { Duration::ZERO } else { patience };
        (self.guests.is_empty() && !plays_by_itself).then(|| self.attendance.last_visited + wait)
    }
}
