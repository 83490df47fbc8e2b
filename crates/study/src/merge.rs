//! Edits from two tabs. They name nodes by path, so most apply in any order; this says which do not.

use tabuleiro_rules::pgn::Path;

/// What an edit does at its node. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Adds moves, or changes their order.
    Grow = 0,
    Comment = 1,
    Signs = 2,
    Shapes = 3,
    /// Deletes or replaces the node and all that follows it.
    Cut = 4,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Touch {
    pub kind: Kind,
    pub path: Path,
}

/// Where an edit comes from.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// A random number for each open page, and the edit's own among that page's. An edit that is sent twice counts once.
    pub tab: i64,
    pub number: i64,
    /// The version of the chapter that its author was looking at. `None` overrides whatever came since.
    pub seen: Option<i64>,
}

impl Kind {
    pub(crate) const ALL: [Kind; 5] = [Kind::Grow, Kind::Comment, Kind::Signs, Kind::Shapes, Kind::Cut];
}

impl Touch {
    /// Whether this edit could undo another, which its author has not seen.
    pub(crate) fn undoes(&self, unseen: &Touch) -> bool {
        let was_replaced = unseen.kind == Kind::Cut && self.path.starts_with(&unseen.path);
        match self.kind {
            Kind::Grow => false,
            Kind::Cut => was_replaced || unseen.path.starts_with(&self.path),
            Kind::Comment | Kind::Signs | Kind::Shapes => was_replaced || self == unseen,
        }
    }
}
