//! The rules of chess, Cruzes and pawn wars, with no clock, file or network.
//!
//! A [`Setup`] becomes a [`Position`] once the rules accept it, and a [`Match`] is a position with its history.
//! The same few types serve every game.
//!
//! ```
//! use tabuleiro_rules::{Game, Letters, Match, Reason, Setup, Side};
//!
//! let mut game = Match::new(Setup::new(Game::Chess).start()?);
//! for typed in ["f3", "e5", "g4", "Dh4"] {
//!     let next = game.position().read_move(typed, Letters::Portuguese)?;
//!     game.play(next)?;
//! }
//! let outcome = game.outcome().expect("the fool's mate");
//! assert_eq!((outcome.winner(), outcome.reason()), (Some(Side::Black), Reason::Checkmate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod board_text;
mod chess;
mod codes;
mod cruzes;
mod description;
mod diagram;
mod draft;
mod game;
mod history;
mod letters;
mod move_error;
mod moves;
mod odds;
mod outcome;
mod pawns;
pub mod pgn;
mod piece;
mod position;
mod rules;
mod scramble;
#[cfg(feature = "serde")]
mod serde_text;
mod setup;
mod setup_error;
mod square;

pub use codes::UnknownCode;
pub use description::{Ability, Description};
pub use draft::Draft;
pub use game::{Game, Side};
pub use history::Match;
pub use letters::Letters;
pub use move_error::{CastlingError, MoveError};
pub use moves::{Change, Move};
pub use odds::Odds;
pub use outcome::{Outcome, Reason};
pub use piece::{Piece, Role};
pub use position::Position;
pub use setup::Setup;
pub use setup_error::SetupError;
pub use square::Square;

/// The bitboard layer that the engine searches with. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::chess::{Bitboard, Color, Move, MoveKind, Position, Square, attacks};

    impl Position {
        /// The bitboards inside a position, if it is a playable one of chess.
        pub fn of(position: &crate::Position) -> Option<Position> {
            position.chess().copied()
        }
    }
}
