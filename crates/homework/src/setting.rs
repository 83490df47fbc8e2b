//! Setting, changing and deleting homework, and keeping its pupils in step with the club.

use chrono::{Datelike, NaiveDate};
use tabuleiro_club::{ClubError, Member};
use tabuleiro_puzzles::Library;

use crate::{
    assignment::{Assignment, MOST_PUZZLES, Order, Task, day_of},
    error::HomeworkError,
    markbook::Markbook,
    syllabus::{Syllabus, lessons_of, theme_code},
};

/// Each of these must be called inside a transaction, which the caller commits.
impl Markbook<'_> {
    /// Gives the homework's id. The same order again, as from a second tap, gives the same id.
    pub fn set(self, order: &Order, puzzles: &Library) -> Result<i64, HomeworkError> {
        let order = self.checked(order, puzzles)?;
        if let Some(same) = self.records.assignments()?.iter().find(|known| known.order == order) {
            return Ok(same.id);
        }
        if order.due < day_of(self.now).to_string() {
            return Err(HomeworkError::PastDate);
        }
        self.save_for_group(None, &order)
    }

    /// Work that was done stays. `version` is the one that the teacher saw.
    pub fn change(self, id: i64, version: i64, order: &Order, puzzles: &Library) -> Result<(), HomeworkError> {
        let was = self.records.assignment(id)?.ok_or(HomeworkError::NoSuchHomework)?;
        match self.checked(order, puzzles)? {
            order if order == was.order => {}
            _ if version != was.version => return Err(HomeworkError::Stale),
            order if order.group == was.order.group => _ = self.records.save(Some(id), &order, self.now)?,
            order => _ = self.save_for_group(Some(id), &order)?,
        }
        Ok(self.follow_club()?)
    }

    pub fn delete(self, id: i64) -> Result<(), HomeworkError> {
        Ok(self.records.delete(id)?)
    }

    /// Follows groups to their new names, and gives newcomers the homework that is not yet due.
    pub fn follow_club(self) -> Result<(), ClubError> {
        let all = self.records.assignments()?;
        let members = if all.is_empty() { Vec::new() } else { self.members_of(None)? };
        for homework in all {
            if let Some(name) = self.new_name_of_group(&homework, &members)? {
                let order = Order { group: Some(name), ..homework.order.clone() };
                self.records.save(Some(homework.id), &order, self.now)?;
            }
            if !homework.is_late_at(self.now) {
                self.records.enrol(homework.id)?;
            }
        }
        Ok(())
    }

    /// A group has been renamed when nobody is left in it, and its pupils make up most of one other group.
    fn new_name_of_group(self, homework: &Assignment, members: &[Member]) -> Result<Option<String>, ClubError> {
        let size = |group: &Option<String>| members.iter().filter(|member| member.group == *group).count();
        if homework.order.group.is_none() || size(&homework.order.group) > 0 {
            return Ok(None);
        }
        let ids = self.records.pupils(homework.id)?;
        let groups: Vec<_> = members.iter().filter(|it| ids.contains(&it.id)).map(|it| &it.group).collect();
        let is_theirs = |group| groups.iter().all(|&other| other == group) && 2 * groups.len() > size(group);
        Ok(groups.first().filter(|&&group| is_theirs(group)).and_then(|&group| group.clone()))
    }

    fn save_for_group(self, id: Option<i64>, order: &Order) -> Result<i64, HomeworkError> {
        if self.members_of(order.group.as_deref())?.is_empty() {
            return Err(HomeworkError::NoPupils);
        }
        let id = self.records.save(id, order, self.now)?;
        self.records.dismiss_all(id)?;
        self.records.enrol(id)?;
        Ok(id)
    }

    /// The order as it is stored, if pupils could do it.
    fn checked(self, order: &Order, puzzles: &Library) -> Result<Order, HomeworkError> {
        let task = match &order.task {
            Task::Lessons { lessons } => {
                Task::Lessons { lessons: lessons_of(lessons)?.iter().map(|lesson| lesson.id.clone()).collect() }
            }
            task => task.clone(),
        };
        let has_puzzles = |game, theme: Option<&str>| match theme {
            Some(code) => puzzles.themes(game).iter().any(|(theme, _)| theme.code == code),
            None => puzzles.count(game) > 0,
        };
        match Syllabus::of(&task, &self.teachers_studies())? {
            Syllabus::Puzzles { count, .. } if !(1..=MOST_PUZZLES).contains(&count) => Err(HomeworkError::BadCount),
            Syllabus::Puzzles { game, topic, .. } if !has_puzzles(game, theme_code(topic)) => {
                Err(HomeworkError::NoPuzzles)
            }
            Syllabus::Study { chapters, .. } if chapters.is_empty() => Err(HomeworkError::NothingToPractise),
            _ => {
                // Dates are compared as text, so a year has four digits.
                let due = order.due.parse::<NaiveDate>().ok().filter(|due| (2000..=9999).contains(&due.year()));
                Ok(Order { task, group: order.group.clone(), due: due.ok_or(HomeworkError::BadDate)?.to_string() })
            }
        }
    }
}
