//! Downloading the whole club, and restoring it while the server runs.

use std::sync::Arc;

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Query, State},
    response::Response,
};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{ClubBackup, Contents, backup_name};
use tabuleiro_host::store::{Store, StoreError};
use tabuleiro_words::say;
use tokio::task::spawn_blocking;
use ts_rs::TS;

use crate::page::{asker::Teacher, complaint::Complaint, download, site::Site};

/// A larger backup is for the `club restore` command.
const MAX_BYTES: usize = 1 << 30;

pub(super) async fn download(State(site): State<Arc<Site>>, Teacher(asker): Teacher) -> Result<Response, Complaint> {
    let whole = |store: &Store| -> Result<_, StoreError> {
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        store.back_up(&file)?;
        Ok(std::fs::read(&file)?)
    };
    let job = move |store: &Store| whole(store).map_err(|error| Complaint::of_store(&error, asker.language));
    Ok(download::download(
        "application/vnd.sqlite3",
        &backup_name(),
        site.library.run(asker.language, job).await?.into(),
    ))
}

#[derive(Deserialize)]
pub(super) struct About {
    /// Without it the file is only checked.
    #[serde(default)]
    replace: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Restored {
    contents: Contents,
    /// Where the copy of what was replaced is.
    kept: Option<String>,
}

pub(super) async fn restore(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Query(About { replace }): Query<About>,
    body: Body,
) -> Result<Json<Restored>, Complaint> {
    let language = asker.language;
    let refuse = move |error| Complaint::of_club(&error, language);
    let too_large = |_| Complaint::bad_input(say!(language, "club-backup-too-large"));
    let bytes = to_bytes(body, MAX_BYTES).await.map_err(too_large)?;
    let read = spawn_blocking(move || ClubBackup::read(&bytes[..])).await.map_err(|_| Complaint::internal(language))?;
    let backup = read.map_err(refuse)?;
    let contents = backup.contents.clone();
    if !replace {
        return Ok(Json(Restored { contents, kept: None }));
    }
    let folder = site.context.folder().map_err(|_| Complaint::internal(language))?;
    let (shared, backup) = (Arc::clone(&site), std::sync::Mutex::new(backup));
    // In the library's turn, so that no route is halfway through a change. It goes on even if the page hangs up.
    let job = move |_: &Store| {
        let restore = move || backup.lock().ok().map(|backup| backup.restore(&folder, 1));
        let done = shared.events.director.while_replaced(|| shared.host.with_no_tables(restore));
        let kept = done.flatten().ok_or_else(|| Complaint::busy(language))?.map_err(refuse)?;
        shared.changed("restored");
        Ok(Json(Restored { contents, kept: Some(kept.display().to_string()) }))
    };
    site.library.run(language, job).await
}
