//! Which way up a board is drawn, and which squares stand out.

use tabuleiro_host::protocol::View;
use tabuleiro_rules::{Move, Side, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    LastMove,
    Converted,
    Check,
    Selected,
    Destination,
}

impl Mark {
    /// `selected` has the moves of the piece that the player has picked up.
    pub fn of(square: Square, view: &View, selected: &[Move]) -> Mark {
        let last = view.last.as_ref();
        if selected.iter().any(|next| next.to() == square) {
            Mark::Destination
        } else if selected.first().is_some_and(|next| next.from() == square) {
            Mark::Selected
        } else if view.check == Some(square) {
            Mark::Check
        } else if last.is_some_and(|last| last.converted.contains(&square)) {
            Mark::Converted
        } else if last.is_some_and(|last| last.slides.first().is_some_and(|way| way.contains(&square))) {
            Mark::LastMove
        } else {
            Mark::None
        }
    }

    /// The characters on either side of the piece.
    pub fn brackets(self) -> [char; 2] {
        match self {
            Mark::None => [' ', ' '],
            Mark::LastMove => ['(', ')'],
            Mark::Converted => ['<', '>'],
            Mark::Check => ['!', '!'],
            Mark::Selected => ['[', ']'],
            Mark::Destination => ['*', '*'],
        }
    }
}

/// The files from left to right, and the ranks from top to bottom.
pub fn files_and_ranks(size: u8, bottom: Side) -> [Vec<u8>; 2] {
    let (rising, falling) = ((0..size).collect(), (0..size).rev().collect());
    if bottom.index() == 0 { [rising, falling] } else { [falling, rising] }
}
