//! Games between our levels, searched for puzzles as they are played.
//!
//! Every move that the level might have made is looked at. In chess, one that gives a piece away is taken back, so that
//! the game stays level, and a third of the games start with only some of the pieces, as at school.

use std::{collections::HashSet, error::Error, sync::atomic::AtomicBool};

use fastrand::Rng;
use tabuleiro_engine::{Choice, Computer, Strength, Thinking, human};
use tabuleiro_puzzles::{Finder, Puzzle};
use tabuleiro_rules::{Game, Match, Move, Position, Setup, internals};

use crate::{quota::Quota, screen, set::Set};

static GO_ON: AtomicBool = AtomicBool::new(false);
const LONGEST_GAME: usize = 80;
/// The least chance that a player makes a move, for it to be looked at.
const LIKELY: f32 = 0.01;
/// A move that leaves the opponent so many points ahead is taken back. After so many, the likeliest sound one is made.
const DECIDED: i32 = 2;
const MOST_TRIES: u32 = 2;

/// Goes on from the last game that gave a puzzle.
pub(crate) fn run(game: Game, last: u64) -> Result<(), Box<dyn Error>> {
    let (mut set, mut quota) = (Set::load(game)?, Quota::new(game));
    set.puzzles.iter().for_each(|(puzzle, _)| quota.add(puzzle));
    let first = set.puzzles.last().map_or(1, |(_, seed)| seed + 1);
    for seed in first..=last {
        let mut hunt =
            Hunt { finder: Finder::new(None, &GO_ON), quota: &mut quota, found: Vec::new(), tried: HashSet::new() };
        hunt.play(game, &mut Rng::with_seed(seed))?;
        set.puzzles.extend(hunt.found.into_iter().map(|puzzle| (puzzle, seed)));
        if seed % 50 == 0 || seed == last {
            set.save()?;
            eprintln!("game {seed}: {} puzzles", set.puzzles.len());
        }
    }
    println!("{}", quota.summary());
    Ok(())
}

/// The search of one game.
struct Hunt<'a> {
    finder: Finder<'static>,
    quota: &'a mut Quota,
    found: Vec<Puzzle>,
    /// The first moves that have been looked into. A threat often stands for many turns.
    tried: HashSet<Move>,
}

impl Hunt<'_> {
    fn play(&mut self, kind: Game, dice: &mut Rng) -> Result<(), Box<dyn Error>> {
        let mut game = Match::new(start(kind, dice)?);
        let level = dice.u8(2..=3);
        while game.outcome().is_none() && game.plies() < LONGEST_GAME {
            let before = game.position().clone();
            let Some(chess) = internals::Position::of(&before) else {
                let Some(next) = choose(&game, level, dice) else { break };
                before.legal_moves().into_iter().for_each(|slip| self.look(&before, slip));
                game.play(next)?;
                continue;
            };
            let chances = human::chances(&game, Strength::Level(level).rating().unwrap_or_default());
            for &(slip, _) in chances.iter().take_while(|&&(_, chance)| chance >= LIKELY) {
                let Some((promise, first)) = screen::promise(&chess.after(chess.find(slip)?)) else { continue };
                if self.quota.may_want(promise, chess.occupied().len() as usize)
                    && self.tried.insert(chess.coordinates(first))
                {
                    self.look(&before, slip);
                }
            }
            let is_sound = |&next: &Move| {
                let after = chess.find(next).map(|next| chess.after(next));
                after.is_ok_and(|after| screen::standing(&after) < DECIDED && screen::promise(&after).is_none())
            };
            let tries = (0..MOST_TRIES).map_while(|_| choose(&game, level, dice));
            let Some(next) = tries.chain(chances.iter().map(|&(next, _)| next)).find(is_sound) else { break };
            game.play(next)?;
        }
        Ok(())
    }

    fn look(&mut self, before: &Position, slip: Move) {
        let is_new = |puzzle: &Puzzle| self.found.iter().all(|old| old.solution.last() != puzzle.solution.last());
        let is_wanted = |puzzle: &Puzzle| is_new(puzzle) && self.quota.wants(puzzle);
        let sketch = self.finder.sketch(before, slip).filter(is_wanted);
        if let Some(puzzle) = sketch.and_then(|sketch| self.finder.confirm(&sketch)).filter(is_wanted) {
            self.quota.add(&puzzle);
            self.found.push(puzzle);
        }
    }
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
    if game != Game::Chess || dice.u8(..3) > 0 {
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
        if file.abs_diff(king) <= 1 || dice.u8(..6) == 0 {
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
