//! Requests made at a table.

use std::time::Instant;

use super::{Hall, commit::Change};
use crate::{
    ClientId, Refusal,
    fixture::Forfeit,
    new_game::NewGame,
    protocol::Request,
    referee::{Command, Counted, Objection, Offer},
    store::Write,
    table::{Intent, TableId},
};

impl Hall {
    pub(super) fn play(&mut self, client: ClientId, request: &Request, sent: Instant) -> Result<(), Refusal> {
        let visit = self.visits.get(&client).ok_or(Refusal::NoTable)?;
        let id = visit.table.ok_or(match visit.entrant {
            // It answers a game that has just ended, and a bot knows to shrug at `stale`.
            Some(true) => Refusal::Stale,
            Some(false) => Objection::NotStarted.into(),
            None => Refusal::NoTable,
        })?;
        let table = self.tables.get_mut(&id).ok_or(Refusal::NoTable)?;
        let seats = table.guest(client).map(|guest| guest.sides.clone()).unwrap_or_default();
        table.unconfirmed.take_if(|(side, _)| seats.contains(side));
        let referee = &table.referee;
        let (side, command) = match (table.interpret(&seats, request, self.now, self.config.abandon_after), request) {
            (Ok(Intent::Command(side, command)), _) => (side, command),
            (Ok(Intent::Answer(update)), _) => {
                self.tell(client, Ok(update));
                return Ok(());
            }
            (Err(Refusal::Referee(Objection::Move(_))), Request::Move(tried)) if table.programs.is_some() => {
                let side = referee.turn();
                self.forfeit(id, side, Forfeit::IllegalMove(tried.text.clone()));
                return Ok(());
            }
            (Err(refusal), _) => return Err(refusal),
        };
        let events = referee.decide(side, command, sent)?;
        // An offer whose maker has gone is not taken up, but made again the other way.
        let is_agreed =
            !referee.is_networked() || (referee.offers.rematch.is_some() && table.is_present(side.opponent()));
        if command != Command::Offer(Offer::Rematch) || !is_agreed {
            self.consult_coach(client, id, command)?;
            self.propose_events(id, events, Some(client), sent);
            return Ok(());
        }
        let referee = &self.tables[&id].referee;
        let Some(learner) = self.learner(client).filter(|_| referee.sparring_partner().is_some()) else {
            return self.rematch(client, id, None);
        };
        let rating =
            Write::Rating { learner, game: referee.settings.game, name: referee.name(side).map(str::to_owned) };
        self.propose(rating, Change::Rematch, Some(id), Some(client), sent);
        Ok(())
    }

    pub(super) fn rematch(&mut self, client: ClientId, id: TableId, learner: Option<Counted>) -> Result<(), Refusal> {
        let game = NewGame::rematch(&self.tables.get(&id).ok_or(Refusal::NoTable)?.referee, learner)?;
        let computers = self.seat_computers(&game.referee, self.trust(client))?;
        self.propose_game(game, computers, Vec::new(), Some(id), Some(client));
        Ok(())
    }
}
