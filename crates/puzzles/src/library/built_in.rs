//! The puzzles that come with the program. `tools/puzzles` finds them.

use std::{collections::HashMap, sync::LazyLock};

use tabuleiro_rules::{Game, Setup};

use crate::puzzle::{Puzzle, unspaced};

/// In lichess's format: a heading, then an id, a position, the moves from it, a rating and the themes.
const FILES: [(Game, &str); 2] =
    [(Game::Chess, include_str!("../../data/chess.csv")), (Game::Cruzes, include_str!("../../data/cruzes.csv"))];

pub(super) fn get(id: &str) -> Option<&'static Puzzle> {
    static BY_ID: LazyLock<HashMap<&str, &Puzzle>> =
        LazyLock::new(|| ALL.iter().map(|puzzle| (puzzle.id.as_str(), puzzle)).collect());
    BY_ID.get(id).copied()
}

pub(super) static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    FILES.iter().flat_map(|&(game, text)| text.lines().skip(1).filter_map(move |row| read(game, row))).collect()
});

fn read(game: Game, row: &str) -> Option<Puzzle> {
    let [id, position, moves, rating, themes, ..] = row.split(',').collect::<Vec<_>>()[..] else { return None };
    let moves = unspaced(moves)?;
    let puzzle = Puzzle::of_moves(Setup::new(game).position(position).start().ok()?, &moves).ok()?;
    let themes = themes.split_whitespace().map(str::to_owned).collect();
    Some(Puzzle { id: id.to_owned(), rating: rating.parse().ok()?, themes, ..puzzle })
}
