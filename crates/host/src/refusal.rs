//! Why a request is refused, as data. Only the front ends turn it into words.

use tabuleiro_engine::ComputerError;
use tabuleiro_rules::{MoveError, SetupError};

use crate::{
    protocol::ErrorCode,
    referee::{BadEvent, Objection},
    secrets::NotACode,
    store::StoreError,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Referee(Objection),
    Setup(SetupError),
    Store(StoreError),
    Computer(ComputerError),
    BadSide,
    BadOpponent,
    /// Only someone at the host's own keyboard may name a program.
    EngineNotOffered,
    BadClock,
    NameTooLong,
    NoSuchTable,
    TableFull,
    TableCrowded,
    TooManyTables,
    WrongToken,
    NotOwner,
    NoTable,
    /// The connection only watches, or holds the other side's seat.
    NotSeated,
    GameTooLong,
    TooManyMoves,
    Stale,
    NotAbandoned,
    NoSuchPly,
    AdviceOutdated,
    /// The browser has a seat in a game between people that is going on.
    PlayingLive,
    /// The teacher has switched the computer's help off during a round.
    HelpOff,
    AlreadyStarted,
    /// A rated game is between two members, apart, from the usual start.
    NotRatable,
    EntriesClosed,
    /// Several entrants of a tournament asked for this name, and nothing shows which of them is back.
    NameAmbiguous(String),
    ShuttingDown,
    Internal,
}

impl Refusal {
    /// The stable word for this refusal in JSON.
    pub fn code(&self) -> ErrorCode {
        match self {
            Refusal::Referee(objection) => objection.code(),
            Refusal::Setup(error) => error.code().into(),
            Refusal::Store(StoreError::InUse) => ErrorCode::GameInUse,
            Refusal::Store(_) => ErrorCode::NotSaved,
            Refusal::Computer(ComputerError::NotSolved) => ErrorCode::NotSolved,
            Refusal::Computer(_) => ErrorCode::ComputerFailed,
            Refusal::BadSide => ErrorCode::BadSide,
            Refusal::BadOpponent => ErrorCode::BadOpponent,
            Refusal::EngineNotOffered => ErrorCode::EngineNotOffered,
            Refusal::BadClock => ErrorCode::BadClock,
            Refusal::NameTooLong => ErrorCode::NameTooLong,
            Refusal::NoSuchTable => ErrorCode::NoSuchTable,
            Refusal::TableFull => ErrorCode::TableFull,
            Refusal::TableCrowded => ErrorCode::TableCrowded,
            Refusal::TooManyTables => ErrorCode::TooManyTables,
            Refusal::WrongToken => ErrorCode::WrongToken,
            Refusal::NotOwner => ErrorCode::NotOwner,
            Refusal::NoTable => ErrorCode::NoTable,
            Refusal::NotSeated => ErrorCode::NotSeated,
            Refusal::TooManyMoves => ErrorCode::TooManyMoves,
            Refusal::GameTooLong => ErrorCode::GameTooLong,
            Refusal::Stale => ErrorCode::Stale,
            Refusal::NotAbandoned => ErrorCode::NotAbandoned,
            Refusal::NoSuchPly => ErrorCode::NoSuchPly,
            Refusal::AdviceOutdated => ErrorCode::AdviceOutdated,
            Refusal::EntriesClosed => ErrorCode::EntriesClosed,
            Refusal::PlayingLive | Refusal::HelpOff => ErrorCode::NoAdvice,
            Refusal::NotRatable => ErrorCode::NotRatable,
            Refusal::AlreadyStarted => ErrorCode::AlreadyStarted,
            Refusal::NameAmbiguous(_) => ErrorCode::NameAmbiguous,
            Refusal::ShuttingDown => ErrorCode::ShuttingDown,
            Refusal::Internal => ErrorCode::Internal,
        }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Refusal {
        Refusal::Referee(error.into())
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Refusal {
        Refusal::Setup(error)
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        Refusal::Store(error)
    }
}

impl From<ComputerError> for Refusal {
    fn from(error: ComputerError) -> Refusal {
        Refusal::Computer(error)
    }
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Refusal {
        Refusal::Referee(objection)
    }
}

impl From<NotACode> for Refusal {
    fn from(_: NotACode) -> Refusal {
        Refusal::NoSuchTable
    }
}

impl From<BadEvent> for Refusal {
    fn from(_: BadEvent) -> Refusal {
        Refusal::Internal
    }
}
