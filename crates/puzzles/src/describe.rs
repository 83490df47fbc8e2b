//! A puzzle's themes: the review's ideas, and what can be seen at a glance.

use tabuleiro_engine::tactics::{self, Idea, Tactic, material};
use tabuleiro_rules::{
    Match, Role,
    internals::{self, attacks},
};
use tabuleiro_words::Language;

use crate::{puzzle::Puzzle, rating, theme::Theme};

impl Puzzle {
    /// With our own themes and rating, where it has none.
    #[must_use]
    pub fn described(mut self) -> Puzzle {
        if self.themes.is_empty() {
            self.themes = themes_of(&self);
        }
        if self.rating == 0 {
            self.rating = rating::estimate(&self);
        }
        self
    }

    /// With commas between them, in the order in which they are taught.
    pub fn theme_names(&self, language: Language) -> String {
        let own = Theme::all().filter(|theme| self.has_theme(theme.code));
        own.map(|theme| theme.name(language)).collect::<Vec<_>>().join(", ")
    }
}

/// In alphabetical order, as lichess has them.
pub fn themes_of(puzzle: &Puzzle) -> Vec<String> {
    let played = puzzle.after(&puzzle.solution);
    let ideas = tactics::find(&puzzle.position, &puzzle.solution);
    let is_won = puzzle.is_won_by(&puzzle.solution);
    let boards: Option<Vec<_>> = played.positions().iter().map(internals::Position::of).collect();
    let mut themes = match boards {
        Some(boards) => of_chess(&boards, is_won),
        None => of_cruzes(&played, &ideas, is_won),
    };
    themes.extend(ideas.iter().filter_map(|tactic| tactic.idea.theme()));
    themes.sort_unstable();
    themes.dedup();
    themes.into_iter().map(str::to_owned).collect()
}

fn of_chess(boards: &[internals::Position], is_mate: bool) -> Vec<&'static str> {
    let (start, end) = (&boards[0], &boards[boards.len() - 1]);
    let pieces = start.occupied() & !start.with_role(Role::Pawn) & !start.with_role(Role::King);
    let phase = match pieces.len() {
        0..=6 => "endgame",
        11.. if start.occupied().len() >= 28 => "opening",
        _ => "middlegame",
    };
    let is_smothered = (attacks::king(end.king(end.turn())) & !end.with_color(end.turn())).is_empty()
        && (end.checkers() & end.with_role(Role::Knight)).has_any();
    let after_ours = || boards.iter().skip(1).step_by(2);
    those([
        (phase, true),
        ("pawnEndgame", pieces.is_empty()),
        ("rookEndgame", pieces.has_any() && pieces == start.with_role(Role::Rook)),
        ("mate", is_mate),
        ("smotheredMate", is_mate && is_smothered),
        ("doubleCheck", after_ours().any(|board| board.checkers().len() > 1)),
        ("sacrifice", after_ours().any(|board| -material::lead(board) <= material::lead(start) - 2)),
    ])
}

fn of_cruzes(played: &Match, ideas: &[Tactic], is_won: bool) -> Vec<&'static str> {
    let is_double = |tactic: &Tactic| matches!(&tactic.idea, Idea::Conversion { pieces, .. } if pieces.len() > 1);
    let converts = |ply: usize| !played.changes()[ply].converted().is_empty();
    let length = ["winIn1", "winIn2", "winIn3", "winIn4"].get(played.plies() / 2).filter(|_| is_won);
    let others = those([
        ("conversion", !is_won && !ideas.is_empty()),
        ("doubleConversion", ideas.iter().any(is_double)),
        ("quietMove", !converts(0) && played.plies() > 1),
        ("sacrifice", (1..played.plies()).step_by(2).any(converts)),
    ]);
    length.copied().into_iter().chain(others).collect()
}

fn those<const N: usize>(themes: [(&'static str, bool); N]) -> Vec<&'static str> {
    themes.into_iter().filter_map(|(theme, is_so)| is_so.then_some(theme)).collect()
}
