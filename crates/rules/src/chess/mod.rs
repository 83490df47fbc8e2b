//! Chess on bitboards. `adapter` turns this layer into the types that every game shares.
#![allow(missing_docs)]
// These items leave the crate only through the `internals` feature.
#![cfg_attr(not(feature = "internals"), allow(unreachable_pub, dead_code))]

mod adapter;
pub mod attacks;
mod bitboard;
mod castling;
mod chess960;
mod color;
mod fen;
mod mating;
mod matrix;
mod movegen;
mod moves;
mod perft;
mod placement;
mod position;
mod refusal;
mod role;
mod san;
mod square;
mod start;
mod typed;
mod wing;
mod zobrist;

pub use bitboard::Bitboard;
pub use color::Color;
pub use moves::{Move, MoveKind};
pub use position::Position;
pub use square::Square;
pub(crate) use {
    fen::{read_board, read_diagram, split_operations},
    matrix::{looks_numeric, matrix, read_numbers},
    placement::read_turn,
    san::{Pattern, Written},
    start::{read, start},
    typed::{MAX_TEXT, off_board, tidy},
};
