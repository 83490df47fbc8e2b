//! What a client may ask.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Game, Letters, Move, Role, Side};
use ts_rs::TS;

use super::Opponent;
use crate::Token;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "HostRequest")]
pub enum Request {
    Hello(Hello),
    Create(Box<Create>),
    Join {
        code: String,
        #[ts(optional)]
        name: Option<String>,
        /// The seat's token, chosen by the client so that asking again after a cut gives the same seat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(type = "string | null", optional)]
        token: Option<Token>,
    },
    Watch {
        code: String,
    },
    Resume {
        code: String,
        #[ts(type = "string")]
        token: Token,
    },
    /// Takes over a saved game that nobody is at, without a token. Only the host's owner may.
    Open {
        code: String,
    },
    Leave,
    Lobby,
    /// Answered after everything sent before it.
    Ping,

    Move(MoveRequest),
    /// Asks where the piece on a square may go.
    Select {
        square: String,
    },
    /// Asks for the board as it stood after so many plies.
    Look {
        ply: usize,
    },

    Hint,
    /// Asks for the exact value of each move, in 5 × 5 Cruzes.
    Values,
    /// Switches the coach on or off, against the computer.
    Coach {
        on: bool,
    },
    /// Lets a move stand that the coach has stopped.
    PlayOn,

    Resign(Speaker),
    OfferDraw(Speaker),
    AcceptDraw(Speaker),
    DeclineDraw(Speaker),
    /// With a `move`, claims the draw that this move brings about.
    ClaimDraw {
        #[serde(rename = "move")]
        #[ts(optional)]
        text: Option<String>,
        #[ts(type = "string | null", optional)]
        letters: Option<Letters>,
    },
    OfferTakeback(Speaker),
    AcceptTakeback(Speaker),
    DeclineTakeback(Speaker),
    ClaimAbandonment,
    Rematch,
    DeclineRematch,
    /// Deletes a table that is still waiting for its second player.
    Cancel,
}

impl Request {
    /// The table that it asks to go to.
    pub fn code(&self) -> Option<&str> {
        match self {
            Request::Join { code, .. }
            | Request::Watch { code }
            | Request::Resume { code, .. }
            | Request::Open { code } => Some(code),
            _ => None,
        }
    }
}

/// An optional introduction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Hello {
    /// The language of messages. The server reads this from any request.
    pub lang: Option<String>,
    /// A person gets a short pause before the computer's reply.
    pub person: Option<bool>,
    /// The owner's secret.
    #[ts(type = "string | null", optional)]
    pub secret: Option<Token>,
}

/// Who is speaking, when one connection holds both seats. By default it is the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Speaker {
    #[ts(type = "Side | null", optional)]
    pub side: Option<Side>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct MoveRequest {
    /// Coordinates, or anything that a person might type.
    #[serde(rename = "move")]
    pub text: String,
    pub version: Option<u64>,
    #[ts(type = "string | null", optional)]
    pub letters: Option<Letters>,
    /// What a pawn becomes, if the text does not say.
    #[ts(type = "string | null", optional)]
    pub promotion: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Create {
    #[ts(type = "Game")]
    pub game: Game,
    pub name: Option<String>,
    /// A side, or `random`. By default white or plus.
    pub side: Option<String>,
    #[ts(type = "string | null", optional)]
    pub opponent: Option<Opponent>,
    /// Two people at one screen: this connection takes both seats.
    pub both_seats: Option<bool>,
    pub opponent_name: Option<String>,
    pub size: Option<u64>,
    #[ts(type = "Side | null", optional)]
    pub first: Option<Side>,
    pub position: Option<String>,
    pub chess960: Option<bool>,
    /// Moves that have already been played from the start.
    #[ts(type = "Move[] | null", optional)]
    pub moves: Option<Vec<Move>>,
    pub clock: Option<TimeControl>,
    /// The opponent's clock, if it differs.
    pub opponent_clock: Option<TimeControl>,
    /// Shows the table in the lobby.
    pub listed: Option<bool>,
    pub seed: Option<u64>,
    /// Counts for the ratings of the two members who play it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
    /// In place of `opponent`: a computer at the rating that the player's results call for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub my_match: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coach: Option<bool>,
}

impl Create {
    pub fn new(game: Game) -> Create {
        Create {
            game,
            name: None,
            side: None,
            opponent: None,
            both_seats: None,
            opponent_name: None,
            size: None,
            first: None,
            position: None,
            chess960: None,
            moves: None,
            clock: None,
            opponent_clock: None,
            listed: None,
            seed: None,
            rated: None,
            my_match: None,
            coach: None,
        }
    }

    /// The opponent, unless it is a person.
    pub fn computer(&self) -> Option<&Opponent> {
        self.opponent.as_ref().filter(|who| **who != Opponent::Human)
    }
}

impl From<Create> for Request {
    fn from(create: Create) -> Request {
        Request::Create(Box::new(create))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimeControl {
    pub initial_ms: u64,
    #[serde(default)]
    pub increment_ms: u64,
}
