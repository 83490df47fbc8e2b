//! The flags that choose how a game is shown in the terminal.

use clap::Args;
use tabuleiro_console::front::{Look, Pieces};
use tabuleiro_terminal::screen;

#[derive(Args)]
pub(super) struct Display {
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "unicode|letters")]
    pieces: Option<Pieces>,
}

impl Display {
    pub(super) fn is_full_screen(&self) -> bool {
        !self.plain && screen::is_possible()
    }

    pub(super) fn look(&self) -> Look {
        Look::of_terminal(self.pieces)
    }
}
