//! Tunes the chess evaluation on the engine's own games. `docs/engine.md` has the recipe.
//!
//!     tune play FILE SECONDS NODES SEED    appends positions from self-play to FILE
//!     tune fit FILE…                       prints a new `weights.rs`
//!     tune guess                           prints a `weights.rs` of first guesses

mod fit;
mod guesses;
mod play;

use std::{error::Error, time::Duration};

use tabuleiro_engine::chess::eval::terms::{COUNT, TERMS};

/// A middlegame and an endgame value for each weight.
type Weights = Vec<[f32; 2]>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", file, seconds, nodes, seed] => {
            play::run(file, Duration::from_secs(seconds.parse()?), nodes.parse()?, seed.parse()?)?
        }
        ["fit", files @ ..] => print(&fit::run(files)?),
        ["guess"] => print(&guesses::weights()),
        _ => return Err("usage: tune play FILE SECONDS NODES SEED | fit FILE… | guess".into()),
    }
    Ok(())
}

fn print(weights: &Weights) {
    assert_eq!(weights.len(), COUNT);
    println!(
        "//! The evaluation's weights, for the middlegame and the endgame. Written by `examples/tune`: do not edit.\n"
    );
    println!("#[rustfmt::skip]\npub static WEIGHTS: [(i16, i16); super::terms::COUNT] = [");
    let mut rest = &weights[..];
    for &(name, length) in TERMS {
        println!("    // {name}");
        for row in rest[..length].chunks(8) {
            let pairs: Vec<_> = row
                .iter()
                .map(|[middle, end]| format!("({}, {}),", middle.round() as i16, end.round() as i16))
                .collect();
            println!("    {}", pairs.join(" "));
        }
        rest = &rest[length..];
    }
    println!("];");
}
