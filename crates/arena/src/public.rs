//! A tournament as visitors may see it: with no command line, no local path and no bot's error output.

use std::path::Path;

use tabuleiro_rules::pgn::{Reader, Record};
use tabuleiro_words::{Language, quoted, values};

use crate::{
    finished::{Finished, note_fault},
    plan::Plan,
    standings::{Standing, standings},
};

/// The endings of files that another program runs.
const SCRIPTS: [&str; 13] = ["py", "js", "mjs", "cjs", "ts", "rb", "pl", "lua", "php", "sh", "jar", "java", "dll"];

pub struct PublicView {
    /// Every player's name, the local ones first.
    pub names: Vec<String>,
    language: Language,
}

impl PublicView {
    pub fn new(plan: &Plan, language: Language) -> PublicView {
        PublicView { names: plan.names_by(|who| public_name(who, language)), language }
    }

    pub fn names_of(&self, players: [usize; 2]) -> [&str; 2] {
        players.map(|player| self.names.get(player).map_or("?", String::as_str))
    }

    pub fn standings(&self, finished: &[Finished]) -> Vec<Standing> {
        standings(&self.names, &self.names, &self.names, finished)
    }

    /// Why a game was forfeited.
    pub fn fault(&self, game: &Finished) -> Option<String> {
        let (culprit, fault) = game.fault.as_ref()?;
        Some(fault.explain(self.names_of(game.players)[culprit.index()], self.language))
    }

    /// The game is written afresh, so that nothing private can come along.
    pub fn record(&self, game: &Finished) -> Option<Record> {
        let private = Reader::new(game.pgn.as_bytes()).next_game().ok()??.read().ok()?;
        let mut record = Record::new(private.main_line().start().clone());
        let [first, second] = self.names_of(game.players);
        for (tag, text) in private.tags().chain([("White", first), ("Black", second)]) {
            record.set_tag(tag, text);
        }
        record.set_outcome(game.result);
        let line = record.main_line_mut();
        for ply in private.main_line().plies() {
            let copy = line.push(ply.played()?).ok()?;
            if let Some(left) = ply.clock() {
                copy.set_clock(left);
            }
        }
        if let Some(fault) = &self.fault(game) {
            note_fault(&mut record, fault);
        }
        Some(record)
    }
}

/// A level by its title, and a program by the name of its file.
fn public_name(who: &str, language: Language) -> String {
    let Some(command) = who.strip_prefix("run:") else {
        return language.computer(&values::opponent(who).unwrap_or_else(|_| who.into()));
    };
    let words = shlex::split(&command.replace('\\', "/")).unwrap_or_default();
    let is_script = |word: &&str| {
        !word.contains('=')
            && Path::new(word).extension().is_some_and(|ending| SCRIPTS.iter().any(|known| ending == *known))
    };
    // A word with spaces may be a whole command for a shell.
    let script = words.iter().flat_map(|word| word.split_whitespace()).find(is_script);
    let file = script.or(words.first().map(String::as_str)).unwrap_or_default();
    quoted(file.rsplit('/').next().unwrap_or(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_known_by_its_file() {
        for (who, name) in [
            ("aleatório", "Random player"),
            ("3", "Computer level 3"),
            ("uci:/usr/games/stockfish", "stockfish"),
            ("run:python3 -u /home/ana/bot.py {code} --key 1234", "bot.py"),
            ("run:'/home/ana/my bots/fast' /home/ana/weights.bin", "fast"),
            (r"run:py C:\Users\ana\bot.py", "bot.py"),
            ("run:sh -c 'cd /home/ana && KEY=1.sh node bot.js'", "bot.js"),
        ] {
            assert_eq!(public_name(who, Language::English), name);
        }
    }
}
