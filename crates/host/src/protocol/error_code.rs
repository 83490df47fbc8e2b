//! The stable word for each kind of error. A code is never renamed or removed.

use std::fmt;

use serde::{Deserialize, Serialize, de::IntoDeserializer};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    // The message.
    BadJson,
    BadRequest,
    UnknownRequest,

    // A new table.
    BadSize,
    BadPosition,
    BadOption,
    BadSide,
    BadOpponent,
    EngineNotOffered,
    NotSolved,
    BadClock,
    NotRatable,
    NameTooLong,
    TooManyMoves,
    TooManyTables,

    // A seat.
    NoSuchTable,
    TableFull,
    TableCrowded,
    WrongToken,
    NotOwner,
    GameInUse,
    NoTable,
    NotSeated,
    EntriesClosed,
    NameAmbiguous,

    // The moment.
    NotStarted,
    GameOver,
    NotOver,
    NotYourTurn,
    Stale,
    NoOffer,
    AlreadyOffered,
    NoClaim,
    NothingToTakeBack,
    NotAbandoned,
    NoSuchPly,
    GameTooLong,
    TooManyOffers,
    AlreadyStarted,
    NoAdvice,
    Stalemates,
    AdviceOutdated,
    NotHere,

    // A move.
    UnreadableMove,
    OffBoard,
    NoPiece,
    NotYourPiece,
    PieceCannotMove,
    WrongWay,
    NoneCanReach,
    Blocked,
    SquareTaken,
    KingInCheck,
    CannotCastle,
    AmbiguousMove,
    PromotionNeeded,
    BadPromotion,

    // The server.
    NotSaved,
    ComputerFailed,
    Internal,

    // The connection, which then closes.
    TooLong,
    TooManyGuesses,
    Idle,
    ServerFull,
    ShuttingDown,

    // Never sent: a terminal's link to a server reports these itself.
    LinkLost,
    LinkBack,
    LinkSeatNotKept,

    /// From a later release.
    #[serde(other)]
    Unknown,
}

impl ErrorCode {
    /// Whether this is news of the link to a server, and no answer to a request.
    pub fn is_about_link(self) -> bool {
        matches!(self, ErrorCode::LinkLost | ErrorCode::LinkBack | ErrorCode::LinkSeatNotKept)
    }
}

impl From<&str> for ErrorCode {
    fn from(code: &str) -> ErrorCode {
        let read: Result<_, serde::de::value::Error> = ErrorCode::deserialize(code.into_deserializer());
        read.unwrap_or(ErrorCode::Unknown)
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
