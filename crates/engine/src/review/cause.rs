//! Why a move is bad or good, with the line that proves it.

use tabuleiro_rules::{Move, Reason, Role};

use crate::tactics::Tactic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub kind: Kind,
    /// Best play from the position before the move. It starts with a better move if something was missed, and otherwise
    /// with the move itself. It ends with the game, or where nothing is left to take back.
    pub line: Vec<Move>,
    /// The idea that wins the material or the game. Its `ply` counts along `line`.
    pub tactic: Option<Tactic>,
}

/// A mate, or in Cruzes a forced win, comes with its length in the winner's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    AllowedMate(u32),
    MissedMate(u32),
    FoundMate(u32),
    LostMaterial(Haul),
    MissedMaterial(Haul, Missed),
    WonMaterial(Haul),
    AllowedDraw(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missed {
    /// The move that was played wins nothing.
    Chance,
    /// The better move takes back the piece that has just captured.
    Recapture,
    /// The move that was played wins something, but less.
    More,
}

/// What one side comes out of a line with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haul {
    /// Net of what it gave. In Cruzes, the pieces that it has gained.
    pub points: u32,
    /// The chess pieces that it took and those that it gave, the most valuable first, leaving out even trades.
    /// Both are empty if they would not add up to `points`, as after a promotion.
    pub taken: Vec<Role>,
    pub given: Vec<Role>,
}

impl Kind {
    pub fn code(&self) -> &'static str {
        match self {
            Kind::AllowedMate(_) => "allowed-mate",
            Kind::MissedMate(_) => "missed-mate",
            Kind::FoundMate(_) => "found-mate",
            Kind::LostMaterial(_) => "lost-material",
            Kind::MissedMaterial(..) => "missed-material",
            Kind::WonMaterial(_) => "won-material",
            Kind::AllowedDraw(_) => "allowed-draw",
        }
    }

    pub fn points(&self) -> u32 {
        match self {
            Kind::LostMaterial(haul) | Kind::MissedMaterial(haul, _) | Kind::WonMaterial(haul) => haul.points,
            _ => 0,
        }
    }
}
