//! The searches that a review makes.

use std::path::Path;

use tabuleiro_rules::{Ability, Match, Move};

use crate::{Analyser, Analysis, Interrupt, Score};

/// How hard to look, as the sixteenths of a review's nodes for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    /// To carry a line on by a move or two.
    Glance = 1,
    /// For every position.
    First = 4,
    /// Before any mark is given.
    Confirm = 13,
    /// For a mark that may go either way.
    Settle = 32,
}

pub(super) struct Prover<'a> {
    analyser: Analyser,
    nodes: u64,
    stop: &'a dyn Interrupt,
}

impl<'a> Prover<'a> {
    pub(super) fn new(nodes: u64, cache: Option<&Path>, stop: &'a dyn Interrupt) -> Prover<'a> {
        Prover { analyser: Analyser::new(nodes, cache), nodes, stop }
    }

    pub(super) fn look(&mut self, game: &Match, effort: Effort) -> Analysis {
        self.analyser.spending(self.nodes * effort as u64 / 16).analyse(game, None, self.stop)
    }

    /// The best move apart from one.
    pub(super) fn look_past(&mut self, game: &Match, except: Move, effort: Effort) -> Option<Analysis> {
        self.analyser.spending(self.nodes * effort as u64 / 16).best_except(game, except, self.stop)
    }

    /// A line carried on by best play to at least so many plies, or until the game ends or a draw can be claimed.
    pub(super) fn play_out(&mut self, start: &Match, line: &[Move], plies: usize) -> (Vec<Move>, Match) {
        // The Cruzes search keeps no line, and only guesses one from its table.
        let trusted = if start.position().game().description().has(Ability::Uci) { line.len() } else { 2 };
        let mut game = start.clone();
        let mut moves = line[..trusted.min(line.len())].to_vec();
        let is_over =
            |game: &Match| game.plies() > start.plies() && (game.outcome().is_some() || game.claim().is_some());
        while !moves.is_empty() {
            let is_sound = moves.drain(..).all(|next| !is_over(&game) && game.replay(next).is_ok());
            if is_sound && !is_over(&game) && game.plies() < start.plies() + plies {
                moves.extend(self.look(&game, Effort::Glance).line.into_iter().take(2));
            }
        }
        (game.changes()[start.plies()..].iter().map(|change| change.played()).collect(), game)
    }

    /// The whole of a forced win or loss, if it can be played out in just as many plies as the score says.
    pub(super) fn play_to_end(&mut self, start: &Match, found: &Analysis) -> Option<Vec<Move>> {
        let mover = start.position().turn();
        let (winner, plies) = match found.score {
            Score::WinIn(plies) => (mover, plies as usize),
            Score::LossIn(plies) => (mover.opponent(), plies as usize),
            Score::Centipawns(_) => return None,
        };
        let mut game = start.clone();
        let is_proof = |game: &Match| {
            game.plies() == start.plies() + plies && game.outcome().is_some_and(|end| end.winner() == Some(winner))
        };
        if found.line.iter().all(|&next| game.replay(next).is_ok()) && is_proof(&game) {
            return Some(found.line.clone());
        }
        let (mut game, mut line) = (start.clone(), vec![*found.line.first()?]);
        while game.replay(*line.last()?).is_ok() && line.len() < plies {
            line.push(*self.look(&game, Effort::First).line.first()?);
        }
        is_proof(&game).then_some(line)
    }
}
