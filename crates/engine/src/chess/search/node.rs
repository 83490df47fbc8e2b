//! Searching one position, in numbered steps.

use tabuleiro_rules::internals::{Move, Position};

use super::{
    limits::Technique,
    picker::is_noisy,
    table::{Bound, Entry, ShortMove},
    value::{DECIDED, MATE, MAX_PLY},
    window::Window,
    worker::Worker,
};
use crate::chess::eval::non_pawn_material;

/// Where a search stands, apart from the position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) ply: usize,
    /// A cut node: one of the first moves is expected to refute the opponent's last.
    pub(super) is_cut_node: bool,
    /// A move to leave out, to learn whether the others come near it.
    pub(super) excluded: Option<Move>,
}

impl Node {
    pub(super) fn child(self, depth: i32) -> Node {
        Node { depth, ply: self.ply + 1, is_cut_node: !self.is_cut_node, excluded: None }
    }
}

impl Worker<'_> {
    pub(super) fn search(&mut self, position: &Position, mut window: Window, mut node: Node) -> i32 {
        let ply = node.ply;
        let is_pv = window.is_open();
        let is_whole = node.excluded.is_none();
        let in_check = position.checkers().has_any();
        self.frames[ply].line.clear();

        // 1. Stop at a draw, and hand over to the quiescence search at the horizon, unless in check.
        if self.has_stopped || self.is_drawn(position, ply) {
            return 0;
        }
        if (node.depth <= 0 && !in_check) || ply >= MAX_PLY {
            return self.quiesce(position, window, ply);
        }
        node.depth = node.depth.max(1);

        // 2. Mate distance pruning: a mate from here cannot beat a shorter one that is already known.
        window = Window { alpha: window.alpha.max(ply as i32 - MATE), beta: window.beta.min(MATE - ply as i32 - 1) };
        if window.alpha >= window.beta {
            return window.alpha;
        }

        // 3. Transposition table: an earlier search of this position may already have the answer.
        let entry = self.shared.table.get(position.key(), ply);
        let is_trusted = |entry: &Entry| !is_pv && is_whole && entry.depth >= node.depth && position.quiet_plies() < 90;
        if let Some(entry) = entry.filter(is_trusted).filter(|entry| entry.settles(window.alpha, window.beta)) {
            return entry.score;
        }

        // 4. Evaluate. A position that is better than two plies ago is pruned less.
        let raw_eval = if in_check { 0 } else { entry.map_or_else(|| self.evaluate(position), |entry| entry.eval) };
        let eval = self.corrected(position, raw_eval);
        self.frames[ply].eval = (!in_check).then_some(eval);
        self.frames[ply + 1].killer = None;
        let is_improving = !in_check
            && ply.checked_sub(2).and_then(|earlier| self.frames[earlier].eval).is_none_or(|earlier| eval > earlier);

        // 5. Prune a position that is far too good for the opponent to allow.
        if !is_pv && is_whole && !in_check && window.beta.abs() < DECIDED {
            let estimate = entry
                .filter(|entry| entry.settles(eval, eval) && entry.score.abs() < DECIDED)
                .map_or(eval, |entry| entry.score);
            if let Some(score) = self.prune_node(position, window.beta, node, estimate, is_improving) {
                return score;
            }
        }

        // 6. Internal iterative reduction: with no move from the table the ordering is poor, so search a ply less.
        let table_move = entry.and_then(|entry| entry.best.in_position(position));
        if table_move.is_none() && node.depth >= 4 && self.uses(Technique::Reductions) {
            node.depth -= 1;
        }

        // 7. Singular extension: a move that is much better than all the others is searched deeper.
        let mut extension = 0;
        if let Some(entry) = entry.filter(|entry| table_move.is_some() && self.may_be_singular(entry, node)) {
            let bar = entry.score - 2 * node.depth;
            let others = Node { depth: (node.depth - 1) / 2, excluded: table_move, ..node };
            extension = match self.search(position, Window::at(bar), others) {
                found if found < bar => 1 + i32::from(!is_pv && found < bar - 40),
                // Multi-cut: another move refutes the opponent's last too.
                found if found >= window.beta && found.abs() < DECIDED && !is_pv => return found,
                _ => -i32::from(entry.score >= window.beta || node.is_cut_node),
            };
        }

        // 8. Try the moves.
        let (score, best) = self.try_moves(position, window, node, (table_move, extension), is_improving);
        if self.has_stopped || !is_whole {
            return score;
        }

        // 9. Remember the result, and how far the evaluation was from it.
        let bound = if score >= window.beta { Bound::Lower } else { best.map_or(Bound::Upper, |_| Bound::Exact) };
        let entry = Entry {
            best: best.map(ShortMove::of).unwrap_or_default(),
            score,
            eval: raw_eval,
            depth: node.depth,
            bound,
        };
        self.shared.table.put(position.key(), ply, entry);
        if !in_check
            && !best.is_some_and(|best| is_noisy(position, best))
            && entry.settles(eval, eval)
            && score.abs() < DECIDED
        {
            self.history.correct(position, score - eval, node.depth);
        }
        score
    }

    fn may_be_singular(&self, entry: &Entry, node: Node) -> bool {
        node.depth >= 6
            && node.excluded.is_none()
            && (node.ply as i32) < 2 * self.root_depth
            && entry.depth >= node.depth - 3
            && entry.bound != Bound::Upper
            && entry.score.abs() < DECIDED
            && self.uses(Technique::SingularExtensions)
    }

    fn prune_node(
        &mut self,
        position: &Position,
        beta: i32,
        node: Node,
        estimate: i32,
        is_improving: bool,
    ) -> Option<i32> {
        let Node { depth, ply, .. } = node;
        // Reverse futility pruning: near the horizon, a large lead is unlikely to vanish.
        if self.uses(Technique::ReverseFutility)
            && depth <= 6
            && estimate - 85 * (depth - i32::from(is_improving)) - 10 >= beta
        {
            return Some((estimate + beta) / 2);
        }
        // Null move pruning: if passing keeps the lead, a real move will too. With only pawns, zugzwang is too likely.
        let may_pass = depth >= 3
            && estimate >= beta
            && self.frames[ply].arrival.is_some()
            && non_pawn_material(position, position.turn()) > 0;
        if may_pass && self.uses(Technique::NullMove) {
            // One ply is always left, to notice a threat of mate.
            let depth = (depth - 4 - depth / 4 - ((estimate - beta) / 200).min(3)).max(1);
            let after = self.make(position, None, ply);
            let found = -self.search(&after, Window::at(beta).flipped(), node.child(depth));
            self.unmake();
            return (found >= beta).then_some(if found >= DECIDED { beta } else { found });
        }
        None
    }
}
