//! Why the referee says no.

use tabuleiro_rules::MoveError;

use crate::protocol::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    Move(MoveError),
    NotStarted,
    NotOver,
    GameOver,
    NotYourTurn,
    NoOffer,
    AlreadyOffered,
    TooManyOffers,
    NoClaim,
    NothingToTakeBack,
    /// Two people who play over the network get no help.
    NoAdvice,
    /// A rated game has no takebacks, and a tournament's has no rematch either.
    NotHere,
}

impl Objection {
    pub(crate) fn code(&self) -> ErrorCode {
        match self {
            Objection::Move(error) => error.code().into(),
            Objection::NotStarted => ErrorCode::NotStarted,
            Objection::NotOver => ErrorCode::NotOver,
            Objection::GameOver => ErrorCode::GameOver,
            Objection::NotYourTurn => ErrorCode::NotYourTurn,
            Objection::NoOffer => ErrorCode::NoOffer,
            Objection::AlreadyOffered => ErrorCode::AlreadyOffered,
            Objection::TooManyOffers => ErrorCode::TooManyOffers,
            Objection::NoClaim => ErrorCode::NoClaim,
            Objection::NothingToTakeBack => ErrorCode::NothingToTakeBack,
            Objection::NoAdvice => ErrorCode::NoAdvice,
            Objection::NotHere => ErrorCode::NotHere,
        }
    }
}

impl From<MoveError> for Objection {
    fn from(error: MoveError) -> Objection {
        Objection::Move(error)
    }
}
