//! Why a round cannot be paired, and the rules that a caller may choose to bend.

use serde::{Deserialize, Serialize};

use crate::model::Number;

/// Which rules of a Swiss may be broken. As few pairs as possible break them, and none if none need to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Leeway {
    #[default]
    None,
    /// Players who are kept apart may meet.
    Apart,
    /// Two who must both have the same colour may meet.
    Colours,
    /// Both of those, and as a last resort a second bye or a second meeting. It always gives a pairing.
    Anything,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PairingError {
    /// No legal pairing exists. Each of these ways on gives one.
    Impossible {
        ways: Vec<Leeway>,
    },
    /// Fewer than two players are there.
    TooFewPlayers,
    /// Beyond [`MAX_PLAYERS`](crate::MAX_PLAYERS) or [`MAX_ROUNDS`](crate::MAX_ROUNDS).
    TooLarge,
    /// Every round has been paired.
    Over,
    Unfinished {
        round: usize,
        players: [Number; 2],
    },
    /// A match of a knock-out is level, and needs its `decider`.
    Undecided {
        round: usize,
        players: [Number; 2],
    },
    /// A round names a player twice, or one who does not exist.
    Misplaced {
        round: usize,
        player: Number,
    },
}

/// A rule of the Swiss that a round breaks, by leeway or by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    MetBefore {
        players: [Number; 2],
        round: usize,
    },
    KeptApart {
        players: [Number; 2],
    },
    /// A third time running with one colour, or three more games with it than with the other.
    Colour {
        player: Number,
    },
    /// The player has already had a full point without playing.
    SecondBye {
        player: Number,
    },
}
