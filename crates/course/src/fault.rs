//! Why a move is not the answer, in words.

use tabuleiro_rules::{CastlingError, MoveError, Piece, Role, Square};
use tabuleiro_words::{Language, say};

use crate::deed::Deed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Illegal(MoveError),
    Rock,
    /// This square was touched.
    OtherSquare(Square),
    /// What is left can no longer be collected.
    OutOfReach,
    /// The other side's piece captures the learner's.
    Captured {
        by: Piece,
        victim: Piece,
    },
    /// The other side converts so many pieces.
    Converted(usize),
    Promoted,
    /// The other side wins the game with its next move.
    Mated,
    Lost,
    /// The move gains only so many points.
    TooFewPoints(i32),
    TooFewConverted(i32),
    /// The other side has a reply after which the goal cannot be reached in the moves that are left.
    Parried,
    NoCheck,
    /// The check is answered by a step of the king, or by a piece in between.
    KingEscapes,
    Blocked,
    NotOver,
    Stalemate,
    /// A draw with the best defence, or at once.
    Drawn,
    Repetition,
    FiftyMoves,
    Not(Deed),
}

impl Fault {
    /// False for a slip of the hand, which is explained but not held against the learner. Leaving the king in danger
    /// is against the rules too, but is the very mistake that some lessons are about.
    pub fn is_mistake(&self) -> bool {
        match self {
            Fault::Illegal(MoveError::KingInCheck(..)) => true,
            Fault::Illegal(MoveError::Castling(why)) => {
                matches!(why, CastlingError::Attacked(_) | CastlingError::InCheck)
            }
            Fault::Illegal(_) | Fault::Rock => false,
            _ => true,
        }
    }

    pub fn explain(&self, language: Language) -> String {
        let kind = |piece: &Piece| piece.role().map_or("piece", Role::code);
        match self {
            Fault::Illegal(error) => language.move_error(error),
            Fault::Rock => say!(language, "course-rock"),
            Fault::OtherSquare(square) => say!(language, "course-other-square", square = square.to_string()),
            Fault::OutOfReach => say!(language, "course-out-of-reach"),
            Fault::Captured { by, victim } => {
                let victim = say!(language, "course-your-piece", kind = kind(victim));
                say!(language, "course-captured", kind = kind(by), victim = victim)
            }
            Fault::Converted(count) => say!(language, "course-converted", count = *count),
            Fault::Promoted => say!(language, "course-promoted"),
            Fault::Mated => say!(language, "course-mated"),
            Fault::Lost => say!(language, "course-lost"),
            Fault::TooFewPoints(count) => say!(language, "course-too-few-points", count = *count),
            Fault::TooFewConverted(count) => say!(language, "course-too-few-converted", count = *count),
            Fault::Parried => say!(language, "course-parried"),
            Fault::NoCheck => say!(language, "course-not-check"),
            Fault::KingEscapes => say!(language, "course-king-escapes"),
            Fault::Blocked => say!(language, "course-blocked"),
            Fault::NotOver => say!(language, "course-not-over"),
            Fault::Stalemate => say!(language, "course-stalemate"),
            Fault::Drawn => say!(language, "course-drawn"),
            Fault::Repetition => say!(language, "course-repetition"),
            Fault::FiftyMoves => say!(language, "course-fifty-moves"),
            Fault::Not(deed) => say!(language, &format!("course-not-{}", deed.code())),
        }
    }
}
