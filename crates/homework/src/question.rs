//! A position with its question and its answer, from a puzzle, a lesson or a chapter.

use std::{collections::BTreeMap, iter::successors, sync::atomic::AtomicBool};

use serde::Serialize;
use tabuleiro_course::{Attempt, Exercise, Lesson};
use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::{
    Game, Move, Piece, Position, Setup, Side, Square,
    pgn::{Line, Path},
};
use tabuleiro_study::{Drill, Opened, Verdict, judge};
use tabuleiro_words::{Language, review::numbered, say};
use ts_rs::TS;

/// What fits under a diagram.
const PLIES_WRITTEN: usize = 11;
const OTHERS_WRITTEN: usize = 8;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Question {
    pub title: String,
    pub prompt: String,
    #[ts(type = "Game")]
    pub game: Game,
    pub size: u8,
    #[ts(type = "Record<Square, Piece>")]
    pub board: BTreeMap<Square, Piece>,
    /// `None` where squares are to be marked, and nobody moves.
    #[ts(type = "Side | null")]
    pub turn: Option<Side>,
    #[ts(type = "Square[]")]
    pub stars: Vec<Square>,
    #[ts(type = "Square[]")]
    pub rocks: Vec<Square>,
    /// It is empty if none is known.
    pub answer: String,
    /// The answer as it is drawn. A move from a square to itself is a ring.
    #[ts(type = "Move[]")]
    pub arrows: Vec<Move>,
    #[serde(skip)]
    pub position: Position,
    /// The answer, where it is a line of legal moves.
    #[serde(skip)]
    pub(crate) line: Vec<Move>,
}

impl Question {
    /// `others` are further right moves, besides the line's first.
    fn new(position: &Position, line: Vec<Move>, others: &[Move], language: Language) -> Question {
        let mut answer = numbered(position, &line[..line.len().min(PLIES_WRITTEN)], 0, language.letters());
        if line.len() > PLIES_WRITTEN {
            answer += " …";
        }
        let mut moves: Vec<_> = others.iter().map(|&other| written(position, other, language)).collect();
        if moves.len() > OTHERS_WRITTEN {
            moves.splice(OTHERS_WRITTEN.., ["…".to_owned()]);
        }
        if !moves.is_empty() {
            answer = say!(language, "homework-answer-or", answer = answer, others = moves.join(", "));
        }
        Question {
            title: String::new(),
            prompt: String::new(),
            game: position.game(),
            size: position.size(),
            board: position.pieces().into_iter().collect(),
            turn: Some(position.turn()),
            stars: Vec::new(),
            rocks: Vec::new(),
            answer,
            arrows: line.first().copied().into_iter().collect(),
            position: position.clone(),
            line,
        }
    }

    /// After both sides' moves so far.
    pub(crate) fn of_puzzle(puzzle: &Puzzle, so_far: &[Move], language: Language) -> Question {
        let (position, line) = (puzzle.after(so_far).position().clone(), puzzle.rest(so_far).unwrap_or_default());
        let title = say!(language, "homework-puzzle-rated", rating = puzzle.rating.to_string());
        Question { title, ..Question::new(&position, line.to_vec(), &[], language) }
    }

    /// At the first move to find after those of `at`. `None` if the chapter no longer has them.
    pub(crate) fn of_chapter(number: usize, chapter: &Opened, at: &Path, language: Language) -> Option<Question> {
        let question = Question::of_tree(chapter.record.main_line(), chapter.heading.orientation, at, language)?;
        let title = match chapter.heading.name.as_str() {
            "" => say!(language, "studies-chapter-number", number = number),
            name => name.to_owned(),
        };
        let comment = chapter.record.main_line().node(at)?.notes().text;
        Some(Question { title, prompt: comment.split_whitespace().collect::<Vec<_>>().join(" "), ..question })
    }

    fn of_tree(tree: &Line, side: Side, at: &Path, language: Language) -> Option<Question> {
        let mut drill = Drill::new(tree, side, at).ok()?;
        drill.reply();
        let (position, answers, before) = (drill.node().position(), drill.answers(), drill.moves().len());
        // Each step replays the path, and a chapter may be thousands of plies long.
        while drill.moves().len() <= before + PLIES_WRITTEN
            && let Some(&answer) = drill.answers().first()
            && let Ok(Verdict::Right(after)) = judge(tree, side, &drill.path(), answer)
        {
            drill = Drill::new(tree, side, &after).ok()?;
            drill.reply();
        }
        let line = drill.moves()[before..].iter().map_while(|node| node.ply()?.played()).collect();
        Some(Question::new(position, line, answers.get(1..).unwrap_or_default(), language))
    }

    pub(crate) fn of_exercise(lesson: &Lesson, exercise: &Exercise, language: Language) -> Option<Question> {
        let (title, prompt) = (title_of(lesson, exercise, language), exercise.text(language));
        if !exercise.is_alone() {
            let question = Question::of_tree(exercise.line(), exercise.start().turn(), &Path::default(), language)?;
            return Some(Question { title, prompt, ..question });
        }
        let (mut attempt, never) = (Attempt::new(exercise), AtomicBool::new(false));
        let first = attempt.frame();
        while let Some(next) = attempt.hint(&never) {
            attempt.play(next, &never);
        }
        let arrows = attempt.path().to_vec();
        let answer = arrows.iter().map(|&next| squares_of(next)).collect::<Vec<_>>().join(", ");
        // The screen asks for squares by name one at a time, and paper must name them all.
        let prompt = if first.wanted.is_some() { say!(language, "homework-ring", squares = &answer) } else { prompt };
        let turn = (!exercise.is_touched()).then(|| exercise.start().turn());
        let bare = Question::new(exercise.start(), Vec::new(), &[], language);
        Some(Question { title, prompt, turn, stars: first.stars, rocks: first.rocks, answer, arrows, ..bare })
    }

    /// A board that came up in an exercise. Past the first, the exercise's text and stars may no longer be true.
    pub(crate) fn in_exercise(
        lesson: &Lesson,
        exercise: &Exercise,
        board: &str,
        language: Language,
    ) -> Option<Question> {
        let position = Setup::new(lesson.game).position(board).diagram().ok()?;
        if position.pieces() == exercise.start().pieces() {
            return Question::of_exercise(lesson, exercise, language);
        }
        let known = exercise.line().root().walk().map(|(_, node)| node).find(|it| it.position().to_string() == board);
        let line = successors(known, |node| node.children().first().copied()).skip(1);
        let question = Question::new(&position, line.map_while(|node| node.ply()?.played()).collect(), &[], language);
        let (title, rocks) = (title_of(lesson, exercise, language), Attempt::new(exercise).frame().rocks);
        Some(Question { title, rocks, ..question })
    }
}

fn title_of(lesson: &Lesson, exercise: &Exercise, language: Language) -> String {
    let number = lesson.tasks().take_while(|task| task.id != exercise.id).count() + 1;
    format!("{} {number}", lesson.title(language))
}

/// A move as players write it, or by its squares if it is illegal or only a touch.
pub(crate) fn written(position: &Position, played: Move, language: Language) -> String {
    position.write_move(played, language.letters()).unwrap_or_else(|_| squares_of(played))
}

fn squares_of(played: Move) -> String {
    let (from, to) = (played.from(), played.to());
    if from == to { from.to_string() } else { format!("{from}–{to}") }
}
