//! Who is learning, and the way to their progress in the store.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Query},
    http::{StatusCode, request::Parts},
};
use serde::Deserialize;
use tabuleiro_club::ClubError;
use tabuleiro_host::store::{Learner, Store, StoreError};
use tabuleiro_words::{Language, say};

use super::{asker::Asker, complaint::Complaint, site::Site};
use crate::caller;

/// What a write is taken to add to the store.
const BYTES_A_WRITE: usize = 200;

/// The member who has entered in this browser, or else the browser. The owner's link makes no difference.
pub(super) struct Learning {
    pub(super) site: Arc<Site>,
    pub(super) asker: Asker,
    pub(super) learner: Learner,
}

/// An error that a job on the store may end in.
pub(super) trait Refuse {
    fn complaint(self, language: Language) -> Complaint;
}

/// `?as=` is the member whom the page shows, or 0 for nobody.
#[derive(Deserialize)]
struct Shown {
    r#as: i64,
}

impl FromRequestParts<Arc<Site>> for Learning {
    type Rejection = Complaint;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Learning, Complaint> {
        let asker = Asker::from_request_parts(parts, site).await?;
        // One pupil's late request must not count for the next pupil at the tablet.
        if Query::<Shown>::try_from_uri(&parts.uri).is_ok_and(|shown| shown.r#as != asker.member.unwrap_or(0)) {
            return Err(Complaint(StatusCode::PRECONDITION_FAILED, say!(asker.language, "club-someone-else")));
        }
        let no_cookies = || Complaint(StatusCode::FORBIDDEN, say!(asker.language, "club-no-cookies"));
        let learner = Learner::of(asker.member, caller::browser(&parts.headers)).ok_or_else(no_cookies)?;
        Ok(Learning { site: Arc::clone(site), asker, learner })
    }
}

impl Learning {
    /// Runs in turn with the page's other work on the store, so a job must not think.
    pub(super) async fn read<T: Send + 'static, E: Refuse>(
        &self,
        job: impl FnOnce(&Store, &Learner) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Complaint> {
        let (learner, language) = (self.learner.clone(), self.asker.language);
        self.site.library.run(language, move |store| job(store, &learner).map_err(|e| e.complaint(language))).await
    }

    /// Does a job in one transaction, which is on disk when this returns.
    pub(super) async fn write<T: Send + 'static, E: Refuse>(
        &self,
        job: impl FnOnce(&Store, &Learner) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Complaint> {
        let Asker { language, is_owner, member, .. } = self.asker;
        // Anyone can make up browsers, so what they store is bounded.
        if !is_owner && member.is_none() && !self.site.library.admits(BYTES_A_WRITE) {
            return Err(Complaint::busy(language));
        }
        self.read(move |store, learner| {
            let transaction = store.begin().map_err(|error| error.complaint(language))?;
            let done = job(store, learner).map_err(|error| error.complaint(language))?;
            transaction.commit().map(|()| done).map_err(|error| StoreError::from(error).complaint(language))
        })
        .await
    }
}

impl Refuse for Complaint {
    fn complaint(self, _: Language) -> Complaint {
        self
    }
}

impl Refuse for StoreError {
    fn complaint(self, language: Language) -> Complaint {
        Complaint::of_store(&self, language)
    }
}

impl Refuse for ClubError {
    fn complaint(self, language: Language) -> Complaint {
        Complaint::of_club(&self, language)
    }
}
