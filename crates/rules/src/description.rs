//! What each game is like, as data. Front ends draw from this, and never ask which game they are showing.

use std::ops::RangeInclusive;

use crate::{Game, Odds, Piece, Role, Side, cruzes};

/// Something that only some games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ability {
    /// A king can be in check. A forced win is a mate, and is counted in the winner's moves.
    Checks,
    /// A move can take a piece off the board.
    Captures,
    /// A move can make pieces change sides.
    Conversions,
    /// The start can be shuffled, with [`Setup::chess960`](crate::Setup::chess960).
    Chess960,
    /// Either side may start. A lot decides, unless [`Setup::first`](crate::Setup::first) does.
    FirstByLot,
    /// Other programs play it through UCI, and read its evaluations in PGN.
    Uci,
    /// A position says who may still castle.
    Castling,
    /// A position says where a pawn may be captured en passant.
    EnPassant,
}

/// A game's board, pieces, set-up options and abilities.
///
/// ```
/// use tabuleiro_rules::{Ability, Game};
///
/// let cruzes = Game::Cruzes.description();
/// assert_eq!(cruzes.sizes().take(3).collect::<Vec<_>>(), [5, 7, 9]);
/// assert!(cruzes.has(Ability::Conversions) && !cruzes.has(Ability::Captures));
/// ```
#[derive(Debug)]
pub struct Description {
    /// Its name in PGN's `Variant` tag.
    pub(crate) variant: &'static str,
    usual_size: u8,
    sizes: RangeInclusive<u8>,
    size_step: usize,
    solved_size: Option<u8>,
    pieces: Pieces,
    /// How many pieces the usual start has, by the board's size.
    pub(crate) pieces_at_start: fn(usize) -> usize,
    beginner_side: Side,
    abilities: &'static [Ability],
    odds: &'static [Odds],
}

#[derive(Debug)]
enum Pieces {
    /// Chess pieces of these kinds. The last kind stands for its side.
    Figures(&'static [Role]),
    /// One kind of piece, written with a sign for each side.
    Signs([char; 2]),
}

static CHESS: Description = Description {
    variant: "Standard",
    usual_size: 8,
    sizes: 8..=8,
    size_step: 1,
    solved_size: None,
    pieces: Pieces::Figures(&Role::ALL),
    pieces_at_start: |size| 4 * size,
    beginner_side: Side::White,
    abilities: &[
        Ability::Checks,
        Ability::Captures,
        Ability::Chess960,
        Ability::Uci,
        Ability::Castling,
        Ability::EnPassant,
    ],
    odds: &[Odds::Pawn, Odds::Knight, Odds::Rook, Odds::Queen],
};

static CRUZES: Description = Description {
    variant: "Cruzes",
    usual_size: cruzes::MIN_SIZE,
    sizes: cruzes::MIN_SIZE..=cruzes::MAX_SIZE,
    size_step: 2,
    solved_size: Some(5),
    pieces: Pieces::Signs(['+', 'x']),
    pieces_at_start: |size| size + 1,
    beginner_side: Side::Plus,
    abilities: &[Ability::Conversions, Ability::FirstByLot],
    odds: &[Odds::Conversion],
};

static PAWNS: Description = Description {
    variant: "Pawn wars",
    usual_size: 8,
    sizes: 8..=8,
    size_step: 1,
    solved_size: None,
    pieces: Pieces::Figures(&[Role::Pawn]),
    pieces_at_start: |size| 2 * size,
    beginner_side: Side::White,
    abilities: &[Ability::Captures, Ability::EnPassant],
    odds: &[Odds::Pawn],
};

impl Game {
    /// What this game is like.
    pub fn description(self) -> &'static Description {
        match self {
            Game::Chess => &CHESS,
            Game::Cruzes => &CRUZES,
            Game::Pawns => &PAWNS,
        }
    }

    /// One of each kind of piece that a side can have in this game. The last one stands for the side in a picture.
    pub fn pieces(self, side: Side) -> Vec<Piece> {
        match self.description().pieces {
            _ if !self.has_side(side) => Vec::new(),
            Pieces::Figures(roles) => roles.iter().map(|&role| Piece::new(side, Some(role))).collect(),
            Pieces::Signs(_) => vec![Piece::new(side, None)],
        }
    }

    /// The game that a text looks like a position of, even a mistyped one. `None` for any other text, such as PGN.
    pub fn of_position(text: &str) -> Option<Game> {
        let ranks = text.split_whitespace().next()?;
        if ranks.matches('/').count() >= 3 && !ranks.contains(':') && !ranks.starts_with(['[', '{', ';', '%']) {
            let has_only_pawns = ranks.chars().all(|c| !c.is_alphabetic() || "Pp".contains(c));
            return Some(match ranks.contains(['+', 'x']) {
                true => Game::Cruzes,
                false if has_only_pawns && ranks.contains('P') && ranks.contains('p') => Game::Pawns,
                false => Game::Chess,
            });
        }
        let has_only_numbers = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ",;[]{}()|".contains(c));
        has_only_numbers.then_some(Game::Chess)
    }
}

impl Description {
    /// Whether the game has this ability.
    pub fn has(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }

    /// The ranks, and files, of the board when no size is asked for.
    pub fn usual_size(&self) -> u8 {
        self.usual_size
    }

    /// Every size that [`Setup::size`](crate::Setup::size) may ask for, from the smallest.
    pub fn sizes(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        self.sizes.clone().step_by(self.size_step)
    }

    /// The size of board on which every position's exact value is known, if there is one.
    pub fn solved_size(&self) -> Option<u8> {
        self.solved_size
    }

    /// The odds that may be given, from the smallest.
    pub fn odds(&self) -> &'static [Odds] {
        self.odds
    }

    /// The side that is easier to play.
    pub fn beginner_side(&self) -> Side {
        self.beginner_side
    }

    /// Whether the pieces are chess pieces, each with a [`Role`]. Otherwise they are signs, such as + and x.
    pub fn has_figures(&self) -> bool {
        matches!(self.pieces, Pieces::Figures(_))
    }
}

impl Side {
    /// Its [pieces](Game::pieces) in the [first game](Side::game) that has it.
    pub fn pieces(self) -> Vec<Piece> {
        self.first_game().pieces(self)
    }
}

impl Piece {
    /// The piece as one character: `♔`, `♞`, `+` or `x`. The first side's figures are the hollow ones.
    pub fn symbol(self) -> char {
        const FIGURES: [[char; 6]; 2] = [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
        let side = self.side().index();
        match self.side().first_game().description().pieces {
            Pieces::Figures(_) => FIGURES[side][self.role().unwrap_or(Role::Pawn) as usize],
            Pieces::Signs(signs) => signs[side],
        }
    }
}
