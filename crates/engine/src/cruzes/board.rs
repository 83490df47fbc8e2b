//! A Cruzes board that makes and unmakes moves in place, for the search.

use arrayvec::ArrayVec;
use tabuleiro_rules::{Move, Position, Square};

/// A cell holds its team's [`Side::index`](tabuleiro_rules::Side::index), or one of these.
const EMPTY: u8 = 2;
const WALL: u8 = 3;
/// Owning one more piece than the opponent. A conversion changes the difference by two.
const PIECE: i32 = 200;
/// Each legal move.
const MOBILITY: i32 = 4;

/// A piece, by its place in the list, and the cell that it goes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) piece: u8,
    pub(super) to: u16,
}

pub(super) struct Undo {
    from: u16,
    converted: ArrayVec<usize, 4>,
    key: u64,
    shapes: Option<[i32; 2]>,
}

/// A wall round the board saves testing for its edges.
pub(super) struct Board {
    pub(super) size: usize,
    width: usize,
    cells: Vec<u8>,
    /// Each cell's file and rank.
    pub(super) spots: Vec<[u8; 2]>,
    /// Each piece's cell.
    pub(super) pieces: Vec<u16>,
    pub(super) counts: [i32; 2],
    pub(super) turn: usize,
    pub(super) key: u64,
    /// The sum of the pieces' [shapes](Board::shapes_of), for a player who knows them.
    pub(super) shapes: Option<[i32; 2]>,
}

fn cell_of(square: Square, width: usize) -> usize {
    (usize::from(square.rank()) + 1) * width + usize::from(square.file()) + 1
}

/// The key that a board of this position would have.
pub(super) fn key(position: &Position) -> u64 {
    let width = usize::from(position.size()) + 2;
    let keys =
        position.pieces().into_iter().map(|(square, piece)| key_of(cell_of(square, width), piece.side().index()));
    keys.fold(position.turn().index() as u64, |all, key| all ^ key)
}

fn key_of(cell: usize, team: usize) -> u64 {
    fastrand::Rng::with_seed((cell * 2 + team) as u64 * 0x1_0001).u64(..)
}

impl Board {
    pub(super) fn new(position: &Position, knows_shapes: bool) -> Board {
        let size = usize::from(position.size());
        let turn = position.turn().index();
        let width = size + 2;
        let is_inside = |cell: usize| (1..=size).contains(&(cell % width)) && (1..=size).contains(&(cell / width));
        let cells = (0..width * width).map(|cell| if is_inside(cell) { EMPTY } else { WALL }).collect();
        let spots =
            (0..width * width).map(|cell| [cell % width, cell / width].map(|line| line.saturating_sub(1) as u8));
        let (spots, key, shapes) = (spots.collect(), key(position), knows_shapes.then_some([0; 2]));
        let mut board = Board { size, width, cells, spots, pieces: Vec::new(), counts: [0; 2], turn, key, shapes };
        for (square, piece) in position.pieces() {
            let cell = cell_of(square, width);
            let team = piece.side().index();
            board.cells[cell] = team as u8;
            board.pieces.push(cell as u16);
            board.counts[team] += 1;
            board.add_shapes(board.pieces.len() - 1, 1);
        }
        board
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn team_at(&self, cell: u16) -> usize {
        self.cells[usize::from(cell)].into()
    }

    /// In the moves of a team on an empty board, or near enough.
    pub(super) fn distance(&self, a: usize, b: usize, team: usize) -> usize {
        let [files, ranks] = [0, 1].map(|axis| usize::from(self.spots[a][axis].abs_diff(self.spots[b][axis])));
        if team == 0 { files + ranks } else { files.max(ranks) }
    }

    pub(super) fn coordinates(&self, step: Step) -> Move {
        let square = |cell: u16| Square::new(self.spots[usize::from(cell)][0], self.spots[usize::from(cell)][1]);
        Move::new(square(self.pieces[usize::from(step.piece)]), square(step.to))
    }

    fn neighbours(&self, cell: u16, team: usize) -> [usize; 4] {
        let cell = usize::from(cell);
        let width = self.width;
        if team == 0 {
            [cell + width, cell + 1, cell - 1, cell - width]
        } else {
            [cell + width + 1, cell + width - 1, cell - width + 1, cell - width - 1]
        }
    }

    /// The lead of the team to move in pieces and in moves, and whether the game goes on.
    pub(super) fn count(&self) -> (i32, bool) {
        let (team, enemy) = (self.turn, 1 - self.turn);
        let mut freedom = [0; 2];
        for &cell in &self.pieces {
            let owner = self.team_at(cell);
            freedom[owner] +=
                self.neighbours(cell, owner).map(|next| i32::from(self.cells[next] == EMPTY)).iter().sum::<i32>();
        }
        let lead = PIECE * (self.counts[team] - self.counts[enemy]) + MOBILITY * (freedom[team] - freedom[enemy]);
        (lead, freedom[team] > 0 && self.counts[enemy] > 0)
    }

    /// Visits each move with the number of pieces that it converts.
    pub(super) fn each_step(&self, mut visit: impl FnMut(Step, usize)) {
        let team = self.turn;
        let enemy = 1 - self.turn as u8;
        for (piece, &from) in self.pieces.iter().enumerate().filter(|&(_, &cell)| self.team_at(cell) == team) {
            for to in self.neighbours(from, team).into_iter().filter(|&to| self.cells[to] == EMPTY) {
                let converts =
                    self.neighbours(to as u16, team).into_iter().filter(|&next| self.cells[next] == enemy).count();
                visit(Step { piece: piece as u8, to: to as u16 }, converts);
            }
        }
    }

    pub(super) fn make(&mut self, step: Step) -> Undo {
        let team = self.turn;
        let enemy = 1 - self.turn;
        let (key, shapes) = (self.key, self.shapes);
        self.add_shapes(step.piece.into(), -1);
        let from = self.put(step);
        self.add_shapes(step.piece.into(), 1);
        let converted: ArrayVec<_, 4> =
            self.neighbours(step.to, team).into_iter().filter(|&next| usize::from(self.cells[next]) == enemy).collect();
        for &cell in &converted {
            let piece = self.pieces.iter().position(|&at| usize::from(at) == cell).unwrap_or_default();
            self.add_shapes(piece, -1);
            self.convert(&[cell], team);
            self.add_shapes(piece, 1);
        }
        self.key ^= 1 ^ key_of(from.into(), team) ^ key_of(step.to.into(), team);
        self.key ^= converted.iter().fold(0, |key, &cell| key ^ key_of(cell, 0) ^ key_of(cell, 1));
        self.turn = enemy;
        Undo { from, converted, key, shapes }
    }

    pub(super) fn unmake(&mut self, step: Step, undo: &Undo) {
        self.convert(&undo.converted, self.turn);
        self.put(Step { to: undo.from, ..step });
        self.turn = 1 - self.turn;
        (self.key, self.shapes) = (undo.key, undo.shapes);
    }

    fn add_shapes(&mut self, piece: usize, sign: i32) {
        if let Some(sums) = self.shapes {
            let own = self.shapes_of(piece);
            self.shapes = Some([0, 1].map(|turn| sums[turn] + sign * own[turn]));
        }
    }

    /// Returns the cell that the piece left.
    fn put(&mut self, step: Step) -> u16 {
        let from = std::mem::replace(&mut self.pieces[usize::from(step.piece)], step.to);
        self.cells.swap(from.into(), step.to.into());
        from
    }

    fn convert(&mut self, cells: &[usize], team: usize) {
        for &cell in cells {
            self.cells[cell] = team as u8;
        }
        self.counts[team] += cells.len() as i32;
        self.counts[1 - team] -= cells.len() as i32;
    }
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::*;

    #[test]
    fn it_plays_as_the_rules_do() {
        let mut dice = fastrand::Rng::with_seed(8);
        for size in [5, 7, 9].repeat(10) {
            let mut position = Setup::new(Game::Cruzes).size(size).start().unwrap();
            let mut board = Board::new(&position, true);
            while let Some(next) = dice.choice(position.legal_moves()).filter(|_| position.move_number() < 200) {
                let mut steps = Vec::new();
                board.each_step(|step, _| steps.push(step));
                assert_eq!(steps.len(), position.legal_moves().len());
                let step = steps.into_iter().find(|&step| board.coordinates(step) == next).unwrap();
                let undo = board.make(step);
                board.unmake(step, &undo);
                board.make(step);
                position = position.play(next).unwrap().0;
                let fresh = Board::new(&position, true);
                assert_eq!((&board.cells, board.key, board.counts), (&fresh.cells, fresh.key, fresh.counts));
                assert_eq!(board.shapes, fresh.shapes);
            }
        }
    }
}
