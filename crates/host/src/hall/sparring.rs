//! Friendly games against our own computers: the coach, and what help does to a game.

use tabuleiro_engine::coach;

use super::Hall;
use crate::{
    ClientId, Refusal, Trust,
    referee::{Command, Objection},
    store::Write,
    table::TableId,
};

impl Hall {
    /// Takes a game out of "My match". Takebacks and the coach do so by their events.
    pub(super) fn note_help(&mut self, id: TableId) {
        let Some(table) = self.tables.get_mut(&id).filter(|table| table.referee.outcome.is_none()) else { return };
        if table.referee.counted.take().is_some() {
            let game = table.game_id;
            self.write_unheard(Write::Discount(game));
            self.announce(id);
        }
    }

    /// An engine on another screen is help too, in whichever games the browser has open.
    pub(crate) fn give_help_to(&mut self, browser: Option<u128>) -> Result<(), Refusal> {
        self.check_help_for(browser)?;
        for id in browser.and_then(|browser| self.browsers.get(&browser)).cloned().unwrap_or_default() {
            self.note_help(id);
        }
        Ok(())
    }

    /// The coach says nothing to someone who may have no help, nor in a terminal, which cannot show a warning.
    pub(super) fn is_coach_silenced(&self, id: TableId) -> bool {
        let mut players =
            self.tables.get(&id).into_iter().flat_map(|table| &table.guests).filter(|it| !it.sides.is_empty());
        self.is_help_off
            || players.any(|guest| guest.trust == Trust::Keyboard || self.check_may_have_help(guest.client).is_err())
    }

    pub(super) fn wake_or_silence_coaches(&mut self) {
        let coached = self.tables.iter().filter(|(_, table)| table.referee.has_coach);
        for id in coached.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.announce(id);
        }
    }

    /// Refuses the coach to someone who may have no help, and a needless stalemate the first time that it is played.
    pub(super) fn consult_coach(&mut self, client: ClientId, id: TableId, command: Command) -> Result<(), Refusal> {
        if command == Command::Coach(true) {
            return self.check_may_have_help(client);
        }
        let table = self.tables.get_mut(&id).ok_or(Refusal::NoTable)?;
        match command {
            Command::Move(next) if table.is_coached() && coach::stalemates_needlessly(&table.referee.game, next) => {
                let tried = (table.referee.version, next);
                if table.stopped.replace(tried) == Some(tried) { Ok(()) } else { Err(Objection::Stalemates.into()) }
            }
            _ => Ok(()),
        }
    }

    /// Lets the move stand that the coach has stopped.
    pub(super) fn play_on(&mut self, client: ClientId) -> Result<(), Refusal> {
        let id = self.visits.get(&client).and_then(|visit| visit.table).ok_or(Refusal::NoTable)?;
        let table = self.tables.get_mut(&id).ok_or(Refusal::NoTable)?;
        table.guest(client).filter(|guest| !guest.sides.is_empty()).ok_or(Refusal::NotSeated)?;
        table.blunder().ok_or(Refusal::Stale)?;
        table.overruled = Some(table.referee.version);
        self.announce(id);
        Ok(())
    }
}
