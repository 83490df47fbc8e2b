//! The engine's honest opinion of a position in either game, for hints and reviews.

use std::path::{Path, PathBuf};

use tabuleiro_rules::{Match, Move};

use crate::{
    Analysis, Interrupt, Score, Solution,
    chess::{Control, Engine, Limits, Root},
    cruzes,
};

/// Remembers what it found, so positions of one game are cheaper one after another, above all from last to first.
pub struct Analyser {
    nodes: u64,
    cache: Option<PathBuf>,
    uses_solution: bool,
    engine: Option<Engine>,
}

impl Analyser {
    /// Spends about `nodes` on each position. `cache` is a folder for the solution of Cruzes.
    pub fn new(nodes: u64, cache: Option<&Path>) -> Analyser {
        Analyser { nodes, cache: cache.map(Path::to_owned), uses_solution: true, engine: None }
    }

    pub(crate) fn without_solution(self) -> Analyser {
        Analyser { uses_solution: false, ..self }
    }

    /// The match's last position. With `only`, the line starts with that legal move, and the score is that move's.
    pub fn analyse(&mut self, game: &Match, only: Option<Move>, stop: &dyn Interrupt) -> Analysis {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let won = |winner| if winner == position.turn() { Score::WinIn(0) } else { Score::LossIn(0) };
            return Analysis {
                score: outcome.winner().map_or(Score::Centipawns(0), won),
                line: Vec::new(),
                is_exact: true,
            };
        }
        if position.is_diagram() {
            return Analysis { score: Score::Centipawns(0), line: Vec::new(), is_exact: false };
        }
        if self.uses_solution && Solution::covers(position) {
            return Solution::get(self.cache.as_deref()).analyse(position, only);
        }
        let Some(root) = Root::of(game) else {
            return cruzes::search(game, &cruzes::Limits { only, ..cruzes::Limits::nodes(self.nodes) }, stop);
        };
        let limits = Limits {
            only: only.and_then(|next| root.position.find(next).ok()).into_iter().collect(),
            ..Limits::nodes(self.nodes)
        };
        let engine = self.engine.get_or_insert_with(|| Engine::for_nodes(self.nodes.saturating_mul(8)));
        let best = engine.search(&root, &limits, Control::until(stop), |_| {}).lines.into_iter().next();
        let (score, moves) = best.map_or((Score::Centipawns(0), Vec::new()), |line| (line.score, line.moves));
        Analysis {
            score,
            line: moves.into_iter().map(|next| root.position.coordinates(next)).collect(),
            is_exact: false,
        }
    }
}
