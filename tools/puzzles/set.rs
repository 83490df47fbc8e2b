//! The files of built-in puzzles: lichess's first columns, and the number of the game that each was found in.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::{Game, Move, Setup};

const HEADING: &str = "PuzzleId,FEN,Moves,Rating,Themes,Seed\n";

pub(crate) fn data_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/puzzles/data").join(name)
}

pub(crate) struct Set {
    path: PathBuf,
    pub(crate) puzzles: Vec<(Puzzle, u64)>,
}

impl Set {
    pub(crate) fn load(game: Game) -> Result<Set, Box<dyn Error>> {
        let path = data_file(&format!("{game}.csv"));
        let mut puzzles = Vec::new();
        for row in fs::read_to_string(&path)?.lines().skip(1) {
            let cells: Vec<_> = row.split(',').collect();
            let [.., themes, seed] = cells[..] else { continue };
            let themes = themes.split_whitespace().map(str::to_owned).collect();
            puzzles.push((Puzzle { themes, ..read(game, &cells)? }, seed.parse()?));
        }
        Ok(Set { path, puzzles })
    }

    /// An interrupted run never leaves half a file.
    pub(crate) fn save(&self) -> Result<(), Box<dyn Error>> {
        let mut text = HEADING.to_owned();
        for (Puzzle { id, lead_in, solution, rating, themes, .. }, seed) in &self.puzzles {
            let lead_in = lead_in.as_ref().ok_or("a puzzle has no first move")?;
            let moves: Vec<_> = [&lead_in.played].into_iter().chain(solution).map(Move::to_string).collect();
            text += &format!("{id},{},{},{rating},{},{seed}\n", lead_in.before, moves.join(" "), themes.join(" "));
        }
        let draft = self.path.with_extension("draft");
        fs::write(&draft, text)?;
        Ok(fs::rename(draft, &self.path)?)
    }
}

/// A row's position, moves and rating.
pub(crate) fn read(game: Game, cells: &[&str]) -> Result<Puzzle, Box<dyn Error>> {
    let [id, position, moves, rating, ..] = cells[..] else { return Err(format!("too short: {cells:?}").into()) };
    let moves = moves.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>()?;
    let puzzle = Puzzle::of_moves(Setup::new(game).position(position).start()?, &moves);
    Ok(Puzzle { rating: rating.parse()?, ..puzzle.map_err(|error| format!("{id}: {error:?}"))? })
}
