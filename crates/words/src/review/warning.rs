//! What the coach says about a blunder. It keeps the better move to itself, for the player to find.

use serde::Serialize;
use tabuleiro_engine::coach::Blunder;
use tabuleiro_rules::Move;
use ts_rs::TS;

use super::explanation::Explanation;
use crate::Language;

/// A player cannot follow more in their head.
const LONGEST_LINE: usize = 6;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "CoachWarning")]
pub struct Warning {
    pub text: String,
    /// The reply, and then what it attacks.
    #[ts(type = "Move[]")]
    pub arrows: Vec<Move>,
}

impl Warning {
    pub fn new(Blunder { before, verdict, reply }: &Blunder, language: Language) -> Warning {
        let tactic = verdict.cause.as_ref().and_then(|cause| cause.tactic.as_ref()).filter(|tactic| tactic.ply == 1);
        let mut arrows = vec![*reply];
        arrows.extend(tactic.iter().flat_map(|tactic| tactic.idea.attacks()).filter(|attack| attack != reply));
        let is_short = verdict.cause.as_ref().is_some_and(|cause| cause.line.len() <= LONGEST_LINE);
        Warning { text: Explanation { verdict, before, language }.reasons(is_short).unwrap_or_default(), arrows }
    }
}
