//! What the other end can show: colour, chess figures, and how many columns.

use std::io;

use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;
use tabuleiro_rules::{Piece, Role};
use tabuleiro_words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pieces {
    Unicode,
    Letters,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub colour: bool,
    pub pieces: Pieces,
    /// `usize::MAX` when nothing needs wrapping.
    pub width: usize,
}

impl Look {
    /// Without colour the default is letters: on a dark terminal the hollow white figures would look black.
    pub fn of_terminal(pieces: Option<Pieces>) -> Look {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // The Linux console's font has no chess figures.
        let has_figures = colour && std::env::var("TERM").as_deref() != Ok("linux");
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(usize::MAX, |(width, _)| width.0.into());
        Look { colour, pieces: pieces.unwrap_or(if has_figures { Pieces::Unicode } else { Pieces::Letters }), width }
    }
}

impl Pieces {
    pub fn other(self) -> Pieces {
        if self == Pieces::Letters { Pieces::Unicode } else { Pieces::Letters }
    }

    /// For where the ink's colour tells the sides apart: both have the filled figures.
    pub fn solid(self, piece: Piece, language: Language) -> String {
        let role = piece.role().filter(|_| self == Pieces::Unicode);
        role.map_or_else(|| self.symbol(piece, language), |role| figure(role)[1].to_owned())
    }

    /// A piece in one column.
    pub fn symbol(self, piece: Piece, language: Language) -> String {
        let side = piece.side().index();
        match (piece.role(), self) {
            (None, _) => ["+", "x"][side].to_owned(),
            (Some(role), Pieces::Letters) if side == 0 => language.letters().letter(role).to_string(),
            (Some(role), Pieces::Letters) => language.letters().letter(role).to_ascii_lowercase().to_string(),
            (Some(role), Pieces::Unicode) => figure(role)[side].to_owned(),
        }
    }
}

/// White, then black. The selector after the black pawn keeps it from turning into an emoji.
fn figure(role: Role) -> [&'static str; 2] {
    match role {
        Role::Pawn => ["♙", "♟\u{fe0e}"],
        Role::Knight => ["♘", "♞"],
        Role::Bishop => ["♗", "♝"],
        Role::Rook => ["♖", "♜"],
        Role::Queen => ["♕", "♛"],
        Role::King => ["♔", "♚"],
    }
}
