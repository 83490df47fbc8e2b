//! Results: the teacher's, the pupils' reports, those of games on screens, and level matches of a knock-out.

use serde::Deserialize;
use tabuleiro_tournament::{Outcome, System};
use ts_rs::TS;

use crate::{
    entrant::Id,
    event::Event,
    fault::{Fault, ensure},
    round::{Board, Slot, Table, TableStatus},
    settings::Place,
};

/// Games in one match of a knock-out, play-offs included.
const MAX_GAMES: usize = 12;

/// A game's result, and the one that it was seen to have.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[ts(rename = "ResultEntry")]
pub struct Entry {
    pub board: Id,
    pub game: usize,
    #[ts(type = "BoardOutcome | null")]
    pub was: Option<Outcome>,
    #[ts(type = "BoardOutcome | null")]
    pub outcome: Option<Outcome>,
}

impl Event {
    pub(super) fn enter_results(&mut self, entries: &[Entry], now: i64) -> Result<(), Fault> {
        self.write_down(entries, now)?;
        entries.iter().try_for_each(|entry| self.mend_bracket(entry.board))
    }

    fn write_down(&mut self, entries: &[Entry], now: i64) -> Result<(), Fault> {
        for entry in entries {
            let (round, at) = self.locate(entry.board)?;
            let slot = self.rounds[round].boards[at].games.get_mut(entry.game).ok_or(Fault::Stale)?;
            let outcome = entry.outcome.filter(|&outcome| outcome != Outcome::Adjourned);
            if slot.outcome == outcome {
                continue;
            }
            ensure(slot.outcome == entry.was, Fault::Stale)?;
            if outcome.is_none() && slot.finished_table().is_some() {
                // Or the game that has ended would enter its result again.
                *slot = Slot { attempt: slot.attempt + 1, ..Slot::default() };
            }
            slot.played = outcome.and(slot.played.or(Some(now)));
            (slot.outcome, slot.reports) = (outcome, [None; 2]);
        }
        Ok(())
    }

    /// Enters the result of every game that has ended on a screen.
    pub(crate) fn collect_results(&mut self, now: i64) -> Result<(), Fault> {
        let mut entries = Vec::new();
        for board in self.rounds.iter().flat_map(|round| &round.boards) {
            for (game, slot) in board.games.iter().enumerate().filter(|(_, slot)| slot.outcome.is_none()) {
                let Some(Table { status: TableStatus::Over(winner), .. }) = slot.table else { continue };
                let outcome = match winner {
                    None => Outcome::Draw,
                    Some(side) if side.index() == game % 2 => Outcome::WhiteWins,
                    Some(_) => Outcome::BlackWins,
                };
                entries.push(Entry { board: board.id, game, was: None, outcome: Some(outcome) });
            }
        }
        self.write_down(&entries, now)?;
        // What was played stands, even where the bracket can no longer follow it.
        entries.iter().for_each(|entry| drop(self.mend_bracket(entry.board)));
        Ok(())
    }

    pub(super) fn report(&mut self, entrant: Id, board: Id, game: usize, outcome: Outcome) -> Result<(), Fault> {
        let board = self.board_mut(board)?;
        let reporter = board.players.iter().position(|&id| id == entrant).ok_or(Fault::NotYours)?;
        let is_played = matches!(outcome, Outcome::WhiteWins | Outcome::Draw | Outcome::BlackWins);
        ensure(is_played && board.place == Place::Wood, Fault::NotYours)?;
        let slot = board.games.get_mut(game).filter(|slot| slot.outcome.is_none()).ok_or(Fault::Stale)?;
        slot.reports[reporter] = Some(outcome);
        Ok(())
    }

    pub(super) fn play_off(&mut self, board: Id, games: usize) -> Result<(), Fault> {
        ensure(self.settings.system == System::KnockOut, Fault::FixedPairing)?;
        let is_open = self.winner(board)?.is_none();
        let board = self.board_mut(board)?;
        if board.games.len() != games + 1 {
            ensure(is_open && board.games.len() == games && board.next_game().is_none(), Fault::Stale)?;
            ensure(games < MAX_GAMES, Fault::OutOfRange("games-per-pairing", 1, MAX_GAMES))?;
            board.games.push(Slot::default());
        }
        Ok(())
    }

    /// Naming who goes through also drops a play-off that was not played.
    pub(super) fn decide(&mut self, id: Id, was: Option<Id>, entrant: Option<Id>) -> Result<(), Fault> {
        let regular = self.settings.games_per_pairing;
        let board = self.board_mut(id)?;
        ensure(board.decider == was || board.decider == entrant, Fault::Stale)?;
        ensure(entrant.is_none_or(|id| board.players.contains(&id)), Fault::Stale)?;
        board.decider = entrant;
        if board.games.len() > regular {
            board.games.pop_if(|slot| slot.outcome.is_none());
        }
        self.mend_bracket(id)
    }

    fn winner(&self, board: Id) -> Result<Option<Id>, Fault> {
        let ((round, at), tournament) = (self.locate(board)?, self.tournament());
        Ok(tournament.winner(&tournament.rounds[round].boards[at]).map(|number| self.id_of(number)))
    }

    /// When a correction turns a match of a knock-out round, its winner takes the loser's place in the next round.
    fn mend_bracket(&mut self, id: Id) -> Result<(), Fault> {
        let (round, at) = self.locate(id)?;
        if self.settings.system != System::KnockOut || round + 1 == self.rounds.len() {
            return Ok(());
        }
        let Some(winner) = self.winner(id)? else { return Ok(()) };
        let players = self.rounds[round].boards[at].players;
        let replaced = |id: Id| if players.contains(&id) { winner } else { id };
        for later in round + 1..self.rounds.len() {
            self.rounds[later].byes.iter_mut().for_each(|(id, _)| *id = replaced(*id));
            let boards = &self.rounds[later].boards;
            if let Some(index) = boards.iter().position(|board| board.players.map(replaced) != board.players) {
                ensure(!boards[index].has_result(), Fault::PlayedOn(later + 1))?;
                let Board { number, players, place, .. } = boards[index];
                self.rounds[later].boards[index] = self.new_board(number, players.map(replaced), place);
            }
        }
        Ok(())
    }
}
