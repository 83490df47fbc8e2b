//! The teacher's list of members, and what she changes in it.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{ClubError, Details, Sex};
use ts_rs::TS;

use super::jobs;
use crate::page::{asker::Teacher, complaint::Complaint, site::Site};

#[derive(Deserialize)]
pub(super) struct Typed {
    name: String,
    group: Option<String>,
    born: Option<String>,
    sex: Option<Sex>,
}

impl Typed {
    fn details(self) -> Result<Details, ClubError> {
        let born = self.born.filter(|date| !date.is_empty()).map(|date| date.parse()).transpose();
        Ok(Details { name: self.name, group: self.group, born: born.or(Err(ClubError::BadBirthDate))?, sex: self.sex })
    }
}

#[derive(Serialize, TS)]
pub(in crate::page) struct AddedMember {
    id: i64,
    code: String,
}

pub(super) async fn add(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(typed): Json<Typed>,
) -> Result<Json<AddedMember>, Complaint> {
    jobs::change(&site, asker, |club, _| {
        let id = club.add(&typed.details()?)?;
        Ok(Json(AddedMember { id, code: club.card(id)?.code }))
    })
    .await
}
