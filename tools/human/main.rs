//! Trains the model of people's moves, and measures it and the levels against people's games.
//!
//!     human train GAMES WEIGHTS     writes the network, and reports on the first twentieth of the games, which it holds out
//!     human test GAMES              how often the program's own network names the move that was played
//!     human compare GAMES N         the levels' losses beside people's, in N moves for each line of standard input
//!
//! A line is `places STYLE` or `games STYLE`, and a style is `RATING [TEMPERATURE IDEAS NODES CARE]`.

mod compare;
mod examples;
mod games;
mod train;

use std::{fs, io};

use compare::{Comparison, read_style};
use examples::Fit;
use games::Failure;
use tabuleiro_engine::human::network::Network;

const SEED: u64 = 1;

fn main() -> Result<(), Failure> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["train", games, weights] => train(games, weights),
        ["test", games] => test(games),
        ["compare", games, positions] => compare(games, positions.parse()?),
        _ => Err("usage: human train GAMES WEIGHTS | test GAMES | compare GAMES N".into()),
    }
}

fn train(games: &str, weights: &str) -> Result<(), Failure> {
    let mut dice = fastrand::Rng::with_seed(SEED);
    let games = games::read(games)?;
    let (held_out, taught) = games.split_at(games.len() / 20);
    let (held_out, taught) = (examples::of(held_out, || false), examples::of(taught, || dice.f32() < 0.04));
    eprintln!("{} positions to learn from", taught.len());
    let bytes = train::train(&taught, &held_out, &mut dice).to_bytes();
    println!("{} bytes: {}", bytes.len(), Fit::of(&Network::from_bytes(&bytes), &held_out));
    fs::write(weights, bytes)?;
    Ok(())
}

fn test(games: &str) -> Result<(), Failure> {
    let examples = examples::of(&games::read(games)?, || false);
    println!("all: {}", Fit::of(Network::trained(), &examples));
    for ratings in [0..1300, 1300..1600, 1600..1900, 1900..4000] {
        let rated = examples.iter().filter(|example| ratings.contains(&example.rating));
        println!("{ratings:?}: {}", Fit::of(Network::trained(), rated));
    }
    Ok(())
}

fn compare(games: &str, positions: usize) -> Result<(), Failure> {
    let mut comparison = Comparison::new(games::read(games)?, positions);
    for line in io::stdin().lines() {
        let line = line?;
        let found = match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["places", style @ ..] => comparison.in_their_places(&read_style(style)?)?,
            ["games", style @ ..] => comparison.in_its_own_games(&read_style(style)?)?,
            _ => return Err("a line is `places STYLE` or `games STYLE`".into()),
        };
        println!("{line}\n{found}");
    }
    Ok(())
}
