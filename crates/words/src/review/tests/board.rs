//! Facts about a board, worked out square by square and with none of the engine's code.

use tabuleiro_rules::{Match, Move, Position, Role, Side, Square};

pub(super) fn after(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(start.clone(), |position, &next| position.play(next).unwrap().0)
}

pub(super) fn worth(board: &Position, at: Square) -> i32 {
    board.piece_at(at).unwrap().role().map_or(1, |role| if role == Role::King { 100 } else { role.points() as i32 })
}

/// In Cruzes only a side's own pieces count, since each that it gains is one that the other loses.
pub(super) fn material(board: &Position, side: Side) -> i32 {
    let each = board.pieces().into_iter().map(|(_, piece)| match (piece.role(), piece.side() == side) {
        (Some(role), is_own) => role.points() as i32 * if is_own { 1 } else { -1 },
        (None, is_own) => is_own.into(),
    });
    each.sum()
}

/// What the side to move can win by captures on one square.
pub(super) fn exchange(board: &Position, at: Square) -> i32 {
    let gain = |next: Move| {
        let then = after(board, &[next]);
        material(&then, board.turn()) - material(board, board.turn()) - exchange(&then, at)
    };
    board.legal_moves().into_iter().filter(|next| next.to() == at).map(gain).fold(0, i32::max)
}

/// Whether the chess piece on `from` attacks `to`, looking through the squares in `through`.
pub(super) fn attacks(board: &Position, from: Square, to: Square, through: &[Square]) -> bool {
    let piece = board.piece_at(from).unwrap();
    let (x, y) = (i32::from(to.file()) - i32::from(from.file()), i32::from(to.rank()) - i32::from(from.rank()));
    let (steps, is_straight, is_diagonal) = (x.abs().max(y.abs()), (x == 0) != (y == 0), x != 0 && x.abs() == y.abs());
    let on_way = |step: i32| {
        Square::new(
            (i32::from(from.file()) + step * x.signum()) as u8,
            (i32::from(from.rank()) + step * y.signum()) as u8,
        )
    };
    let is_open = || (1..steps).map(on_way).all(|at| board.piece_at(at).is_none() || through.contains(&at));
    match piece.role().unwrap() {
        Role::Pawn => x.abs() == 1 && y == if piece.side() == Side::White { 1 } else { -1 },
        Role::Knight => (x * y).abs() == 2,
        Role::King => steps == 1,
        Role::Bishop => is_diagonal && is_open(),
        Role::Rook => is_straight && is_open(),
        Role::Queen => (is_straight || is_diagonal) && is_open(),
    }
}

pub(super) fn attackers(board: &Position, side: Side, to: Square, through: &[Square]) -> Vec<Square> {
    let own = board.pieces().into_iter().filter(|(_, piece)| piece.side() == side).map(|(at, _)| at);
    own.filter(|&from| attacks(board, from, to, through)).collect()
}

pub(super) fn winner(board: &Position) -> Option<Side> {
    Match::new(board.clone()).outcome()?.winner()
}

/// Whether `side` wins within so many plies, whatever the other does.
pub(super) fn forces_win(board: &Position, side: Side, plies: usize) -> bool {
    if plies == 0 || Match::new(board.clone()).outcome().is_some() {
        return winner(board) == Some(side);
    }
    let wins = |next: Move| forces_win(&after(board, &[next]), side, plies - 1);
    let mut moves = board.legal_moves().into_iter();
    if board.turn() == side { moves.any(wins) } else { moves.all(wins) }
}
