//! The choices that come before the first move.

use crate::{Ability, Game, Position, SetupError, Side, chess, cruzes, pawns, position::AnyPosition};

/// How a game should start. Nothing is checked until [`Setup::start`].
///
/// ```
/// use tabuleiro_rules::{Game, Setup, SetupError, Side};
///
/// let start = Setup::new(Game::Cruzes).size(7).first(Side::Cross).start()?;
/// assert_eq!(start.to_string(), "x1x1x1x/7/7/7/7/7/+1+1+1+ x");
/// assert_eq!(Setup::new(Game::Cruzes).size(6).start(), Err(SetupError::EvenSize(6)));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    pub(crate) game: Game,
    pub(crate) position: Option<String>,
    pub(crate) chess960: bool,
    pub(crate) size: Option<u64>,
    pub(crate) first: Option<Side>,
    pub(crate) lot: Option<u64>,
}

impl Setup {
    /// The smallest Cruzes board, and the usual one.
    pub const MIN_SIZE: u8 = cruzes::MIN_SIZE;
    /// The largest Cruzes board.
    pub const MAX_SIZE: u8 = cruzes::MAX_SIZE;

    /// The usual start of a game.
    pub fn new(game: Game) -> Setup {
        Setup { game, position: None, chess960: false, size: None, first: None, lot: None }
    }

    /// Starts from a FEN, an EPD line, a numeric board or a Cruzes position.
    ///
    /// Underscores count as spaces, as in a web address. Of EPD's operations only `hmvc` and `fmvn` have an effect. A
    /// castling right whose king or rook is not in place is dropped, and the other rights stand.
    pub fn position(self, text: &str) -> Setup {
        let text = text.replace(['_', '\u{feff}'], " ").replace(['–', '—', '−'], "-");
        Setup { position: Some(text), ..self }
    }

    /// Plays chess with Chess960's start positions and castling.
    pub fn chess960(self, chess960: bool) -> Setup {
        Setup { chess960, ..self }
    }

    /// Plays Cruzes on a board of this many ranks.
    pub fn size(self, size: u64) -> Setup {
        Setup { size: Some(size), ..self }
    }

    /// Says who moves first in Cruzes, or on a numeric board.
    pub fn first(self, side: Side) -> Setup {
        Setup { first: Some(side), ..self }
    }

    /// Gives the random number that settles what is left to chance: who starts in Cruzes, and the Chess960 array
    /// (this number modulo 960). Without one, plus starts and the array is the usual one.
    pub fn lot(self, number: u64) -> Setup {
        Setup { lot: Some(number), ..self }
    }

    /// Whether the lot decides who moves first.
    pub fn draws_first_by_lot(&self) -> bool {
        self.game.description().has(Ability::FirstByLot) && self.position.is_none() && self.first.is_none()
    }

    /// The first position, if the rules accept these choices.
    pub fn start(&self) -> Result<Position, SetupError> {
        self.start_with_warning().map(|(position, _)| position)
    }

    /// Like [`start`](Setup::start), but a well-written board that cannot be played from, such as one without kings,
    /// gives a [diagram](Position::is_diagram).
    pub fn diagram(&self) -> Result<Position, SetupError> {
        use SetupError::{KingCount, PawnOnEdge, PieceCount, TooManyPieces, WaitingInCheck};
        let diagram = |draft| Position(AnyPosition::Diagram(draft));
        match (self.start(), &self.position) {
            (Err(error @ (KingCount(..) | TooManyPieces(_) | PawnOnEdge(_) | WaitingInCheck(_))), Some(text)) => {
                chess::read_diagram(self.game, text).map(diagram).or(Err(error))
            }
            (Err(PieceCount { .. }), Some(text)) => cruzes::read_diagram(text, self.first).map(diagram),
            (start, _) => start,
        }
    }

    /// The first position, and the first castling right that was dropped from it.
    pub(crate) fn start_with_warning(&self) -> Result<(Position, Option<SetupError>), SetupError> {
        if let Some(side) = self.first.filter(|side| !self.game.has_side(*side)) {
            return Err(SetupError::WrongSide(self.game, side));
        }
        let described = self.game.description();
        if described.sizes().len() == 1 && self.size.is_some_and(|size| size != u64::from(described.usual_size())) {
            return Err(SetupError::NoSuchOption(self.game, "size"));
        }
        if self.chess960 && !described.has(Ability::Chess960) {
            return Err(SetupError::NoSuchOption(self.game, "chess960"));
        }
        let (position, warning) = match (self.game, &self.position) {
            (Game::Chess, None) => (AnyPosition::Chess(chess::start(self.chess960, self.lot)), None),
            (Game::Chess, Some(text)) => {
                let (position, warning) = chess::read(text, self.first, self.chess960)?;
                (AnyPosition::Chess(position), warning)
            }
            (Game::Cruzes, None) => (AnyPosition::Cruzes(cruzes::start(self.size, self.first, self.lot)?), None),
            (Game::Cruzes, Some(text)) => (AnyPosition::Cruzes(cruzes::read(text, self.first)?), None),
            (Game::Pawns, None) => (AnyPosition::Pawns(pawns::start()), None),
            (Game::Pawns, Some(text)) => (AnyPosition::Pawns(pawns::read(text, self.first)?), None),
        };
        let position = Position(position);
        if self.first.is_some_and(|side| side != position.turn()) {
            return Err(SetupError::Contradiction("first"));
        }
        if self.size.is_some_and(|size| size != u64::from(position.size())) {
            return Err(SetupError::Contradiction("size"));
        }
        Ok((position, warning))
    }
}
