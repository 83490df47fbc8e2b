//! One chapter's moves: reading them, and saving each edit.

use axum::{Json, extract::Path};
use serde::{Deserialize, Serialize};
use tabuleiro_study::{Kind, Stamp, Touch};
use ts_rs::TS;

use super::student::Student;
use crate::page::{
    analysis::{Edit, Tree},
    complaint::Complaint,
};

#[derive(Serialize, TS)]
pub(in crate::page) struct ChapterTree {
    tree: Tree,
    /// Where an edit leads.
    path: String,
    version: i64,
}

#[derive(Deserialize, TS)]
pub(in crate::page) struct ChapterEdit {
    edit: Edit,
    /// A random number for each open page, and the edit's own among that page's.
    tab: i64,
    number: i64,
    /// The version that was on screen. `null` overrides what others have done since.
    seen: Option<i64>,
}

pub(super) async fn read(
    student: Student,
    Path((study, chapter)): Path<(i64, i64)>,
) -> Result<Json<ChapterTree>, Complaint> {
    let read = student.run(move |studies, _| {
        let opened = studies.read(study, chapter)?;
        Ok(ChapterTree { tree: Tree::of(&opened.record), path: String::new(), version: opened.heading.version })
    });
    read.await.map(Json)
}

pub(super) async fn edit(
    student: Student,
    Path((study, chapter)): Path<(i64, i64)>,
    Json(ChapterEdit { edit, tab, number, seen }): Json<ChapterEdit>,
) -> Result<Json<ChapterTree>, Complaint> {
    let (language, admits) = (student.language, student.allowance());
    let edited = student.run(move |studies, _| {
        let touch = touch_of(&edit);
        let mut editing = studies.edit(study, chapter, Stamp { tab, number, seen }, touch.clone())?;
        let path = editing.record().map_or(Ok(touch.path), |record| edit.apply(record, language))?;
        let saved = editing.save(admits)?;
        Ok(ChapterTree { tree: Tree::of(&saved.record), path: path.to_string(), version: saved.heading.version })
    });
    let edited = edited.await?;
    student.site.changed(format!("study/{study}"));
    Ok(Json(edited))
}

/// A path that cannot be read is refused when the edit is applied.
fn touch_of(edit: &Edit) -> Touch {
    let (kind, path) = match edit {
        Edit::Play { path, moves } => {
            (Kind::Grow, moves.iter().fold(path.clone(), |at, next| at + &format!(" {next}")))
        }
        Edit::Promote { path } | Edit::MainLine { path } => (Kind::Grow, path.clone()),
        Edit::Comment { path, .. } => (Kind::Comment, path.clone()),
        Edit::Signs { path, .. } => (Kind::Signs, path.clone()),
        Edit::Shapes { path, .. } => (Kind::Shapes, path.clone()),
        Edit::Delete { path } => (Kind::Cut, path.clone()),
        // A merge may change any node's notes.
        Edit::Restore { .. } | Edit::Merge { .. } => (Kind::Cut, String::new()),
    };
    Touch { kind, path: path.parse().unwrap_or_default() }
}
