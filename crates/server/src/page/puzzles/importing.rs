//! The teacher's import of puzzles. The file is read as it arrives, so its size does not matter.

use std::{
    io::{self, Read},
    ops::ControlFlow,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    Extension, Json,
    body::{Body, BodyDataStream, Bytes},
    extract::{Query, State},
    http::StatusCode,
};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tabuleiro_puzzles::{Filter, Imported, Library, LibraryError, Theme};
use tabuleiro_words::{Language, quoted, say};
use tokio::{runtime::Handle, task::spawn_blocking, time::timeout};
use ts_rs::TS;

use super::shelf::puzzles_of;
use crate::{
    limits,
    page::{asker::Teacher, complaint::Complaint, site::Site},
};

#[derive(Default)]
pub(super) struct Imports {
    latest: Mutex<Latest>,
    /// Held by whoever is changing the imported puzzles.
    turn: Arc<tokio::sync::Mutex<()>>,
}

/// The import that is running, or the last one.
#[derive(Default)]
struct Latest {
    counts: Imported,
    bytes_read: u64,
    /// Hanging up is not enough: the network's buffers hold minutes of work.
    must_stop: bool,
}

#[derive(Deserialize)]
pub(super) struct About {
    name: String,
    lowest: Option<u16>,
    highest: Option<u16>,
    most: Option<u64>,
    /// Codes, with commas between them.
    #[serde(default)]
    themes: String,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ImportedPuzzles {
    count: u64,
    /// Why they cannot be read.
    fault: Option<String>,
    is_running: bool,
    /// What the latest import has done so far.
    latest: String,
    bytes_read: u64,
    /// The codes of the themes that an import can ask for.
    themes: Vec<&'static str>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct PuzzleImport {
    summary: String,
    /// How many of the file's puzzles are now here.
    taken: u64,
    problems: Vec<String>,
}

impl Imports {
    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does a job on the imported puzzles, away from the server's threads, unless another is running.
    async fn change<T: Send + 'static>(
        &self,
        (site, language): (&Site, Language),
        job: impl FnOnce(Library) -> Result<T, LibraryError> + Send + 'static,
    ) -> Result<T, Complaint> {
        let busy = |_| Complaint(StatusCode::CONFLICT, say!(language, "puzzle-store-busy"));
        // One that was stopped a moment ago is waited for.
        let turn = timeout(2 * limits::FAREWELL, Arc::clone(&self.turn).lock_owned()).await.map_err(busy)?;
        let puzzles = puzzles_of(site);
        let done = spawn_blocking(move || (job(puzzles), turn).0).await.map_err(|_| Complaint::internal(language))?;
        done.map_err(|error| Complaint(StatusCode::INTERNAL_SERVER_ERROR, error.explain(language)))
    }
}

pub(super) async fn status(
    State(site): State<Arc<Site>>,
    Extension(imports): Extension<Arc<Imports>>,
    Teacher(asker): Teacher,
) -> Result<Json<ImportedPuzzles>, Complaint> {
    let (language, puzzles) = (asker.language, puzzles_of(&site));
    let count = spawn_blocking(move || puzzles.imported()).await.map_err(|_| Complaint::internal(language))?;
    let latest = imports.latest();
    Ok(Json(ImportedPuzzles {
        fault: count.as_ref().err().map(|error| error.explain(language)),
        count: count.unwrap_or(0),
        is_running: imports.turn.try_lock().is_err(),
        latest: latest.counts.summary(language),
        bytes_read: latest.bytes_read,
        themes: Theme::all().map(|theme| theme.code).filter(|&code| code != Theme::IMPORTED).collect(),
    }))
}

pub(super) async fn stop(Extension(imports): Extension<Arc<Imports>>, _: Teacher) -> Json<()> {
    imports.latest().must_stop = true;
    Json(())
}

pub(super) async fn clear(
    State(site): State<Arc<Site>>,
    Extension(imports): Extension<Arc<Imports>>,
    Teacher(asker): Teacher,
) -> Result<Json<()>, Complaint> {
    imports.change((&site, asker.language), |puzzles| puzzles.clear()).await.map(Json)
}

pub(super) async fn import(
    State(site): State<Arc<Site>>,
    Extension(imports): Extension<Arc<Imports>>,
    Teacher(asker): Teacher,
    Query(About { name, lowest, highest, most, themes }): Query<About>,
    body: Body,
) -> Result<Json<PuzzleImport>, Complaint> {
    let language = asker.language;
    let themes = themes.split_terminator(',').map(str::to_owned).collect();
    let filter = Filter { ratings: lowest.unwrap_or(0)..=highest.unwrap_or(u16::MAX), themes, most };
    if filter.ratings.is_empty() {
        return Err(Complaint::bad_input(say!(language, "solving-import-backwards")));
    }
    let (chunks, shared) = (body.into_data_stream(), Arc::clone(&imports));
    let mut upload = Upload { chunks, chunk: Bytes::new(), runtime: Handle::current(), imports: Arc::clone(&imports) };
    let job = move |puzzles: Library| {
        *shared.latest() = Latest::default();
        let imported = puzzles.import(&quoted(&name), &mut upload, &filter, language, &mut |counts| {
            let mut latest = shared.latest();
            latest.counts.clone_from(counts);
            if latest.must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // A browser hears no answer until it has sent the whole file.
        let _ = io::copy(&mut upload, &mut io::sink());
        imported
    };
    let imported = imports.change((&site, language), job).await?;
    let (summary, taken) = (imported.summary(language), imported.added + imported.known);
    Ok(Json(PuzzleImport { summary, taken, problems: imported.problems }))
}

/// A request's body, for a thread that may wait.
struct Upload {
    chunks: BodyDataStream,
    chunk: Bytes,
    runtime: Handle,
    imports: Arc<Imports>,
}

impl Read for Upload {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        while self.chunk.is_empty() {
            match self.runtime.block_on(async { timeout(limits::SILENCE, self.chunks.next()).await })? {
                Some(chunk) => self.chunk = chunk.map_err(io::Error::other)?,
                None => return Ok(0),
            }
        }
        let part = self.chunk.split_to(into.len().min(self.chunk.len()));
        into[..part.len()].copy_from_slice(&part);
        self.imports.latest().bytes_read += part.len() as u64;
        Ok(part.len())
    }
}
