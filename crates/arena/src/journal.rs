//! An unfinished event on disk: its plan on the first line, then a line for each finished game, all JSON.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, Read, Seek, Write},
    path::{Path, PathBuf},
};

use tabuleiro_files::lines::write_json;
use tabuleiro_host::{Token, store::StoreError};

use crate::{
    finished::Finished,
    plan::{Conditions, Plan},
};

pub(crate) struct Journal {
    file: File,
    path: PathBuf,
}

/// By its conditions and not by its name, which is a hash and would change if a later release added one.
fn find(folder: &Path, conditions: &Conditions) -> Option<PathBuf> {
    let fits = |path: &PathBuf| {
        let first = File::open(path).ok().and_then(|file| BufReader::new(file).lines().next()?.ok());
        first
            .and_then(|line| serde_json::from_str::<Plan>(&line).ok())
            .is_some_and(|plan| plan.conditions == *conditions)
    };
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")).find(fits)
}

impl Journal {
    /// The journal of the event with these conditions, and what it holds unless `afresh`.
    pub(crate) fn open(
        data: &Path,
        conditions: &Conditions,
        afresh: bool,
    ) -> Result<(Journal, Option<Plan>, Vec<Finished>), StoreError> {
        let folder = data.join("arena");
        fs::create_dir_all(&folder)?;
        let new = || {
            Ok::<_, StoreError>(
                folder.join(&Token::new(&serde_json::to_string(conditions)?).hash()[..12]).with_extension("jsonl"),
            )
        };
        let path = find(&folder, conditions).map_or_else(new, Ok)?;
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(StoreError::InUse);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        // A crash can leave half a line at the end. That game is played again.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').filter(|_| !afresh).map_or(0, |end| end + 1);
        let mut lines = bytes[..whole].split_inclusive(|&byte| byte == b'\n');
        let plan: Option<Plan> = lines.next().map(serde_json::from_slice).transpose()?;
        let games: Vec<Finished> = lines.map(serde_json::from_slice).collect::<Result<_, _>>()?;
        let pairings = plan.as_ref().map(Plan::pairings).unwrap_or_default();
        let is_planned = |game: &Finished| {
            pairings.get(game.number.wrapping_sub(1)).is_some_and(|pairing| pairing.players == game.players)
        };
        if !games.iter().all(is_planned) || plan.as_ref().is_some_and(|plan| plan.conditions != *conditions) {
            return Err(StoreError::Damaged);
        }
        file.set_len(whole as u64)?;
        file.seek(io::SeekFrom::End(0))?;
        Ok((Journal { file, path }, plan, games))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|about| about.len() == 0)
    }

    /// Returns once they are on disk.
    pub(crate) fn add(&mut self, entries: &[impl serde::Serialize]) -> io::Result<()> {
        let mut lines = Vec::new();
        entries.iter().try_for_each(|entry| write_json(&mut lines, entry))?;
        self.file.write_all(&lines)?;
        self.file.sync_data()
    }

    /// Where the event's games go if the user names no file.
    pub(crate) fn pgn_path(&self, code: &str) -> PathBuf {
        self.path.with_file_name(format!("{}-{code}.pgn", chrono::Local::now().format("%Y-%m-%d")))
    }

    /// Once the results are on disk, the same command starts a new event.
    pub(crate) fn finish(self) -> io::Result<()> {
        drop(self.file);
        fs::remove_file(self.path)
    }
}
