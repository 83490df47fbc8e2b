use std::time::{Duration, Instant};

use tabuleiro_rules::Move;

use super::record;
use crate::{Lesson, Pupil, Question, StudyError};

fn asked(now: Instant) -> Lesson<()> {
    let start = record("1. e4 *").main_line().start().clone();
    Lesson::new((), start, Some(Question { number: 1, is_closed: false }), now)
}

fn of(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn each_pupil_counts_once_and_only_for_the_question_that_is_open() {
    let now = Instant::now();
    let mut lesson = asked(now);
    for (pupil, played) in [(1, "a2a3"), (2, "e2e4"), (3, "d2d4"), (1, "e2e4")] {
        lesson.answer(Pupil::Member(pupil), 1, of(played), now).unwrap();
    }
    assert!(matches!(lesson.answer(Pupil::Member(4), 1, of("e2e5"), now), Err(StudyError::Move(_))));
    assert_eq!(lesson.answer(Pupil::Member(4), 0, of("e2e4"), now), Err(StudyError::QuestionClosed));
    let position = lesson.position().clone();
    lesson.show((), position.clone(), Some(Question { number: 1, is_closed: true }));
    assert_eq!(lesson.answer(Pupil::Member(3), 1, of("e2e4"), now), Err(StudyError::QuestionClosed));
    assert_eq!(lesson.tally(now), [(of("e2e4"), 2), (of("d2d4"), 1)]);
    lesson.show((), position, Some(Question { number: 2, is_closed: false }));
    assert_eq!(lesson.tally(now), []);
}

#[test]
fn those_who_leave_stop_counting_but_their_answers_stay() {
    let now = Instant::now();
    let mut lesson = asked(now);
    lesson.see(Pupil::Browser(1), now).unwrap();
    lesson.answer(Pupil::Browser(2), 1, of("e2e4"), now).unwrap();
    let later = now + Duration::from_secs(60);
    assert_eq!((lesson.pupils(now).count(), lesson.pupils(later).count()), (2, 1));
    assert!(!lesson.is_abandoned(later) && lesson.is_abandoned(now + Duration::from_secs(600)));
}

#[test]
fn only_the_device_whose_code_was_typed_last_is_the_teachers() {
    let now = Instant::now();
    let mut lesson = asked(now);
    let devices = [Pupil::Browser(1), Pupil::Browser(2)];
    let codes = devices.map(|device| lesson.code_of(device, now).unwrap());
    assert_eq!(devices.map(|device| lesson.is_teachers(device)), [false, false]);
    codes.into_iter().try_for_each(|code| lesson.admit(code)).unwrap();
    assert_eq!(devices.map(|device| lesson.is_teachers(device)), [false, true]);
    assert_eq!(lesson.pupils(now).count(), 1);
}
