//! Tables that an organiser opens for others, and the feed of results.

use std::sync::Arc;

use tabuleiro_rules::Side;

use super::{Hall, commit::Change};
use crate::{
    ClientId, Code, Refusal, Token, Trust,
    fixture::{Fixture, Forfeit, GameResult, Report, Seat},
    new_game::NewGame,
    protocol::Update,
    store::Write,
    table::{Guest, Table, TableId},
};

/// What an organiser wants of a saved table. Like a request, it waits for the table's last change.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    Resume,
    Adjourn,
}

impl Hall {
    pub(crate) fn add_organiser(&mut self, listener: Box<dyn Fn(Report) + Send>) {
        self.organisers.push(listener);
    }

    pub(crate) fn take_entries(&mut self, code: Code) {
        self.entry_codes.insert(code);
    }

    pub(crate) fn switch_help_off(&mut self, is_off: bool) {
        if std::mem::replace(&mut self.is_help_off, is_off) != is_off {
            self.wake_or_silence_coaches();
        }
    }

    /// Ends a connection's entry, and tells it why.
    pub(crate) fn turn_away(&mut self, client: ClientId, why: Refusal) {
        self.visits.entry(client).and_modify(|visit| visit.entrant = None);
        self.tell(client, Err(why));
    }

    pub(super) fn report(&self, report: Report) {
        for organiser in &self.organisers {
            organiser(report.clone());
        }
    }

    pub(crate) fn open_fixture(&mut self, fixture: Fixture) {
        let name = fixture.name.clone();
        if let Err(why) = self.try_fixture(fixture) {
            self.report(Report::NotOpened { fixture: name, why });
        }
    }

    fn try_fixture(&mut self, fixture: Fixture) -> Result<(), Refusal> {
        let game = NewGame::organised(&fixture)?;
        let mut computers = [None, None];
        let mut guests = Vec::new();
        for (side, player) in game.referee.sides().into_iter().zip(&fixture.players) {
            match player.seat {
                Seat::Computer(_, seed) => {
                    computers[side.index()] = self.seat_computer(&game.referee, side, seed, Trust::Keyboard)?;
                }
                // One that has gone to another table meanwhile is left there.
                Seat::Connection(Some(client))
                    if let Some(visit) =
                        self.visits.get_mut(&client).filter(|visit| visit.table.is_none() && !visit.is_busy) =>
                {
                    visit.entrant = visit.entrant.map(|_| true);
                    guests.push(Guest {
                        client,
                        trust: Trust::Visitor,
                        sides: vec![side],
                        token: Some(Token::new("")),
                    });
                }
                Seat::Connection(_) | Seat::Token(_) | Seat::Member(_) => {}
            }
        }
        match fixture.programs {
            None => self.propose_game(game, computers, guests, None, None),
            Some(rules) => {
                let mut table = Table::new(rules.code, rules.number, game.referee, self.now);
                table.computers = computers;
                table.programs = Some(rules);
                self.begin_game(table, guests);
            }
        }
        Ok(())
    }

    pub(super) fn resume_fixture(&mut self, code: Code) {
        let Some(id) = self.codes.get(&code).copied().flatten() else {
            self.codes.insert(code, None);
            self.write_unheard(Write::Reopen(code));
            return self.propose(Write::Claim(code), Change::Load(code, None), None, None, self.now);
        };
        // Any other computer starts when its opponent comes.
        let table = &self.tables[&id];
        let are_computers = table.referee.sides().iter().all(|&side| table.referee.computer(side).is_some());
        if are_computers
            && table.computers.iter().any(Option::is_none)
            && let Ok(computers) = self.seat_computers(&table.referee, Trust::Keyboard)
        {
            self.tables.entry(id).and_modify(|table| table.computers = computers);
            self.announce(id);
        }
    }

    pub(super) fn adjourn_fixture(&mut self, code: Code) {
        if let Some(id) = self.codes.get(&code).copied().flatten() {
            let Table { referee, game_id, .. } = &self.tables[&id];
            let pause = referee.pause(self.now).and_then(|pause| Write::append(*game_id, referee, vec![pause]).ok());
            pause.into_iter().for_each(|pause| self.write_unheard(pause));
            for client in self.close_table(id) {
                // To an entrant, `left` is the end of the whole tournament.
                if self.visits.get(&client).is_some_and(|visit| visit.entrant.is_none()) {
                    self.tell(client, Ok(Update::Left));
                }
            }
        }
        self.write_unheard(Write::Adjourn(code));
    }

    pub(super) fn forfeit(&mut self, id: TableId, side: Side, why: Forfeit) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        table.forfeit = Some((side, why));
        let ended = table.referee.forfeit(side, self.now);
        self.propose_events(id, vec![ended], None, self.now);
    }

    /// Tells the organisers how a game ended. A table of programs is then done with.
    pub(super) fn report_result(&mut self, id: TableId) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        let Some(outcome) = table.referee.outcome else { return };
        tracing::debug!(game = table.game_id, winner = ?outcome.winner(), reason = %outcome.reason(), "game over");
        let (game_id, forfeit) = (table.game_id, table.forfeit.take());
        let referee = if table.programs.is_some() {
            self.remove_table(id).map(|table| table.referee)
        } else {
            (!self.organisers.is_empty()).then(|| table.referee.clone())
        };
        if let Some(referee) = referee {
            let (fixture, version) = (referee.settings.fixture.clone(), referee.version);
            let result = GameResult { fixture, id: game_id, outcome, forfeit, version, played: referee.into() };
            self.report(Report::Result(Arc::new(result)));
        }
    }
}
