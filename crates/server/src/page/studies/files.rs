//! Studies as PGN. Every new study and chapter comes in this way, whatever the page made it from.

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Path, Query},
    http::StatusCode,
};
use serde::{Deserialize, Serialize};
use tabuleiro_files::{Upload, UploadError, UploadLimits, text_of};
use tabuleiro_rules::{
    Game, Letters, Setup, Side,
    pgn::{LineBreaks, Record},
};
use tabuleiro_study::{Chapter, StudyError, clean_name, limits as most, studies_in};
use tabuleiro_words::{Language, quoted, say};
use tokio::time::timeout;
use ts_rs::TS;

use super::student::{Student, may_create};
use crate::{limits, page::complaint::Complaint};

/// What the store keeps for a chapter besides its text, roughly.
const BYTES_PER_ROW: usize = 200;
/// An export adds the names to each chapter, and must fit when it comes back.
const IMPORT_BYTES: usize = most::STUDY_BYTES + (1 << 20);

#[derive(Deserialize)]
pub(super) struct About {
    /// The study that gains the chapters. Without one, each study in the file is made anew.
    study: Option<i64>,
    /// A name for the new study, in place of the file's.
    name: Option<String>,
    /// A name and a side for a chapter that comes alone.
    title: Option<String>,
    orientation: Option<Side>,
    /// The name of the file that was opened. A pasted text has none.
    file: Option<String>,
    /// The answer to [`StudyImport::KingOrRook`]: `pt` for the king, `en` for the rook.
    letters: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(in crate::page) enum StudyImport {
    /// Nothing was saved. The page asks what `R` stands for, and sends the same again.
    KingOrRook,
    Added {
        studies: Vec<i64>,
        /// The first that was added to a study which was there already.
        chapter: Option<i64>,
        chapters: usize,
        faulty: usize,
        faults: Vec<String>,
        warnings: Vec<String>,
    },
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    chapter: Option<i64>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct StudyFile {
    pgn: String,
}

pub(super) async fn import(
    student: Student,
    Query(about): Query<About>,
    body: Body,
) -> Result<Json<StudyImport>, Complaint> {
    let (language, admits) = (student.language, student.allowance());
    let bytes = timeout(limits::SILENCE, to_bytes(body, IMPORT_BYTES)).await;
    let bytes = bytes.map_err(|_| Complaint::busy(language))?.map_err(|_| too_large(language))?;
    let existing = about.study;
    let import = student.run(move |studies, club| {
        match about.study {
            Some(study) => drop(studies.own(study)?),
            None if may_create(studies.person(), club)? => {}
            None => return Err(StudyError::NoOwner.into()),
        }
        let Some(Upload { records, faulty, faults, warnings }) = read(&bytes, &about, language)? else {
            return Ok(StudyImport::KingOrRook);
        };
        let chapters = records.len();
        if !admits(records.iter().map(|record| record.write(Letters::English).len() + BYTES_PER_ROW).sum()) {
            return Err(StudyError::NoRoom.into());
        }
        let found = arrange(records, &about, language)?;
        let (studies, chapter) = match about.study {
            Some(study) => (vec![study], studies.add(study, &found[0].1)?.first().copied()),
            None => (studies.create(&found)?, None),
        };
        Ok(StudyImport::Added { studies, chapter, chapters, faulty, faults, warnings })
    });
    let reply = import.await?;
    existing.inspect(|study| student.site.changed(format!("study/{study}")));
    student.site.changed("studies");
    Ok(Json(reply))
}

fn too_large(language: Language) -> Complaint {
    let message = say!(language, "studies-large-file", chapters = most::CHAPTERS, megabytes = most::STUDY_BYTES >> 20);
    Complaint(StatusCode::PAYLOAD_TOO_LARGE, message)
}

/// At least one record, or `None` if the letters must be asked.
fn read(bytes: &[u8], about: &About, language: Language) -> Result<Option<Upload>, Complaint> {
    let text = text_of(bytes);
    // Packed bytes have zeros, and may have slashes as a position does.
    if let Some(game) = Game::of_position(text.trim()).filter(|_| !text.contains('\0')) {
        let start = |chess960| Setup::new(game).position(text.trim()).chess960(chess960).diagram();
        let start = start(false).or_else(|error| start(true).map_err(|_| error));
        let record = Record::new(start.map_err(|error| Complaint::bad_input(language.setup_error(&error)))?);
        return Ok(Some(Upload { records: vec![record], ..Upload::default() }));
    }
    let name = about.file.as_deref().map_or_else(|| say!(language, "library-pasted-text"), quoted);
    let letters = about.letters.as_deref().and_then(|letters| letters.parse().ok());
    let limits = UploadLimits { bytes: IMPORT_BYTES, games: most::CHAPTERS };
    match Upload::read(bytes, &name, letters, LineBreaks::Meant, limits, language) {
        Ok(Upload { records, faults, .. }) if records.is_empty() => {
            Err(Complaint::bad_input(faults.into_iter().next().unwrap_or_else(|| say!(language, "studies-empty-file"))))
        }
        Ok(upload) => Ok(Some(upload)),
        Err(UploadError::KingOrRook) => Ok(None),
        Err(UploadError::TooLarge) => Err(too_large(language)),
    }
}

/// Sorts records into named studies: just one, if the asker has chosen or named it.
fn arrange(records: Vec<Record>, about: &About, language: Language) -> Result<Vec<(String, Vec<Chapter>)>, StudyError> {
    let name = about.name.as_deref().map(clean_name).transpose()?;
    if name.is_none() && about.study.is_none() {
        let stem =
            about.file.as_deref().and_then(|file| clean_name(file.rsplit_once('.').map_or(file, |it| it.0)).ok());
        return Ok(studies_in(records, &stem.unwrap_or_else(|| say!(language, "studies-untitled"))));
    }
    let mut chapters: Vec<_> = records.into_iter().map(Chapter::from).collect();
    if let [only] = &mut chapters[..] {
        if let Some(title) = about.title.as_deref().filter(|title| !title.trim().is_empty()) {
            only.name = clean_name(title)?;
        }
        let side = about.orientation.filter(|side| only.record.main_line().start().game().has_side(*side));
        only.orientation = side.unwrap_or(only.orientation);
    }
    Ok(vec![(name.unwrap_or_default(), chapters)])
}

/// Leaves out the exercises that the asker may only practise.
pub(super) async fn export(
    student: Student,
    Path(study): Path<i64>,
    Query(wanted): Query<Wanted>,
) -> Result<Json<StudyFile>, Complaint> {
    let export = student.run(move |studies, _| {
        let name = studies.get(study)?.name;
        let chapters = match wanted.chapter {
            Some(chapter) => vec![studies.read(study, chapter)?],
            None => studies.read_all(study)?,
        };
        Ok(StudyFile { pgn: chapters.into_iter().map(|opened| Chapter::from(opened).into_pgn(&name)).collect() })
    });
    export.await.map(Json)
}
