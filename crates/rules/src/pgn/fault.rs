//! What can be wrong with a game, and where.

use std::{error::Error, fmt};

use super::score::Score;
use crate::{Letters, MoveError, SetupError, Side};

/// A problem and its place. As an error it means that the game is refused; as a warning, that it is still read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) line: u64,
    pub(super) turn: Option<(u32, Side)>,
    pub(super) text: String,
    pub(super) problem: Problem,
}

impl Fault {
    /// The line of the input, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The number of the move at fault and whose it is, if a move is at fault.
    pub fn turn(&self) -> Option<(u32, Side)> {
        self.turn
    }

    /// The start of the text at fault, on one line and without control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

/// What is wrong with a game. The caller turns it into a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// The input holds something, and none of it is a game.
    NotPgn,
    /// The `Variant` tag names a game that these rules do not play.
    OtherVariant,
    /// The moves are in descriptive notation, such as `P4R` or `P-K4`.
    Descriptive,
    /// The `FEN` tag holds no position that can be played from.
    Position(SetupError),
    /// The move cannot be read or played.
    Move(MoveError),
    /// Nothing showed the game's language, and the move is illegal in English; with `R` as the king it is legal.
    KingOrRook(MoveError),
    /// The move has another language's letter than the rest of the game, which is in these.
    MixedLetters(Letters),
    /// A player passes while in check, or in a game other than chess.
    CannotPass,
    /// This text is not understood, and a move may be in it.
    LostMove,
    /// A `{` has no `}`.
    OpenComment,
    /// A `(` has no `)`.
    OpenVariation,
    /// The game has more than [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// The game has more than [`MAX_PLIES`](super::MAX_PLIES).
    TooManyMoves,
    /// Variations nest deeper than [`MAX_DEPTH`](super::MAX_DEPTH).
    TooDeep,
    /// The game has more than [`MAX_TAGS`](super::MAX_TAGS).
    TooManyTags,
    /// Text outside any game was skipped.
    Skipped,
    /// A tag lacks a quote or a bracket, and was read as far as it goes.
    BrokenTag,
    /// A tag comes again with another value. The first stands.
    RepeatedTag,
    /// The `FEN` tag was read without an impossible right or a bad counter.
    MendedPosition(SetupError),
    /// The move comes after this number, which is not its own: a move may be missing.
    WrongNumber(u32),
    /// The moves stand in columns, and were read in the order of their numbers.
    Columns,
    /// The `Result` tag, which stands, and the result after the moves differ.
    TwoResults(Score, Score),
    /// The recorded result, which stands, is not the one on the board.
    ResultAgainstBoard(Score, Score),
    /// The game has further warnings, which are not listed.
    MoreWarnings,
    /// The pieces have the letters of a language that is not read: `de` or `fr`.
    OtherLetters(&'static str),
    /// A game without tags starts at this move number, so its beginning is missing.
    StartsLate(u32),
    /// Text in a game is not understood, and was kept as a comment.
    KeptAsComment,
    /// The last move is a king's, is illegal, and is how an electronic board is told the result. It became a comment.
    BoardSignal,
    /// The `FEN` tag cannot be played from. No move follows it, so it was kept as a diagram.
    Diagram(SetupError),
}

impl Problem {
    /// The word that stands for this kind of problem in JSON.
    pub const fn code(&self) -> &'static str {
        match self {
            Problem::NotPgn => "not-pgn",
            Problem::OtherVariant => "other-variant",
            Problem::Descriptive => "descriptive-notation",
            Problem::Position(error) => error.code(),
            Problem::Move(error) | Problem::KingOrRook(error) => error.code(),
            Problem::MixedLetters(_) => "mixed-letters",
            Problem::CannotPass => "cannot-pass",
            Problem::LostMove => "lost-move",
            Problem::OpenComment => "open-comment",
            Problem::OpenVariation => "open-variation",
            Problem::TooLarge => "too-large",
            Problem::TooManyMoves => "too-many-moves",
            Problem::TooDeep => "too-deep",
            Problem::TooManyTags => "too-many-tags",
            Problem::Skipped => "skipped-text",
            Problem::BrokenTag => "broken-tag",
            Problem::RepeatedTag => "repeated-tag",
            Problem::MendedPosition(_) => "mended-position",
            Problem::WrongNumber(_) => "wrong-number",
            Problem::Columns => "columns",
            Problem::TwoResults(..) => "two-results",
            Problem::ResultAgainstBoard(..) => "result-against-board",
            Problem::MoreWarnings => "more-warnings",
            Problem::OtherLetters(_) => "other-letters",
            Problem::StartsLate(_) => "starts-late",
            Problem::KeptAsComment => "kept-as-comment",
            Problem::BoardSignal => "board-signal",
            Problem::Diagram(_) => "diagram",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}: {}", self.line, self.problem.code(), self.text)
    }
}

impl Error for Fault {}
