//! The `club` command.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;
use tabuleiro_files::{Context, lines::write_json};
use tabuleiro_host::store::{FILE_NAME, Store};
use tabuleiro_words::{Failure, Language, fold, note, quoted, say};

use crate::{
    backup::{ClubBackup, backup_name},
    error::ClubError,
    list::{Answers, Choice, ClassList, MAX_BYTES, Step, Verdict},
    member::Sex,
    store::Club,
};

fn failure(error: ClubError, context: &Context) -> Failure {
    match error {
        ClubError::Store(error) => context.store_failure(&error),
        error => Failure::Because(error.explain(context.language)),
    }
}

fn shown(file: &Path) -> String {
    quoted(&file.to_string_lossy())
}

fn unreadable(file: &Path, error: &io::Error, language: Language) -> Failure {
    Failure::Because(match error.kind() {
        io::ErrorKind::NotFound => say!(language, "file-missing", file = shown(file)),
        _ => say!(language, "file-unreadable", file = shown(file), why = language.io_error(error)),
    })
}

/// `-` is standard input.
fn open(file: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) })
}

/// With `is_trial`, it says what it would do and saves nothing.
pub fn import(file: &Path, answers: &Answers, is_trial: bool, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let refuse = |why: String| Failure::Because(format!("{}: {why}", shown(file)));
    let mut bytes = Vec::new();
    let read = open(file).and_then(|input| input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(file, &error, language))?;
    let list = ClassList::read(&bytes, answers, language).map_err(|error| refuse(error.explain(language)))?;
    if let Some(question) = question(&list, language) {
        return Err(refuse(question));
    }
    let store = context.store()?;
    let transaction = store.begin().map_err(|error| context.store_failure(&error))?;
    let club = Club::new(store.db());
    let steps = club.plan(&list, answers).map_err(|error| failure(error, context))?;
    if let Some((pupil, _)) = list.pupils.iter().zip(&steps).find(|(_, step)| step.choice.is_none()) {
        return Err(refuse(say!(language, "club-ask-namesakes", name = quoted(&pupil.details.name))));
    }
    club.import(&list, &steps).map_err(|error| failure(error, context))?;
    if !is_trial {
        transaction.commit().map_err(|error| failure(error.into(), context))?;
    }
    report(&list, &steps, is_trial, language)
}

fn question(list: &ClassList, language: Language) -> Option<String> {
    if let Some(columns) = list.tables.iter().find(|columns| columns.iter().any(|column| column.unsure)) {
        let samples = columns.iter().map(|it| quoted(it.samples.first().map_or("", String::as_str)));
        let unsure = columns.iter().position(|column| column.unsure).unwrap_or(0) + 1;
        Some(say!(language, "club-ask-columns", number = unsure, row = samples.collect::<Vec<_>>().join(" | ")))
    } else if list.pupils.is_empty() {
        Some(say!(language, "club-list-empty"))
    } else {
        let open = list.dates.as_ref().filter(|question| question.order.is_none())?;
        Some(say!(language, "club-ask-dates", example = quoted(&open.example)))
    }
}

fn report(list: &ClassList, steps: &[Step], is_trial: bool, language: Language) -> Result<(), Failure> {
    for line in &list.skipped {
        note(&say!(language, "club-skipped-line", line = quoted(line)));
    }
    let mut out = io::stdout().lock();
    for (pupil, step) in list.pupils.iter().zip(steps) {
        let details = &pupil.details;
        let (name, verdict) = (&details.name, say!(language, &format!("club-verdict-{}", step.verdict.code())));
        if is_trial {
            let born = details.born.map(|born| born.to_string()).unwrap_or_default();
            writeln!(out, "{name}\t{}\t{born}\t{verdict}", details.group.as_deref().unwrap_or_default())?;
        } else if matches!(step.verdict, Verdict::Repeated | Verdict::Left | Verdict::Leaving) {
            note(&format!("{name}: {verdict}"));
        }
        if let Some(text) = &pupil.bad_date {
            note(&format!("{name}: {}", say!(language, "club-bad-date", text = quoted(text))));
        }
    }
    let count = |choice| steps.iter().filter(|step| step.choice == Some(choice)).count();
    let [added, updated, archived, skipped] = [Choice::Add, Choice::Update, Choice::Archive, Choice::Skip].map(count);
    let counts =
        say!(language, "club-counts", added = added, updated = updated, archived = archived, skipped = skipped);
    note(&if is_trial { say!(language, "club-nothing-saved") } else { counts });
    Ok(())
}

#[derive(Serialize)]
struct Line<'a> {
    id: i64,
    name: &'a str,
    group: Option<&'a str>,
    born: Option<String>,
    sex: Option<Sex>,
    archived: bool,
}

pub fn list(group: Option<&str>, with_archived: bool, is_json: bool, context: &Context) -> Result<(), Failure> {
    let store = context.store()?;
    let club = Club::new(store.db());
    let members = club.settings().and_then(|settings| settings.map(|_| club.members()).transpose());
    let mut members = members.map_err(|error| failure(error, context))?.unwrap_or_default();
    members.retain(|it| {
        (with_archived || !it.archived) && group.is_none_or(|group| it.group.as_deref().map(fold) == Some(fold(group)))
    });
    if members.is_empty() && !is_json {
        note(&say!(context.language, "club-nobody-listed"));
    }
    let width = members.iter().map(|member| member.name.chars().count()).max().unwrap_or(0);
    let mut out = BufWriter::new(io::stdout().lock());
    for member in &members {
        let (id, name, group) = (member.id, member.name.as_str(), member.group.as_deref());
        let born = member.born.map(|born| born.to_string());
        if is_json {
            write_json(&mut out, &Line { id, name, group, born, sex: member.sex, archived: member.archived })?;
        } else {
            let archived = if member.archived { say!(context.language, "club-archived") } else { String::new() };
            let line = format!(
                "{id:>5}  {name:width$}  {:10}  {}  {archived}",
                born.unwrap_or_default(),
                group.unwrap_or_default()
            );
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(out.flush()?)
}

/// The file changes only once the backup is whole. A folder, or no file at all, gets one named for today.
pub fn backup(file: Option<&Path>, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let file = file.unwrap_or(Path::new("."));
    let file: PathBuf = if file.is_dir() { file.join(backup_name()) } else { file.to_owned() };
    let store: Store = context.store()?;
    if file
        .canonicalize()
        .is_ok_and(|file| context.folder().is_ok_and(|data| data.join(FILE_NAME).canonicalize().ok() == Some(file)))
    {
        return Err(Failure::Because(say!(language, "club-backup-onto-store", file = shown(&file))));
    }
    let unwritable = |error: io::Error| Failure::Because(language.cannot_write(&file, &error));
    let beside = std::path::absolute(&file).map_err(unwritable)?.with_file_name("");
    let draft = tempfile::NamedTempFile::new_in(beside).map_err(unwritable)?.into_temp_path();
    store.back_up(&draft).map_err(|error| Failure::Because(language.store_error(&error)))?;
    draft.persist(&file).map_err(|error| unwritable(error.error))?;
    note(&say!(language, "club-backed-up", file = shown(&file)));
    Ok(())
}

pub fn restore(file: &Path, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let input = open(file).map_err(|error| unreadable(file, &error, language))?;
    let refuse = |error: ClubError| Failure::Because(format!("{}: {}", shown(file), error.explain(language)));
    let backup = ClubBackup::read(input).map_err(refuse)?;
    let kept = backup.restore(&context.folder()?, 0).map_err(|error| failure(error, context))?;
    note(&say!(language, "club-backup-holds", members = backup.contents.members, games = backup.contents.games));
    note(&say!(language, "club-restored", file = shown(&kept)));
    Ok(())
}
