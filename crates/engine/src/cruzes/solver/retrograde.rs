//! Retrograde analysis: working back from the finished games, one ply at a time.
//!
//! A position is won as soon as one move leads to a lost position, and lost once its last move is known to lead to a
//! won one. What is never reached this way is a draw.

use super::{
    placement::{COLOURINGS, Placements, index},
    value::Value,
};

const DIRECTIONS: [[(i8, i8); 4]; 2] = [[(0, 1), (1, 0), (0, -1), (-1, 0)], [(1, 1), (1, -1), (-1, -1), (-1, 1)]];
const ALL_CROSS: u8 = COLOURINGS as u8 - 1;

/// One piece's step between two placements, for every colouring at once.
struct Step {
    from: u16,
    to: u16,
    team: u8,
    /// The moving piece and the pieces that it lands next to, as bits of a colouring of `from`.
    mover: u8,
    touched: u8,
    /// Each piece's place in `to`.
    places: [u8; 6],
}

fn neighbours(square: u8, team: usize) -> impl Iterator<Item = u8> {
    DIRECTIONS[team].into_iter().filter_map(move |(files, ranks)| {
        let (file, rank) = ((square % 5).checked_add_signed(files)?, (square / 5).checked_add_signed(ranks)?);
        (file < 5 && rank < 5).then_some(rank * 5 + file)
    })
}

fn all_steps(placements: &Placements) -> Vec<Step> {
    let mut steps = Vec::new();
    for from in 0..placements.len() {
        let squares = placements.squares(from);
        for (team, piece) in (0..2).flat_map(|team| (0..6).map(move |piece| (team, piece))) {
            for landing in neighbours(squares[piece], team).filter(|square| !squares.contains(square)) {
                let mut after = squares;
                after[piece] = landing;
                let (to, places) = placements.find(after);
                let touched =
                    neighbours(landing, team).filter_map(|square| after.iter().position(|&other| other == square));
                let touched = touched.map(|other| 1 << other).sum();
                steps.push(Step {
                    from: from as u16,
                    to: to as u16,
                    team: team as u8,
                    mover: 1 << piece,
                    touched,
                    places,
                });
            }
        }
    }
    steps
}

/// The pieces that a team owns in a colouring.
fn owned(colouring: u8, team: u8) -> u8 {
    if team == 1 { colouring } else { colouring ^ ALL_CROSS }
}

fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub(super) fn solve(placements: &Placements) -> Vec<u8> {
    let steps = all_steps(placements);
    let size = index(placements.len(), 0, 0);
    let mut values = vec![Value::Draw.to_byte(); size];
    // For each position, its moves that are not yet known to lose. 0 once the position is settled.
    let mut hopes = vec![0_u8; size];
    for step in &steps {
        let first = index(step.from.into(), step.team.into(), 0);
        for colouring in 1..ALL_CROSS {
            hopes[first + usize::from(colouring)] += u8::from(owned(colouring, step.team) & step.mover != 0)
        }
    }

    // For each placement and team to move, the colourings that the last round settled.
    let mut fresh = vec![0_u64; size / COLOURINGS];
    for at in (0..size).filter(|&at| hopes[at] == 0) {
        let own = owned((at % COLOURINGS) as u8, (at / COLOURINGS % 2) as u8).count_ones();
        if own != 3 {
            values[at] = if own > 3 { Value::Win(0) } else { Value::Loss(0) }.to_byte();
            fresh[at / COLOURINGS] |= 1 << (at % COLOURINGS);
        }
    }

    while fresh.iter().any(|&colourings| colourings != 0) {
        let settled = std::mem::replace(&mut fresh, vec![0; size / COLOURINGS]);
        for step in &steps {
            let reached = index(step.to.into(), usize::from(1 - step.team), 0);
            for colouring in bits(settled[reached / COLOURINGS]) {
                let value = Value::from_byte(values[reached + usize::from(colouring)]).for_mover();
                for at in step.origins(colouring) {
                    hopes[at] = match (hopes[at], value) {
                        (0, _) => continue,
                        (left @ 2.., Value::Loss(_)) => left - 1,
                        _ => {
                            values[at] = value.to_byte();
                            fresh[at / COLOURINGS] |= 1 << (at % COLOURINGS);
                            0
                        }
                    };
                }
            }
        }
    }
    values
}

impl Step {
    /// The positions from which this step leads to a colouring. The mover's team owns all that it touched, and any of
    /// those may have been the enemy's before.
    fn origins(&self, reached: u8) -> impl Iterator<Item = usize> {
        let after: u8 = self.places.iter().enumerate().map(|(piece, place)| (reached >> place & 1) << piece).sum();
        let needed = self.mover | self.touched;
        let first = (owned(after, self.team) & needed == needed).then_some(self.touched);
        let subsets =
            std::iter::successors(first, |&converted| converted.checked_sub(1).map(|less| less & self.touched));
        subsets.map(move |converted| index(self.from.into(), self.team.into(), after ^ converted))
    }
}
