//! An attempt as the page gets it. Until it is over, nothing here tells the solution, the themes or which puzzle it is.

use serde::Serialize;
use tabuleiro_puzzles::{Hint, Puzzle, Refutation, Theme};
use tabuleiro_rules::{
    Move, Position, Side, Square,
    pgn::{Notes, Path, Record},
};
use tabuleiro_training::{Attempt, Kind, Standing, Verdict};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use crate::page::analysis::Tree;

/// PGN's glyph for `?`.
const MISTAKE: u8 = 2;

#[derive(Serialize, TS)]
pub(in crate::page) struct ShownPuzzle {
    /// The attempt's.
    id: i64,
    #[ts(type = "Side")]
    side: Side,
    kind: Kind,
    /// The opponent's last move and the moves so far. Once it is over, the whole solution, with the wrong tries.
    tree: Tree,
    /// How many of the tree's moves come before the puzzle, and how many of the puzzle's have been played.
    lead_in: usize,
    ply: usize,
    /// What happened here in the learner's own game.
    story: Option<String>,
    hint: Option<ShownHint>,
    result: Option<Verdict>,
    change: Option<i32>,
    end: Option<PuzzleEnd>,
    standing: Standing,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ShownHint {
    step: u8,
    text: String,
    #[ts(type = "Square | null")]
    square: Option<Square>,
    #[serde(rename = "move")]
    #[ts(type = "Move | null")]
    played: Option<Move>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct PuzzleEnd {
    rating: u16,
    themes: Vec<&'static str>,
    /// The idea that wins.
    moral: Option<String>,
}

/// Why a move is not the solution.
#[derive(Serialize, TS)]
pub(in crate::page) struct ShownRefutation {
    /// The moves so far, the move, and what follows it.
    tree: Tree,
    text: String,
}

impl ShownPuzzle {
    pub(super) fn of(attempt: &Attempt, standing: Standing, language: Language) -> ShownPuzzle {
        let Attempt { id, puzzle, kind, work, result, change, is_over, .. } = attempt;
        let hint = (work.hint > 0 && !is_over).then(|| puzzle.hint(&work.moves, work.hint, language)).flatten();
        let end = || PuzzleEnd {
            rating: puzzle.rating,
            themes: Theme::all().map(|theme| theme.code).filter(|code| puzzle.has_theme(code)).collect(),
            moral: puzzle.moral(language),
        };
        let mut sheet = Scoresheet::new(puzzle);
        sheet.add(&if *is_over { attempt.whole_line() } else { work.moves.clone() });
        for wrong in work.wrong.iter().filter(|_| *is_over) {
            let line = [work.moves.get(..wrong.ply).unwrap_or_default(), &[wrong.played]].concat();
            sheet.note(&line, |notes| notes.nags = vec![MISTAKE]);
        }
        ShownPuzzle {
            id: *id,
            side: puzzle.position.turn(),
            kind: *kind,
            tree: Tree::of(&sheet.record),
            lead_in: puzzle.lead_in.iter().count(),
            ply: work.moves.len(),
            story: (*kind == Kind::Own).then(|| story(attempt, language)).flatten(),
            hint: hint.map(|Hint { text, square, played }| ShownHint { step: work.hint, text, square, played }),
            result: *result,
            change: *change,
            end: is_over.then(end),
            standing,
        }
    }
}

fn story(Attempt { puzzle, work, .. }: &Attempt, language: Language) -> Option<String> {
    let written = |before: &Position, played| before.write_move(played, language.letters()).ok();
    Some(match (work.played_in_game, &puzzle.lead_in) {
        (Some(played), _) => say!(language, "solving-story-missed", written = written(&puzzle.position, played)?),
        (None, Some(last)) => say!(language, "solving-story-allowed", written = written(&last.before, last.played)?),
        (None, None) => return None,
    })
}

impl ShownRefutation {
    pub(super) fn of(puzzle: &Puzzle, so_far: &[Move], why: &Refutation, language: Language) -> ShownRefutation {
        let mut sheet = Scoresheet::new(puzzle);
        sheet.add(&[so_far, &why.line].concat());
        if let Some(idea) = why.proof().and_then(|proof| proof.idea) {
            let line = [so_far, why.line.get(..idea.after).unwrap_or(&why.line)].concat();
            sheet.note(&line, |notes| notes.shapes = idea.shapes.iter().filter_map(|it| it.parse().ok()).collect());
        }
        ShownRefutation { tree: Tree::of(&sheet.record), text: why.text(language) }
    }
}

/// A game that starts with the opponent's last move. Lines are given from the puzzle's own position.
struct Scoresheet {
    record: Record,
    last_move: Option<Move>,
}

impl Scoresheet {
    fn new(Puzzle { position, lead_in, .. }: &Puzzle) -> Scoresheet {
        let start = lead_in.as_ref().map_or(position, |last| &last.before);
        Scoresheet { record: Record::new(start.clone()), last_move: lead_in.as_ref().map(|last| last.played) }
    }

    /// Gives the way to the line's end.
    fn add(&mut self, line: &[Move]) -> Option<Path> {
        let mut moves = self.last_move.iter().chain(line);
        moves.try_fold(Path::default(), |path, &next| self.record.main_line_mut().add_move(&path, next).ok())
    }

    fn note(&mut self, line: &[Move], write: impl FnOnce(&mut Notes)) {
        let mut notes = Notes::default();
        write(&mut notes);
        if let Some(path) = self.add(line) {
            let _ = self.record.main_line_mut().set_notes(&path, &notes);
        }
    }
}
