//! Sets the ideas that `tactics` finds beside the themes of puzzles in lichess's CSV format.
//!
//! `cargo run --release -p tabuleiro-engine --example themes PUZZLES.csv [THEME]`. With a theme, it lists the puzzles
//! on which the two disagree about it.

use std::{collections::BTreeMap, error::Error};

use tabuleiro_engine::tactics;
use tabuleiro_rules::{Game, Move, Setup};

/// Puzzles with a theme for both, for us alone, and for the file alone.
#[derive(Default)]
struct Count([u32; 3]);

impl Count {
    fn add(&mut self, ours: bool, theirs: bool) {
        for (count, is_so) in self.0.iter_mut().zip([ours && theirs, ours && !theirs, !ours && theirs]) {
            *count += u32::from(is_so);
        }
    }

    fn summary(&self) -> String {
        let [both, ours, theirs] = self.0;
        let share = |others: u32| 100.0 * f64::from(both) / f64::from(both + others);
        format!("{both:>4} of {:>3}: precision {:>3.0}%, recall {:>3.0}%", both + theirs, share(ours), share(theirs))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut puzzles = Vec::new();
    for row in std::fs::read_to_string(arguments.first().ok_or("name a CSV file")?)?.lines().skip(1) {
        let [_, fen, moves, _, _, _, _, themes, ..] = row.split(',').collect::<Vec<_>>()[..] else { continue };
        let moves = moves.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>()?;
        let (start, _) = Setup::new(Game::Chess).position(fen).start()?.play(moves[0])?;
        puzzles.push((row.to_owned(), themes.to_owned(), tactics::find(&start, &moves[1..])));
    }
    let names = puzzles.iter().flat_map(|(.., found)| found).filter_map(|tactic| tactic.idea.theme());
    let mut counts: BTreeMap<_, [Count; 2]> = names.map(|name| (name, Default::default())).collect();
    for (row, themes, found) in &puzzles {
        for (&name, [present, winning]) in &mut counts {
            let theirs = themes.split(' ').any(|theme| theme == name);
            let ours: Vec<_> = found.iter().filter(|tactic| tactic.idea.theme() == Some(name)).collect();
            present.add(!ours.is_empty(), theirs);
            winning.add(ours.iter().any(|tactic| tactic.gain.is_some()), theirs);
            if arguments.get(1).is_some_and(|asked| asked == name) && ours.is_empty() == theirs {
                println!("{row}\n    {ours:?}");
            }
        }
    }
    println!("{:18}{:41}only where it wins something", "", "wherever it is on the board");
    for (name, [present, winning]) in counts {
        println!("{name:18}{} {}", present.summary(), winning.summary());
    }
    Ok(())
}
