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
    /// The coach is only for a friendly game against one of our own computers.
    NoCoach,
    /// The coach stops this move once, since it throws the win away.
    Stalemates,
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
            Objection::NoAdvice | Objection::NoCoach => ErrorCode::NoAdvice,
            Objection::Stalemates => ErrorCode::Stalemates,
            Objection::NotHere => ErrorCode::NotHere,
        }
    }
}

impl From<MoveError> for Objection {
    fn from(error: MoveError) -> Objection {
        Objection::Move(error)
    }
}
