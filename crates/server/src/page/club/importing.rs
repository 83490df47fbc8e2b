//! A class list: what was understood of it, and saving that.

use std::sync::Arc;

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Query, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{
    Club, Details, Sex,
    list::{Answers, Choice, ClassList, Column, DateQuestion, ListError, MAX_BYTES, Step, Verdict},
};
use tabuleiro_words::say;
use ts_rs::TS;

use super::jobs;
use crate::page::{asker::Teacher, complaint::Complaint, site::Site};

#[derive(Deserialize)]
pub(super) struct About {
    /// [`Answers`] as JSON, since the body is the file.
    answers: Option<String>,
    #[serde(default)]
    save: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ListPreview {
    tables: Vec<Vec<Column>>,
    dates: Option<DateQuestion>,
    pupils: Vec<ListedPupil>,
    skipped: Vec<String>,
    /// False if it was not asked to, or if something must be answered first.
    saved: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ListedPupil {
    listed: PupilFacts,
    /// The member whom the pupil is, or may be.
    member: Option<PupilFacts>,
    bad_date: Option<String>,
    verdict: Verdict,
    choices: Vec<Choice>,
    choice: Option<Choice>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct PupilFacts {
    name: String,
    group: Option<String>,
    born: Option<String>,
    sex: Option<Sex>,
}

impl From<Details> for PupilFacts {
    fn from(Details { name, group, born, sex }: Details) -> PupilFacts {
        PupilFacts { name, group, born: born.map(|born| born.to_string()), sex }
    }
}

pub(super) async fn import(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Query(About { answers, save }): Query<About>,
    body: Body,
) -> Result<Json<ListPreview>, Complaint> {
    let language = asker.language;
    let refuse = move |error: ListError| Complaint::bad_input(error.explain(language));
    let answers: Answers = serde_json::from_str(answers.as_deref().unwrap_or("{}"))
        .map_err(|_| Complaint::bad_input(say!(language, "refused-internal")))?;
    let bytes = to_bytes(body, MAX_BYTES).await.map_err(|_| refuse(ListError::TooLarge))?;
    let read =
        tokio::task::spawn_blocking(move || ClassList::read(&bytes, &answers, language).map(|list| (list, answers)));
    let (list, answers) = read.await.map_err(|_| Complaint::internal(language))?.map_err(refuse)?;
    let job = move |club: Club<'_>, _: &_| {
        let steps = club.plan(&list, &answers)?;
        let saved = save && !list.has_questions() && steps.iter().all(|step| step.choice.is_some());
        if saved {
            club.import(&list, &steps)?;
        }
        Ok(Json(preview(list, steps, saved)))
    };
    if save { jobs::change(&site, asker, job).await } else { jobs::read(&site, asker, job).await }
}

fn preview(ClassList { tables, pupils, skipped, dates }: ClassList, steps: Vec<Step>, saved: bool) -> ListPreview {
    let pupils = pupils.into_iter().zip(steps).map(|(pupil, Step { verdict, member, choice })| ListedPupil {
        listed: pupil.details.into(),
        member: member.map(|(_, details)| details.into()),
        bad_date: pupil.bad_date,
        verdict,
        choices: verdict.choices().to_vec(),
        choice,
    });
    ListPreview { tables, dates, pupils: pupils.collect(), skipped, saved }
}
