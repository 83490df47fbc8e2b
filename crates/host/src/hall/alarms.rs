//! What happens when nobody asks: flags fall, absences run out, idle tables leave memory and unused ones expire.

use std::time::{Duration, Instant};

use super::{ComputerSeat, Hall};
use crate::{Code, table::Table};

/// How soon a change that the disk refused, and that nobody will ask for again, is tried again.
const RETRY: Duration = Duration::from_secs(5);

impl Hall {
    pub(super) fn next_alarm(&self) -> Instant {
        self.alarms.first().map_or(self.next_sweep, |&(at, _)| at.min(self.next_sweep))
    }

    /// Each table has one alarm, for the first thing that time alone will change.
    pub(super) fn set_alarm(&mut self, code: Code) {
        let Some(table) = self.tables.get(&code) else { return };
        let times = [
            table.referee.flag_falls_at(),
            table.computer.as_ref().and_then(ComputerSeat::answers_at),
            table.idle_at(self.config.idle_after),
            self.unannounced_abandonment(table),
        ];
        self.move_alarm(code, times.into_iter().flatten().min());
    }

    pub(super) fn try_again_later(&mut self, code: Code) {
        self.move_alarm(code, Some(Instant::now() + RETRY));
    }

    fn move_alarm(&mut self, code: Code, at: Option<Instant>) {
        let Some(table) = self.tables.get_mut(&code) else { return };
        if let Some(old) = std::mem::replace(&mut table.alarm, at) {
            self.alarms.remove(&(old, code));
        }
        self.alarms.extend(at.map(|at| (at, code)));
    }

    fn unannounced_abandonment(&self, table: &Table) -> Option<Instant> {
        let times = table.referee.sides().map(|side| table.abandons_at(side, self.config.abandon_after));
        times.into_iter().flatten().filter(|&at| at > table.told_at).min()
    }

    pub(super) fn ring_alarms(&mut self, now: Instant) {
        let due = self.alarms.iter().take_while(|&&(at, _)| at <= now).map(|&(_, code)| code);
        let due: Vec<_> = due.filter(|code| !self.busy_tables.contains(code)).collect();
        for code in due {
            self.ring(code, now);
        }
        if self.next_sweep <= now {
            self.sweep();
            self.next_sweep = now + self.config.expire_after / 24;
        }
    }

    fn ring(&mut self, code: Code, now: Instant) {
        self.move_alarm(code, None);
        let Some(table) = self.tables.get(&code) else { return };
        if let Some(timeout) = table.referee.fallen_flag(now) {
            self.propose_events(code, None, vec![timeout]);
        } else if table.computer.as_ref().and_then(ComputerSeat::answers_at).is_some_and(|at| at <= now) {
            self.play_computer(code);
        } else if table.idle_at(self.config.idle_after).is_some_and(|at| at <= now) {
            self.put_away(code);
        } else {
            self.announce(code);
        }
    }

    /// Takes a table out of memory. If its clock is running it is stopped first, and the table goes next round.
    pub(super) fn put_away(&mut self, code: Code) {
        if let Some(pause) = self.tables.get(&code).and_then(|table| table.referee.pause(Instant::now())) {
            self.propose_events(code, None, vec![pause]);
        } else if let Some(Err(error)) = self.remove_table(code).map(|table| self.store.release(table.id)) {
            tracing::warn!(?error, "a game stays claimed by this process");
        }
    }

    pub(super) fn remove_table(&mut self, code: Code) -> Option<Table> {
        self.move_alarm(code, None);
        self.tables.remove(&code)
    }

    fn sweep(&mut self) {
        let tables = &self.tables;
        match self.store.expire_waiting(self.config.expire_after, |code| tables.contains_key(&code)) {
            Ok(0) => {}
            Ok(tables) => tracing::info!(tables, "unused tables expired"),
            Err(error) => tracing::warn!(?error, "unused tables could not be removed"),
        }
    }
}
