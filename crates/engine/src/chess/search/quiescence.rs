//! Quiescence search: past the horizon only captures are searched, so that no position is judged in mid-exchange.

use tabuleiro_rules::internals::Position;

use super::{
    picker::{Picker, gives_check, is_noisy},
    see::{see_at_least, worth},
    table::{Bound, Entry, ShortMove},
    value::{DECIDED, MATE, MAX_PLY},
    window::Window,
    worker::Worker,
};

impl Worker<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, mut window: Window, ply: usize) -> i32 {
        let in_check = position.checkers().has_any();
        if ply >= MAX_PLY {
            return self.evaluate(position);
        }
        let entry = self.shared.table.get(position.key(), ply);
        if let Some(entry) = entry.filter(|entry| !window.is_open() && entry.settles(window.alpha, window.beta)) {
            return entry.score;
        }
        // A lone king is often stalemated, and the mating side must see it.
        if !position.with_color(position.turn()).has_many() && !in_check && position.count_moves() == 0 {
            return 0;
        }

        // Stand pat: the side to move need not capture, so the evaluation is a lower bound, unless it is in check.
        let raw_eval = if in_check { 0 } else { entry.map_or_else(|| self.evaluate(position), |entry| entry.eval) };
        let stand_pat = if in_check { ply as i32 - MATE } else { self.corrected(position, raw_eval) };
        let mut score = stand_pat;
        let mut best = None;
        if score < window.beta {
            window.alpha = window.alpha.max(score);
            let table_move = entry
                .and_then(|entry| entry.best.in_position(position))
                .filter(|&next| in_check || is_noisy(position, next));
            let mut picker = Picker::new(table_move, None, self.before(ply));
            loop {
                picker.skips_quiet = score > -DECIDED;
                picker.skips_losing = score > -DECIDED;
                let Some(next) = picker.next(position, self.history) else { break };
                let at_best = stand_pat + 150 + position.victim(next).map_or(0, worth) * 3 / 2;
                let is_futile = !in_check
                    && next.promotion().is_none()
                    && (at_best <= window.alpha
                        || (stand_pat + 120 <= window.alpha && !see_at_least(position, next, 1)));
                if is_futile && !gives_check(position, next) {
                    score = score.max(at_best.min(window.alpha));
                    continue;
                }
                let after = self.make(position, Some(next), ply);
                let found =
                    if self.is_drawn(&after, ply + 1) { 0 } else { -self.quiesce(&after, window.flipped(), ply + 1) };
                self.unmake();
                if self.has_stopped {
                    return 0;
                }
                score = score.max(found);
                if found > window.alpha {
                    window.alpha = found;
                    best = Some(next);
                    if found >= window.beta {
                        break;
                    }
                    self.extend_line(next, ply);
                }
            }
        }
        let best = best.map(ShortMove::of).unwrap_or_default();
        let bound = if score >= window.beta { Bound::Lower } else { Bound::Upper };
        self.shared.table.put(position.key(), ply, Entry { best, score, eval: raw_eval, depth: 0, bound });
        score
    }
}
