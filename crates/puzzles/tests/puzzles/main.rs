mod built_in;
mod exercises;
mod finding;
mod judging;
mod library;
mod tables;

use std::ops::ControlFlow;

use tabuleiro_puzzles::{Filter, Imported, Library, Puzzle, Theme};
use tabuleiro_rules::{Game, Move, Position, Setup};
use tabuleiro_words::Language;
use tempfile::TempDir;

const EN: Language = Language::English;

fn position(fen: &str) -> Position {
    Setup::new(Game::Chess).position(fen).start().unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|next| next.parse().unwrap()).collect()
}

fn puzzle(fen: &str, solution: &str) -> Puzzle {
    Puzzle::new(position(fen), &moves(solution)).unwrap().described()
}

fn listed(library: &Library, game: Option<Game>, filter: &Filter) -> Vec<Puzzle> {
    let mut all = Vec::new();
    let mut keep = |puzzle: &Puzzle| {
        all.push(puzzle.clone());
        ControlFlow::Continue(())
    };
    library.each(game, filter, &mut keep).unwrap();
    all
}

fn built_in(game: Game) -> Vec<Puzzle> {
    listed(&Library::new(None), Some(game), &Filter::default())
}

/// A library in a folder of its own.
struct Desk {
    folder: TempDir,
    library: Library,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        Desk { library: Library::new(Some(folder.path())), folder }
    }

    fn import(&self, file: impl AsRef<[u8]>) -> Imported {
        self.import_only(file, &Filter::default())
    }

    fn import_only(&self, file: impl AsRef<[u8]>, filter: &Filter) -> Imported {
        self.library.import("file", &mut file.as_ref(), filter, EN, &mut |_| ControlFlow::Continue(())).unwrap()
    }

    fn imported(&self) -> Vec<Puzzle> {
        listed(&self.library, None, &Filter { themes: vec![Theme::IMPORTED.to_owned()], ..Filter::default() })
    }
}

/// The puzzles of a file that has no fault.
fn read(file: impl AsRef<[u8]>) -> Vec<Puzzle> {
    let desk = Desk::new();
    assert_eq!(desk.import(file).problems, [""; 0]);
    desk.imported()
}
