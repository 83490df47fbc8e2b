//! Iterative deepening: the root is searched one ply deeper each time, and each search orders the moves of the next.

use std::cmp::Reverse;

use tabuleiro_rules::internals::{Move, Position};

use super::{
    node::Node,
    picker::{Picker, is_noisy},
    report::{Line, Report},
    value::{DECIDED, INFINITY, MATE, MAX_PLY, score},
    window::Window,
    worker::Worker,
};

struct RootMove {
    line: Vec<Move>,
    score: i32,
    nodes: u64,
}

impl Worker<'_> {
    pub(super) fn deepen(&mut self, position: &Position, mut progress: impl FnMut(&Report)) -> Report {
        let limits = self.shared.limits;
        let mut candidates = self.candidates(position);
        let wanted = limits.lines.max(1).min(candidates.len());
        let mut finished = 0;
        let mut earlier_score = 0;
        self.frames[0].eval = Some(self.evaluate(position)).filter(|_| position.checkers().is_empty());

        for depth in (1..=limits.depth.unwrap_or(i32::MAX).clamp(1, MAX_PLY as i32 - 20)).take_while(|_| wanted > 0) {
            self.root_depth = depth;
            for index in 0..wanted {
                self.aspiration_search(position, &mut candidates[index..], depth);
            }
            if self.has_stopped {
                break;
            }
            candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.score));
            finished = depth;
            progress(&self.report(&candidates[..wanted], finished));
            if self.must_stop() || (self.is_first && self.has_seen_enough(&candidates, earlier_score)) {
                break;
            }
            earlier_score = candidates[0].score;
        }
        self.report(&candidates[..wanted], finished)
    }

    fn candidates(&self, position: &Position) -> Vec<RootMove> {
        let remembered = self.shared.table.get(position.key(), 0).and_then(|entry| entry.best.in_position(position));
        let mut picker = Picker::new(remembered, None, self.before(0));
        let mut moves: Vec<_> = std::iter::from_fn(|| picker.next(position, self.history)).collect();
        let only = &self.shared.limits.only;
        if !only.is_empty() {
            moves.retain(|next| only.contains(next));
        }
        moves.into_iter().map(|next| RootMove { line: vec![next], score: 0, nodes: 0 }).collect()
    }

    fn has_seen_enough(&self, candidates: &[RootMove], earlier_score: i32) -> bool {
        let limits = self.shared.limits;
        let best = &candidates[0];
        if let Some(moves) = limits.mate {
            // With every move tried to the mate's depth, there is none.
            let is_refuted = moves <= 3 && self.root_depth > 2 * moves as i32 + 1;
            if is_refuted || MATE - best.score < 2 * moves.min(100) as i32 {
                return true;
            }
        }
        // Use more time when the best move took few of the nodes, or its score is falling.
        let agreement = best.nodes as f64 / self.nodes.max(1) as f64;
        let worry = 1.0 + f64::from((earlier_score - best.score).clamp(0, 60)) / 100.0;
        let is_settled =
            candidates.len() == 1 || (best.score.abs() >= DECIDED && self.root_depth > MATE - best.score.abs() + 8);
        self.has_used(
            limits
                .soft_time
                .map(|soft_time| soft_time.mul_f64(if is_settled { 0.02 } else { (1.6 - 1.15 * agreement) * worry })),
        )
    }

    /// Aspiration window: expecting about the last score makes the search cheaper, unless the guess is wrong.
    fn aspiration_search(&mut self, position: &Position, candidates: &mut [RootMove], depth: i32) {
        let mut margin = if depth < 5 { 2 * INFINITY } else { 14 };
        let guess = candidates[0].score;
        let mut alpha = guess - margin;
        let mut beta = guess + margin;
        let mut now = depth;
        while !self.has_stopped {
            let found = self.search_root(
                position,
                candidates,
                Window { alpha: alpha.max(-INFINITY), beta: beta.min(INFINITY) },
                now,
            );
            margin += margin / 2;
            if found <= alpha {
                (alpha, beta, now) = (found - margin, (alpha + beta) / 2, depth);
            } else if found >= beta {
                beta = found + margin;
                now = (now - 1).max(depth - 3).max(1);
            } else {
                break;
            }
        }
    }

    /// Brings the best candidate to the front. Even a search that is cut short never puts a worse one there.
    fn search_root(&mut self, position: &Position, candidates: &mut [RootMove], mut window: Window, depth: i32) -> i32 {
        let mut best = -INFINITY;
        for index in 0..candidates.len() {
            let next = candidates[index].line[0];
            let began = self.nodes;
            let after = self.make(position, Some(next), 0);
            let is_late = !is_noisy(position, next) && index > 2 && after.checkers().is_empty();
            let reduction = if is_late { self.reduction(depth, index + 1) - 1 } else { 0 };
            let child = Node { depth: depth - 1, ply: 1, is_cut_node: true, excluded: None };
            let found = self.search_child(&after, window, child, reduction, index == 0);
            self.unmake();
            candidates[index].nodes += self.nodes - began;
            if self.has_stopped {
                break;
            }
            best = best.max(found);
            if found > window.alpha {
                self.extend_line(next, 0);
                candidates[index].score = found;
                window.alpha = found;
                candidates[index].line.clone_from(&self.frames[0].line);
                candidates[..=index].rotate_right(1);
            }
            if found >= window.beta {
                break;
            }
        }
        best
    }

    fn report(&self, candidates: &[RootMove], depth: i32) -> Report {
        Report {
            lines: candidates
                .iter()
                .map(|candidate| Line { score: score(candidate.score), moves: candidate.line.clone() })
                .collect(),
            depth,
            seldepth: self.seldepth,
            nodes: self.all_nodes(),
            time: self.shared.began.elapsed(),
            hashfull: self.shared.table.hashfull(),
        }
    }
}
