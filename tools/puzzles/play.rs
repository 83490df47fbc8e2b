//! Games between our levels, searched for puzzles as they are played.
//!
//! A move that throws the game away is usually taken back once its puzzle has been noted, so that the game stays level
//! and the next such move makes a puzzle too. Half of the chess games start with only some of the pieces, as at school.

use std::{error::Error, sync::atomic::AtomicBool};

use fastrand::Rng;
use tabuleiro_engine::{Choice, Computer, Strength, Thinking};
use tabuleiro_puzzles::{Finder, Puzzle};
use tabuleiro_rules::{Game, Match, Move, Position, Setup};

use crate::{quota::Quota, set::Set};

static GO_ON: AtomicBool = AtomicBool::new(false);
const LONGEST_GAME: usize = 120;
/// A game is given up once one side has been winning for so many of its moves.
const HOPELESS: u32 = 6;
const MOST_TAKEBACKS: u32 = 3;

/// Goes on from the last game that gave a puzzle.
pub(crate) fn run(game: Game, last: u64) -> Result<(), Box<dyn Error>> {
    let (mut set, mut quota) = (Set::load(game)?, Quota::new(game));
    set.puzzles.iter().for_each(|(puzzle, _)| quota.add(puzzle));
    let first = set.puzzles.last().map_or(1, |(_, seed)| seed + 1);
    for seed in first..=last {
        set.puzzles.extend(play(game, seed, &mut quota)?.into_iter().map(|puzzle| (puzzle, seed)));
        if seed % 100 == 0 || seed == last {
            set.save()?;
            eprintln!("game {seed}: {} puzzles", set.puzzles.len());
        }
    }
    println!("{}", quota.summary());
    Ok(())
}

fn play(kind: Game, seed: u64, quota: &mut Quota) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let mut dice = Rng::with_seed(seed);
    let mut game = Match::new(start(kind, &mut dice)?);
    let level = dice.u8(1..=4);
    let mut finder = Finder::new(None, &GO_ON);
    let mut found: Vec<Puzzle> = Vec::new();
    let (mut winning_for, mut takebacks) = ([0; 2], 0);
    while game.outcome().is_none() && game.plies() < LONGEST_GAME {
        let Some(next) = choose(&game, level, &mut dice) else { break };
        let before = game.position().clone();
        game.play(next)?;
        let streak = &mut winning_for[game.position().turn().index()];
        let is_winning = finder.is_winning(game.position());
        // In chess, whoever was winning already has many ways to go on. Cruzes is won from the first move.
        if is_winning && (*streak == 0 || kind != Game::Chess) {
            let is_new = |puzzle: &Puzzle| found.iter().all(|old| old.solution.last() != puzzle.solution.last());
            let is_wanted = |puzzle: &Puzzle| is_new(puzzle) && quota.wants(puzzle);
            let sketch = finder.sketch(&before, next).filter(is_wanted);
            if let Some(puzzle) = sketch.and_then(|sketch| finder.confirm(&sketch)).filter(is_wanted) {
                quota.add(&puzzle);
                found.push(puzzle);
            }
        }
        if kind == Game::Chess && is_winning && *streak == 0 && takebacks < MOST_TAKEBACKS && dice.u8(..8) > 0 {
            takebacks += 1;
            game.undo();
            continue;
        }
        (takebacks, *streak) = (0, if is_winning { *streak + 1 } else { 0 });
        if kind == Game::Chess && *streak >= HOPELESS {
            break;
        }
    }
    Ok(found)
}

/// `None` once the level would claim a draw.
fn choose(game: &Match, level: u8, dice: &mut Rng) -> Option<Move> {
    let mut computer = Computer::new(Strength::Level(level), game.position(), dice.u64(..), None).ok()?;
    match computer.choose(Thinking { game, time: None, stop: &GO_ON }).ok()? {
        Choice::Move(next) => Some(next),
        Choice::ClaimDraw => None,
    }
}

fn start(game: Game, dice: &mut Rng) -> Result<Position, Box<dyn Error>> {
    if game != Game::Chess || dice.bool() {
        return Ok(Setup::new(game).lot(dice.u64(..)).start()?);
    }
    let (mut pieces, mut pawns) = (*b"1111111k", *b"11111111");
    pieces.swap(7, *dice.choice(&[1, 4, 6, 6]).unwrap_or(&4));
    for _ in 0..dice.u8(1..=3) {
        let (file, piece) =
            dice.choice([(0, b'r'), (5, b'r'), (2, b'b'), (3, b'q'), (1, b'n'), (2, b'n')]).unwrap_or_default();
        if pieces[file] == b'1' {
            pieces[file] = piece;
        }
    }
    let king = pieces.iter().position(|&piece| piece == b'k').unwrap_or_default();
    for (file, square) in pawns.iter_mut().enumerate() {
        if file.abs_diff(king) <= 1 || dice.u8(..4) == 0 {
            *square = b'p';
        }
    }
    let [pieces, pawns] = [pieces, pawns].map(|rank| packed(&rank));
    let fen = format!("{pieces}/{pawns}/8/8/8/8/{}/{} w - -", pawns.to_uppercase(), pieces.to_uppercase());
    Ok(Setup::new(game).position(&fen).start()?)
}

/// A rank of a FEN, from one with a `1` for each empty square.
fn packed(rank: &[u8]) -> String {
    let runs = rank.chunk_by(|one, next| *one == b'1' && *next == b'1');
    runs.map(|run| if run[0] == b'1' { run.len().to_string() } else { char::from(run[0]).to_string() }).collect()
}
