//! How a game ends.

use crate::{Side, codes::codes};

/// Why a game ended, or why a draw may be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The king is in check and cannot escape.
    Checkmate,
    /// The chess player to move has no move and is not in check.
    Stalemate,
    /// Neither side can ever mate.
    DeadPosition,
    /// A chess position occurred five times.
    Fivefold,
    /// Each side made 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// A position occurred three times, and a player claimed the draw.
    Repetition,
    /// Each side made 50 moves with no capture or pawn move, and a player claimed the draw.
    FiftyMoves,
    /// One Cruzes team owns every piece.
    AllConverted,
    /// The Cruzes team to move has no move.
    NoMoves,
    /// Each Cruzes team made 10 × n moves with no conversion, and a player claimed the draw.
    NoProgress,
    /// A player gave up.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// A player ran out of time.
    Timeout,
    /// A player left and did not come back.
    Abandonment,
    /// A program broke the rules of a tournament.
    Forfeit,
    /// The game grew as long as its host allows.
    MoveLimit,
    /// The result comes from a record that does not say why.
    Recorded,
    /// In pawn wars, a pawn reached the far rank.
    FarRank,
    /// In pawn wars, one side has no pawn left.
    AllCaptured,
    /// In pawn wars, the side to move has pawns, and none can move.
    AllBlocked,
}

codes!(Reason {
    Checkmate => "checkmate",
    Stalemate => "stalemate",
    DeadPosition => "dead-position",
    Fivefold => "fivefold",
    SeventyFiveMoves => "seventy-five-moves",
    Repetition => "repetition",
    FiftyMoves => "fifty-moves",
    AllConverted => "all-converted",
    NoMoves => "no-moves",
    NoProgress => "no-progress",
    Resignation => "resignation",
    Agreement => "agreement",
    Timeout => "timeout",
    Abandonment => "abandonment",
    Forfeit => "forfeit",
    MoveLimit => "move-limit",
    Recorded => "recorded",
    FarRank => "far-rank",
    AllCaptured => "all-captured",
    AllBlocked => "all-blocked",
});

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    winner: Option<Side>,
    reason: Reason,
}

impl Outcome {
    /// A win for a side, or a draw if there is none.
    pub const fn new(winner: Option<Side>, reason: Reason) -> Outcome {
        Outcome { winner, reason }
    }

    /// Who won; `None` in a draw.
    pub const fn winner(self) -> Option<Side> {
        self.winner
    }

    /// Why the game ended.
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// `1-0` if white or plus won, `0-1` if black or cross did, else `1/2-1/2`.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(side) => ["1-0", "0-1"][side.index()],
            None => "1/2-1/2",
        }
    }
}
