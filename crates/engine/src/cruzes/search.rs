//! Alpha-beta search for Cruzes on any board.
//!
//! On a large board the enemy is far beyond the horizon, so the evaluation also rewards getting closer to it.

use std::{cmp::Reverse, time::Instant};

use tabuleiro_rules::{Match, Move};

use super::{
    board::{self, Board, Step},
    limits::Limits,
};
use crate::{Analysis, Interrupt, Score, request::Request};

const WIN: i32 = 1_000_000;
const DECIDED: i32 = WIN - 1000;
/// Conversions that are followed past the horizon.
const QUIESCENCE_PLIES: i32 = 4;
/// Earlier positions that count as repetitions.
const REPETITION_PLIES: usize = 40;

/// What an earlier search of a position found: its score lies between `least` and `most`.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: Step,
    depth: i32,
    least: i32,
    most: i32,
}

struct Search<'a> {
    board: Board,
    request: &'a Request<'a>,
    limits: Limits,
    stop: &'a dyn Interrupt,
    began: Instant,
    /// What each cell is worth to the team at the root, for being near the enemy.
    proximity: Vec<i32>,
    us: usize,
    keys: Vec<u64>,
    table: Vec<Entry>,
    /// By team and destination: how often a move there has caused a cutoff.
    history: [Vec<i32>; 2],
    nodes: u64,
    may_stop: bool,
    has_stopped: bool,
}

pub(crate) fn search(game: &Match, request: &Request<'_>, stop: &dyn Interrupt) -> (Analysis, u32) {
    search_within(game, request, Limits::of(request.effort), stop)
}

pub(super) fn search_within(
    game: &Match,
    request: &Request<'_>,
    limits: Limits,
    stop: &dyn Interrupt,
) -> (Analysis, u32) {
    let board = Board::new(game.position(), limits.knows_shapes);
    let mut search = Search {
        proximity: proximity(&board),
        us: board.turn,
        keys: game.positions().iter().rev().skip(1).take(REPETITION_PLIES).map(board::key).collect(),
        table: vec![Entry::default(); (limits.nodes as usize / 32).clamp(256, 1 << 18)],
        history: [(); 2].map(|()| vec![0; board.cell_count()]),
        board,
        request,
        limits,
        stop,
        began: Instant::now(),
        nodes: 0,
        may_stop: false,
        has_stopped: false,
    };
    let (best, score, depth) = search.deepen();
    let score = match score {
        DECIDED.. => Score::WinIn((WIN - score) as u32),
        _ if score <= -DECIDED => Score::LossIn((WIN + score) as u32),
        // The proximity bonus steers the search, and says nothing about who is winning.
        _ => Score::Centipawns(score - search.total_proximity()),
    };
    (Analysis { score, line: best.map(|best| search.line(best)).unwrap_or_default(), is_exact: false }, depth)
}

/// The bonus for each cell, by its distance to the enemy. It grows faster up close, so pieces advance a few at a time.
fn proximity(board: &Board) -> Vec<i32> {
    let enemies: Vec<_> =
        board.pieces.iter().filter(|&&cell| board.team_at(cell) != board.turn).map(|&cell| usize::from(cell)).collect();
    let farthest = 2 * board.cell_count().isqrt() as i32;
    let worth = |cell| {
        let distance =
            enemies.iter().map(|&enemy| board.distance(cell, enemy, board.turn)).min().unwrap_or(0).max(2) as i32;
        -6 * distance - 12 * distance.min(12) - distance * (2 * farthest - distance) * 8 / farthest
    };
    (0..board.cell_count()).map(worth).collect()
}

impl Search<'_> {
    fn deepen(&mut self) -> (Option<Step>, i32, u32) {
        let mut steps = self.steps(0, None, false);
        steps.retain(|&(step, _)| self.request.allows(self.board.coordinates(step)));
        // Among equal moves the first is kept, so the shuffle is what varies the play.
        fastrand::Rng::with_seed(self.request.seed).shuffle(&mut steps);
        let (mut score, mut finished) = (0, 0);
        for depth in 1..=self.limits.depth as i32 {
            let mut alpha = -WIN;
            for index in 0..steps.len() {
                let found = self.after(steps[index].0, depth - 1, 0, alpha, WIN, index > 0);
                if found > alpha && !self.has_stopped {
                    alpha = found;
                    score = found;
                    steps[..=index].rotate_right(1);
                }
            }
            self.may_stop = true;
            finished += u32::from(!self.has_stopped);
            if self.has_stopped || steps.is_empty() || WIN - score.abs() <= depth {
                break;
            }
        }
        (steps.first().map(|&(step, _)| step), score, finished)
    }

    /// The score of a move. One that is not expected to be best is first asked only whether it beats alpha.
    fn after(&mut self, step: Step, depth: i32, ply: i32, alpha: i32, beta: i32, is_late: bool) -> i32 {
        self.keys.push(self.board.key);
        let undo = self.board.make(step);
        let mut found = if is_late { -self.score(depth, ply + 1, -alpha - 1, -alpha) } else { alpha + 1 };
        if !is_late || (found > alpha && found < beta) {
            found = -self.score(depth, ply + 1, -beta, -alpha);
        }
        self.board.unmake(step, &undo);
        self.keys.pop();
        found
    }

    fn score(&mut self, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        let key = self.board.key;
        let team = self.board.turn;
        if self.is_out_of_time() {
            return 0;
        }
        let (eval, can_move) = self.evaluate();
        if !can_move {
            return (self.board.counts[team] - self.board.counts[1 - team]).signum() * (WIN - ply);
        }
        // A repetition is scored as no progress: any lead and the proximity bonus are lost.
        if depth >= 0 && self.keys.contains(&key) {
            return self.for_mover(self.total_proximity() - 20);
        }
        let slot = (key >> 1) as usize % self.table.len();
        let table = Some(self.table[slot]).filter(|table| table.key == key);
        match table.filter(|table| table.depth >= depth && beta - alpha == 1) {
            Some(table) if table.least >= beta => return table.least,
            Some(table) if table.most <= alpha => return table.most,
            _ => {}
        }

        let floor = alpha;
        let mut best = table.map(|table| table.best);
        let mut score = if depth <= 0 { eval } else { -WIN };
        if score >= beta || depth <= -QUIESCENCE_PLIES {
            return score;
        }
        for (index, (step, converts)) in self.steps(ply, best, depth <= 0).into_iter().enumerate() {
            alpha = alpha.max(score);
            let is_unpromising = depth >= 3 && index >= 4 && converts == 0;
            if is_unpromising
                && self.after(step, depth - 2 - i32::from(index >= 12 && depth >= 5), ply, alpha, alpha + 1, false)
                    <= alpha
            {
                continue;
            }
            let found = self.after(step, depth - 1, ply, alpha, beta, index > 0);
            if found > score {
                score = found;
                best = Some(step);
            }
            if score >= beta {
                self.history[team][usize::from(step.to)] += depth.max(0).pow(2);
                break;
            }
        }
        // A win's length is counted from the root, so elsewhere in the tree only its move is of use.
        if let Some(best) = best.filter(|_| depth > 0) {
            let (least, most) = (if score > floor { score } else { -WIN }, if score < beta { score } else { WIN });
            self.table[slot] = Entry {
                key,
                best,
                depth: if score.abs() < DECIDED { depth } else { -QUIESCENCE_PLIES - 1 },
                least,
                most,
            };
        }
        score
    }

    /// The moves that this level does not overlook, with how many pieces each converts, the most promising first.
    fn steps(&self, ply: i32, first: Option<Step>, only_conversions: bool) -> Vec<(Step, usize)> {
        let mut steps = Vec::new();
        self.board
            .each_step(|step, converts| steps.extend((converts > 0 || !only_conversions).then_some((step, converts))));
        let chance = self.limits.overlooks[ply as usize % 2];
        let is_seen = |&(step, converts): &(Step, usize)| {
            converts == 0
                || fastrand::Rng::with_seed(self.request.seed ^ (u64::from(step.to) * 0x9e37_79b9)).u8(..100) >= chance
        };
        if chance > 0 && (only_conversions || steps.iter().any(is_seen)) {
            steps.retain(is_seen);
        }
        let history = &self.history[self.board.turn];
        steps.sort_by_key(|&(step, converts)| Reverse((Some(step) == first, converts, history[usize::from(step.to)])));
        steps
    }

    /// The score for the team to move, and whether the game goes on.
    fn evaluate(&self) -> (i32, bool) {
        let (lead, goes_on) = self.board.count();
        (lead + self.board.knowledge() + self.for_mover(self.total_proximity()), goes_on)
    }

    /// Every piece counts, whoever owns it by now, or losing a distant piece would look like a gain. The enemy's
    /// start where the bonus is greatest, so they add the same to every line.
    fn total_proximity(&self) -> i32 {
        self.board.pieces.iter().map(|&cell| self.proximity[usize::from(cell)]).sum()
    }

    fn for_mover(&self, for_us: i32) -> i32 {
        if self.board.turn == self.us { for_us } else { -for_us }
    }

    fn is_out_of_time(&mut self) -> bool {
        let before = self.nodes;
        self.nodes += 1 + self.board.pieces.len() as u64 / 8;
        if self.may_stop && before / 1024 != self.nodes / 1024 {
            let is_late = self.request.time.is_some_and(|time| self.began.elapsed() >= time);
            self.has_stopped |= is_late || self.nodes >= self.limits.nodes || self.stop.is_stopped();
        }
        self.has_stopped
    }

    /// Follows the remembered best moves. The board is left at the end of them.
    fn line(&mut self, first: Step) -> Vec<Move> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(step) = next.filter(|_| line.len() < 8) {
            line.push(self.board.coordinates(step));
            self.board.make(step);
            let table = self.table[(self.board.key >> 1) as usize % self.table.len()];
            let is_live = self.evaluate().1;
            let conversions = self.steps(1, None, true);
            let legal = self
                .steps(1, None, false)
                .into_iter()
                .find(|&(step, _)| table.key == self.board.key && step == table.best);
            next = legal.or(conversions.first().copied()).map(|(step, _)| step).filter(|_| is_live);
        }
        line
    }
}
