//! Where PGN is written: standard output, or a file that changes only when all has gone well.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use tabuleiro_rules::{Letters, pgn::Record};
use tabuleiro_words::{Failure, Language, note, quoted, say, values};

use tempfile::{NamedTempFile, TempPath};

use crate::report::Report;

#[derive(Args, Clone, Debug)]
pub struct Output {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "en|pt|es", value_parser = values::letters, default_value = "en")]
    letters: Letters,
}

impl Output {
    /// The file to write, unless it is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    pub fn open(&self, language: Language) -> Result<Writer<'_>, Failure> {
        let (out, draft): (Box<dyn Write>, _) = match self.file() {
            None => (Box::new(io::stdout()), None),
            // A device or a pipe cannot be replaced.
            Some(path) if path.exists() && !path.is_file() => {
                (Box::new(File::create(path).map_err(|error| self.failure(error, language))?), None)
            }
            Some(path) => {
                let (file, draft) = Draft::of(path).map_err(|error| self.failure(error, language))?;
                (Box::new(file), Some(draft))
            }
        };
        Ok(Writer { out: BufWriter::with_capacity(64 << 10, out), draft, games: 0, output: self, language })
    }

    /// After faults, refuses to replace one of the inputs, or to write a file with no games.
    pub fn keep_unless_sound(&self, inputs: &[PathBuf], report: &Report, language: Language) -> Result<(), Failure> {
        if let Some(target) = self.file().filter(|_| report.verdict().is_err()) {
            let existing = fs::canonicalize(target).ok();
            let is_input = existing.is_some() && inputs.iter().any(|file| fs::canonicalize(file).ok() == existing);
            if is_input || report.games == report.faulty {
                return Err(Failure::Because(say!(language, "file-kept", file = quoted(&target.to_string_lossy()))));
            }
        }
        Ok(())
    }

    fn failure(&self, error: io::Error, language: Language) -> Failure {
        let Some(path) = self.file() else { return Failure::Output(error) };
        Failure::Because(language.cannot_write(path, &error))
    }
}

/// Dropped without `finish`, it leaves the file as it was.
pub struct Writer<'a> {
    out: BufWriter<Box<dyn Write>>,
    draft: Option<Draft>,
    pub(crate) games: u64,
    output: &'a Output,
    language: Language,
}

impl Writer<'_> {
    pub fn write(&mut self, record: &Record) -> Result<(), Failure> {
        self.games += 1;
        let text = record.write(self.output.letters);
        self.out.write_all(text.as_bytes()).map_err(|error| self.output.failure(error, self.language))
    }

    pub fn finish(self) -> Result<(), Failure> {
        let Writer { mut out, draft, games, output, language } = self;
        out.flush().map_err(|error| output.failure(error, language))?;
        drop(out);
        if let Some((draft, path)) = draft.zip(output.file()) {
            draft.keep().map_err(|error| output.failure(error, language))?;
            note(&say!(language, "games-written", count = games, file = quoted(&path.to_string_lossy())));
        }
        Ok(())
    }
}

/// A temporary file beside the one that it is to replace.
struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl Draft {
    fn of(target: &Path) -> io::Result<(File, Draft)> {
        // Through a link, it is the file that changes.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        let permissions = fs::metadata(&target).ok().map(|about| about.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        // Opened our own way, since a temporary file is otherwise readable by its owner alone.
        let draft: NamedTempFile = tempfile::Builder::new()
            .prefix(".tabuleiro-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?;
        let (file, path) = draft.into_parts();
        // Some file systems, as on a pen drive, have no permissions to copy.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        Ok((file, Draft { path, target }))
    }

    fn keep(self) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.sync_all()?;
        Ok(self.path.persist(&self.target)?)
    }
}
