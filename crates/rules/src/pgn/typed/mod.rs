//! The reader for typed text: scoresheets, lessons, chats, web pages, and PGN with slips in it.
//!
//! What it does not understand becomes a comment. If that may have been a move, the game is refused.

mod brackets;
mod closing;
mod columns;
mod headers;
mod prose;
mod scanner;
pub(super) mod words;

pub(super) use prose::may_hold_move;
pub(super) use scanner::{has_moves_after_semicolon, keep_last_words, scan};
