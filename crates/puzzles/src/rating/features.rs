//! What makes a chess puzzle hard: above all, how unlikely people are to play its moves.
//!
//! Nothing here searches, so a change to the engine's evaluation leaves the ratings as they are.

use tabuleiro_engine::{
    human,
    tactics::{self, material},
};
use tabuleiro_rules::{Game, Match, Move, Role, internals};

use crate::puzzle::Puzzle;

/// The players whose chances of finding each move are asked for.
const PLAYERS: [u16; 2] = [1000, 1900];
const IDEAS: [&str; 10] = [
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "trappedPiece",
    "capturingDefender",
    "deflection",
    "promotion",
    "backRankMate",
];

/// One of the solver's moves.
struct Step {
    before: internals::Position,
    next: internals::Move,
    after: internals::Position,
    /// For each of the [`PLAYERS`], minus the logarithm of the chance that they make a right move.
    surprise: [f32; 2],
}

/// Numbers of about the size of 1, of which the first is always 1. `None` unless the game is chess.
pub fn features(puzzle: &Puzzle) -> Option<Vec<f32>> {
    let mut game = Match::new(puzzle.position.clone());
    let mut steps = Vec::new();
    for turn in puzzle.solution.chunks(2) {
        steps.push(Step::new(&game, turn[0])?);
        turn.iter().try_for_each(|&next| game.replay(next).map(drop)).ok()?;
    }
    let (first, last, later) = (steps.first()?, steps.last()?, &steps[1..]);
    let is_mate = puzzle.is_won_by(&puzzle.solution);
    let mut inputs = vec![1.0, flag(is_mate), (steps.len() as f32).ln()];
    inputs.extend((1..=3).map(|moves| flag(steps.len() == moves)));
    for player in 0..PLAYERS.len() {
        let all = || steps.iter().map(|step| step.surprise[player]);
        let rest = all().skip(1).sum();
        let surprises = [first.surprise[player], last.surprise[player], rest, all().fold(0.0, f32::max), all().sum()];
        inputs.extend(surprises.map(|surprise: f32| surprise.sqrt() - 1.0));
    }
    inputs.extend(first.looks());
    inputs.extend(last.looks());
    inputs.extend(
        [Step::is_quiet, Step::is_offer, Step::is_backward].map(|is| later.iter().filter(|it| is(it)).count() as f32),
    );
    inputs.extend(Role::ALL.map(|role| flag(first.next.role == role)));
    let (lead, end) =
        (material::lead(&first.before), -material::lead(&last.after) - material::all_exchanges(&last.after));
    inputs.extend([lead, end, end - lead].map(|points| points.clamp(-12, 12) as f32 / 5.0));
    inputs.push(first.before.occupied().len() as f32 / 8.0 - 2.5);
    inputs.push(flag(first.before.with_role(Role::Queen).has_any()));
    inputs.push(flag(steps.windows(2).all(|pair| pair[0].next.to == pair[1].next.from)));
    let ideas = tactics::find(&puzzle.position, &puzzle.solution);
    inputs.extend(IDEAS.map(|theme| flag(ideas.iter().any(|tactic| tactic.idea.theme() == Some(theme)))));
    Some(inputs)
}

fn flag(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}

impl Step {
    fn new(game: &Match, played: Move) -> Option<Step> {
        let before = internals::Position::of(game.position()).filter(|_| game.position().game() == Game::Chess)?;
        let next = before.find(played).ok()?;
        let wins = |other| game.outcome_after(other).is_ok_and(|end| end.is_some_and(|end| end.winner().is_some()));
        let is_mate = wins(played);
        let surprise = PLAYERS.map(|rating| {
            let right = human::chances(game, rating).into_iter().filter(|&(it, _)| it == played || is_mate && wins(it));
            -right.map(|(_, chance)| chance).sum::<f32>().clamp(1e-5, 1.0).ln()
        });
        Some(Step { before, next, after: before.after(next), surprise })
    }

    /// What kind of move it is, and how many others ask for attention.
    fn looks(&self) -> [f32; 11] {
        let Step { before, next, after, .. } = self;
        let moves = before.moves();
        let count = |is: &dyn Fn(internals::Move) -> bool| (moves.iter().filter(|&&it| is(it)).count() as f32).ln_1p();
        let distance = next.from.file().abs_diff(next.to.file()).max(next.from.rank().abs_diff(next.to.rank()));
        [
            flag(after.checkers().has_any()),
            flag(before.checkers().has_any()),
            flag(self.is_quiet()),
            flag(self.is_offer()),
            flag(self.is_backward()),
            material::gain(before, *next) as f32 / 4.0,
            f32::from(distance) / 3.0 - 1.0,
            count(&|_| true) - 3.0,
            count(&|it| before.after(it).checkers().has_any()) - 1.0,
            count(&|it| before.victim(it).is_some()) - 1.0,
            (after.moves().len() as f32).ln_1p() - 1.5,
        ]
    }

    fn is_quiet(&self) -> bool {
        self.after.checkers().is_empty() && material::gain(&self.before, self.next) == 0
    }

    /// Whether the piece seems to be given away.
    fn is_offer(&self) -> bool {
        material::exchange(&self.after, self.next.to) > material::gain(&self.before, self.next)
    }

    fn is_backward(&self) -> bool {
        let home = self.before.turn().rank(0);
        self.next.to.rank().abs_diff(home) < self.next.from.rank().abs_diff(home)
    }
}
