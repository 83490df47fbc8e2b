//! Requests made at a table.

use std::time::Instant;

use super::{
    Hall,
    commit::{Change, Pending},
};
use crate::{
    Refusal, event::Offer, host::ClientId, intent::Intent, opening::Opening, protocol::Request, referee::Command,
};

impl Hall {
    pub(super) fn play(&mut self, id: ClientId, request: Request, sent: Instant) -> Result<(), Refusal> {
        let table = self.visits.get(&id).and_then(|visit| self.tables.get(&visit.table?)).ok_or(Refusal::NoTable)?;
        let code = table.code;
        let referee = &table.referee;
        let seats = table.guest(id).map_or(&[][..], |guest| &guest.sides);
        let (side, command) = match table.interpret(seats, request, self.config.abandon_after)? {
            Intent::Command(side, command) => (side, command),
            Intent::Answer(update) => {
                self.tell(id, Ok(update));
                return Ok(());
            }
        };
        let events = referee.decide(side, command, sent)?;
        let is_agreed = referee.offers.rematch.is_some() || !referee.is_networked();
        let change = match command {
            Command::Offer(Offer::Rematch) if is_agreed => Change::Game(Box::new(Opening::rematch(referee)?)),
            _ => Change::Events(events),
        };
        self.propose(Pending { code, asker: Some(id), change, newcomer: None });
        Ok(())
    }
}
