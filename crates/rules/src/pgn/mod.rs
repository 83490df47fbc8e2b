//! Game files: a move tree, a streaming reader of PGN and typed text, and a strict writer.
//!
//! ```
//! use tabuleiro_rules::{Letters, pgn::Reader};
//!
//! let mut reader = Reader::new("1. f3 – e5; 2. g4(?) – Dh4++ (0 x 1)".as_bytes());
//! while let Some(mut game) = reader.next_game()? {
//!     let record = game.read()?;
//!     assert!(record.write(Letters::English).ends_with("1. f3 e5 2. g4 $2 2... Qh4# 0-1\n\n"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game is read in two steps. First its text is cut into tokens, which settles where it ends and which language its
//! letters are in: by the standard if it is standard PGN, and else by the reader for typed text. Only then do the rules
//! replay it, so a bad move does not affect the next game.

mod alphabet;
mod breaks;
mod edit;
mod entry;
mod fault;
mod limits;
mod line;
mod node;
mod notes;
mod path;
mod reader;
mod record;
mod replay;
mod score;
mod standard;
mod start;
mod tags;
mod text;
mod tokens;
mod typed;
mod values;
mod writer;

pub use breaks::LineBreaks;
pub use edit::EditError;
pub use entry::{Entry, Summary};
pub use fault::{Fault, Problem};
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_PLIES, MAX_TAGS};
pub use line::{Line, Ply};
pub use node::Node;
pub use notes::{Notes, Shape, ShapeColor};
pub use path::Path;
pub use reader::Reader;
pub use record::Record;
pub use score::Score;
