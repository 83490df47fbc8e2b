//! Plays two players against each other, each start from both sides, and prints the first one's score.
//!
//!     duel GAME FIRST SECOND PAIRS [SEED]
//!
//! GAME is `chess` or a Cruzes size. A player is `random`, `perfect`, a level, or in chess `greedy` (mates in one, else
//! takes the biggest piece, else moves at random), or `nodes:N` (the full search).
//! GAME may also be `pawns`, or `balanced:SIZE` for Cruzes from even openings. In Cruzes `8:N` is level 8 on N nodes.

mod balanced;

use std::{error::Error, sync::atomic::AtomicBool};

use tabuleiro_engine::{
    Choice, Computer, Thinking,
    chess::{Control, Engine, Limits, Root},
    cruzes_training,
};
use tabuleiro_rules::{Game, Match, Move, Position, Role, Setup};

type Failure = Box<dyn Error>;
type Player = Box<dyn FnMut(&Match) -> Option<Move>>;

fn greedy(game: &Match, dice: &mut fastrand::Rng) -> Option<Move> {
    let mut moves = game.legal_moves();
    dice.shuffle(&mut moves);
    moves.into_iter().max_by_key(|&next| {
        let mates =
            game.outcome_after(next).is_ok_and(|outcome| outcome.is_some_and(|outcome| outcome.winner().is_some()));
        let victim = game.position().play(next).ok().and_then(|(_, change)| change.captured()?.1.role());
        (mates, victim.map_or(0, Role::points))
    })
}

fn player(name: &str, start: &Position, seed: u64) -> Result<Player, Failure> {
    if name == "greedy" {
        let mut dice = fastrand::Rng::with_seed(seed);
        return Ok(Box::new(move |game| greedy(game, &mut dice)));
    }
    if let Some(nodes) = name.strip_prefix("8:") {
        let (nodes, mut dice) = (nodes.parse()?, fastrand::Rng::with_seed(seed));
        return Ok(Box::new(move |game| cruzes_training::think(game, nodes, dice.u64(..)).line.first().copied()));
    }
    if let Some(nodes) = name.strip_prefix("nodes:") {
        let limits = Limits::nodes(nodes.parse()?);
        let mut engine = Engine::new(4 << 20, 1);
        return Ok(Box::new(move |game| {
            let root = Root::of(game)?;
            engine.search(&root, &limits, Control::NONE, |_| {}).best().map(|best| root.position.coordinates(best))
        }));
    }
    let strength = name.parse().map_err(|_| format!("no player {name}"))?;
    let mut computer = Computer::new(strength, start, seed, None).map_err(|error| format!("{error:?}"))?;
    Ok(Box::new(move |game| match computer.choose(Thinking { game, time: None, stop: &AtomicBool::new(false) }) {
        Ok(Choice::Move(next)) => Some(next),
        _ => None,
    }))
}

fn main() -> Result<(), Failure> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [kind, first, second, pairs, seed @ ..] = &arguments[..] else {
        return Err("usage: duel GAME FIRST SECOND PAIRS [SEED]".into());
    };
    let seed: u64 = seed.first().map_or(Ok(0), |seed| seed.parse())?;
    let start = |pair| -> Result<Position, Failure> {
        match (kind.parse(), kind.strip_prefix("balanced:")) {
            (Ok(game), _) => Ok(Setup::new(game).lot(pair).start()?),
            (_, Some(size)) => balanced::opening(size.parse()?, pair),
            _ => Ok(Setup::new(Game::Cruzes).size(kind.parse()?).lot(pair).start()?),
        }
    };
    let starts = (seed..seed + pairs.parse::<u64>()?).map(|pair| Ok((pair, start(pair)?)));
    let starts = starts.collect::<Result<Vec<_>, Failure>>()?;
    // Wins, draws and losses.
    let mut counts = [0; 3];
    for (&(pair, ref start), side) in starts.iter().flat_map(|start| [(start, 0), (start, 1)]) {
        let mut game = Match::new(start.clone());
        let mut dice = fastrand::Rng::with_seed(pair);
        // The full search has no variety of its own.
        for _ in 0..if first.starts_with("nodes:") { 4 } else { 0 } {
            game.play(dice.choice(game.legal_moves()).ok_or("no move")?)?;
        }
        let mut players =
            [player(first, game.position(), dice.u64(..))?, player(second, game.position(), dice.u64(..))?];
        while game.outcome().is_none() && game.claim().is_none() {
            let next = players[game.position().turn().index() ^ side](&game);
            game.play(next.ok_or("a player did not move")?)?;
        }
        counts[game.outcome().and_then(|outcome| outcome.winner()).map_or(1, |winner| 2 * (winner.index() ^ side))] +=
            1;
    }
    let [wins, draws, losses] = counts.map(f64::from);
    let games = wins + draws + losses;
    let score = (wins + draws / 2.0) / games;
    let margin = 1.96 * (((wins + draws / 4.0) / games - score * score) / games).sqrt();
    println!(
        "{kind}: {first} against {second}: +{wins} ={draws} -{losses}, {:.0}% ± {:.0}",
        100.0 * score,
        100.0 * margin
    );
    Ok(())
}
