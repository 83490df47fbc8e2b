//! Makes the built-in puzzles, and fits their ratings. docs/puzzles.md has the commands that were run.

mod fit;
mod load;
mod play;
mod quota;
mod screen;
mod set;

use std::error::Error;

const USAGE: &str = "usage: puzzles find chess|cruzes LAST_GAME | fit RATED.csv TEST.csv | load SAMPLE.csv ROWS";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["find", game, last] => play::run(game.parse()?, last.parse()?),
        ["fit", train, test] => fit::run(train, test),
        ["load", sample, rows] => load::run(sample, rows.parse()?),
        _ => Err(USAGE.into()),
    }
}
