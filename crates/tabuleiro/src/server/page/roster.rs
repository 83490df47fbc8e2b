//! A tournament as visitors may see it: with no command line, no local path and no bot's error output.

use std::path::Path;

use tabuleiro_rules::pgn::{Reader, Record};

use crate::{
    arena::{Finished, Plan, Rules},
    cli::values,
    words::{Language, quoted, say},
};

/// The endings of files that another program runs.
const SCRIPTS: [&str; 13] = ["py", "js", "mjs", "cjs", "ts", "rb", "pl", "lua", "php", "sh", "jar", "java", "dll"];

/// Each way in which a forfeit is told to the organiser, and how it is told to visitors. The first quotes error output,
/// which could imitate any other.
const FAULTS: [(&str, &str); 7] = [
    ("program-died-saying", "program-died"),
    ("program-died", "program-died"),
    ("program-missing", "web-arena-not-started"),
    ("program-cannot-start", "web-arena-not-started"),
    ("program-silent", "program-silent"),
    ("program-flooded", "program-flooded"),
    ("program-illegal-move", "program-illegal-move"),
];

pub(super) struct Roster {
    /// The plan with public names, and without its openings.
    pub(super) plan: Plan,
    pub(super) names: Vec<String>,
    language: Language,
}

impl Roster {
    pub(super) fn new(plan: &Plan, language: Language) -> Roster {
        let players = plan.rules.players.iter().map(|who| public_name(who, language)).collect();
        let rules = Rules { players, openings: Vec::new(), table: plan.rules.table.clone(), ..plan.rules };
        let plan = Plan { rules, seed: plan.seed, code: plan.code.clone(), entrants: plan.entrants.clone() };
        Roster { names: plan.names(), plan, language }
    }

    pub(super) fn names_in(&self, game: &Finished) -> [&str; 2] {
        game.players.map(|player| self.names.get(player).map_or("?", String::as_str))
    }

    /// Why a game was forfeited.
    pub(super) fn fault(&self, game: &Finished) -> Option<String> {
        let (fault, loser) = (game.fault.as_deref()?, game.result.winner()?.opponent());
        Some(retell(fault, self.names_in(game)[loser.index()], self.language))
    }

    /// The game is written afresh, so that nothing private can come along.
    pub(super) fn record(&self, game: &Finished) -> Option<Record> {
        let private = Reader::new(game.pgn.as_bytes()).next_game().ok()??.read().ok()?;
        let mut record = Record::new(private.main_line().start().clone());
        let [first, second] = self.names_in(game);
        private.tags().chain([("White", first), ("Black", second)]).for_each(|(tag, text)| record.set_tag(tag, text));
        record.set_outcome(game.result);
        let line = record.main_line_mut();
        for ply in private.main_line().plies() {
            let copy = line.push(ply.played()?).ok()?;
            ply.clock().into_iter().for_each(|left| copy.set_clock(left));
        }
        if let Some(fault) = self.fault(game) {
            let is_placed = line.plies_mut().next_back().map(|last| last.add_comment(&fault)).is_some();
            if !is_placed {
                line.add_comment(&fault);
            }
        }
        Some(record)
    }
}

/// A level by its title, and a program by the name of its file.
fn public_name(who: &str, language: Language) -> String {
    let Some(command) = who.strip_prefix("run:") else {
        return language.computer(&values::opponent(who).unwrap_or_else(|_| who.to_owned()));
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

/// A fault is stored as a sentence for the organiser. Only its kind, and an illegal move, are taken from it.
fn retell(fault: &str, name: &str, language: Language) -> String {
    const GAP: &str = "§";
    let fits = |(private, public): (&str, &'static str), told_in: Language| {
        let pattern = say!(told_in, private, name = GAP, text = GAP);
        let (before, rest) = pattern.split_once(GAP)?;
        let (between, after) = rest.split_once(GAP).unwrap_or(("", rest));
        Some((public, fault.strip_prefix(before)?.strip_suffix(after)?.rsplit_once(between)?.1))
    };
    let known = FAULTS.into_iter().find_map(|keys| Language::ALL.into_iter().find_map(|told_in| fits(keys, told_in)));
    let (key, text) = known.unwrap_or(("web-arena-failed", ""));
    let is_like_a_move = text.len() <= 10 && !text.contains(['/', '\\']);
    say!(language, key, name = name, text = if is_like_a_move { text } else { "…" })
}

#[cfg(test)]
mod tests {
    use tabuleiro_engine::ProgramError;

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

    #[test]
    fn a_forfeit_keeps_its_reason_and_nothing_private() {
        let (name, english) = ("run:python3 /home/ana/bot.py", Language::English);
        for language in Language::ALL {
            let illegal = |text| say!(language, "program-illegal-move", name = name, text = text);
            let died = |text: &str| language.program_error(name, &ProgramError::Died(text.to_owned()));
            for (fault, told) in [
                (died("KeyError: 7"), r#""Bot" ended unexpectedly."#),
                (died(&illegal("secret")), r#""Bot" ended unexpectedly."#),
                (died(""), r#""Bot" ended unexpectedly."#),
                (language.program_error(name, &ProgramError::Silent), r#""Bot" did not answer in time."#),
                (language.program_error(name, &ProgramError::Missing), r#""Bot" could not be started."#),
                (illegal("e2e5"), r#""Bot" answered "e2e5", which is not a legal move."#),
                (illegal("/home/ana"), r#""Bot" answered "…", which is not a legal move."#),
                ("Something new about /home/ana".to_owned(), r#""Bot" could not go on."#),
            ] {
                assert_eq!(retell(&fault, "Bot", english), told, "{fault}");
            }
        }
    }
}
