//! Why a request is refused, as data. Only the front ends turn it into words.

use tabuleiro_engine::ComputerError;
use tabuleiro_rules::{MoveError, SetupError};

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
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Move(error) => error.code(),
            Refusal::Setup(error) => error.code(),
            Refusal::Store(StoreError::InUse) => "game-in-use",
            Refusal::Store(_) => "not-saved",
            Refusal::Computer(ComputerError::NotSolved) => "not-solved",
            Refusal::Computer(_) => "computer-failed",
            Refusal::BadSide => "bad-side",
            Refusal::BadOpponent => "bad-opponent",
            Refusal::EngineNotOffered => "engine-not-offered",
            Refusal::BadClock => "bad-clock",
            Refusal::NameTooLong => "name-too-long",
            Refusal::NoSuchTable => "no-such-table",
            Refusal::TableFull => "table-full",
            Refusal::TableCrowded => "table-crowded",
            Refusal::TooManyTables => "too-many-tables",
            Refusal::WrongToken => "wrong-token",
            Refusal::NotOwner => "not-owner",
            Refusal::NoTable => "no-table",
            Refusal::NotSeated => "not-seated",
            Refusal::NotStarted => "not-started",
            Refusal::NotOver => "not-over",
            Refusal::GameOver => "game-over",
            Refusal::TooManyMoves => "too-many-moves",
            Refusal::GameTooLong => "game-too-long",
            Refusal::NotYourTurn => "not-your-turn",
            Refusal::Stale => "stale",
            Refusal::NoOffer => "no-offer",
            Refusal::AlreadyOffered => "already-offered",
            Refusal::NoClaim => "no-claim",
            Refusal::NothingToTakeBack => "nothing-to-take-back",
            Refusal::NotAbandoned => "not-abandoned",
            Refusal::NoSuchPly => "no-such-ply",
            Refusal::NoAdvice => "no-advice",
            Refusal::AdviceOutdated => "advice-outdated",
            Refusal::EntriesClosed => "entries-closed",
            Refusal::NotHere => "not-here",
            Refusal::ShuttingDown => "shutting-down",
            Refusal::Internal => "internal",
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
