//! What a pupil is told of their homework, and the teacher of everyone's.

use serde::{Deserialize, Serialize};
use tabuleiro_club::Member;
use tabuleiro_rules::Game;
use tabuleiro_training::{Attempt, ThemeScore, theme_scores};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use crate::{
    assignment::{Assignment, Order, Task, days_before},
    error::HomeworkError,
    markbook::Markbook,
    stumbles::{Slip, Stumble, stumbles},
    syllabus::Syllabus,
    work::{Standing, Work},
};

/// A pupil sees homework for so many days after its date, and once it is done, for so many after both that and its date.
const DAYS_TO_CATCH_UP: i64 = 60;
const DAYS_TO_ENJOY: i64 = 2;
/// A theme is scored after so many puzzles.
const FEWEST_TRIED: u32 = 3;

#[derive(Debug, Serialize, TS)]
#[ts(rename = "OwnHomework")]
pub struct Own {
    pub id: i64,
    pub title: String,
    pub task: Task,
    pub due: String,
    pub is_overdue: bool,
    pub standing: Standing,
    /// Where to go on: `LESSON/EXERCISE`, or a chapter's id.
    pub next: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ListedHomework")]
pub struct Listed {
    pub id: i64,
    pub version: i64,
    pub title: String,
    pub order: Order,
    pub is_overdue: bool,
    pub pupils: usize,
    pub finished: usize,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "HomeworkPupil")]
pub struct PupilRow {
    pub id: i64,
    pub name: String,
    pub group: Option<String>,
    pub standing: Standing,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "of", rename_all = "lowercase")]
#[ts(rename = "HomeworkScope")]
pub enum Scope {
    Homework {
        id: i64,
    },
    /// The latest puzzles of a group, or of the whole club.
    Class {
        group: Option<String>,
        #[ts(type = "Game")]
        game: Game,
    },
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "HomeworkReport")]
pub struct Report {
    pub title: String,
    /// A class has neither of these two.
    pub homework: Option<Listed>,
    pub pupils: Vec<PupilRow>,
    /// The weakest first.
    pub themes: Vec<ThemeScore>,
    pub stumbles: Vec<Stumble>,
}

impl Markbook<'_> {
    /// What is still to do comes first, by its date.
    pub fn own(self, member: i64, language: Language) -> Result<Vec<Own>, HomeworkError> {
        let mut own = Vec::new();
        for homework in self.records.assignments_of(member)? {
            if homework.is_late_at(days_before(self.now, DAYS_TO_CATCH_UP)) {
                continue;
            }
            let syllabus = Syllabus::of(&homework.order.task, &self.teachers_studies())?;
            let work = self.work(&homework, &syllabus, member)?;
            let (standing, lately) = (work.standing(&homework), days_before(self.now, DAYS_TO_ENJOY));
            let is_old = standing.finished.is_some_and(|time| time < lately) && homework.is_late_at(lately);
            if !is_old && !standing.marks.is_empty() {
                let is_overdue = homework.is_late_at(self.now);
                let Assignment { id, order: Order { task, due, .. }, .. } = homework;
                own.push(Own { id, title: syllabus.title(language), task, due, is_overdue, standing, next: work.next });
            }
        }
        own.sort_by_key(|own| own.standing.finished.is_some());
        Ok(own)
    }

    /// So many of those that are due latest, each with its pupils. A group has the whole club's homework too.
    pub fn list(
        self,
        group: Option<&str>,
        most: usize,
        language: Language,
    ) -> Result<Vec<(Listed, Vec<PupilRow>)>, HomeworkError> {
        let (members, mut list) = (self.members_of(group)?, Vec::new());
        for homework in self.records.assignments()? {
            let pupils = self.pupils_among(&members, &homework)?;
            if list.len() < most && (group.is_none() || !pupils.is_empty()) {
                let syllabus = Syllabus::of(&homework.order.task, &self.teachers_studies())?;
                let works = self.works(&homework, &syllabus, &pupils)?;
                list.push(self.summed_up(homework, syllabus.title(language), &works));
            }
        }
        Ok(list)
    }

    /// With at most so many stumbles, and only those of a theme if one is given.
    pub fn report(
        self,
        scope: &Scope,
        theme: Option<&str>,
        most: usize,
        language: Language,
    ) -> Result<Report, HomeworkError> {
        let findings = |title, attempts: &[Attempt], mut slips: Vec<(&Member, Slip<'_>)>| {
            slips.retain(|(_, slip)| theme.is_none_or(|code| slip.has_theme(code)));
            let stumbles = stumbles(&slips, most, language);
            Report { title, homework: None, pupils: Vec::new(), themes: weakest_first(attempts), stumbles }
        };
        let (mut attempts, mut slips) = (Vec::new(), Vec::new());
        match *scope {
            Scope::Homework { id } => {
                let homework = self.records.assignment(id)?.ok_or(HomeworkError::NoSuchHomework)?;
                let (members, studies) = (self.members_of(None)?, self.teachers_studies());
                let syllabus = Syllabus::of(&homework.order.task, &studies)?;
                let works = self.works(&homework, &syllabus, &self.pupils_among(&members, &homework)?)?;
                let (listed, pupils) = self.summed_up(homework, syllabus.title(language), &works);
                for (member, work) in works {
                    attempts.extend(work.attempts);
                    slips.extend(work.slips.into_iter().map(|slip| (member, slip)));
                }
                let title = format!("{} · {}", listed.title, group_name(listed.order.group.as_deref(), language));
                Ok(Report { homework: Some(listed), pupils, ..findings(title, &attempts, slips) })
            }
            Scope::Class { ref group, game } => {
                let members = self.members_of(group.as_deref())?;
                for member in &members {
                    let own = self.latest_attempts(member.id, game)?;
                    slips.extend(own.iter().flat_map(Slip::all_in).map(|slip| (member, slip)));
                    attempts.extend(own);
                }
                Ok(findings(group_name(group.as_deref(), language), &attempts, slips))
            }
        }
    }

    fn pupils_among<'m>(self, members: &'m [Member], homework: &Assignment) -> Result<Vec<&'m Member>, HomeworkError> {
        let ids = self.records.pupils(homework.id)?;
        Ok(members.iter().filter(|member| ids.binary_search(&member.id).is_ok()).collect())
    }

    fn works<'m, 's>(
        self,
        homework: &Assignment,
        syllabus: &'s Syllabus,
        pupils: &[&'m Member],
    ) -> Result<Vec<(&'m Member, Work<'s>)>, HomeworkError> {
        pupils.iter().map(|&pupil| Ok((pupil, self.work(homework, syllabus, pupil.id)?))).collect()
    }

    fn summed_up(self, homework: Assignment, title: String, works: &[(&Member, Work<'_>)]) -> (Listed, Vec<PupilRow>) {
        let row = |(member, work): &(&Member, Work<'_>)| PupilRow {
            id: member.id,
            name: member.name.clone(),
            group: member.group.clone(),
            standing: work.standing(&homework),
        };
        let rows: Vec<_> = works.iter().map(row).collect();
        let finished = rows.iter().filter(|row| row.standing.finished.is_some()).count();
        let is_overdue = homework.is_late_at(self.now);
        let Assignment { id, order, version, .. } = homework;
        (Listed { id, version, title, order, is_overdue, pupils: rows.len(), finished }, rows)
    }
}

fn group_name(group: Option<&str>, language: Language) -> String {
    group.map_or_else(|| say!(language, "homework-whole-club"), str::to_owned)
}

fn weakest_first(attempts: &[Attempt]) -> Vec<ThemeScore> {
    let mut scores = theme_scores(attempts);
    scores.retain(|score| score.tried >= FEWEST_TRIED);
    let share = |score: &ThemeScore| f64::from(score.solved) / f64::from(score.tried);
    scores.sort_by(|a, b| share(a).total_cmp(&share(b)).then(b.tried.cmp(&a.tried)));
    scores
}
