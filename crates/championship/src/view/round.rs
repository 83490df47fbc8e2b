//! One round, with its boards.

use serde::Serialize;
use tabuleiro_club::now;
use tabuleiro_tournament::{Breach, Bye, Outcome, System, Tournament};
use ts_rs::TS;

use super::Reader;
use crate::{
    entrant::Id,
    event::Event,
    round::{Board, RoundClock, Slot, TableStatus},
    settings::Place,
};

#[derive(Debug, Serialize, TS)]
pub struct RoundView {
    pub id: Id,
    pub number: usize,
    pub revision: u32,
    pub started: bool,
    /// On the round's clock, at the moment of sending. `null` if it has none.
    pub left_ms: Option<i64>,
    pub clock_running: bool,
    pub help_off: bool,
    pub boards: Vec<BoardView>,
    #[ts(type = "[number, Bye][]")]
    pub byes: Vec<(Id, Bye)>,
    /// For the teacher: the rules of a Swiss that this round breaks.
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct BoardView {
    pub id: Id,
    pub number: usize,
    /// The first has the game's first side in the first game, and then they take turns.
    pub players: [Id; 2],
    pub place: Place,
    /// Whether it could be in the other place.
    pub movable: bool,
    pub games: Vec<GameView>,
    /// In a knock-out: who goes through, whether that is still to be settled, and whom the teacher named.
    pub winner: Option<Id>,
    pub level: bool,
    pub decider: Option<Id>,
}

#[derive(Debug, Serialize, TS)]
pub struct GameView {
    /// Its White is the board's first player, in every game.
    #[ts(type = "BoardOutcome | null")]
    pub outcome: Option<Outcome>,
    /// What each player has reported.
    #[ts(type = "[BoardOutcome | null, BoardOutcome | null]")]
    pub reports: [Option<Outcome>; 2],
    /// Its table, while it is being played on a screen.
    pub code: Option<String>,
    /// Its saved game, if it was ever on a screen.
    pub key: Option<String>,
}

impl RoundView {
    pub fn of(event: &Event, tournament: &Tournament, number: usize, reader: Reader<'_>) -> RoundView {
        let round = &event.rounds[number - 1];
        let game = |slot: &Slot| GameView {
            outcome: slot.outcome,
            reports: slot.reports,
            code: slot.table.filter(|table| table.status == TableStatus::Playing).map(|table| table.code.to_string()),
            key: slot.table.map(reader.key_of),
        };
        let board = |(board, numbered): (&Board, _)| {
            let is_knock_out = tournament.system == System::KnockOut;
            let winner = tournament.winner(numbered).filter(|_| is_knock_out).map(|number| event.id_of(number));
            let is_deserted = board.games.iter().all(|slot| slot.outcome == Some(Outcome::BothForfeit));
            BoardView {
                id: board.id,
                number: board.number,
                players: board.players,
                place: board.place,
                movable: event.only_place(board.players).is_none(),
                games: board.games.iter().map(game).collect(),
                winner,
                level: is_knock_out && winner.is_none() && board.next_game().is_none() && !is_deserted,
                decider: board.decider,
            }
        };
        let name = |number: usize| event.entrants[number - 1].name(reader.language);
        let breaches = if reader.is_teacher { tournament.breaches(number) } else { Vec::new() };
        let warn = |breach: &Breach| reader.language.breach(breach, &name);
        RoundView {
            id: round.id,
            number,
            revision: round.revision,
            started: round.started.is_some(),
            left_ms: round.clock.map(|clock| clock.left(now())),
            clock_running: matches!(round.clock, Some(RoundClock::EndsAt(_))),
            help_off: round.help_off,
            boards: round.boards.iter().zip(&tournament.rounds[number - 1].boards).map(board).collect(),
            byes: round.byes.clone(),
            warnings: breaches.iter().map(warn).collect(),
        }
    }
}
