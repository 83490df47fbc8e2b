//! A tournament as visitors may see it: with no command line, no local path and no bot's error output.

use tabuleiro_arena::{Finished, Plan, note_fault};
use tabuleiro_rules::pgn::{Reader, Record};
use tabuleiro_words::Language;

pub(super) struct Roster {
    /// The plan with public names, and without its openings.
    pub(super) plan: Plan,
    pub(super) names: Vec<String>,
    language: Language,
}

impl Roster {
    pub(super) fn new(plan: &Plan, language: Language) -> Roster {
        let plan = plan.public(language);
        Roster { names: plan.names(), plan, language }
    }

    pub(super) fn names_in(&self, game: &Finished) -> [&str; 2] {
        self.names_of(game.players)
    }

    pub(super) fn names_of(&self, players: [usize; 2]) -> [&str; 2] {
        players.map(|player| self.names.get(player).map_or("?", String::as_str))
    }

    /// Why a game was forfeited.
    pub(super) fn fault(&self, game: &Finished) -> Option<String> {
        let (culprit, fault) = game.fault.as_ref()?;
        Some(fault.explain(self.names_in(game)[culprit.index()], self.language))
    }

    /// The game is written afresh, so that nothing private can come along.
    pub(super) fn record(&self, game: &Finished) -> Option<Record> {
        let private = Reader::new(game.pgn.as_bytes()).next_game().ok()??.read().ok()?;
        let mut record = Record::new(private.main_line().start().clone());
        let [first, second] = self.names_in(game);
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
