use std::time::{Duration, Instant};

use tabuleiro_rules::Move;

use super::record;
use crate::{Presentation, Pupil, Question, StudyError};

fn asked(now: Instant) -> Presentation<()> {
    let start = record("1. e4 *").main_line().start().clone();
    Presentation::new((), start, Some(Question { number: 1, is_closed: false }), now)
}

fn of(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn each_pupil_counts_once_and_only_for_the_question_that_is_open() {
    let now = Instant::now();
    let mut presentation = asked(now);
    for (pupil, played) in [(1, "a2a3"), (2, "e2e4"), (3, "d2d4"), (1, "e2e4")] {
        presentation.answer(Pupil::Member(pupil), 1, of(played), now).unwrap();
    }
    assert!(matches!(presentation.answer(Pupil::Member(4), 1, of("e2e5"), now), Err(StudyError::Move(_))));
    assert_eq!(presentation.answer(Pupil::Member(4), 0, of("e2e4"), now), Err(StudyError::QuestionClosed));
    let position = presentation.position().clone();
    presentation.show((), position.clone(), Some(Question { number: 1, is_closed: true }));
    assert_eq!(presentation.answer(Pupil::Member(3), 1, of("e2e4"), now), Err(StudyError::QuestionClosed));
    assert_eq!(presentation.tally(now), [(of("e2e4"), 2), (of("d2d4"), 1)]);
    presentation.show((), position, Some(Question { number: 2, is_closed: false }));
    assert_eq!(presentation.tally(now), []);
}

#[test]
fn those_who_leave_stop_counting_but_their_answers_stay() {
    let now = Instant::now();
    let mut presentation = asked(now);
    presentation.see(Pupil::Browser(1), now).unwrap();
    presentation.answer(Pupil::Browser(2), 1, of("e2e4"), now).unwrap();
    let later = now + Duration::from_secs(60);
    assert_eq!((presentation.pupils(now).count(), presentation.pupils(later).count()), (2, 1));
    assert!(!presentation.is_abandoned(later) && presentation.is_abandoned(now + Duration::from_secs(600)));
}

#[test]
fn only_the_device_whose_code_was_typed_last_is_the_teachers() {
    let now = Instant::now();
    let mut presentation = asked(now);
    let devices = [Pupil::Browser(1), Pupil::Browser(2)];
    let codes = devices.map(|device| presentation.code_of(device, now).unwrap());
    assert_eq!(devices.map(|device| presentation.is_teachers(device)), [false, false]);
    codes.into_iter().try_for_each(|code| presentation.admit(code)).unwrap();
    assert_eq!(devices.map(|device| presentation.is_teachers(device)), [false, true]);
    assert_eq!(presentation.pupils(now).count(), 1);
}
