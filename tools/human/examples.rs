//! Turns games into the network's inputs, and measures how well a network predicts them.

use std::fmt;

use tabuleiro_engine::human::{
    Scene,
    network::{Network, softmax},
};

use crate::games::{self, Played};

/// The first plies are not measured, as in the Maia paper: they are mostly memory.
const OPENING: usize = 10;

/// One position, and what a person played in it.
pub(crate) struct Example {
    /// The board's inputs and then each move's, each after its length.
    packed: Box<[u16]>,
    pub(crate) played: usize,
    pub(crate) rating: u16,
    ply: usize,
}

impl Example {
    fn new(scene: &Scene, played: tabuleiro_rules::Move, rating: u16, ply: usize) -> Option<Example> {
        let (board, moves) = scene.inputs();
        let played = moves.iter().position(|&(next, _)| scene.position.coordinates(next) == played)?;
        let mut packed = Vec::with_capacity(4096);
        for inputs in [&board].into_iter().chain(moves.iter().map(|(_, inputs)| inputs)) {
            packed.push(inputs.active().len() as u16);
            packed.extend(inputs.active());
        }
        Some(Example { packed: packed[..].into(), played, rating, ply })
    }

    /// The board's, and each move's.
    pub(crate) fn inputs(&self) -> (&[u16], impl Iterator<Item = &[u16]>) {
        let mut rest = &self.packed[..];
        let mut lists = std::iter::from_fn(move || {
            let length = *rest.split_off_first()?;
            rest.split_off(..usize::from(length))
        });
        (lists.next().unwrap_or_default(), lists)
    }
}

/// Where `forgets` says so, the earlier moves are hidden, as they are in a puzzle or a position that was set up.
pub(crate) fn of(games: &[Played], mut forgets: impl FnMut() -> bool) -> Vec<Example> {
    let mut examples = Vec::new();
    for game in games {
        let mut scene = Scene::of(&games::start()).expect("chess");
        for (ply, &played) in game.moves.iter().enumerate() {
            let seen = if forgets() { Scene::new(scene.position) } else { scene.clone() };
            examples.extend(Example::new(&seen, played, game.ratings[ply % 2], ply));
            scene.play(scene.position.find(played).expect("a move that was replayed"));
        }
    }
    examples
}

#[derive(Default)]
pub(crate) struct Fit {
    positions: f64,
    right: f64,
    /// The chances that it gave its first choices. Honest ones add up to `right`.
    promised: f64,
    bits: f64,
}

impl Fit {
    pub(crate) fn of<'a>(network: &Network, examples: impl IntoIterator<Item = &'a Example>) -> Fit {
        let mut fit = Fit::default();
        for example in examples.into_iter().filter(|example| example.ply >= OPENING) {
            let (board, moves) = example.inputs();
            let board = network.board(board, example.rating);
            let mut chances: Vec<_> = moves.map(|inputs| network.run(&board, inputs).score).collect();
            softmax(&mut chances);
            let most = chances.iter().copied().fold(0.0, f32::max);
            fit.positions += 1.0;
            fit.right += f64::from(chances.iter().position(|&chance| chance == most) == Some(example.played));
            fit.promised += f64::from(most);
            fit.bits -= f64::from(chances[example.played].log2());
        }
        fit
    }
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [right, promised, bits] = [self.right, self.promised, self.bits].map(|sum| sum / self.positions);
        let margin = 1.96 * (right * (1.0 - right) / self.positions).sqrt();
        let [right, margin, promised] = [right, margin, promised].map(|share| 100.0 * share);
        write!(
            f,
            "{right:.1}% ± {margin:.1} of {} moves (it expected {promised:.1}%), {bits:.3} bits a move",
            self.positions
        )
    }
}
