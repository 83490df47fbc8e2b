//! Help for a solver in three steps, and what there is to learn once a puzzle is over.

use std::cmp::Reverse;

use tabuleiro_engine::tactics::{self, Idea, Tactic};
use tabuleiro_rules::{Move, Position, Square};
use tabuleiro_words::{Language, review::numbered, say};

use crate::{puzzle::Puzzle, theme::Theme};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub text: String,
    /// From the second step, the piece to move.
    pub square: Option<Square>,
    /// At the last step, the move.
    pub played: Option<Move>,
}

impl Hint {
    pub const STEPS: u8 = 3;
}

impl Puzzle {
    /// Step 1 says what to look for, step 2 which piece moves, and step 3 the move. `None` unless the solver is to move.
    pub fn hint(&self, so_far: &[Move], step: u8, language: Language) -> Option<Hint> {
        let rest = self.to_solve(so_far)?;
        let (game, next) = (self.after(so_far), rest[0]);
        let position = game.position();
        let text = match step {
            ..=1 => aim(position, rest, self.is_won_by(&[so_far, rest].concat()), language),
            2 => say!(language, "puzzle-hint-piece", square = next.from().to_string()),
            _ => say!(language, "puzzle-hint-move", written = position.write_move(next, language.letters()).ok()?),
        };
        Some(Hint { text, square: (step >= 2).then(|| next.from()), played: (step >= Hint::STEPS).then_some(next) })
    }

    /// The idea that wins, in the review's words.
    pub fn moral(&self, language: Language) -> Option<String> {
        let tactic = main_idea(&self.position, &self.solution)?;
        language.idea(
            &tactic.idea,
            &numbered(&self.position, &self.solution[..=tactic.ply], tactic.ply, language.letters()),
        )
    }
}

/// The earliest of those that win the most. A mate is what an idea wins, and no idea itself.
fn main_idea(position: &Position, line: &[Move]) -> Option<Tactic> {
    let ideas = tactics::find(position, line).into_iter();
    let winning = ideas.filter(|tactic| tactic.gain.is_some() && !matches!(tactic.idea, Idea::Mate { .. }));
    winning.min_by_key(|tactic| Reverse(tactic.gain))
}

fn aim(position: &Position, rest: &[Move], is_finish: bool, language: Language) -> String {
    if is_finish {
        return say!(
            language,
            "puzzle-hint-finish",
            game = position.game().to_string(),
            count = rest.len().div_ceil(2)
        );
    }
    if let Some(theme) = main_idea(position, rest).and_then(|tactic| Theme::of(tactic.idea.theme()?)) {
        return say!(language, "puzzle-hint-theme", theme = theme.name(language), about = theme.about(language));
    }
    let kind = position.play(rest[0]).map_or("quiet", |(after, change)| match change.captured() {
        _ if after.checked_king().is_some() => "check",
        _ if !change.converted().is_empty() => "conversion",
        Some(_) => "capture",
        None => "quiet",
    });
    say!(language, "puzzle-hint-kind", kind = kind)
}
