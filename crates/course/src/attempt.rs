//! One try at an exercise. It is only a list of moves, which the caller keeps, so any step can be judged again.

use std::sync::atomic::AtomicBool;

use tabuleiro_engine::Interrupt;
use tabuleiro_rules::{Draft, Match, Move, Position, Setup, Square};

use crate::{
    exercise::{Exercise, Goal},
    frame::Frame,
    problem::Problem,
    solo::Solo,
    squares::Squares,
    task::{Task, Verdict},
};

pub struct Attempt<'a> {
    exercise: &'a Exercise,
    pub(crate) task: Box<dyn Task + 'a>,
    path: Vec<Move>,
}

impl<'a> Attempt<'a> {
    /// Well past the fifty moves after which an ending is drawn, and any child's tour of the board.
    pub const MOST_PLIES: usize = 400;

    pub fn new(exercise: &'a Exercise) -> Attempt<'a> {
        let task: Box<dyn Task> = match exercise.goal {
            Goal::Touch(clue) => Box::new(Squares::new(exercise, clue)),
            Goal::Stars | Goal::Clear => Box::new(Solo::new(exercise)),
            _ => Box::new(Problem::new(exercise)),
        };
        Attempt { exercise, task, path: Vec::new() }
    }

    /// Goes on from an earlier [`path`](Attempt::path). `None` if it has an illegal or a wrong move, or does not end
    /// with the learner to move.
    pub fn resume(exercise: &'a Exercise, path: &[Move]) -> Option<Attempt<'a>> {
        let mut attempt = (path.len() <= Attempt::MOST_PLIES).then(|| Attempt::new(exercise))?;
        for &next in path {
            attempt.path.push(attempt.task.advance(next).ok().filter(|_| !attempt.task.is_solved())?);
        }
        (attempt.frame().view.turn == exercise.start().turn()).then_some(attempt)
    }

    /// The moves of both sides so far.
    pub fn path(&self) -> &[Move] {
        &self.path
    }

    /// How many of them were the learner's.
    pub fn moves(&self) -> usize {
        if self.exercise.is_alone() { self.path.len() } else { self.path.len().div_ceil(2) }
    }

    pub fn is_solved(&self) -> bool {
        self.task.is_solved()
    }

    pub fn frame(&self) -> Frame {
        let shapes = if self.path.is_empty() { self.exercise.shapes() } else { Vec::new() };
        self.task.frame().with(shapes)
    }

    /// The pictures with which it opens. A capture en passant makes sense only after the pawn is seen to run.
    pub fn opening(&self) -> Vec<Frame> {
        let Some(game) = double_step(self.exercise.start()).filter(|_| self.path.is_empty()) else {
            return vec![self.frame()];
        };
        let mut before = game.clone();
        before.undo();
        vec![Frame::of(&before), Frame { view: Frame::of(&game).view, ..self.frame() }]
    }

    /// Judges the learner's move. If it is right it is made, and so is the other side's reply.
    pub fn play(&mut self, next: Move, stop: &dyn Interrupt) -> Verdict {
        match self.task.advance(next) {
            Ok(played) => self.path.push(played),
            Err((fault, frames)) => return Verdict::Wrong(fault, frames),
        }
        let mut frames = vec![self.frame()];
        if let Some(reply) = self.task.reply(stop).and_then(|reply| self.task.advance(reply).ok()) {
            self.path.push(reply);
            frames.push(self.frame());
        }
        Verdict::Right(frames)
    }

    /// A right move on a shortest way.
    pub fn hint(&self, stop: &dyn Interrupt) -> Option<Move> {
        if self.is_solved() { None } else { self.task.hint(stop) }
    }
}

/// The move that has just given the right to capture en passant, if there is that right.
fn double_step(position: &Position) -> Option<Match> {
    let passed = position.draft().en_passant()?;
    let [below, above] = [passed.rank() - 1, passed.rank() + 1].map(|rank| Square::new(passed.file(), rank));
    let (from, to) = if position.piece_at(below).is_some() { (above, below) } else { (below, above) };
    let pieces = position.pieces().into_iter().map(|(square, piece)| (if square == to { from } else { square }, piece));
    let before = Draft::of(position.game(), position.size(), pieces, position.turn().opponent());
    let mut game = Match::new(Setup::new(position.game()).position(&before.to_string()).start().ok()?);
    game.play(Move::new(from, to)).ok()?;
    Some(game)
}

/// The pictures of an example from first to last, each with the learner's move that leads on from it, if any.
pub fn example(exercise: &Exercise) -> Vec<(Frame, Option<Move>)> {
    let mut attempt = Attempt::new(exercise);
    let mut frames = attempt.opening().into_iter().map(|frame| (frame, None)).collect::<Vec<_>>();
    let mut add = |next: Option<Move>, frame: Frame| {
        frames.last_mut().expect("it starts with one").1 = next;
        frames.push((frame, None));
    };
    if exercise.is_alone() {
        let never = AtomicBool::new(false);
        while let Some(next) = attempt.hint(&never) {
            attempt.play(next, &never);
            add(Some(next), attempt.frame());
        }
    } else {
        let (mut game, mut node) = (Match::new(exercise.start().clone()), exercise.line().root());
        while let Some(&child) = node.children().first()
            && let Some(next) = child.ply().and_then(|ply| ply.played())
            && game.replay(next).is_ok()
        {
            let is_ours = node.position().turn() == exercise.start().turn();
            add(is_ours.then_some(next), Frame::of(&game).with(child.notes().shapes));
            node = child;
        }
    }
    frames
}
