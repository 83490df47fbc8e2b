//! Self-play. Each line of the output is `FEN;score;result`, both for white.

use std::{
    error::Error,
    fs::File,
    io::Write,
    time::{Duration, Instant},
};

use tabuleiro_engine::chess::{Control, Engine, Limits, Root};
use tabuleiro_rules::{Game, Match, Setup, Side};

/// A game ends once one side has been this far ahead for a few moves.
const WON: i32 = 900;

pub(crate) fn run(path: &str, time: Duration, nodes: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let mut dice = fastrand::Rng::with_seed(seed);
    let began = Instant::now();
    while began.elapsed() < time {
        let (positions, result) = play(nodes, &mut dice)?;
        file.write_all(
            positions.iter().map(|(fen, score)| format!("{fen};{score};{result}\n")).collect::<String>().as_bytes(),
        )?;
    }
    Ok(())
}

type Scored = Vec<(String, i32)>;

fn play(nodes: u64, dice: &mut fastrand::Rng) -> Result<(Scored, f32), Box<dyn Error>> {
    let mut game = Match::new(Setup::new(Game::Chess).start()?);
    for _ in 0..dice.usize(6..10) {
        dice.choice(game.legal_moves()).map(|next| game.play(next).map(drop)).transpose()?;
    }
    let mut engine = Engine::for_nodes(nodes * 20);
    let mut root = Root::of(&game).ok_or("not chess")?;
    let mut positions = Vec::new();
    let mut won_for = 0;
    let mut level_for = 0;
    while game.outcome().is_none() && game.claim().is_none() && level_for < 16 {
        let report = engine.search(&root, &Limits::nodes(nodes), Control::NONE, |_| {});
        let best = report.best().ok_or("no move")?;
        let position = root.position;
        let score = report.lines[0].score.rank() * if game.position().turn() == Side::White { 1 } else { -1 };
        won_for = if score.abs() >= WON { won_for + 1 } else { 0 };
        level_for = if score.abs() < 15 && game.plies() > 80 { level_for + 1 } else { 0 };
        if won_for == 4 {
            return Ok((positions, if score > 0 { 1.0 } else { 0.0 }));
        }
        // The evaluation is only asked about quiet positions, so only those are learnt from.
        if score.abs() < WON
            && position.checkers().is_empty()
            && position.victim(best).is_none()
            && best.promotion().is_none()
        {
            positions.push((position.to_string(), score));
        }
        game.play(position.coordinates(best))?;
        root.play(best);
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    Ok((positions, winner.map_or(0.5, |side| if side == Side::White { 1.0 } else { 0.0 })))
}
