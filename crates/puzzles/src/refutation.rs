//! Why a move is not the solution, told without giving the solution away.

use std::{path::Path, sync::atomic::AtomicBool};

use tabuleiro_engine::{
    Score,
    review::{Cause, Refuted, USUAL_NODES, refute},
    tactics::Idea,
};
use tabuleiro_rules::{Match, Move, MoveError, Position};
use tabuleiro_words::{
    Language,
    review::{Proof, numbered},
    say,
};

use crate::finder::WINNING;

#[derive(Clone, Debug)]
pub struct Refutation {
    /// What to show on the board: the move, and then the proof or at least the best reply.
    pub line: Vec<Move>,
    before: Position,
    refuted: Refuted,
    /// The plies in which the solution ends the game from here, if it does.
    finish: Option<usize>,
}

impl Refutation {
    pub(crate) fn new(
        game: &Match,
        played: Move,
        finish: Option<usize>,
        cache: Option<&Path>,
    ) -> Result<Refutation, MoveError> {
        let refuted = refute(game, played, USUAL_NODES, cache, &AtomicBool::new(false))?;
        let reply = || refuted.found.line.iter().copied().take(2).collect();
        let line = refuted.cause.as_ref().map_or_else(reply, |cause| cause.line.clone());
        Ok(Refutation { line, before: game.position().clone(), refuted, finish })
    }

    pub(crate) fn still_wins(&self) -> bool {
        self.refuted.found.score.rank() >= WINNING
    }

    /// The mate, material or draw that the move allows, with the shapes of its idea.
    pub fn proof(&self) -> Option<Proof> {
        self.refuted.cause.as_ref().map(|cause| Proof::new(&self.before, cause))
    }

    pub fn text(&self, language: Language) -> String {
        let sentences = match &self.refuted.cause {
            Some(cause) => self.punishment(cause, language),
            None if self.still_wins() => vec![self.not_mate(language), Some(self.slower(language))],
            None => vec![self.not_mate(language), Some(self.chance_gone(language))],
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The moves of the line from `first` up to `end`.
    fn moves(&self, first: usize, end: usize, language: Language) -> String {
        numbered(&self.before, &self.line[..end.min(self.line.len())], first, language.letters())
    }

    fn punishment(&self, cause: &Cause, language: Language) -> Vec<Option<String>> {
        // Which piece is converted last adds nothing to a forced win.
        let tactic =
            cause.tactic.as_ref().filter(|it| cause.kind.points() > 0 || !matches!(it.idea, Idea::Conversion { .. }));
        let idea = tactic.and_then(|it| language.idea(&it.idea, &self.moves(it.ply, it.ply + 1, language)));
        let line = self.moves(1, usize::MAX, language);
        let sequel = match self.line.len() {
            2 if idea.is_none() => Some(say!(language, "cause-reply", line = line)),
            3.. => Some(say!(language, "cause-line", line = line)),
            _ => None,
        };
        vec![Some(language.cause(cause, self.before.game())), idea, sequel]
    }

    /// How a check that was meant as mate is met.
    fn not_mate(&self, language: Language) -> Option<String> {
        let (&[played, reply], Some(1)) = (&self.line[..], self.finish) else { return None };
        let (after, _) = self.before.play(played).ok()?;
        let (king, (_, change)) = (after.checked_king()?, after.play(reply).ok()?);
        let way = match change.captured() {
            Some((square, _)) if square == played.to() => "capture",
            _ if reply.from() == king => "flee",
            Some(_) => "capture",
            None => "block",
        };
        Some(say!(language, "puzzle-not-mate", way = way, reply = self.moves(1, 2, language)))
    }

    fn slower(&self, language: Language) -> String {
        let key = match (self.refuted.found.score, self.finish) {
            (Score::WinIn(plies), Some(finish)) if plies as usize > finish => "puzzle-wins-slower",
            (Score::WinIn(_), _) => "puzzle-wins-too",
            (_, Some(_)) => "puzzle-good-but-finish",
            (_, None) => "puzzle-good-but-other",
        };
        say!(language, key, count = self.finish.unwrap_or_default().div_ceil(2))
    }

    fn chance_gone(&self, language: Language) -> String {
        let (reply, found) = (self.moves(1, 2, language), &self.refuted.found);
        match found.score {
            _ if reply.is_empty() => say!(language, "puzzle-ends-unwon"),
            Score::LossIn(plies) if found.is_exact => {
                say!(language, "puzzle-now-lost", reply = reply, count = plies / 2)
            }
            _ if found.is_exact => say!(language, "puzzle-now-drawn", reply = reply),
            _ if self.not_mate(language).is_some() => say!(language, "puzzle-look-again"),
            _ => say!(language, "puzzle-chance-gone", reply = reply),
        }
    }
}
