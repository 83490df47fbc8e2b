//! The flags that choose a first position, which several commands share.

use clap::Args;
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::{Game, Side};
use tabuleiro_words::values;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Start {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) position: Option<String>,
    #[arg(long)]
    pub(crate) chess960: bool,
    #[arg(long, value_name = "N", value_parser = values::size, allow_negative_numbers = true)]
    pub(crate) size: Option<u64>,
    #[arg(long, value_name = "SIDE", value_parser = values::side)]
    pub(crate) first: Option<Side>,
}

impl Start {
    pub(crate) fn create(&self, game: Game) -> Create {
        let chess960 = self.chess960.then_some(true);
        Create { position: self.position.clone(), chess960, size: self.size, first: self.first, ..Create::new(game) }
    }
}
