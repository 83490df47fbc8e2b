//! The engine's honest opinion of a position in any game, for hints, reviews and the analysis board.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use tabuleiro_rules::{Match, Move};

use crate::{
    Analysis, Interrupt, Score, Solution,
    chess::{Control, Engine, Limits, Report, Root},
    request::Request,
    searches,
};

/// A fall in the best move's score, in centipawns, after which another move may well be better.
const REFUTED: i32 = 30;

/// Remembers what it found, so positions of one game are cheaper one after another, above all from last to first.
pub struct Analyser {
    nodes: u64,
    /// What the engine's table has room for.
    table_nodes: u64,
    cache: Option<PathBuf>,
    uses_solution: bool,
    engine: Option<Engine>,
}

/// The best few first moves, each with its line.
#[derive(Clone, Debug, Default)]
pub struct BestLines {
    /// Best first.
    pub lines: Vec<Analysis>,
    /// The plies searched. It is 0 where the position is solved or over.
    pub depth: u32,
}

impl Analyser {
    /// Spends about `nodes` on each position. `cache` is a folder for the solution of Cruzes.
    pub fn new(nodes: u64, cache: Option<&Path>) -> Analyser {
        Analyser {
            nodes,
            table_nodes: nodes.saturating_mul(8),
            cache: cache.map(Path::to_owned),
            uses_solution: true,
            engine: None,
        }
    }

    pub(crate) fn without_solution(self) -> Analyser {
        Analyser { uses_solution: false, ..self }
    }

    /// Changes the effort, and keeps what it has found.
    pub(crate) fn spending(&mut self, nodes: u64) -> &mut Analyser {
        self.nodes = nodes;
        self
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
            return searches::search(game, &Request { only, ..Request::nodes(self.nodes) }, stop).0;
        };
        let limits = Limits {
            only: only.and_then(|next| root.position.find(next).ok()).into_iter().collect(),
            ..Limits::nodes(self.nodes)
        };
        let nothing = Analysis { score: Score::Centipawns(0), line: Vec::new(), is_exact: false };
        self.search_chess(&root, &limits, stop).lines.into_iter().next().unwrap_or(nothing)
    }

    /// Up to `count` lines, which share the nodes. A game that is over has one line, with no moves.
    pub fn best_lines(&mut self, game: &Match, count: usize, stop: &dyn Interrupt) -> BestLines {
        let position = game.position();
        let legal = game.legal_moves();
        let mut best = BestLines::default();
        if legal.is_empty() {
            best.lines.push(self.analyse(game, None, stop));
        } else if self.uses_solution && Solution::covers(position) {
            best.lines.extend(legal.into_iter().map(|next| self.analyse(game, Some(next), stop)));
        } else if let Some(root) = Root::of(game) {
            best = self.search_chess(&root, &Limits { lines: count, ..Limits::nodes(self.nodes) }, stop);
        } else {
            let share = Request::nodes(self.nodes / count.max(1) as u64);
            let mut taken = Vec::new();
            for _ in 0..count.min(legal.len()) {
                let (found, depth) = searches::search(game, &Request { except: &taken, ..share }, stop);
                taken.extend(found.line.first());
                best.lines.push(found);
                best.depth = if best.depth == 0 { depth } else { best.depth.min(depth) };
            }
        }
        best.lines.sort_by_key(|line| Reverse(line.score.rank()));
        best.lines.truncate(count);
        best
    }

    /// The best line that does not start with one move, if there is another.
    pub(crate) fn best_except(&mut self, game: &Match, except: Move, stop: &dyn Interrupt) -> Option<Analysis> {
        let others: Vec<_> = game.legal_moves().into_iter().filter(|&next| next != except).collect();
        if others.is_empty() || (self.uses_solution && Solution::covers(game.position())) {
            let each = others.into_iter().map(|next| self.analyse(game, Some(next), stop));
            return each.max_by_key(|found| found.score.rank());
        }
        let Some(root) = Root::of(game) else {
            return Some(searches::search(game, &Request { except: &[except], ..Request::nodes(self.nodes) }, stop).0);
        };
        let only = others.into_iter().filter_map(|next| root.position.find(next).ok()).collect();
        self.search_chess(&root, &Limits { only, ..Limits::nodes(self.nodes) }, stop).lines.pop()
    }

    /// What the opponent would play if it were their turn. Returns `None` in check, and when either side has no move.
    pub fn threat(&mut self, game: &Match, stop: &dyn Interrupt) -> Option<Analysis> {
        let passed = game.position().after_pass().filter(|_| game.outcome().is_none())?;
        Some(self.analyse(&Match::new(passed), None, stop)).filter(|threat| !threat.line.is_empty())
    }

    fn search_chess(&mut self, root: &Root, limits: &Limits, stop: &dyn Interrupt) -> BestLines {
        let engine = self.engine.get_or_insert_with(|| Engine::for_nodes(self.table_nodes));
        let rank = |report: &Report| report.lines.first().map_or(0, |line| line.score.rank());
        let mut finished = i32::MIN;
        let mut report = engine.search(root, limits, Control::until(stop), |depth| finished = rank(depth));
        // The nodes ran out just as the best move was refuted, before the others were tried. The table has the rest.
        if limits.lines <= 1 && rank(&report) + REFUTED < finished {
            report = engine.search(root, limits, Control::until(stop), |_| {});
        }
        let lines = report.lines.into_iter().map(|found| Analysis {
            score: found.score,
            line: found.moves.into_iter().map(|next| root.position.coordinates(next)).collect(),
            is_exact: false,
        });
        BestLines { lines: lines.collect(), depth: report.depth.unsigned_abs() }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tabuleiro_rules::{Game, Setup};

    use super::*;

    static GO_ON: AtomicBool = AtomicBool::new(false);

    fn after(setup: &Setup, moves: &str) -> Match {
        let mut game = Match::new(setup.start().unwrap());
        for next in moves.split_whitespace() {
            game.play(next.parse().unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn the_threat_is_the_opponents_mate_and_there_is_none_in_check() {
        let chess = Setup::new(Game::Chess);
        let threat = |moves| Analyser::new(20_000, None).threat(&after(&chess, moves), &GO_ON);
        let mate = threat("e2e4 e7e5 f1c4 b8c6 d1h5").unwrap();
        assert_eq!((mate.score, mate.line), (Score::WinIn(1), vec!["h5f7".parse().unwrap()]));
        assert_eq!(threat("e2e4 f7f6 d1h5"), None);
        assert_eq!(threat("f2f3 e7e5 g2g4 d8h4"), None);
    }

    /// A line that is said to win by force and is whole must end the game with that winner.
    fn check(start: &Match, found: &Analysis) {
        let mut game = start.clone();
        for &next in &found.line {
            game.replay(next).unwrap();
        }
        if found.score == Score::WinIn(found.line.len() as u32) {
            assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(start.position().turn()));
        }
    }

    #[test]
    fn lines_and_threats_are_true_on_the_board_in_every_game() {
        let mut random = fastrand::Rng::with_seed(3);
        for setup in Game::ALL.iter().map(|&game| Setup::new(game)).chain([Setup::new(Game::Cruzes).size(7)]) {
            let mut game = after(&setup, "");
            let mut analyser = Analyser::new(3000, None).without_solution();
            while let Some(next) = random.choice(game.legal_moves()).filter(|_| game.plies() < 80) {
                let BestLines { lines, .. } = analyser.best_lines(&game, 3, &GO_ON);
                let firsts: std::collections::HashSet<_> = lines.iter().map(|found| found.line[0]).collect();
                assert_eq!(firsts.len(), game.legal_moves().len().min(3), "{}", game.position());
                lines.iter().for_each(|found| check(&game, found));
                if let Some(threat) = analyser.threat(&game, &GO_ON) {
                    let passed = game.position().after_pass().unwrap();
                    assert_eq!(
                        (passed.pieces(), passed.turn().opponent()),
                        (game.position().pieces(), game.position().turn())
                    );
                    check(&Match::new(passed), &threat);
                }
                game.play(next).unwrap();
            }
        }
    }
}
