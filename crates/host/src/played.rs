//! A game's moves and clocks, for whoever writes it down.

use tabuleiro_rules::Match;

use crate::{protocol::TimeControl, referee::Referee};

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub game: Match,
    pub time_control: Option<[TimeControl; 2]>,
    /// Milliseconds on both clocks after each move; empty without clocks.
    pub clocks: Vec<[u64; 2]>,
}

impl From<Referee> for Played {
    fn from(referee: Referee) -> Played {
        Played {
            time_control: referee.settings.clock.map(|clock| [0, 1].map(|side| clock.of(side))),
            clocks: referee.clock.map(|clock| clock.after_moves().to_vec()).unwrap_or_default(),
            game: referee.game,
        }
    }
}
