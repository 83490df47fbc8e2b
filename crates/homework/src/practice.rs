//! Recording the practice of a study that is set as homework.

use tabuleiro_rules::{Move, pgn::Path};
use tabuleiro_study::{Drill, Opened, StudyError, Verdict, judge};

use crate::{assignment::Task, markbook::Markbook, store::Tried};

impl Markbook<'_> {
    /// Notes a move of the chapter's own side, or without one a hint, in each homework that sets the study to this
    /// member. It is on disk when this returns.
    pub fn note_practice(
        self,
        member: i64,
        study: i64,
        chapter: &Opened,
        at: &Path,
        played: Option<Move>,
    ) -> Result<(), StudyError> {
        let (id, tree, side) = (chapter.heading.id, chapter.record.main_line(), chapter.heading.orientation);
        let verdict = played.map(|played| judge(tree, side, at, played)).transpose()?;
        let is_right = matches!(verdict, Some(Verdict::Right(_) | Verdict::Wins));
        let tried = Tried { chapter: id, path: at.to_string(), played, is_right, at: self.now };

        let transaction = self.store.begin()?;
        for homework in self.records.assignments_of(member)? {
            if homework.order.task != (Task::Study { study })
                || self.records.practised(homework.id, member)?.contains_key(&id)
            {
                continue;
            }
            self.records.note_tried(homework.id, member, &tried)?;
            if is_right && is_answered(chapter, &self.records.tried(homework.id, member)?) {
                self.records.note_practised(homework.id, member, id, self.now)?;
            }
        }
        Ok(transaction.commit()?)
    }
}

/// Whether these moves answer every line of a chapter. The page says where it is, so reaching the end proves nothing.
pub(crate) fn is_answered(chapter: &Opened, tried: &[Tried]) -> bool {
    let (tree, side) = (chapter.record.main_line(), chapter.heading.orientation);
    let right: Vec<_> = tried.iter().rev().filter(|it| it.is_right && it.chapter == chapter.heading.id).collect();
    let walk = || {
        let mut drill = Drill::new(tree, side, &Path::default()).ok()?;
        loop {
            drill.reply();
            if !drill.answers().is_empty() {
                let (at, path) = (drill.path(), drill.path().to_string());
                match judge(tree, side, &at, right.iter().find(|it| it.path == path)?.played?).ok()? {
                    Verdict::Right(after) => {
                        drill = Drill::new(tree, side, &after).ok()?;
                        continue;
                    }
                    Verdict::Wins => {}
                    Verdict::Wrong(_) => return None,
                }
            }
            if !drill.next_line() {
                return Some(());
            }
        }
    };
    walk().is_some()
}
