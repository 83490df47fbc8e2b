//! What a client is told.

use std::{
    collections::BTreeMap,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Game, Move, Outcome, Reason, Side, Square};
use ts_rs::TS;

use super::{BySide, ErrorCode, Opponent, Sparring, TimeControl, View};
use crate::Token;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "HostUpdate")]
pub enum Update {
    Seat {
        code: String,
        #[ts(type = "Side")]
        side: Side,
        #[ts(type = "string")]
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
        #[ts(type = "Square")]
        square: Square,
        #[ts(type = "Move[]")]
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
        #[ts(type = "Move")]
        best: Move,
        notation: String,
    },
    Values {
        version: u64,
        #[ts(type = "Record<Move, ExactValue>")]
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

impl Update {
    /// What serde writes, but with the shared part of a state written only once for a whole table.
    pub fn to_json(&self) -> String {
        let Update::State(State { table, seats, actions }) = self else { return json_of(self, 128) };
        let shared = table.json.get_or_init(|| json_of(table, 2048));
        let (seats, actions) = (json_of(seats, 32), json_of(actions, 128));
        let mut json = String::with_capacity(shared.len() + 256);
        json.extend([
            r#"{"type":"state","#,
            &shared[1..shared.len() - 1],
            r#","seats":"#,
            &seats,
            r#","actions":"#,
            &actions,
            "}",
        ]);
        json
    }
}

fn json_of(value: &impl Serialize, usual_length: usize) -> String {
    let mut json = Vec::with_capacity(usual_length);
    serde_json::to_writer(&mut json, value).expect("every key is a string");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// A whole table, as one connection sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "HostState")]
pub struct State {
    #[serde(flatten)]
    pub table: Arc<TableState>,
    /// The sides that this connection plays.
    #[ts(type = "Side[]")]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableState {
    pub code: String,
    /// The saved game. A rematch keeps the code and gets a new id.
    pub id: i64,
    #[ts(type = "Game")]
    pub game: Game,
    pub status: Status,
    pub version: u64,
    #[serde(flatten)]
    pub view: View,
    #[ts(type = "Outcome | null")]
    pub result: Option<Outcome>,
    #[ts(type = "string | null")]
    pub claim: Option<Reason>,
    pub offers: Offers,
    /// Milliseconds left, at the moment of sending.
    #[ts(type = "BySide<number> | null")]
    pub clock: Option<BySide<u64>>,
    /// Whether the clock of the side to move is running.
    pub clock_running: bool,
    #[ts(type = "BySide<TimeControl> | null")]
    pub time_control: Option<BySide<TimeControl>>,
    #[ts(type = "BySide<Player | undefined>")]
    pub players: BySide<Player>,
    /// Whether a computer owes a move or an answer.
    pub thinking: bool,
    /// Games won at this table, this one included, by the player now on each side. A draw is half.
    #[ts(type = "BySide<number>")]
    pub score: BySide<f32>,
    pub start: String,
    pub chess960: bool,
    /// The side that moved, or moves, first.
    #[ts(type = "Side")]
    pub first: Side,
    /// Whether that was drawn by lot.
    pub by_lot: bool,
    /// The moves so far, in coordinates, with spaces between them.
    pub moves: String,
    /// The same moves as a scoresheet has them, in English letters.
    pub notation: String,
    /// The scoresheet's first move number.
    pub first_number: u32,
    /// Whether it counts for the ratings of two members of the club.
    #[serde(default)]
    pub rated: bool,
    /// An organiser's name for a saved game of a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fixture: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sparring: Option<Sparring>,
    /// All the above as JSON, kept by [`Update::to_json`] for the next connection at the table.
    #[serde(skip)]
    pub json: OnceLock<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

/// Who has made each kind of offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Offers {
    #[ts(type = "Side | null")]
    pub draw: Option<Side>,
    #[ts(type = "Side | null")]
    pub takeback: Option<Side>,
    #[ts(type = "Side | null")]
    pub rematch: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub name: Option<String>,
    /// Which computer player this is, if it is one.
    #[ts(type = "string | null")]
    pub computer: Option<Opponent>,
    pub present: bool,
}

/// A request that depends on the state of the game, named as its `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
    PlayOn,
    /// The owner may take over a game that nobody is at.
    Open,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LobbyTable {
    pub code: String,
    #[ts(type = "Game")]
    pub game: Game,
    pub size: u8,
    pub chess960: bool,
    /// Who is waiting.
    pub name: Option<String>,
    /// The free seat, and its clock.
    #[ts(type = "Side")]
    pub side: Side,
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub rated: bool,
}

/// What a move leads to with best play, for the team that makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
