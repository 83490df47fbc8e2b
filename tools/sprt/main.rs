//! Tests whether the search is stronger with a technique than without, playing only as many games as it takes to know.
//!
//!     sprt TECHNIQUE EFFORT MOST_PAIRS
//!
//! EFFORT is the nodes for each move, which repeats on any machine, or a time such as `10ms`.

use std::{error::Error, time::Duration};

use tabuleiro_engine::chess::{Control, Engine, Limits, Root, Technique};
use tabuleiro_rules::{
    Game, Setup,
    internals::{Color, Position},
};

/// The sequential probability ratio test chooses between no gain and this many Elo.
const GAIN: f64 = 20.0;
/// How often it may choose wrongly, either way.
const ERROR: f64 = 0.05;
/// The variance of fewer pairs cannot be trusted.
const FEWEST_PAIRS: usize = 50;
/// A game ends once both players have seen one side this far ahead for a few moves.
const WON: i32 = 500;

/// Eight random plies that leave neither side far ahead.
fn opening(dice: &mut fastrand::Rng) -> Option<Position> {
    let mut position = Position::of(&Setup::new(Game::Chess).start().ok()?)?;
    for _ in 0..8 {
        position.make(dice.choice(position.moves())?);
    }
    let report = Engine::for_nodes(3000).search(&Root::new(position), &Limits::nodes(3000), Control::NONE, |_| {});
    (report.lines.first()?.score.rank().abs() < 120).then_some(position)
}

/// White's points.
fn play(start: Position, limits: [&Limits; 2]) -> f64 {
    let mut engines = limits.map(|limits| Engine::for_nodes(8 * limits.nodes.unwrap_or(30_000)));
    let mut root = Root::new(start);
    let mut scores = Vec::new();
    while root.position.quiet_plies() < 100 {
        let turn = root.position.turn();
        let report = engines[turn as usize].search(&root, limits[turn as usize], Control::NONE, |_| {});
        let Some(best) = report.best() else {
            return if root.position.checkers().has_any() { f64::from(turn == Color::Black) } else { 0.5 };
        };
        scores.push(report.lines[0].score.rank() * if turn == Color::White { 1 } else { -1 });
        match scores.last_chunk::<6>() {
            Some(last) if last.iter().all(|&score| score >= WON) => return 1.0,
            Some(last) if last.iter().all(|&score| score <= -WON) => return 0.0,
            Some(last) if last.iter().all(|score| score.abs() <= if scores.len() > 60 { 12 } else { 0 }) => break,
            _ => root.play(best),
        }
    }
    0.5
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, effort, most] = &arguments[..] else { return Err("usage: sprt TECHNIQUE EFFORT MOST_PAIRS".into()) };
    let technique = Technique::ALL.into_iter().find(|technique| format!("{technique:?}") == *name);
    let technique = technique.ok_or(format!("the techniques are {:?}", Technique::ALL))?;
    let with = match effort.strip_suffix("ms") {
        Some(time) => Limits { deadline: Some(Duration::from_millis(time.parse()?)), ..Limits::default() },
        None => Limits::nodes(effort.parse()?),
    };
    let without = Limits { without: Some(technique), ..with.clone() };
    let bound = ((1.0 - ERROR) / ERROR).ln();
    let hoped = 1.0 / (1.0 + 10_f64.powf(-GAIN / 400.0));
    let mut dice = fastrand::Rng::with_seed(1);
    // An opening's two games count as one result, since a lopsided opening decides both.
    let mut pairs = Vec::new();
    for start in std::iter::repeat_with(|| opening(&mut dice)).flatten().take(most.parse()?) {
        pairs.push((play(start, [&with, &without]) + 1.0 - play(start, [&without, &with])) / 2.0);
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / count;
        let ratio = count * (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance);
        let is_decided = pairs.len() >= FEWEST_PAIRS && ratio.abs() >= bound;
        if is_decided || pairs.len() % 25 == 0 {
            let margin = elo(mean + 1.96 * (variance / count).sqrt()) - elo(mean);
            println!("{} games: {:+.0} ± {margin:.0} Elo, LLR {ratio:.2} of ±{bound:.2}", 2.0 * count, elo(mean));
        }
        if is_decided {
            println!("{name} {}", if ratio > 0.0 { "passes" } else { "fails" });
            return Ok(());
        }
    }
    println!("{name} is undecided");
    Ok(())
}
