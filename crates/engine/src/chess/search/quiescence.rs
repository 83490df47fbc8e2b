//! Past the horizon only captures are searched, so that no position is judged in the middle of an exchange.

use tabuleiro_rules::internals::Position;

use super::{
    DECIDED, MATE, MAX_PLY,
    exchange::{gains_at_least, worth},
    picker::{Picker, gives_check, is_noisy},
    table::{Bound, Entry, ShortMove},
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

        // Nobody has to capture, so the evaluation is a floor. In check there is none.
        let raw_eval = if in_check { 0 } else { entry.map_or_else(|| self.evaluate(position), |entry| entry.eval) };
        let floor = if in_check { ply as i32 - MATE } else { self.corrected(position, raw_eval) };
        let mut score = floor;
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
                let at_best = floor + 150 + position.victim(next).map_or(0, worth) * 3 / 2;
                let is_futile = !in_check
                    && next.promotion().is_none()
                    && (at_best <= window.alpha || (floor + 120 <= window.alpha && !gains_at_least(position, next, 1)));
                if (is_futile && !gives_check(position, next)) || self.overlooks(position, next, ply) {
                    score = if is_futile { score.max(at_best.min(window.alpha)) } else { score };
                    continue;
                }
                let after = self.step(position, Some(next), ply);
                let found =
                    if self.is_drawn(&after, ply + 1) { 0 } else { -self.quiesce(&after, window.flipped(), ply + 1) };
                self.step_back();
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
        let bound = if score >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        self.shared.table.put(position.key(), ply, Entry { best, score, eval: raw_eval, depth: 0, bound });
        score
    }
}
