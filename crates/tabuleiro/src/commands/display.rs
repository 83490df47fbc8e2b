//! The flags that choose how a game is shown in the terminal.

use clap::Args;
use tabuleiro_console::front::Pieces;

#[derive(Args)]
pub(super) struct Display {
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "unicode|letters")]
    pieces: Option<Pieces>,
}

impl Display {
    pub(super) fn chosen(&self) -> tabuleiro_terminal::Display {
        tabuleiro_terminal::Display { plain: self.plain, pieces: self.pieces }
    }
}
