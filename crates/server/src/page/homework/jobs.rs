//! Reading and changing homework on the page's connection to the store.

use axum::http::StatusCode;
use tabuleiro_club::now;
use tabuleiro_homework::{HomeworkError, Markbook};
use tabuleiro_host::store::Store;
use tabuleiro_study::StudyError;
use tabuleiro_words::Language;

use crate::page::{complaint::Complaint, learner::Refuse, site::Site};

impl Refuse for HomeworkError {
    fn complaint(self, language: Language) -> Complaint {
        let status = match self {
            HomeworkError::NoSuchHomework | HomeworkError::Study(StudyError::NoSuchStudy) => StatusCode::NOT_FOUND,
            HomeworkError::TeacherOnly => StatusCode::FORBIDDEN,
            HomeworkError::Stale => StatusCode::CONFLICT,
            HomeworkError::Store(_) | HomeworkError::Club(_) | HomeworkError::Study(StudyError::Store(_)) => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Complaint(status, self.explain(language))
    }
}

pub(super) async fn run<T: Send + 'static>(
    site: &Site,
    language: Language,
    job: impl FnOnce(Markbook<'_>, &Store) -> Result<T, HomeworkError> + Send + 'static,
) -> Result<T, Complaint> {
    let job = move |store: &Store| job(Markbook::new(store, now()), store).map_err(|error| error.complaint(language));
    site.library.run(language, job).await
}

/// Does a job in one transaction, and then has every page that shows homework or studies ask again.
pub(super) async fn change<T: Send + 'static>(
    site: &Site,
    language: Language,
    job: impl FnOnce(Markbook<'_>) -> Result<T, HomeworkError> + Send + 'static,
) -> Result<T, Complaint> {
    let done = run(site, language, |markbook, store| {
        let transaction = store.begin()?;
        let done = job(markbook)?;
        transaction.commit()?;
        Ok(done)
    });
    let done = done.await?;
    site.changed("homework");
    site.changed("studies");
    Ok(done)
}
