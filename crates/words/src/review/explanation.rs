//! Why a move has its mark, in words that a child can use. Each sentence says only what the verdict's proof shows.

use tabuleiro_engine::{
    Score,
    review::Verdict,
    tactics::{Idea, Tactic},
};
use tabuleiro_rules::{Move, Position};

use super::notation::numbered;
use crate::{Language, game::kind, say};

/// A longer line, which only a solved game has, is not spelled out.
const LONGEST_LINE: usize = 18;

pub(super) struct Explanation<'a> {
    pub(super) verdict: &'a Verdict,
    pub(super) before: &'a Position,
    pub(super) language: Language,
}

impl Explanation<'_> {
    /// `None` for a move with no mark.
    pub(super) fn text(&self, with_line: bool) -> Option<String> {
        let Explanation { verdict, language, .. } = *self;
        let better = self.line(with_line).filter(|line| line[0] != verdict.played && line.len() > 1);
        let better = better.map(|line| self.moves(line, 0));
        let best = || self.before.write_move(verdict.line[0], language.letters()).unwrap_or_default();
        let sentences = [
            Some(self.mark()?),
            self.reasons(with_line),
            verdict.judgement.map(|_| say!(language, "review-better", best = better.unwrap_or_else(best))),
        ];
        Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    /// What the move leads to, and by which idea.
    pub(super) fn reasons(&self, with_line: bool) -> Option<String> {
        let Explanation { verdict, language, .. } = *self;
        let idea = verdict.cause.as_ref().and_then(|cause| {
            // Which piece is converted last adds nothing to a forced win.
            let is_telling =
                |tactic: &&Tactic| cause.kind.points() > 0 || !matches!(tactic.idea, Idea::Conversion { .. });
            let tactic = cause.tactic.as_ref().filter(is_telling)?;
            language.idea(&tactic.idea, &self.moves(&cause.line[..=tactic.ply], tactic.ply))
        });
        // An idea has already named a single reply.
        let named = 1 + usize::from(idea.is_some());
        let sequel = self.line(with_line).filter(|line| line[0] == verdict.played && line.len() > named);
        let sentences = [self.consequence(), idea, sequel.map(|line| self.sequel(line))];
        sentences.into_iter().flatten().reduce(|all, next| format!("{all} {next}"))
    }

    fn line(&self, is_wanted: bool) -> Option<&[Move]> {
        let line = &self.verdict.cause.as_ref()?.line;
        (is_wanted && line.len() <= LONGEST_LINE).then_some(line)
    }

    fn moves(&self, line: &[Move], first: usize) -> String {
        numbered(self.before, line, first, self.language.letters())
    }

    /// What follows the move, which is the first of the line.
    fn sequel(&self, line: &[Move]) -> String {
        say!(self.language, if line.len() == 2 { "cause-reply" } else { "cause-line" }, line = self.moves(line, 1))
    }

    fn mark(&self) -> Option<String> {
        let Explanation { verdict, language, .. } = *self;
        let Some(praise) = verdict.praise else {
            return Some(say!(language, "review-judgement", judgement = verdict.judgement?.code()));
        };
        Some(say!(
            language,
            "review-praise",
            praise = praise.code(),
            kind = kind(self.before.piece_at(verdict.played.from())?)
        ))
    }

    fn consequence(&self) -> Option<String> {
        let Explanation { verdict, language, .. } = *self;
        if verdict.is_exact && verdict.drop() > 0.0 {
            let [was, is] = verdict.scores.map(|score| match score {
                Score::WinIn(plies) => language.exact_value("win", plies as u8),
                Score::LossIn(plies) => language.exact_value("loss", plies as u8),
                Score::Centipawns(_) => language.exact_value("draw", 0),
            });
            return Some(say!(language, "cause-spoiled", was = was, is = is));
        }
        let Some(cause) = &verdict.cause else {
            let [from, to] = verdict.chances.map(f64::round);
            let fell = verdict.judgement.map(|_| say!(language, "cause-chances", from = from, to = to))?;
            let reply = verdict.reply.map(|reply| format!(" {}", self.sequel(&[verdict.played, reply])));
            return Some(fell + &reply.unwrap_or_default());
        };
        Some(language.cause(cause, self.before.game()))
    }
}
