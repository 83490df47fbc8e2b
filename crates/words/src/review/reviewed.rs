//! A finished review as plain data.

use serde::Serialize;
use tabuleiro_engine::{
    Score,
    review::{self, Judgement, Verdict},
};
use tabuleiro_host::protocol::{BySide, opening_of};
use tabuleiro_rules::{Letters, Match, Move, Position, Side};
use ts_rs::TS;

use crate::{Language, NamedOpening, say};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Reviewed {
    #[ts(type = "BySide<number>")]
    pub accuracy: BySide<f64>,
    #[ts(inline)]
    pub opening: Option<NamedOpening>,
    pub moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReviewedMove {
    /// From 1.
    pub ply: usize,
    #[ts(type = "Side")]
    pub side: Side,
    /// The number on the scoresheet.
    pub number: u32,
    #[serde(rename = "move")]
    #[ts(type = "Move")]
    pub played: Move,
    #[ts(type = "Move")]
    pub best: Move,
    /// `inaccuracy`, `mistake` or `blunder`.
    pub judgement: Option<&'static str>,
    /// `?!`, `?`, `??` or nothing.
    pub mark: &'static str,
    /// White's or plus's chances of winning after the move, from 0 to 100.
    pub chances: f64,
    /// The points of its own chances that the mover gave up.
    pub drop: f64,
    pub accuracy: f64,
    /// The best play instead.
    #[ts(type = "Move[]")]
    pub line: Vec<Move>,
    /// The move and that line, in English letters.
    pub notation: String,
    pub line_notation: Vec<String>,
    /// What went wrong and what was better, in the user's language.
    pub explanation: Option<String>,
    #[serde(skip)]
    pub(super) nag: Option<u8>,
    #[serde(skip)]
    pub(super) score: Score,
}

impl Reviewed {
    pub fn new(game: &Match, verdicts: &[Verdict], language: Language) -> Reviewed {
        let accuracy =
            game.position().game().sides().map(|side| (side, rounded(review::accuracy(verdicts, side)))).into();
        let moves = verdicts
            .iter()
            .zip(game.positions())
            .zip(1..)
            .map(|((verdict, before), ply)| ReviewedMove::new(ply, before, verdict, language));
        let opening = opening_of(game.positions()).map(|opening| language.opening(&opening));
        Reviewed { accuracy, opening, moves: moves.collect() }
    }

    /// The move that brings the game to this many plies.
    pub fn at(&self, ply: usize) -> Option<&ReviewedMove> {
        self.moves.get(ply.checked_sub(self.moves.first()?.ply)?)
    }

    /// What to say of a game with no mistake. In a solved game a side can lose without making one.
    pub fn praise(&self, language: Language) -> String {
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
    pub fn label(&self, language: Language) -> String {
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
pub fn notation_of(start: &Position, line: &[Move]) -> Vec<String> {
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
