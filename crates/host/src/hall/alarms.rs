//! What happens when nobody asks: flags fall, absences run out, idle tables leave memory and unused ones expire.

use std::time::{Duration, Instant};

use tabuleiro_rules::Side;

use super::{Hall, Message};
use crate::{
    Code,
    fixture::Forfeit,
    store::Write,
    table::{Table, TableId},
};

/// While it has tables the hall looks at the time this often, so that it can tell when it has been frozen.
const TICK: Duration = Duration::from_millis(100);
/// Between two searches for unused tables.
const SWEEP: Duration = Duration::from_secs(60 * 60);

impl Hall {
    pub(super) fn time_to_sleep(&self) -> Duration {
        let next = self.alarms.first().map_or(self.next_sweep, |&(at, _)| at.min(self.next_sweep));
        let is_quiet = self.tables.is_empty() && self.outage.is_none();
        next.saturating_duration_since(self.now).min(if is_quiet { SWEEP } else { TICK })
    }

    /// Each table has one alarm, for the first thing that time alone will change.
    pub(super) fn set_alarm(&mut self, id: TableId) {
        let Some(table) = self.tables.get(&id) else { return };
        let at = if table.is_resting {
            Some(table.attendance.turn_began)
        } else if self.outage.is_some() && table.programs.is_none() {
            None
        } else {
            let answers = table.computers.iter().flatten().filter_map(|computer| Some(computer.answer()?.1));
            let others = [
                table.referee.flag_falls_at(),
                table.forfeits_at().map(|(at, _)| at),
                table.idle_at(self.config.idle_after),
                self.unannounced_abandonment(table),
            ];
            answers.chain(others.into_iter().flatten()).min()
        };
        self.move_alarm(id, at);
    }

    pub(super) fn move_alarm(&mut self, id: TableId, at: Option<Instant>) {
        let Some(table) = self.tables.get_mut(&id).filter(|table| table.alarm != at) else { return };
        if let Some(old) = std::mem::replace(&mut table.alarm, at) {
            self.alarms.remove(&(old, id));
        }
        self.alarms.extend(at.map(|at| (at, id)));
    }

    fn unannounced_abandonment(&self, table: &Table) -> Option<Instant> {
        table.abandons_at(table.referee.turn(), self.config.abandon_after).filter(|&at| at > table.told_at)
    }

    pub(super) fn ring_alarms(&mut self) {
        while let Some(&(_, id)) = self.alarms.first().filter(|(at, _)| *at <= self.now) {
            self.move_alarm(id, None);
            let _ = self.inbox.send(Message::Alarm(id, self.now));
        }
        self.watch_store();
        if self.next_sweep <= self.now {
            self.next_sweep = self.now + SWEEP;
            self.write_unheard(Write::Expire(self.config.expire_after));
            self.browsers.retain(|_, tables| tables.iter().any(|id| self.tables.contains_key(id)));
        }
    }

    /// Only what was due when the alarm `rang` is judged, since later moves may still be in the queue.
    pub(super) fn hear_alarm(&mut self, id: TableId, rang: Instant) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        let is_due = |at: Instant| at <= rang;
        let turn = table.referee.turn();
        let has_answer = |side: &Side| {
            table.computers[side.index()].as_ref().and_then(|seat| seat.answer()).is_some_and(|(_, at)| is_due(at))
        };
        if table.is_resting {
            table.is_resting = !is_due(table.attendance.turn_began);
            self.announce(id);
        } else if let Some((_, why)) = table.forfeits_at().filter(|(at, _)| is_due(*at)) {
            self.forfeit(id, turn, why);
        } else if let Some(timeout) = table.referee.fallen_flag(rang) {
            table.forfeit = table.programs.is_some().then_some((turn, Forfeit::Slow));
            self.propose_events(id, vec![timeout], None, rang);
        } else if let Some(side) = table.referee.sides().into_iter().find(has_answer) {
            self.play_computer(id, side);
        } else if table.idle_at(self.config.idle_after).is_some_and(is_due) {
            self.put_away(id);
        } else if self.unannounced_abandonment(&self.tables[&id]).is_some_and(is_due) {
            self.announce(id);
        } else {
            self.set_alarm(id);
        }
    }

    pub(crate) fn close_if_empty(&mut self, code: Code) {
        let is_empty =
            |id: &TableId| self.tables.get(id).is_some_and(|table| table.guests.is_empty() && !table.is_busy);
        if let Some(id) = self.codes.get(&code).copied().flatten().filter(is_empty) {
            self.close_table(id);
        }
    }

    /// Takes a table out of memory. If its clock is running it is stopped first, and the table goes after that.
    pub(super) fn put_away(&mut self, id: TableId) {
        match self.tables.get(&id).and_then(|table| table.referee.pause(self.now)) {
            Some(pause) => self.propose_events(id, vec![pause], None, self.now),
            None => drop(self.close_table(id)),
        }
    }
}
