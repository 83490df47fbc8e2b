//! Players' names as others may see them: with no command line and no local path.

use std::path::Path;

use tabuleiro_words::{Language, quoted, values};

use super::{Plan, Rules};

/// The endings of files that another program runs.
const SCRIPTS: [&str; 13] = ["py", "js", "mjs", "cjs", "ts", "rb", "pl", "lua", "php", "sh", "jar", "java", "dll"];

impl Plan {
    /// The plan with public names, and without its openings.
    pub fn public(&self, language: Language) -> Plan {
        let players = self.rules.players.iter().map(|who| public_name(who, language)).collect();
        let rules = Rules { players, openings: Vec::new(), table: self.rules.table.clone(), ..self.rules };
        Plan { rules, seed: self.seed, code: self.code.clone(), entrants: self.entrants.clone() }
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
