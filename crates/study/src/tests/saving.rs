use tabuleiro_host::store::Store;

use super::{path, record};
use crate::{Chapter, ChapterChange, Kind, Person, Rename, Stamp, Studies, StudyError, Touch, limits};

/// The teacher's study 1, whose chapters are numbered from 1.
fn study_of(store: &Store, chapters: usize) -> Studies<'_> {
    let studies = Studies::new(store, Person { is_teacher: true, ..Person::default() });
    studies.create(&[("Aula".into(), vec![record("1. e4 e5 (1... c5) 2. Nf3 *").into(); chapters])]).unwrap();
    studies
}

/// Saves an edit that changes nothing, and returns the new version.
fn edit(studies: &Studies<'_>, stamp: Stamp, (kind, at): (Kind, &str)) -> Result<i64, StudyError> {
    Ok(studies.edit(1, 1, stamp, Touch { kind, path: path(at) })?.save(|_| true)?.heading.version)
}

#[test]
fn an_edit_is_refused_only_if_it_would_undo_one_that_it_has_not_seen() {
    use Kind::{Comment, Cut, Grow, Shapes};
    for (first, second, clashes) in [
        ((Comment, "e2e4"), (Comment, "e2e4"), true),
        ((Comment, "e2e4"), (Comment, "e2e4 e7e5"), false),
        ((Comment, "e2e4"), (Shapes, "e2e4"), false),
        ((Grow, "e2e4 c7c5"), (Cut, "e2e4"), true),
        ((Comment, "e2e4 c7c5"), (Cut, "e2e4 e7e5"), false),
        ((Grow, "e2e4"), (Cut, ""), true),
        ((Cut, ""), (Comment, "e2e4"), true),
        ((Cut, ""), (Grow, "e2e4"), false),
    ] {
        let store = Store::in_memory().unwrap();
        let studies = study_of(&store, 1);
        edit(&studies, Stamp { tab: 1, number: 1, seen: Some(0) }, first).unwrap();
        let late = edit(&studies, Stamp { tab: 2, number: 1, seen: Some(0) }, second);
        assert_eq!(late.err(), clashes.then_some(StudyError::Clash), "{first:?} then {second:?}");
        assert!(edit(&studies, Stamp { tab: 2, number: 2, seen: Some(1) }, second).is_ok());
        assert!(edit(&studies, Stamp { tab: 3, number: 1, seen: None }, second).is_ok());
    }
}

#[test]
fn an_edit_that_is_sent_twice_counts_once_and_a_tab_never_clashes_with_itself() {
    let store = Store::in_memory().unwrap();
    let studies = study_of(&store, 1);
    let versions = [1, 1, 2].map(|number| edit(&studies, Stamp { tab: 7, number, seen: Some(0) }, (Kind::Cut, "")));
    assert_eq!(versions, [Ok(1), Ok(1), Ok(2)]);
}

#[test]
fn chapters_are_moved_and_a_name_is_not_overwritten_unseen() {
    let store = Store::in_memory().unwrap();
    let studies = study_of(&store, 3);
    for (chapter, place) in [(3, 0), (1, 99)] {
        studies.change_chapter(1, chapter, &ChapterChange { place: Some(place), ..ChapterChange::default() }).unwrap();
    }
    assert_eq!(studies.headings(1).unwrap().iter().map(|it| it.id).collect::<Vec<_>>(), [3, 2, 1]);
    let rename = |to: &str| studies.rename(1, &Rename { from: "Aula".into(), to: to.into() });
    assert_eq!(rename(" \u{200b} "), Err(StudyError::NoName));
    assert_eq!([rename(" Finais\n"), rename("Finais")], [Ok(()), Ok(())]);
    assert_eq!(rename("Aberturas"), Err(StudyError::Renamed("Finais".into())));
}

#[test]
fn what_goes_past_a_limit_is_refused_whole() {
    let store = Store::in_memory().unwrap();
    let studies = study_of(&store, 1);
    let worded = |bytes: usize| Chapter::from(record(&format!("{{ {} }} 1. e4 *", "word ".repeat(bytes / 5))));
    assert_eq!(studies.add(1, &vec![worded(5); limits::CHAPTERS]), Err(StudyError::TooManyChapters));
    assert_eq!(studies.add(1, &[worded(limits::CHAPTER_BYTES)]), Err(StudyError::LargeChapter(String::new())));
    assert_eq!(studies.add(1, &vec![worded(limits::STUDY_BYTES / 10); 11]), Err(StudyError::LargeStudy));
    assert_eq!(studies.get(1).unwrap().chapters, 1);
}

#[test]
fn a_chapter_that_joins_exercises_is_one_too() {
    let store = Store::in_memory().unwrap();
    let studies = study_of(&store, 1);
    let add = || studies.read(1, studies.add(1, &[record("1. d4 *").into()]).unwrap()[0]).unwrap().heading.is_exercise;
    assert!(!add());
    studies.set_exercises(1, true).unwrap();
    assert!(add());
}
