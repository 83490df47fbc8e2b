//! What an organiser asks of the host, and what it hears back.

use std::{sync::Arc, time::Duration};

use tabuleiro_engine::ComputerError;
use tabuleiro_rules::{Outcome, Side};

use crate::{
    ClientId, Code, Origin, Refusal, Token,
    played::Played,
    protocol::{Create, Opponent, TableState},
};

/// A game between two named players. It has no takebacks, hints or rematch.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// The organiser's name for the game. Every report about it carries this, also after a restart.
    pub name: String,
    /// The game, its start and its clock.
    pub start: Create,
    /// By side.
    pub players: [Player; 2],
    /// Without these, the game is saved move by move and waits for its players, like any other.
    pub programs: Option<ProgramRules>,
}

#[derive(Clone, Debug)]
pub struct Player {
    /// A computer without one goes by its level, in each reader's language.
    pub name: String,
    pub seat: Seat,
}

#[derive(Clone, Debug)]
pub enum Seat {
    /// A computer player, and the seed of its choices.
    Computer(Opponent, u64),
    /// A member of the club, who sends `resume` with any token.
    Member(i64),
    /// Whoever sends `resume` with this token.
    Token(Token),
    /// A connection, which is seated at once. `None` is one that should have been there.
    Connection(Option<ClientId>),
}

/// For a game between programs. One that is gone, slow or moves illegally forfeits, and the first draw that can be
/// claimed ends the game. The host does not save it, since a sync for each move would be its slowest part: the
/// organiser keeps the result.
#[derive(Clone, Debug)]
pub struct ProgramRules {
    /// The `code` and `id` that the players are shown.
    pub code: Code,
    pub number: i64,
    /// Above any version that these connections have seen, so that a late move is never taken for this game's.
    pub first_version: u64,
    /// How long a connection may take over a move in a game without clocks.
    pub move_time: Duration,
    /// A pause after each move, so that people can follow.
    pub pace: Duration,
    /// Whether the organiser wants a [`Report::State`] after each change.
    pub is_watched: bool,
}

/// What a program did to lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Gone,
    Slow,
    IllegalMove(String),
    Computer(ComputerError),
}

#[derive(Clone, Debug)]
pub struct GameResult {
    /// `None` for a game that no organiser opened.
    pub fixture: Option<String>,
    /// The saved game, or the organiser's number.
    pub id: i64,
    pub outcome: Outcome,
    pub forfeit: Option<(Side, Forfeit)>,
    pub played: Played,
    /// The version at which it ended.
    pub version: u64,
}

/// The feed. A saved game's result comes only once it is on disk.
#[derive(Clone, Debug)]
pub enum Report {
    Opened {
        fixture: String,
        code: Code,
        id: i64,
    },
    NotOpened {
        fixture: String,
        why: Refusal,
    },
    State(Arc<TableState>),
    Result(Arc<GameResult>),
    /// A program has sent `join` with a code of [`crate::Organiser::take_entries`], and awaits an answer.
    Applied {
        code: Code,
        client: ClientId,
        origin: Origin,
        name: Option<String>,
        token: Option<Token>,
    },
    /// An applicant has left or lost its link. If it was playing, that game's result follows.
    Withdrew(ClientId),
}
