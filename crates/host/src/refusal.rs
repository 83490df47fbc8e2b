//! Why a request is refused, as data. Only the front ends turn it into words.

use tabuleiro_engine::ComputerError;
use tabuleiro_rules::{MoveError, SetupError};

use crate::protocol::ErrorCode;
use crate::store::StoreError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Move(MoveError),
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
    NotStarted,
    NotOver,
    GameOver,
    GameTooLong,
    TooManyMoves,
    NotYourTurn,
    Stale,
    NoOffer,
    AlreadyOffered,
    NoClaim,
    NothingToTakeBack,
    NotAbandoned,
    NoSuchPly,
    /// Two people who play over the network get no help.
    NoAdvice,
    AdviceOutdated,
    /// The request has no meaning in a tournament.
    NotHere,
    EntriesClosed,
    ShuttingDown,
    Internal,
}

impl Refusal {
    /// The stable word for this refusal in JSON.
    pub fn code(&self) -> ErrorCode {
        match self {
            Refusal::Move(error) => error.code().into(),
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
            Refusal::NotStarted => ErrorCode::NotStarted,
            Refusal::NotOver => ErrorCode::NotOver,
            Refusal::GameOver => ErrorCode::GameOver,
            Refusal::TooManyMoves => ErrorCode::TooManyMoves,
            Refusal::GameTooLong => ErrorCode::GameTooLong,
            Refusal::NotYourTurn => ErrorCode::NotYourTurn,
            Refusal::Stale => ErrorCode::Stale,
            Refusal::NoOffer => ErrorCode::NoOffer,
            Refusal::AlreadyOffered => ErrorCode::AlreadyOffered,
            Refusal::NoClaim => ErrorCode::NoClaim,
            Refusal::NothingToTakeBack => ErrorCode::NothingToTakeBack,
            Refusal::NotAbandoned => ErrorCode::NotAbandoned,
            Refusal::NoSuchPly => ErrorCode::NoSuchPly,
            Refusal::NoAdvice => ErrorCode::NoAdvice,
            Refusal::AdviceOutdated => ErrorCode::AdviceOutdated,
            Refusal::EntriesClosed => ErrorCode::EntriesClosed,
            Refusal::NotHere => ErrorCode::NotHere,
            Refusal::ShuttingDown => ErrorCode::ShuttingDown,
            Refusal::Internal => ErrorCode::Internal,
        }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Refusal {
        Refusal::Move(error)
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
