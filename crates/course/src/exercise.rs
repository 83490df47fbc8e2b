//! An exercise is one game of a lesson's PGN: a position, a goal in its tags, and the right moves.

use tabuleiro_rules::{
    Position, Square,
    pgn::{Line, Record, Shape, ShapeColor},
};
use tabuleiro_words::{Language, say};

use crate::{deed::Deed, material::THE_GAME};

/// A circle of this colour is a star, or a square to touch.
const STAR: ShapeColor = ShapeColor::Yellow;
/// A circle of this colour is a rock, where only the learner moves.
const ROCK: ShapeColor = ShapeColor::Blue;

#[derive(Debug)]
pub struct Exercise {
    /// Unique in its lesson. Progress is stored under it, so it never changes.
    pub id: String,
    /// An example is played for the learner to watch.
    pub is_example: bool,
    /// The fewest moves, or touches, that solve it.
    pub fewest: usize,
    pub(crate) goal: Goal,
    /// Its text in the catalogues.
    pub(crate) key: String,
    pub(crate) record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// An example whose moves only illustrate its text.
    Watch,
    Touch(Clue),
    /// Collect the stars, while the other side stands still.
    Stars,
    /// Capture everything, while the other side stands still.
    Clear,
    /// Gain so many points by force. With 0, lose none; with [`THE_GAME`], win it.
    Gain(i32),
    Do(Deed),
    /// Mate the computer, in any number of moves.
    PlayOut,
}

/// How the learner knows which squares to touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Stars,
    Names,
    Text,
}

impl Exercise {
    /// `None` if a tag is missing or unknown.
    pub(crate) fn read(lesson: &str, record: Record) -> Option<Exercise> {
        let goal = match record.tag("Goal")? {
            "watch" => Goal::Watch,
            "touch" => Goal::Touch(Clue::Stars),
            "find" => Goal::Touch(Clue::Names),
            "point" => Goal::Touch(Clue::Text),
            "stars" => Goal::Stars,
            "clear" => Goal::Clear,
            "safe" => Goal::Gain(0),
            "gain" => Goal::Gain(record.tag("Points")?.parse().ok()?),
            "win" => Goal::Gain(THE_GAME),
            "play-out" => Goal::PlayOut,
            other => Goal::Do(Deed::of(other)?),
        };
        let id = record.tag("Exercise")?.to_owned();
        Some(Exercise {
            key: format!("lesson-{lesson}-{id}"),
            is_example: id.starts_with("example"),
            fewest: record.tag("Moves").map_or(Some(1), |moves| moves.parse().ok())?,
            id,
            goal,
            record,
        })
    }

    /// The learner is the side to move.
    pub fn start(&self) -> &Position {
        self.line().start()
    }

    /// What to do, or what the example shows.
    pub fn text(&self, language: Language) -> String {
        say!(language, &self.key)
    }

    /// What is said once it is solved, if it has a point of its own to make.
    pub fn moral(&self, language: Language) -> Option<String> {
        let key = format!("{}-done", self.key);
        language.has(&key).then(|| say!(language, &key))
    }

    /// Whether it is answered by touching squares. A touch is a move from a square to itself.
    pub fn is_touched(&self) -> bool {
        matches!(self.goal, Goal::Touch(_))
    }

    /// Whether only the learner moves.
    pub fn is_alone(&self) -> bool {
        matches!(self.goal, Goal::Touch(_) | Goal::Stars | Goal::Clear)
    }

    /// Whether it is a game against the computer, with no one answer.
    pub fn is_played_out(&self) -> bool {
        self.goal == Goal::PlayOut
    }

    /// The most moves that lose no star, where the learner may take more than the fewest.
    pub fn par(&self) -> Option<usize> {
        match self.goal {
            Goal::Stars | Goal::Clear => Some(self.fewest),
            // A method that a person can learn is slower than perfect play.
            Goal::PlayOut => Some(2 * self.fewest + 2),
            _ => None,
        }
    }

    /// From 1 to 3. Each slip, which is a wrong move or a hint, costs one, and so does going over par.
    pub fn stars(&self, moves: usize, slips: usize) -> u8 {
        let is_slow = self.par().is_some_and(|par| moves > par);
        3 - (slips + usize::from(is_slow)).min(2) as u8
    }

    /// Its position with the right moves and the replies, where those are written.
    pub fn line(&self) -> &Line {
        self.record.main_line()
    }

    pub(crate) fn targets(&self) -> Vec<Square> {
        self.circles(STAR)
    }

    pub(crate) fn rocks(&self) -> Vec<Square> {
        self.circles(ROCK)
    }

    /// What is drawn on the first board, besides stars and rocks.
    pub(crate) fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.line().root().notes().shapes;
        shapes.retain(|shape| !shape.is_circle() || ![STAR, ROCK].contains(&shape.color()));
        shapes
    }

    fn circles(&self, color: ShapeColor) -> Vec<Square> {
        let shapes = self.line().root().notes().shapes.into_iter();
        shapes.filter(|shape| shape.is_circle() && shape.color() == color).map(Shape::from).collect()
    }
}
