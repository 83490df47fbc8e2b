//! The games, and the sides that play them.

use crate::codes::codes;

/// A game that Tabuleiro knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Chess by the FIDE Laws, Chess960 included.
    Chess,
    /// The Brazilian game of + against x.
    Cruzes,
    /// Pawn wars: chess with pawns alone, won by the first to reach the far rank.
    Pawns,
}

codes!(Game { Chess => "chess", Cruzes => "cruzes", Pawns => "pawns" });

impl Game {
    /// Every game.
    pub const ALL: &[Game] = &[Game::Chess, Game::Cruzes, Game::Pawns];

    /// The two sides. The first starts on rank 1, and its win is written `1-0`.
    pub const fn sides(self) -> [Side; 2] {
        match self {
            Game::Chess | Game::Pawns => [Side::White, Side::Black],
            Game::Cruzes => [Side::Plus, Side::Cross],
        }
    }

    /// Whether this is one of the game's two sides. Games may share them.
    pub fn has_side(self, side: Side) -> bool {
        self.sides().contains(&side)
    }
}

/// A colour in chess and pawn wars, or a team in Cruzes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Side {
    /// The white chess pieces.
    White,
    /// The black chess pieces.
    Black,
    /// The Cruzes team that moves along ranks and files.
    Plus,
    /// The Cruzes team that moves along diagonals.
    Cross,
}

codes!(Side { White => "white", Black => "black", Plus => "plus", Cross => "cross" });

impl Side {
    /// The side that this one plays against.
    pub const fn opponent(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
            Side::Plus => Side::Cross,
            Side::Cross => Side::Plus,
        }
    }

    /// The first game that has this side. Others may share it, so ask [`Position::game`](crate::Position::game) what
    /// is being played.
    pub const fn game(self) -> Game {
        self.first_game()
    }

    pub(crate) const fn first_game(self) -> Game {
        match self {
            Side::White | Side::Black => Game::Chess,
            Side::Plus | Side::Cross => Game::Cruzes,
        }
    }

    /// This side's place in [`Game::sides`]: 0 or 1.
    pub const fn index(self) -> usize {
        match self {
            Side::White | Side::Plus => 0,
            Side::Black | Side::Cross => 1,
        }
    }
}
