use tabuleiro_host::store::{Learner, Store};

use super::*;
use crate::{Entry, Lesson, Progress, store::KEPT};

fn entry(lesson_id: &str, id: &str, attempt: u32, step: u32) -> Entry {
    Entry { lesson: lesson(lesson_id).unwrap(), exercise: task(lesson_id, id), attempt, step }
}

#[test]
fn slips_cost_stars_the_best_is_kept_and_a_step_sent_twice_counts_once() {
    let (store, [ana, bia]) = (Store::in_memory().unwrap(), ["a", "b"].map(|hash| Learner::Browser(hash.into())));
    let progress = Progress::new(&store, &ana);
    for _ in 0..2 {
        progress.note_mistake(&entry("rook", "turn", 1, 0), "8/8/8/8/8/1R6/8/8 w - - 0 1", moves("b3b4")[0]).unwrap();
        assert_eq!(progress.note_solved(&entry("rook", "turn", 1, 3), 2).unwrap(), 2);
    }
    progress.note_hint(&entry("rook", "turn", 2, 0)).unwrap();
    assert_eq!(progress.note_solved(&entry("rook", "turn", 2, 9), 3).unwrap(), 1);
    assert_eq!(lesson("rook").unwrap().stars(&progress.solved().unwrap()), [0, 2, 0, 0, 0]);
    let [mistake] = &progress.mistakes().unwrap()[..] else { panic!() };
    assert_eq!((&mistake.exercise[..], mistake.played), ("turn", moves("b3b4")[0]));
    assert!(mistake.at > 1_700_000_000_000);
    assert_eq!(Progress::new(&store, &bia).solved().unwrap(), []);
}

#[test]
fn the_log_is_bounded_and_never_drops_the_best_solution() {
    let (store, ana) = (Store::in_memory().unwrap(), Learner::Browser("a".into()));
    let progress = Progress::new(&store, &ana);
    progress.note_solved(&entry("rook", "up", 0, 0), 1).unwrap();
    for step in 0..KEPT as u32 + 20 {
        progress.note_mistake(&entry("rook", "up", 1, step), "", moves("a1a2")[0]).unwrap();
    }
    assert_eq!(progress.mistakes().unwrap().len(), KEPT as usize);
    assert_eq!(progress.solved().unwrap()[0].stars, 3);
}

#[test]
fn the_course_goes_on_from_the_lesson_last_worked_on() {
    let (store, ana) = (Store::in_memory().unwrap(), Learner::Browser("a".into()));
    let progress = Progress::new(&store, &ana);
    let next = || Lesson::to_continue(&progress.solved().unwrap()).map(|lesson| &lesson.id[..]);
    let finish = |lesson: &Lesson| {
        lesson.tasks().for_each(|task| _ = progress.note_solved(&entry(&lesson.id, &task.id, 0, 0), 1).unwrap());
    };
    assert_eq!(next(), Some("board"));
    progress.note_solved(&entry("knight", "jump", 0, 0), 1).unwrap();
    assert_eq!(next(), Some("knight"));
    finish(lesson("knight").unwrap());
    assert_eq!(next(), Some("pawn"));
    lessons().iter().for_each(finish);
    assert_eq!(next(), None);
}
