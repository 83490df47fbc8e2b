//! Principal variation search: the first move gets a full search, and the others need only be shown to be worse.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use tabuleiro_rules::internals::{Move, Position};

use super::{
    history::{Context, threats},
    limits::Technique,
    node::Node,
    picker::{Picker, gives_check, is_noisy},
    see::see_at_least,
    value::{DECIDED, INFINITY, MATE},
    window::Window,
    worker::Worker,
};

static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (64.0 * (n.max(1) as f64).ln()).round() as i32));

impl Worker<'_> {
    /// The score, and the move that raised alpha if any did.
    pub(super) fn try_moves(
        &mut self,
        position: &Position,
        mut window: Window,
        node: Node,
        (table_move, table_extension): (Option<Move>, i32),
        is_improving: bool,
    ) -> (i32, Option<Move>) {
        let Node { depth, ply, .. } = node;
        let us = position.turn();
        let mut before = self.before(ply);
        if self.uses(Technique::ThreatHistory) {
            before.threats = threats(position);
        }
        let is_pv = window.is_open();
        let eval = self.frames[ply].eval;
        let mut picker = Picker::new(table_move, self.frames[ply].killer, before);
        let mut best_score = -INFINITY;
        let mut best = None;
        let mut count = 0;
        let mut failed = ArrayVec::<Move, 48>::new();

        while let Some(next) = picker.next(position, self.history) {
            if Some(next) == node.excluded {
                best_score = best_score.max(-DECIDED);
                continue;
            }
            count += 1;
            let is_quiet = !is_noisy(position, next);
            let history = if is_quiet { self.history.quiet(us, next, before) } else { 0 };
            let mut reduction = self.reduction(depth, count);

            // Late move, futility, history and SEE pruning. They start only once some move avoids mate.
            if best_score > -DECIDED && !gives_check(position, next) && self.uses(Technique::MovePruning) {
                let left = (depth - reduction + history / 8000).max(0);
                let is_late = count as i32 > (3 + depth * depth) / (2 - i32::from(is_improving));
                let is_futile = left <= 7 && eval.is_some_and(|eval| eval + 110 + 90 * left <= window.alpha);
                picker.skips_quiet |= is_late || (is_quiet && is_futile);
                let affordable_loss = if is_quiet { 25 * left * left } else { 95 * depth };
                if (is_quiet && depth <= 4 && history < -3500 * depth)
                    || (depth <= 9 && !see_at_least(position, next, -affordable_loss))
                {
                    continue;
                }
            }

            let after = self.make(position, Some(next), ply);
            // Check extension: a check has few answers, so one more ply costs little.
            let extension = i32::from(after.checkers().has_any() && (ply as i32) < 2 * self.root_depth);
            let extension = if Some(next) == table_move && table_extension != 0 { table_extension } else { extension };
            if count <= 1 + usize::from(is_pv) || reduction == 0 {
                reduction = 0;
            } else {
                reduction += i32::from(node.is_cut_node) + i32::from(!is_improving) - i32::from(is_pv);
                reduction =
                    if is_quiet && after.checkers().is_empty() { reduction - history / 9000 } else { reduction / 2 };
            }
            let child = node.child(depth - 1 + extension);
            let found = self.search_child(&after, window, child, reduction, count == 1);
            self.unmake();
            if self.has_stopped {
                return (0, None);
            }

            best_score = best_score.max(found);
            if found > window.alpha {
                window.alpha = found;
                best = Some(next);
                if is_pv {
                    self.extend_line(next, ply);
                }
                if found >= window.beta {
                    self.learn_from_cutoff(position, next, &failed, node, before);
                    break;
                }
            }
            let _ = failed.try_push(next);
        }

        match best_score {
            _ if best_score > -INFINITY => (best_score, best),
            _ if position.checkers().has_any() => (ply as i32 - MATE, None),
            _ => (0, None),
        }
    }

    /// Late move reduction: how many plies less a move gets for coming late in the order.
    #[inline]
    pub(super) fn reduction(&self, depth: i32, count: usize) -> i32 {
        let product = LOGARITHMS[(depth as usize).min(63)] * LOGARITHMS[count.min(63)];
        if self.uses(Technique::Reductions) && depth >= 3 { (product + 7500) / 9500 } else { 0 }
    }

    /// The score of a move that has been made. A later move gets a reduced null-window search, and more if it beats alpha.
    #[inline]
    pub(super) fn search_child(
        &mut self,
        after: &Position,
        window: Window,
        child: Node,
        reduction: i32,
        is_first: bool,
    ) -> i32 {
        let narrow = Window::at(-window.alpha);
        let reduced = (child.depth - reduction.max(0)).max(1);
        if reduced < child.depth {
            let found = -self.search(after, narrow, Node { depth: reduced, is_cut_node: true, ..child });
            if found <= window.alpha {
                return found;
            }
        }
        if !is_first || !window.is_open() {
            let found = -self.search(after, narrow, child);
            if found <= window.alpha || !window.is_open() {
                return found;
            }
        }
        -self.search(after, window.flipped(), Node { is_cut_node: false, ..child })
    }

    fn learn_from_cutoff(&mut self, position: &Position, best: Move, failed: &[Move], node: Node, before: Context) {
        let bonus = (220 * node.depth - 120).min(1900);
        let is_quiet = !is_noisy(position, best);
        for (next, by) in failed.iter().map(|&next| (next, -bonus)).chain([(best, bonus)]) {
            if is_noisy(position, next) {
                self.history.reward_capture(position, next, by);
            } else if is_quiet {
                self.history.reward_quiet(position.turn(), next, before, by);
            }
        }
        if is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
    }
}
