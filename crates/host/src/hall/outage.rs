//! Nobody pays for our faults: clocks stand still while moves cannot be saved, and while the process is frozen.

use std::time::{Duration, Instant};

use super::{Hall, commit::Change};
use crate::{
    store::{StoreError, Write},
    table::TableId,
};

/// A write that takes longer than this stops the clocks, and a failing store is tried again this often.
const PATIENCE: Duration = Duration::from_secs(1);
/// After a shorter freeze, the clocks that players see are left to be put right by the next move.
const NOTICEABLE: Duration = Duration::from_secs(2);

/// A time in which the store takes no moves.
pub(super) struct Outage {
    since: Instant,
    tried_at: Instant,
}

impl Hall {
    /// Sets `now`. A long gap since the last look means that nobody could have been heard meanwhile.
    pub(super) fn read_time(&mut self) {
        let before = std::mem::replace(&mut self.now, self.config.time.now());
        let gap = self.now - before;
        if gap <= self.config.frozen_after {
            return;
        }
        for id in self.tables.keys().copied().collect::<Vec<_>>() {
            let Some(table) =
                self.tables.get_mut(&id).filter(|table| self.outage.is_none() || table.programs.is_some())
            else {
                continue;
            };
            let was_running = table.referee.flag_falls_at().is_some();
            table.referee.hold_clock(before);
            table.attendance.excuse(gap, self.now);
            if was_running {
                table.start_clock(self.now);
            }
            if was_running && gap >= NOTICEABLE { self.announce(id) } else { self.set_alarm(id) }
        }
    }

    pub(super) fn begin_outage(&mut self, since: Instant, error: &StoreError) {
        if let Some(outage) = &mut self.outage {
            outage.tried_at = self.now;
            return;
        }
        tracing::error!(?error, "moves cannot be saved; the clocks wait");
        self.outage = Some(Outage { since, tried_at: self.now });
        for id in self.saved_tables() {
            let Some(table) = self.tables.get_mut(&id) else { continue };
            let was_running = table.referee.flag_falls_at().is_some();
            table.referee.hold_clock(since);
            if was_running { self.announce(id) } else { self.set_alarm(id) }
        }
    }

    pub(super) fn end_outage(&mut self) {
        let Some(Outage { since, .. }) = self.outage.take() else { return };
        tracing::info!("moves are being saved again");
        for id in self.saved_tables() {
            let Some(table) = self.tables.get_mut(&id) else { continue };
            table.attendance.excuse(self.now.saturating_duration_since(since), self.now);
            let has_clock = table.referee.clock.is_some() && table.referee.outcome.is_none();
            if has_clock { self.announce(id) } else { self.set_alarm(id) }
        }
    }

    /// Notices a store that has stopped answering, and tries one that has failed.
    pub(super) fn watch_store(&mut self) {
        let is_late = |since: Instant| since + PATIENCE.max(self.config.frozen_after) < self.now;
        match (self.pending.front(), &self.outage) {
            (Some(oldest), None) if is_late(oldest.sent) => self.begin_outage(oldest.since, &StoreError::Busy),
            (None, Some(outage)) if outage.tried_at + PATIENCE <= self.now && !self.is_closing => self.probe(drop),
            _ => {}
        }
    }

    /// Finds out whether a move could be saved now.
    pub(crate) fn probe(&mut self, tell: impl FnOnce(Result<(), StoreError>) + Send + 'static) {
        self.propose(Write::Probe, Change::Probe(Box::new(tell)), None, None, self.now);
    }

    fn saved_tables(&self) -> Vec<TableId> {
        self.codes.values().flatten().copied().collect()
    }
}
