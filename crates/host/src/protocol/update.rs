//! What a client is told.

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Game, Move, Outcome, Reason, Side, Square};

use super::{ErrorCode, Opponent, TimeControl, View};
use crate::Token;

pub type BySide<T> = BTreeMap<Side, T>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Update {
    Seat {
        code: String,
        side: Side,
        token: Token,
    },
    State(State),
    /// The answer to `hello`.
    Welcome {
        version: String,
        owner: bool,
        engines: Vec<String>,
    },
    Error {
        error: ErrorCode,
        message: String,
    },
    /// The answer to `select`.
    Selected {
        square: Square,
        moves: Vec<Move>,
    },
    /// The answer to `look`.
    View(Box<View>),
    Lobby {
        tables: Vec<LobbyTable>,
    },
    Hint {
        version: u64,
        #[serde(rename = "move")]
        best: Move,
        notation: String,
    },
    Values {
        version: u64,
        moves: BTreeMap<Move, ExactValue>,
    },
    /// The answer to `join` with a tournament's code. A `seat` follows for each game, and `left` at the end.
    Entered {
        code: String,
        name: String,
    },
    Left,
    Pong,
    /// Sent on a quiet link, so that both ends can tell it from a dead one.
    Heartbeat,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

/// A whole table, as one connection sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub table: Arc<TableState>,
    /// The sides that this connection plays.
    pub seats: Vec<Side>,
    pub actions: Vec<Action>,
}

impl State {
    pub fn allows(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }
}

impl Deref for State {
    type Target = TableState;

    fn deref(&self) -> &TableState {
        &self.table
    }
}

/// What is the same for everyone at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableState {
    pub code: String,
    /// The saved game. A rematch keeps the code and gets a new id.
    pub id: i64,
    pub game: Game,
    pub status: Status,
    pub version: u64,
    #[serde(flatten)]
    pub view: View,
    pub result: Option<Outcome>,
    pub claim: Option<Reason>,
    pub offers: Offers,
    /// Milliseconds left, at the moment of sending.
    pub clock: Option<BySide<u64>>,
    /// Whether the clock of the side to move is running.
    pub clock_running: bool,
    pub time_control: Option<BySide<TimeControl>>,
    pub players: BySide<Player>,
    /// Whether a computer owes a move or an answer.
    pub thinking: bool,
    /// Games won at this table, this one included, by the player now on each side. A draw is half.
    pub score: BySide<f32>,
    pub start: String,
    pub chess960: bool,
    /// The side that moved, or moves, first.
    pub first: Side,
    /// Whether that was drawn by lot.
    pub by_lot: bool,
    /// The moves so far, in coordinates, with spaces between them.
    pub moves: String,
    /// The same moves as a scoresheet has them, in English letters.
    pub notation: String,
    /// The scoresheet's first move number.
    pub first_number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

/// Who has made each kind of offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers {
    pub draw: Option<Side>,
    pub takeback: Option<Side>,
    pub rematch: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    /// Which computer player this is, if it is one.
    pub computer: Option<Opponent>,
    pub present: bool,
}

/// A request that depends on the state of the game, named as its `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Move,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    OfferTakeback,
    AcceptTakeback,
    DeclineTakeback,
    ClaimAbandonment,
    Rematch,
    DeclineRematch,
    Hint,
    /// The owner may take over a game that nobody is at.
    Open,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyTable {
    pub code: String,
    pub game: Game,
    pub size: u8,
    pub chess960: bool,
    /// Who is waiting.
    pub name: Option<String>,
    /// The free seat, and its clock.
    pub side: Side,
    pub clock: Option<TimeControl>,
}

/// What a move leads to with best play, for the team that makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExactValue {
    /// `win`, `draw` or `loss`.
    pub value: String,
    /// Counting the move itself; 0 for a draw.
    pub plies: u8,
}

impl ExactValue {
    /// A number to compare by. A faster win is higher, and so is a slower loss.
    pub fn rank(&self) -> i32 {
        match self.value.as_str() {
            "win" => 1000 - i32::from(self.plies),
            "loss" => i32::from(self.plies) - 1000,
            _ => 0,
        }
    }
}
