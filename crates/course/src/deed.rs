//! The kinds of single move that an exercise can ask for.

use tabuleiro_rules::{Change, Position, Role};

use crate::{material::ending, reach::attackers, tablebase::moves_to_mate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Check,
    /// The three ways out of check.
    Flee,
    Block,
    TakeChecker,
    Castle,
    EnPassant,
    Promote,
    /// A pawn goes to one of the four middle squares.
    Centre,
    /// A knight or a bishop leaves its first rank, and not for the edge.
    Develop,
    Stalemate,
    /// A won ending of three pieces stays won.
    KeepWin,
}

const CODES: [(Deed, &str); 11] = [
    (Deed::Check, "check"),
    (Deed::Flee, "flee"),
    (Deed::Block, "block"),
    (Deed::TakeChecker, "take-checker"),
    (Deed::Castle, "castle"),
    (Deed::EnPassant, "en-passant"),
    (Deed::Promote, "promote"),
    (Deed::Centre, "centre"),
    (Deed::Develop, "develop"),
    (Deed::Stalemate, "stalemate"),
    (Deed::KeepWin, "keep-win"),
];

impl Deed {
    pub(crate) fn of(code: &str) -> Option<Deed> {
        CODES.iter().find(|&&(_, known)| known == code).map(|&(deed, _)| deed)
    }

    pub(crate) fn code(self) -> &'static str {
        CODES[self as usize].1
    }

    pub(crate) fn is_done(self, before: &Position, change: &Change, after: &Position) -> bool {
        let (played, role) = (change.played(), change.piece().role());
        let (from, to) = (played.from(), played.to());
        let captured = change.captured().map(|(square, _)| square);
        let checkers = before.checked_king().map(|king| attackers(&before.pieces(), king, after.turn()));
        match self {
            Deed::Check => after.checked_king().is_some(),
            Deed::Flee => role == Some(Role::King),
            Deed::Block => role != Some(Role::King) && captured.is_none(),
            Deed::TakeChecker => captured.zip(checkers).is_some_and(|(square, checkers)| checkers.contains(&square)),
            Deed::Castle => change.castled().is_some(),
            Deed::EnPassant => captured.is_some_and(|square| square != to),
            Deed::Promote => played.promotion().is_some(),
            Deed::Centre => role == Some(Role::Pawn) && [to.file(), to.rank()].iter().all(|n| (3..=4).contains(n)),
            Deed::Develop => {
                let is_minor = matches!(role, Some(Role::Knight | Role::Bishop));
                is_minor && [0, 7].contains(&from.rank()) && (1..7).contains(&to.file())
            }
            Deed::Stalemate => ending(after) == Some(None),
            Deed::KeepWin => moves_to_mate(after).is_some(),
        }
    }
}
