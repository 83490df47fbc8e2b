//! Who is due which colour, and who gets it (C.04.3, article 5).

use crate::{card::Cell, model::Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    Mild,
    Strong,
    Absolute,
}

/// The colours of a player's played rounds.
#[derive(Clone, Debug)]
pub(crate) struct Colours {
    pub(crate) history: Vec<Colour>,
    /// Whites minus Blacks.
    pub(crate) difference: i32,
    pub(crate) due: Option<(Colour, Strength)>,
}

/// The rule that settled a pair's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    NoClash,
    Stronger,
    LastDifference,
    Rank,
    Lot,
}

impl Colours {
    pub(crate) fn of(card: &[Cell]) -> Colours {
        let played = card.iter().filter(|cell| cell.is_meeting());
        let history: Vec<_> = played.filter_map(|cell| Some(cell.games().next()?.0)).collect();
        let difference: i32 = history.iter().map(|&colour| sign(colour)).sum();
        let fewer = if difference > 0 { Colour::Black } else { Colour::White };
        let due = match history[..] {
            [] => None,
            _ if difference.abs() >= 2 => Some((fewer, Strength::Absolute)),
            [.., before, last] if before == last => Some((last.other(), Strength::Absolute)),
            _ if difference != 0 => Some((fewer, Strength::Strong)),
            [.., last] => Some((last.other(), Strength::Mild)),
        };
        Colours { history, difference, due }
    }

    /// If both are due the same colour, the strength of the weaker claim.
    pub(crate) fn clash(&self, other: &Colours) -> Option<Strength> {
        let ((mine, my_strength), (theirs, their_strength)) = (self.due?, other.due?);
        (mine == theirs).then(|| my_strength.min(their_strength))
    }

    pub(crate) fn unbalanced_by(&self, colour: Colour) -> bool {
        (self.difference + sign(colour)).abs() > 2
    }

    pub(crate) fn third_running(&self, colour: Colour) -> bool {
        self.history.ends_with(&[colour; 2])
    }

    /// The colour of this player against a worse-ranked one. `by_lot` is theirs if neither has played.
    pub(crate) fn against(&self, lower: &Colours, by_lot: Colour) -> (Colour, Rule) {
        let (mine, theirs) = match (self.due, lower.due) {
            (None, None) => return (by_lot, Rule::Lot),
            (None, Some((theirs, _))) => return (theirs.other(), Rule::NoClash),
            (Some(mine), Some(theirs)) if mine.0 == theirs.0 => (mine, theirs),
            (Some((mine, _)), _) => return (mine, Rule::NoClash),
        };
        let claim =
            |strength, of: &Colours| (strength, if strength == Strength::Absolute { of.difference.abs() } else { 0 });
        let (my_claim, their_claim) = (claim(mine.1, self), claim(theirs.1, lower));
        if my_claim != their_claim {
            return (if my_claim > their_claim { mine.0 } else { mine.0.other() }, Rule::Stronger);
        }
        let differing = self.history.iter().rev().zip(lower.history.iter().rev()).find(|(mine, theirs)| mine != theirs);
        differing.map_or((mine.0, Rule::Rank), |(_, &theirs)| (theirs, Rule::LastDifference))
    }
}

fn sign(colour: Colour) -> i32 {
    if colour == Colour::White { 1 } else { -1 }
}
