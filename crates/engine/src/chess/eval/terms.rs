//! The things that the evaluation counts. Each term is a run of weights in one table, which the tuner fills.

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)+) => {
        /// Each term's name and number of weights, in the table's order.
        pub const TERMS: &[(&str, usize)] = &[$((stringify!($name), $length)),+];
        terms!(@offsets 0; $($(#[$doc])* $name: $length,)+);
    };
    (@offsets $at:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: usize = $at;
        terms!(@offsets $name + $length; $($rest)*);
    };
    (@offsets $at:expr;) => {
        pub const COUNT: usize = $at;
    };
}

terms! {
    /// By role, without the king.
    MATERIAL: 5,
    /// By role, then by rank from the piece's own side.
    RANK: 6 * 8,
    /// By role, then by file from the edge.
    FILE: 6 * 4,
    /// By role, rank and file: what the two above leave unexplained.
    SQUARE: 6 * 32,
    /// By role, for each square that the piece can safely go to.
    MOBILITY: 6,
    /// By role, for having 0, 1, 2 or 3 such squares.
    CRAMPED: 6 * 4,
    TEMPO: 1,

    ISOLATED_PAWN: 1,
    BACKWARD_PAWN: 1,
    /// An isolated or backward pawn with no enemy pawn in front to hide it.
    EXPOSED_PAWN: 1,
    DOUBLED_PAWN: 1,
    /// By rank, as are the next five.
    PAWN_BESIDE_PAWN: 8,
    DEFENDED_PAWN: 8,
    PASSED_PAWN: 8,
    PASSER_BLOCKED: 8,
    PASSER_CAN_STEP: 8,
    PASSER_HAS_FREE_WAY: 8,
    /// By rank, for each step between the pawn's next square and its own king, or the enemy's.
    PASSER_OWN_KING: 8,
    PASSER_ENEMY_KING: 8,
    PASSER_OUTRUNS_KING: 1,
    ROOK_BEHIND_PASSER: 1,

    BISHOP_PAIR: 1,
    /// For each own pawn on the bishop's colour, and again if it cannot move.
    BISHOP_PAWNS: 2,
    BISHOP_SEES_CENTRE: 1,
    /// A knight, or a bishop, that a pawn defends and no pawn can chase.
    OUTPOST: 2,
    MINOR_BEHIND_PAWN: 1,
    /// By role, for each own pawn on the board.
    WITH_PAWNS: 6,
    /// Half open, then open.
    ROOK_FILE: 2,
    /// By role, for each step from its own king.
    FAR_FROM_KING: 6,

    /// On the king's file, then beside it: by the distance to the nearest own pawn ahead, or 0 for none.
    SHELTER: 2 * 5,
    /// The same for enemy pawns.
    STORM: 2 * 5,
    /// For each square from which a queen would see the king through the pawns.
    KING_EXPOSURE: 1,
    /// By role, for each attacked square around the enemy king.
    KING_ZONE_ATTACK: 6,
    /// By how many pieces attack that zone: without a queen on the board, then with.
    KING_ATTACKERS: 2 * 5,
    /// By the number of those squares that only the king defends, while there is a queen to use them.
    KING_WEAK_SQUARES: 5,
    /// By role: a check that the enemy cannot answer by capturing.
    SAFE_CHECK: 6,

    /// By attacker (pawn, minor piece, rook), then victim; and all again for the side to move.
    THREAT: 2 * 3 * 5,
    /// An attacked and undefended pawn, or piece; and again for the side to move.
    HANGING: 2 * 2,
    PAWN_PUSH_THREAT: 1,
}
