//! Principal variation search: the first move gets a full search, and the others need only be shown to be worse.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use tabuleiro_rules::internals::{Move, Position};

use super::{
    DECIDED, INFINITY, MATE, MAX_PLY, Technique,
    exchange::gains_at_least,
    picker::{Picker, gives_check, is_noisy},
    table::{Bound, Entry, ShortMove},
    worker::Worker,
};
use crate::chess::eval::force;

/// The scores that matter: we can already get `alpha`, and the opponent can hold us to `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Asks only whether the score reaches this.
    #[inline]
    pub(super) fn at(beta: i32) -> Window {
        Window { alpha: beta - 1, beta }
    }

    #[inline]
    pub(super) fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline]
    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// Where a search stands, apart from the position.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    /// Whether one of the first moves is expected to refute the opponent's last.
    expects_cutoff: bool,
}

static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (64.0 * (n.max(1) as f64).ln()).round() as i32));

impl Worker<'_> {
    /// How many plies less a move gets for coming late in the order.
    #[inline]
    pub(super) fn reduction(&self, depth: i32, count: usize) -> i32 {
        let product = LOGARITHMS[(depth as usize).min(63)] * LOGARITHMS[count.min(63)];
        if self.uses(Technique::Reductions) && depth >= 3 { (product + 7500) / 9500 } else { 0 }
    }

    /// The score of a move that has been made. A later move gets a cheap search first, and more only if it surprises.
    #[allow(clippy::too_many_arguments)]
    #[inline]
    pub(super) fn search_child(
        &mut self,
        after: &Position,
        window: Window,
        depth: i32,
        reduction: i32,
        ply: usize,
        is_first: bool,
        expects_cutoff: bool,
    ) -> i32 {
        let node = |depth, expects_cutoff| Node { depth, ply: ply + 1, expects_cutoff };
        let narrow = Window::at(-window.alpha);
        let reduced = (depth - reduction.max(0)).max(1);
        if reduced < depth {
            let found = -self.search(after, narrow, node(reduced, true));
            if found <= window.alpha {
                return found;
            }
        }
        if !is_first || !window.is_open() {
            let found = -self.search(after, narrow, node(depth, expects_cutoff));
            if found <= window.alpha || !window.is_open() {
                return found;
            }
        }
        -self.search(after, window.flipped(), node(depth, false))
    }

    fn search(&mut self, position: &Position, mut window: Window, mut node: Node) -> i32 {
        let ply = node.ply;
        let is_principal = window.is_open();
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

        // 2. A mate from here cannot beat a shorter one that is already known.
        window = Window { alpha: window.alpha.max(ply as i32 - MATE), beta: window.beta.min(MATE - ply as i32 - 1) };
        if window.alpha >= window.beta {
            return window.alpha;
        }

        // 3. An earlier search of this position may already have the answer.
        let entry = self.shared.table.get(position.key(), ply);
        let is_trusted = |entry: &Entry| !is_principal && entry.depth >= node.depth && position.quiet_plies() < 90;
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

        // 5. Give up early on a position that is far too good for the opponent to allow.
        if !is_principal && !in_check && window.beta.abs() < DECIDED {
            let estimate = entry
                .filter(|entry| entry.settles(eval, eval) && entry.score.abs() < DECIDED)
                .map_or(eval, |entry| entry.score);
            if let Some(score) = self.cut_early(position, window.beta, node, estimate, is_improving) {
                return score;
            }
        }

        // 6. With no move from the table the ordering is poor, so search less now and let the next depth do better.
        let table_move = entry.and_then(|entry| entry.best.in_position(position));
        if table_move.is_none() && node.depth >= 4 && self.uses(Technique::Reductions) {
            node.depth -= 1;
        }

        // 7. Try the moves.
        let (score, best) = self.try_moves(position, window, node, table_move, is_improving);
        if self.has_stopped {
            return score;
        }

        // 8. Remember the result, and how far the evaluation was from it.
        let bound = if score >= window.beta { Bound::AtLeast } else { best.map_or(Bound::AtMost, |_| Bound::Exact) };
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

    fn cut_early(
        &mut self,
        position: &Position,
        beta: i32,
        node: Node,
        estimate: i32,
        is_improving: bool,
    ) -> Option<i32> {
        let Node { depth, ply, .. } = node;
        // Near the horizon, a large lead will not vanish.
        if self.uses(Technique::StaticCutoff)
            && depth <= 6
            && estimate - 85 * (depth - i32::from(is_improving)) - 10 >= beta
        {
            return Some((estimate + beta) / 2);
        }
        // If passing still keeps the lead, a real move will too. With only pawns, having to move is often the problem.
        let may_pass = depth >= 3
            && estimate >= beta
            && self.frames[ply].arrival.is_some()
            && force(position, position.turn()) > 0;
        if may_pass && self.uses(Technique::NullMove) {
            // One ply is always left, to notice a threat of mate.
            let depth = (depth - 4 - depth / 4 - ((estimate - beta) / 200).min(3)).max(1);
            let after = self.step(position, None, ply);
            let found = -self.search(
                &after,
                Window::at(beta).flipped(),
                Node { depth, ply: ply + 1, expects_cutoff: !node.expects_cutoff },
            );
            self.step_back();
            return (found >= beta).then_some(if found >= DECIDED { beta } else { found });
        }
        None
    }

    /// The score, and the move that raised alpha if any did.
    fn try_moves(
        &mut self,
        position: &Position,
        mut window: Window,
        node: Node,
        table_move: Option<Move>,
        is_improving: bool,
    ) -> (i32, Option<Move>) {
        let Node { depth, ply, .. } = node;
        let us = position.turn();
        let before = self.before(node.ply);
        let is_principal = window.is_open();
        let eval = self.frames[ply].eval;
        let mut picker = Picker::new(table_move, self.frames[ply].killer, before);
        let mut best_score = -INFINITY;
        let mut best = None;
        let mut count = 0;
        let mut failed = ArrayVec::<Move, 48>::new();

        while let Some(next) = picker.next(position, self.history) {
            if self.overlooks(position, next, ply) {
                // What it does not see, it takes to change nothing.
                best_score = best_score.max(eval.unwrap_or(0).min(window.alpha));
                continue;
            }
            count += 1;
            let is_quiet = !is_noisy(position, next);
            let record = if is_quiet { self.history.quiet(us, next, before) } else { 0 };
            let mut reduction = self.reduction(depth, count);

            // Once some move avoids mate, skip those that are very unlikely to matter this near the horizon.
            if best_score > -DECIDED && !gives_check(position, next) && self.uses(Technique::MovePruning) {
                let left = (depth - reduction + record / 8000).max(0);
                let is_late = count as i32 > (3 + depth * depth) / (2 - i32::from(is_improving));
                let is_hopeless = left <= 7 && eval.is_some_and(|eval| eval + 110 + 90 * left <= window.alpha);
                picker.skips_quiet |= is_late || (is_quiet && is_hopeless);
                let affordable_loss = if is_quiet { 25 * left * left } else { 95 * depth };
                if (is_quiet && depth <= 4 && record < -3500 * depth)
                    || (depth <= 9 && !gains_at_least(position, next, -affordable_loss))
                {
                    continue;
                }
            }

            let after = self.step(position, Some(next), ply);
            // A check has few answers, so looking a ply further costs little and finds the mates.
            let extension = i32::from(after.checkers().has_any() && (ply as i32) < 2 * self.root_depth);
            if count <= 1 + usize::from(is_principal) || reduction == 0 {
                reduction = 0;
            } else {
                reduction += i32::from(node.expects_cutoff) + i32::from(!is_improving) - i32::from(is_principal);
                reduction =
                    if is_quiet && after.checkers().is_empty() { reduction - record / 9000 } else { reduction / 2 };
            }
            let found = self.search_child(
                &after,
                window,
                depth - 1 + extension,
                reduction,
                ply,
                count == 1,
                !node.expects_cutoff,
            );
            self.step_back();
            if self.has_stopped {
                return (0, None);
            }

            best_score = best_score.max(found);
            if found > window.alpha {
                window.alpha = found;
                best = Some(next);
                if is_principal {
                    self.extend_line(next, ply);
                }
                if found >= window.beta {
                    self.learn_from_cutoff(position, next, &failed, node);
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

    fn learn_from_cutoff(&mut self, position: &Position, best: Move, failed: &[Move], node: Node) {
        let bonus = (220 * node.depth - 120).min(1900);
        let before = self.before(node.ply);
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
