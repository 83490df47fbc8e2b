//! What the top level knows beyond counting: what a piece is worth on its square, and beside each piece near it.
//!
//! A cross keeps to one colour and a plus changes colour at each step, so one offset between two pieces is a threat,
//! another is a trap, and a third is harmless. `tools/cruzes` learns the weights from the search's own games.

use super::{board::Board, weights::WEIGHTS};

/// Pieces further apart than this, along a rank or a file, mean nothing to each other.
const NEAR: usize = 4;
/// Offsets up to that, counting mirror images once.
const OFFSETS: usize = (NEAR + 1) * (NEAR + 2) / 2;
/// Corner, edge and inner squares, by how far they are from the two nearest edges, up to 2.
const PLACES: usize = 6;
/// A team with so few pieces is in more danger than its count shows.
const FEW: usize = 3;

/// Where each kind of feature starts: two pluses, one of each and two crosses by offset; each team on each colour by
/// place; each team's last few pieces; and having the move.
const SQUARES: usize = 3 * OFFSETS;
const REMNANTS: usize = SQUARES + 4 * PLACES;
const TURN: usize = REMNANTS + 2 * FEW;
pub const FEATURES: usize = TURN + 1;

/// Numbers each pair of distances, whichever is first.
fn unordered(a: usize, b: usize) -> usize {
    let (less, more) = (a.min(b), a.max(b));
    more * (more + 1) / 2 + less
}

impl Board {
    /// Visits the features that one piece has by itself, and with each of the first so many.
    pub(super) fn each_shape(&self, piece: usize, others: usize, mut visit: impl FnMut(usize)) {
        let team = self.team_at(self.pieces[piece]);
        let [file, rank] = self.spots[usize::from(self.pieces[piece])].map(usize::from);
        let inset = |line: usize| line.min(self.size - 1 - line).min(2);
        visit(SQUARES + (2 * team + (file + rank) % 2) * PLACES + unordered(inset(file), inset(rank)));
        for &cell in &self.pieces[..others] {
            let [other_file, other_rank] = self.spots[usize::from(cell)].map(usize::from);
            let (files, ranks) = (file.abs_diff(other_file), rank.abs_diff(other_rank));
            if (1..=NEAR).contains(&files.max(ranks)) {
                visit((team + self.team_at(cell)) * OFFSETS + unordered(files, ranks));
            }
        }
    }

    pub(super) fn whole_board_features(&self) -> impl Iterator<Item = usize> {
        let few = |team: usize| Some(self.counts[team] as usize).filter(|count| (1..=FEW).contains(count));
        (0..2).filter_map(move |team| Some(REMNANTS + team * FEW + few(team)? - 1)).chain([TURN])
    }

    /// What a piece is worth to plus, with each team to move.
    pub(super) fn shapes_of(&self, piece: usize) -> [i32; 2] {
        let mut sums = [0; 2];
        self.each_shape(piece, self.pieces.len(), |feature| {
            sums = [0, 1].map(|turn| sums[turn] + i32::from(WEIGHTS[feature][turn]))
        });
        sums
    }

    /// For the team to move.
    pub(super) fn knowledge(&self) -> i32 {
        let Some(shapes) = self.shapes else { return 0 };
        let rest: i32 = self.whole_board_features().map(|feature| i32::from(WEIGHTS[feature][self.turn])).sum();
        (shapes[self.turn] + rest) * [1, -1][self.turn]
    }
}
