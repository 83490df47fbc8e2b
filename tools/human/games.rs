//! Reads people's games: a table with a heading, the two ratings first and the moves last, separated by tabs.

use std::{error::Error, fs};

use tabuleiro_rules::{Game, Letters, Match, Move, Setup};

pub(crate) type Failure = Box<dyn Error>;

pub(crate) struct Played {
    pub(crate) ratings: [u16; 2],
    pub(crate) moves: Vec<Move>,
}

pub(crate) fn start() -> Match {
    Match::new(Setup::new(Game::Chess).start().expect("the usual start"))
}

pub(crate) fn read(path: &str) -> Result<Vec<Played>, Failure> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let rows = text.lines().zip(1..).skip(1);
    rows.map(|(row, number)| game(row).map_err(|error| format!("{path}, line {number}: {error}").into())).collect()
}

fn game(row: &str) -> Result<Played, Failure> {
    let [white, black, .., moves] = row.split('\t').collect::<Vec<_>>()[..] else {
        return Err("too few columns".into());
    };
    let mut game = start();
    for text in moves.split_whitespace() {
        game.replay(game.position().read_move(text, Letters::English)?)?;
    }
    Ok(Played {
        ratings: [white.parse()?, black.parse()?],
        moves: game.changes().iter().map(|change| change.played()).collect(),
    })
}
