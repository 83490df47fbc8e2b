//! Makes the network that evaluates chess positions, from the engine's own games.
//!
//!     network play SAMPLES FIRST_GAME GAMES NODES
//!     network train NETWORK EPOCHS SAMPLES…

mod model;
mod play;
mod sample;
mod train;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", path, first, games, nodes] => {
            let first = first.parse()?;
            play::run(path, first..first + games.parse::<u64>()?, nodes.parse()?)
        }
        ["train", network, epochs, ref samples @ ..] => train::run(network, epochs.parse()?, samples),
        _ => Err("usage: network play SAMPLES FIRST_GAME GAMES NODES, or network train NETWORK EPOCHS SAMPLES…".into()),
    }
}
