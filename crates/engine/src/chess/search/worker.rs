//! One thread's state during a search.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use tabuleiro_rules::internals::{Bitboard, Color, Move, Position};

use super::{
    history::{Context, History, PieceTo},
    limits::{Control, Limits, Technique},
    root::Root,
    table::Table,
    value::{DECIDED, MAX_PLY},
};
use crate::chess::eval::Evaluator;

/// Nodes between checks of the limits.
const CHECK_INTERVAL: u64 = 256;

#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) table: &'a Table,
    pub(super) limits: &'a Limits,
    pub(super) control: Control<'a>,
    pub(super) began: Instant,
    /// Set when the first thread has finished, to end the helpers.
    pub(super) is_done: &'a AtomicBool,
    pub(super) nodes: &'a AtomicU64,
}

/// What the search keeps for each ply of the line that it is in.
#[derive(Clone)]
pub(super) struct Frame {
    /// `None` in check.
    pub(super) eval: Option<i32>,
    pub(super) killer: Option<Move>,
    /// The move that led here; `None` after a null move.
    pub(super) arrival: Option<PieceTo>,
    /// The best line from here.
    pub(super) line: Vec<Move>,
}

pub(super) struct Worker<'a> {
    pub(super) shared: Shared<'a>,
    pub(super) history: &'a mut History,
    pub(super) is_first: bool,
    pub(super) frames: Vec<Frame>,
    /// The keys of the game's positions, then those of the line being searched.
    pub(super) keys: Vec<u64>,
    pub(super) nodes: u64,
    pub(super) seldepth: usize,
    pub(super) root_depth: i32,
    pub(super) has_stopped: bool,
    /// A search for a short mate tries every move: a problem's key move is often one that would be pruned.
    is_exhaustive: bool,
    evaluator: Evaluator,
}

impl<'a> Worker<'a> {
    pub(super) fn new(shared: Shared<'a>, history: &'a mut History, root: &Root, is_first: bool) -> Worker<'a> {
        let blank = Frame { eval: None, killer: None, arrival: Some(PieceTo::NONE), line: Vec::new() };
        let frames = vec![blank; MAX_PLY + 2];
        let keys = root.earlier.iter().copied().chain([root.position.key()]).collect();
        let is_exhaustive = shared.limits.mate.is_some_and(|moves| moves <= 3);
        Worker {
            shared,
            history,
            is_first,
            frames,
            keys,
            nodes: 0,
            seldepth: 0,
            root_depth: 0,
            has_stopped: false,
            is_exhaustive,
            evaluator: Evaluator::new(),
        }
    }

    #[inline]
    pub(super) fn uses(&self, technique: Technique) -> bool {
        !self.is_exhaustive && self.shared.limits.without != Some(technique)
    }

    /// Makes a move, or with `None` a null move. [`Worker::unmake`] must follow.
    #[inline]
    pub(super) fn make(&mut self, position: &Position, next: Option<Move>, ply: usize) -> Position {
        let after = next.map_or_else(|| position.after_pass(), |next| position.after(next));
        self.shared.table.prefetch(after.key());
        self.keys.push(after.key());
        let frame = &mut self.frames[ply + 1];
        frame.arrival = next.map(|next| PieceTo::of(position.turn(), next));
        frame.line.clear();

        self.nodes += 1;
        self.seldepth = self.seldepth.max(ply + 1);
        if self.nodes.is_multiple_of(CHECK_INTERVAL) {
            self.shared.nodes.fetch_add(CHECK_INTERVAL, Relaxed);
            self.has_stopped |= self.must_stop();
        }
        after
    }

    #[inline]
    pub(super) fn unmake(&mut self) {
        self.keys.pop();
    }

    pub(super) fn all_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % CHECK_INTERVAL
    }

    /// The first depth is allowed to finish, so that even a hurried move has been looked at.
    pub(super) fn must_stop(&self) -> bool {
        let Shared { limits, control, is_done, .. } = self.shared;
        let is_out = || limits.nodes.is_some_and(|most| self.all_nodes() >= most) || self.has_used(limits.deadline);
        let may_stop = self.root_depth > 1 || self.nodes > 20_000;
        is_done.load(Relaxed) || (may_stop && (control.stop.is_stopped() || (self.is_first && is_out())))
    }

    pub(super) fn has_used(&self, time: Option<Duration>) -> bool {
        time.is_some_and(|time| !self.shared.control.pondering.load(Relaxed) && self.shared.began.elapsed() >= time)
    }

    /// A position that repeats one in the search is as good as drawn. One from before the root must repeat twice.
    #[inline]
    pub(super) fn is_drawn(&self, position: &Position, ply: usize) -> bool {
        if position.quiet_plies() >= 100 {
            return position.checkers().is_empty() || position.count_moves() > 0;
        }
        let mut back = 4;
        let mut seen = false;
        while back <= usize::from(position.quiet_plies()) && back < self.keys.len() {
            if self.keys[self.keys.len() - 1 - back] == position.key()
                && (std::mem::replace(&mut seen, true) || back <= ply)
            {
                return true;
            }
            back += 2;
        }
        !position.has_mating_material(Color::White) && !position.has_mating_material(Color::Black)
    }

    #[inline]
    pub(super) fn evaluate(&mut self, position: &Position) -> i32 {
        self.evaluator.evaluate(position)
    }

    /// Adds the correction history, and shrinks a lead as the fifty-move rule nears.
    #[inline]
    pub(super) fn corrected(&self, position: &Position, eval: i32) -> i32 {
        let correction = if self.uses(Technique::CorrectionHistory) { self.history.correction(position) } else { 0 };
        (eval * (250 - i32::from(position.quiet_plies().min(100))) / 250 + correction).clamp(1 - DECIDED, DECIDED - 1)
    }

    /// The last two moves. The threats cost more, so they are left for the nodes that order quiet moves.
    #[inline]
    pub(super) fn before(&self, ply: usize) -> Context {
        let last_two = [ply, ply.saturating_sub(1)].map(|ply| self.frames[ply].arrival.unwrap_or(PieceTo::NONE));
        Context { last_two, threats: Bitboard::EMPTY }
    }

    /// Makes this ply's best line the move, then the next ply's line.
    pub(super) fn extend_line(&mut self, next: Move, ply: usize) {
        let (here, deeper) = self.frames.split_at_mut(ply + 1);
        here[ply].line.clear();
        here[ply].line.push(next);
        here[ply].line.extend_from_slice(&deeper[0].line);
    }
}
