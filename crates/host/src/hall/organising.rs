//! Tables that an organiser opens for others, and the feed of results.

use std::sync::Arc;

use tabuleiro_rules::Side;

use super::Hall;
use crate::{
    ClientId, Code, Refusal, Token, Trust,
    fixture::{Fixture, Forfeit, GameResult, Report, Seat},
    new_game::NewGame,
    table::{Guest, Table, TableId},
};

impl Hall {
    pub(crate) fn add_organiser(&mut self, listener: Box<dyn Fn(Report) + Send>) {
        self.organisers.push(listener);
    }

    pub(crate) fn take_entries(&mut self, code: Code) {
        self.entry_code = Some(code);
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
