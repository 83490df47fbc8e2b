//! A position and the moves that led to it, which draw a player's eye.

use tabuleiro_rules::{
    Match,
    internals::{Move, Position},
};

use super::{
    board_facts,
    facts::Inputs,
    move_facts,
    network::{self, Network},
    view::{REMEMBERED, Recent, View},
};

#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Position,
    recent: Recent,
}

impl Scene {
    pub fn new(position: Position) -> Scene {
        Scene { position, recent: [None; REMEMBERED] }
    }

    /// Returns `None` unless the match is one of chess.
    pub fn of(game: &Match) -> Option<Scene> {
        let first = game.plies().saturating_sub(REMEMBERED);
        let mut scene = Scene::new(Position::of(&game.positions()[first])?);
        for change in &game.changes()[first..] {
            scene.play(scene.position.find(change.played()).ok()?);
        }
        Some(scene)
    }

    pub fn play(&mut self, next: Move) {
        self.recent.rotate_right(1);
        self.recent[0] = Some((self.position, next));
        self.position.make(next);
    }

    /// What the network is told about the board, and about each legal move.
    pub fn inputs(&self) -> (Inputs, Vec<(Move, Inputs)>) {
        let view = View::new(&self.position, &self.recent);
        let moves = view.moves.iter().map(|(next, reckoned)| (*next, move_facts::of(&view, *next, reckoned)));
        (board_facts::of(&view), moves.collect())
    }

    /// Each legal move with the chance that a player of this rating makes it, likeliest first.
    pub fn chances(&self, rating: u16) -> Vec<(Move, f32)> {
        let network = Network::trained();
        let (board, moves) = self.inputs();
        let board = network.board(board.active(), rating);
        let mut chances: Vec<_> = moves.iter().map(|(_, inputs)| network.run(&board, inputs.active()).score).collect();
        network::softmax(&mut chances);
        let mut found: Vec<_> = moves.into_iter().map(|(next, _)| next).zip(chances).collect();
        found.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        found
    }
}
