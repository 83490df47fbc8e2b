//! A finished review as plain data.

use serde::Serialize;
use tabuleiro_engine::{
    Score,
    review::{self, Crowd, Judgement, Praise, Verdict},
};
use tabuleiro_host::protocol::{BySide, opening_of};
use tabuleiro_rules::{Match, Move, Position, Side};
use ts_rs::TS;

use super::{explanation::Explanation, notation::notation_of, peers::Peers, proof::Proof};
use crate::{Language, NamedOpening, say};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Reviewed {
    #[ts(type = "BySide<number>")]
    pub accuracy: BySide<f64>,
    #[ts(inline)]
    pub opening: Option<NamedOpening>,
    pub moves: Vec<ReviewedMove>,
    /// A forfeited game has no accuracy and no moves.
    pub forfeit: bool,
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
    /// `only-move` or `sacrifice`.
    pub praise: Option<&'static str>,
    /// `?!`, `?`, `??`, `!`, `!!` or nothing.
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
    /// Why the move has its mark, what was better, and what other players would do, in the user's language.
    pub explanation: Option<String>,
    /// The same without the line of moves, for a screen that shows them itself.
    pub brief: Option<String>,
    #[ts(inline)]
    pub cause: Option<Proof>,
    #[ts(inline)]
    pub peers: Option<Peers>,
    #[serde(skip)]
    pub(super) nag: Option<u8>,
    #[serde(skip)]
    pub(super) score: Score,
}

impl Reviewed {
    pub(super) fn new(game: &Match, verdicts: &[Verdict], moves: Vec<ReviewedMove>, language: Language) -> Reviewed {
        let accuracy =
            game.position().game().sides().map(|side| (side, rounded(review::accuracy(verdicts, side)))).into();
        let opening = opening_of(game.positions()).map(|opening| language.opening(&opening));
        Reviewed { accuracy, opening, moves, forfeit: false }
    }

    pub(super) fn of_forfeit() -> Reviewed {
        Reviewed { accuracy: BySide::new(), opening: None, moves: Vec::new(), forfeit: true }
    }

    /// The move that brings the game to this many plies.
    pub fn at(&self, ply: usize) -> Option<&ReviewedMove> {
        self.moves.get(ply.checked_sub(self.moves.first()?.ply)?)
    }

    /// What to say of a game with no mistake. In a solved game a side can lose without making one.
    pub fn praise(&self, language: Language) -> String {
        match self.moves.first() {
            None if self.forfeit => say!(language, "review-forfeit"),
            None => say!(language, "review-empty"),
            Some(first) if [0.0, 100.0].contains(&first.chances) => say!(language, "review-decided"),
            Some(_) => say!(language, "review-clean"),
        }
    }
}

impl ReviewedMove {
    pub(super) fn new(
        ply: usize,
        before: &Position,
        verdict: &Verdict,
        crowd: Option<&Crowd>,
        language: Language,
    ) -> ReviewedMove {
        let (mark, nag) = verdict.judgement.map(Judgement::mark).or(verdict.praise.map(Praise::mark)).unzip();
        let explanation = Explanation { verdict, before, language };
        let peers = crowd.map(Peers::new);
        let text = |with_line| {
            let parts =
                explanation.text(with_line).into_iter().chain(peers.iter().map(|peers| peers.sentence(language)));
            parts.reduce(|reason, more| format!("{reason} {more}"))
        };
        ReviewedMove {
            ply,
            side: verdict.side,
            number: before.move_number(),
            played: verdict.played,
            best: verdict.line.first().copied().unwrap_or(verdict.played),
            judgement: verdict.judgement.map(Judgement::code),
            praise: verdict.praise.map(Praise::code),
            mark: mark.unwrap_or_default(),
            chances: rounded(if verdict.side.index() == 0 { verdict.chances[1] } else { 100.0 - verdict.chances[1] }),
            drop: rounded(verdict.drop()),
            accuracy: rounded(verdict.accuracy()),
            line: verdict.line.clone(),
            notation: notation_of(before, &[verdict.played]).concat(),
            line_notation: notation_of(before, &verdict.line),
            explanation: text(true),
            brief: text(false),
            cause: verdict.cause.as_ref().map(|cause| Proof::new(before, cause)),
            peers,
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

fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}
