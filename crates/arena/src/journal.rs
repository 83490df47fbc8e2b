//! An unfinished event on disk: its plan on the first line, then a line for each finished game, all JSON.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, Read, Seek, Write},
    path::{Path, PathBuf},
};

use tabuleiro_files::lines::write_json;
use tabuleiro_host::{Token, store::StoreError};

use super::{Plan, Rules, game::Finished};

pub struct Journal {
    file: File,
    path: PathBuf,
}

/// By its rules and not by its name, which is a hash and would change if a later release added a rule.
fn find(folder: &Path, rules: &Rules) -> Option<PathBuf> {
    let has_rules = |path: &PathBuf| {
        let first = File::open(path).ok().and_then(|file| BufReader::new(file).lines().next()?.ok());
        first.and_then(|line| serde_json::from_str::<Plan>(&line).ok()).is_some_and(|plan| plan.rules == *rules)
    };
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")).find(has_rules)
}

impl Journal {
    /// The journal of the event with these rules, and what it holds unless `afresh`.
    pub fn open(
        data: &Path,
        rules: &Rules,
        afresh: bool,
    ) -> Result<(Journal, Option<Plan>, Vec<Finished>), StoreError> {
        let folder = data.join("arena");
        fs::create_dir_all(&folder)?;
        let new = || {
            Ok::<_, StoreError>(
                folder.join(&Token::new(&serde_json::to_string(rules)?).hash()[..12]).with_extension("jsonl"),
            )
        };
        let path = find(&folder, rules).map_or_else(new, Ok)?;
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
        if !games.iter().all(is_planned) || plan.as_ref().is_some_and(|plan| plan.rules != *rules) {
            return Err(StoreError::Damaged);
        }
        file.set_len(whole as u64)?;
        file.seek(io::SeekFrom::End(0))?;
        Ok((Journal { file, path }, plan, games))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|about| about.len() == 0)
    }

    pub(crate) fn add(&mut self, entry: &impl serde::Serialize) -> io::Result<()> {
        let mut line = Vec::new();
        write_json(&mut line, entry)?;
        self.file.write_all(&line)?;
        self.file.sync_data()
    }

    /// Where the event's games go if the user names no file.
    pub fn pgn_path(&self, code: &str) -> PathBuf {
        self.path.with_file_name(format!("{}-{code}.pgn", chrono::Local::now().format("%Y-%m-%d")))
    }

    /// Once the results are written, the same command starts a new event.
    pub fn finish(self) -> io::Result<()> {
        drop(self.file);
        fs::remove_file(self.path)
    }
}
