//! One picture of an exercise: the board, and all that is drawn on it.

use tabuleiro_host::protocol::View;
use tabuleiro_rules::{
    Match, Role, Square,
    internals::Bitboard,
    pgn::{Shape, ShapeColor},
};

use crate::reach::{attackers, reach};

#[derive(Clone, Debug)]
pub struct Frame {
    pub view: View,
    pub stars: Vec<Square>,
    pub rocks: Vec<Square>,
    /// The empty squares around a king that is mated or stalemated.
    pub barred: Vec<Square>,
    /// The square that is to be found by its name.
    pub wanted: Option<Square>,
    pub shapes: Vec<Shape>,
}

impl Frame {
    /// A game as it stands, with an arrow for each check.
    pub(crate) fn of(game: &Match) -> Frame {
        let position = game.position();
        let (pieces, turn) = (position.pieces(), position.turn());
        let checks = position.checked_king().into_iter().flat_map(|king| {
            attackers(&pieces, king, turn.opponent()).into_iter().map(move |checker| danger(checker, king))
        });
        let is_stuck = !position.is_diagram() && position.legal_moves().is_empty();
        let king =
            pieces.iter().find(|(_, piece)| is_stuck && piece.side() == turn && piece.role() == Some(Role::King));
        let around = king.into_iter().flat_map(|&(square, king)| reach(king, square, Bitboard::EMPTY));
        Frame {
            view: View::of(game),
            stars: Vec::new(),
            rocks: Vec::new(),
            barred: around.map(Square::from).filter(|&square| position.piece_at(square).is_none()).collect(),
            wanted: None,
            shapes: checks.collect(),
        }
    }

    pub(crate) fn with(mut self, shapes: impl IntoIterator<Item = Shape>) -> Frame {
        for shape in shapes {
            if !self.shapes.contains(&shape) {
                self.shapes.push(shape);
            }
        }
        self
    }
}

/// A red arrow, or a red ring if the two squares are one.
pub(crate) fn danger(from: Square, to: Square) -> Shape {
    Shape::new(ShapeColor::Red, from, to)
}

/// The same in green.
pub(crate) fn guide(from: Square, to: Square) -> Shape {
    Shape::new(ShapeColor::Green, from, to)
}
