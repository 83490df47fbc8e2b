//! A game's review as plain data, with its sentences. The terminal, PGN, JSON and the page all show this.

mod annotate;
mod text;

use std::sync::atomic::AtomicBool;

pub(crate) use annotate::annotate;
use serde::Serialize;
use tabuleiro_engine::{
    Score,
    review::{self, Judgement, Review, Verdict},
};
use tabuleiro_host::protocol::BySide;
use tabuleiro_rules::{Letters, Match, Move, Position, Side};
pub(crate) use text::as_text;

use crate::{
    context::Context,
    words::{Language, say},
};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Reviewed {
    pub(crate) accuracy: BySide<f64>,
    pub(crate) moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ReviewedMove {
    /// From 1.
    pub(crate) ply: usize,
    pub(crate) side: Side,
    /// The number on the scoresheet.
    pub(crate) number: u32,
    #[serde(rename = "move")]
    pub(crate) played: Move,
    pub(crate) best: Move,
    /// `inaccuracy`, `mistake` or `blunder`.
    pub(crate) judgement: Option<&'static str>,
    /// `?!`, `?`, `??` or nothing.
    pub(crate) mark: &'static str,
    /// White's or plus's chances of winning after the move, from 0 to 100.
    pub(crate) chances: f64,
    /// The points of its own chances that the mover gave up.
    pub(crate) drop: f64,
    pub(crate) accuracy: f64,
    /// The best play instead.
    pub(crate) line: Vec<Move>,
    /// The move and that line, in English letters.
    pub(crate) notation: String,
    pub(crate) line_notation: Vec<String>,
    /// What went wrong and what was better, in the user's language.
    pub(crate) explanation: Option<String>,
    #[serde(skip)]
    nag: Option<u8>,
    #[serde(skip)]
    score: Score,
}

/// Reviews a game on this thread. `judged` is called after each move.
pub(crate) fn review_now(game: &Match, nodes: u64, context: &Context, mut judged: impl FnMut()) -> Reviewed {
    let mut review = Review::new(game.clone(), nodes, context.folder().ok().as_deref());
    while review.left() > 0 {
        review.step(&AtomicBool::new(false));
        judged();
    }
    Reviewed::new(game, &review.finish(), context.language)
}

impl Reviewed {
    pub(crate) fn new(game: &Match, verdicts: &[Verdict], language: Language) -> Reviewed {
        let accuracy =
            game.position().game().sides().map(|side| (side, rounded(review::accuracy(verdicts, side)))).into();
        let moves = verdicts
            .iter()
            .zip(game.positions())
            .zip(1..)
            .map(|((verdict, before), ply)| ReviewedMove::new(ply, before, verdict, language));
        Reviewed { accuracy, moves: moves.collect() }
    }

    /// What to say of a game with no mistake. In solved Cruzes a team can lose without making one.
    pub(crate) fn praise(&self, language: Language) -> String {
        let was_decided = self.moves.first().is_some_and(|first| [0.0, 100.0].contains(&first.chances));
        say!(language, if was_decided { "review-decided" } else { "review-clean" })
    }
}

impl ReviewedMove {
    fn new(ply: usize, before: &Position, verdict: &Verdict, language: Language) -> ReviewedMove {
        let line_notation = notation_of(before, &verdict.line);
        let (mark, nag) = verdict.judgement.map(Judgement::mark).unzip();
        ReviewedMove {
            ply,
            side: verdict.side,
            number: before.move_number(),
            played: verdict.played,
            best: verdict.line.first().copied().unwrap_or(verdict.played),
            judgement: verdict.judgement.map(Judgement::code),
            mark: mark.unwrap_or_default(),
            chances: rounded(if verdict.side.index() == 0 { verdict.chances[1] } else { 100.0 - verdict.chances[1] }),
            drop: rounded(verdict.drop()),
            accuracy: rounded(verdict.accuracy()),
            line: verdict.line.clone(),
            notation: notation_of(before, &[verdict.played]).concat(),
            explanation: line_notation.first().and_then(|best| language.explanation(verdict, before, best)),
            line_notation,
            nag,
            score: if verdict.side.index() == 0 { verdict.scores[1] } else { -verdict.scores[1] },
        }
    }

    /// "12. Nf3?" or "12… Nf6??", in the language's letters.
    pub(crate) fn label(&self, language: Language) -> String {
        format!(
            "{}{} {}{}",
            self.number,
            [".", "…"][self.side.index()],
            language.letters().translate(&self.notation),
            self.mark
        )
    }
}

/// A line of moves in English letters.
pub(crate) fn notation_of(start: &Position, line: &[Move]) -> Vec<String> {
    let write = |position: &mut Position, &next: &Move| {
        let written = position.write_move(next, Letters::English).ok()?;
        *position = position.play(next).ok()?.0;
        Some(written)
    };
    line.iter().scan(start.clone(), write).collect()
}

fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}
