mod claims;
mod endings;
mod progress;
mod solutions;
mod texts;
mod wrong_moves;

use std::sync::atomic::AtomicBool;

use tabuleiro_rules::{Move, Position, Setup};

use crate::{Attempt, Exercise, Frame, Verdict, exercise::Goal, lesson, lessons};

static NEVER: AtomicBool = AtomicBool::new(false);

/// With the examples.
fn exercises() -> impl Iterator<Item = &'static Exercise> {
    lessons().iter().flat_map(|lesson| &lesson.exercises)
}

/// Those whose right moves are written in the lesson.
fn problems() -> impl Iterator<Item = &'static Exercise> {
    exercises().filter(|exercise| matches!(exercise.goal, Goal::Gain(_) | Goal::Do(_)))
}

fn task(lesson_id: &str, id: &str) -> &'static Exercise {
    lesson(lesson_id).unwrap().task(id).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main_line(exercise: &Exercise) -> Vec<Move> {
    exercise.line().plies().iter().map(|ply| ply.played().unwrap()).collect()
}

fn verdict(exercise: &Exercise, path: &[Move], next: Move) -> Verdict {
    Attempt::resume(exercise, path).unwrap().play(next, &NEVER)
}

fn position_of(frame: &Frame, exercise: &Exercise) -> Position {
    Setup::new(exercise.start().game()).position(&frame.view.position).diagram().unwrap()
}

/// Follows the hints to the end.
fn finish(attempt: &mut Attempt<'_>, name: &str) {
    while !attempt.is_solved() {
        let hint = attempt.hint(&NEVER).unwrap_or_else(|| panic!("{name}: no hint after {:?}", attempt.path()));
        assert!(matches!(attempt.play(hint, &NEVER), Verdict::Right(_)), "{name}: the hint {hint} is refused");
    }
}

/// Fails with every complaint at once, which saves an author a run for each.
#[track_caller]
fn assert_none(complaints: impl IntoIterator<Item = String>) {
    let complaints: Vec<_> = complaints.into_iter().collect();
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}
