//! Alpha-beta search for pawn wars. No move is ever skipped, so a forced win that it reports is a real one.

use std::{cmp::Reverse, time::Instant};

use tabuleiro_rules::Match;

use super::{
    board::{Board, Step},
    eval::Race,
    limits::{LONGEST, Limits},
    table::{Entry, Table},
};
use crate::{Analysis, Interrupt, Score, request::Request};

const WIN: i32 = 30_000;
const DECIDED: i32 = WIN - 1000;

struct Search<'a> {
    request: &'a Request<'a>,
    limits: Limits,
    stop: &'a dyn Interrupt,
    began: Instant,
    table: Table,
    /// By side, length of step and destination: how often such a move has caused a cutoff.
    history: [[[i32; 64]; 2]; 2],
    /// By ply: the best play from the position that is being searched there.
    lines: Vec<Vec<Step>>,
    nodes: u64,
    /// The best move so far has just turned out to lose, so finding another is worth more nodes.
    is_refuted: bool,
    may_stop: bool,
    has_stopped: bool,
}

pub(crate) fn search(game: &Match, request: &Request<'_>, stop: &dyn Interrupt) -> (Analysis, u32) {
    let (board, side) = (Board::new(game.position()), game.position().turn().index());
    let limits = Limits::of(request.effort);
    let mut steps = board.steps(false).to_vec();
    steps.retain(|step| game.outcome().is_none() && request.allows(step.coordinates(side)));
    // Among equal moves the first is kept, so the shuffle is what varies the play.
    let mut dice = fastrand::Rng::with_seed(request.seed);
    dice.shuffle(&mut steps);
    // Even a careless player takes the last step.
    if dice.u8(..100) < limits.careless && steps.iter().all(|step| step.to < 56) {
        steps.truncate(1);
    }
    let mut search = Search {
        request,
        limits,
        stop,
        began: Instant::now(),
        table: Table::for_nodes(limits.nodes),
        history: [[[0; 64]; 2]; 2],
        lines: vec![Vec::new(); LONGEST as usize + 2],
        nodes: 0,
        is_refuted: false,
        may_stop: false,
        has_stopped: false,
    };
    let (score, depth) = search.deepen(&board, &mut steps);
    let score = match score {
        DECIDED.. => Score::WinIn((WIN - score) as u32),
        _ if score <= -DECIDED => Score::LossIn((WIN + score) as u32),
        _ => Score::Centipawns(score),
    };
    let line = search.lines[0].iter().zip(side..).map(|(step, turn)| step.coordinates(turn % 2)).collect();
    (Analysis { score, line, is_exact: false }, depth)
}

/// A score whose win, if it is one, is counted from so many plies later.
fn later(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

impl Search<'_> {
    /// The score, and the last depth that was finished.
    fn deepen(&mut self, board: &Board, steps: &mut [Step]) -> (i32, u32) {
        let (mut score, mut finished) = (0, 0);
        for depth in 1..=self.limits.depth {
            let mut best: Option<(i32, Vec<Step>)> = None;
            for index in 0..steps.len() {
                let alpha = best.as_ref().map_or(-WIN, |(score, _)| *score);
                let found = self.after(&board.after(steps[index]), depth - 1, 0, alpha, WIN, index > 0);
                if found > alpha && !self.has_stopped {
                    best = Some((found, [&[steps[index]], &self.lines[1][..]].concat()));
                    steps[..=index].rotate_right(1);
                    self.is_refuted = found <= -DECIDED && score > -DECIDED;
                }
            }
            // The position is not lost until every move is, and a proof outlasts a search that lost sight of it.
            let is_sound = |found: i32| {
                (found > -DECIDED || !self.has_stopped) && (score.abs() < DECIDED || found.abs() >= score.abs())
            };
            if let Some(better) = best.filter(|(found, _)| is_sound(*found)) {
                (score, self.lines[0]) = better;
            }
            self.may_stop = true;
            finished += u32::from(!self.has_stopped);
            if self.has_stopped || steps.is_empty() || WIN - score.abs() <= depth {
                break;
            }
        }
        (score, finished)
    }

    /// The score of the move that led to a board. One that is not expected to be best is first asked only whether it
    /// beats alpha.
    fn after(&mut self, board: &Board, depth: i32, ply: i32, alpha: i32, beta: i32, is_late: bool) -> i32 {
        if is_late {
            let found = -self.score(board, depth, ply + 1, -alpha - 1, -alpha);
            if found <= alpha || found >= beta {
                return found;
            }
        }
        -self.score(board, depth, ply + 1, -beta, -alpha)
    }

    fn score(&mut self, board: &Board, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        self.lines[ply as usize].clear();
        if self.is_out_of_time() || board.is_lost() {
            return ply - WIN;
        }
        // A race gives the longest that the game can last. The search goes on only where a shorter way would matter.
        match board.race() {
            Some(Race::Won(plies)) if depth <= 0 || WIN - ply - plies >= beta => return WIN - ply - plies,
            Some(Race::Lost(plies)) if depth <= 0 || ply + plies - WIN <= alpha => return ply + plies - WIN,
            _ if WIN - ply - 1 <= alpha => return WIN - ply - 1,
            _ => {}
        }
        let known = if depth > 0 { self.table.get(board) } else { None };
        if let Some(known) = known.filter(|_| beta - alpha == 1) {
            let [least, most] = [known.least, known.most].map(|bound| later(bound.into(), -ply));
            let is_deep = i32::from(known.depth) >= depth;
            if least >= beta && (is_deep || least >= DECIDED) {
                return least;
            } else if most <= alpha && (is_deep || most <= -DECIDED) {
                return most;
            }
        }
        // Past the horizon only captures are tried, and they may be declined.
        let mut score = if depth > 0 { -WIN } else { board.guess() };
        if score >= beta {
            return score;
        }

        let (floor, side) = (alpha, ply as usize % 2);
        let mut best = known.map(|known| known.best);
        let mut steps = board.steps(depth <= 0);
        let promise = |step: Step| self.history[side][usize::from(step.to - step.from == 16)][usize::from(step.to)];
        steps.sort_unstable_by_key(|&step| Reverse((Some(step) == best, step.captures(), promise(step))));
        for (index, step) in steps.into_iter().enumerate() {
            alpha = alpha.max(score);
            let next = board.after(step);
            // Two plies less, so that the same side has the last word. The length of a win is never cut short.
            let is_unpromising = depth >= 4 && index >= 3 && !step.captures() && alpha.abs() < DECIDED;
            let glance = is_unpromising.then(|| self.after(&next, depth - 3, ply, alpha, alpha + 1, false));
            let found = (glance.filter(|&found| found <= alpha))
                .unwrap_or_else(|| self.after(&next, depth - 1, ply, alpha, beta, index > 0));
            if found > score {
                (score, best) = (found, Some(step));
            }
            if score >= beta {
                let promise = &mut self.history[side][usize::from(step.to - step.from == 16)][usize::from(step.to)];
                *promise = promise.saturating_add(depth.max(0).pow(2));
                break;
            } else if found > alpha {
                self.lines[ply as usize] = [&[step], &self.lines[ply as usize + 1][..]].concat();
            }
        }
        if let Some(best) = best.filter(|_| depth > 0 && !self.has_stopped) {
            let bounds = [
                if score > floor { later(score, ply) } else { -WIN },
                if score < beta { later(score, ply) } else { WIN },
            ];
            self.table.put(board, Entry { best, depth: depth as i8, least: bounds[0] as i16, most: bounds[1] as i16 });
        }
        score
    }

    fn is_out_of_time(&mut self) -> bool {
        self.nodes += 1;
        if self.may_stop && self.nodes.is_multiple_of(2048) {
            let is_late = self.request.time.is_some_and(|time| self.began.elapsed() >= time);
            let is_spent = self.nodes / if self.is_refuted { 3 } else { 1 } >= self.limits.nodes;
            self.has_stopped |= is_late || is_spent || self.stop.is_stopped();
        }
        self.has_stopped
    }
}
