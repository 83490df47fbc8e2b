//! The handicaps that make a game between unequal players fair.

/// A handicap that the stronger player may give, with [`Draft::with_odds`](crate::Draft::with_odds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Odds {
    /// Playing without the f-pawn.
    Pawn,
    /// Without the knight nearer the a-file.
    Knight,
    /// Without the rook nearer the a-file.
    Rook,
    /// Without the queen.
    Queen,
    /// The piece on the a-file starts on the other team.
    Conversion,
}

impl Odds {
    pub(crate) const ALL: [Odds; 5] = [Odds::Pawn, Odds::Knight, Odds::Rook, Odds::Queen, Odds::Conversion];

    /// The word that stands for it in JSON.
    pub const fn code(self) -> &'static str {
        match self {
            Odds::Pawn => "pawn",
            Odds::Knight => "knight",
            Odds::Rook => "rook",
            Odds::Queen => "queen",
            Odds::Conversion => "conversion",
        }
    }
}
