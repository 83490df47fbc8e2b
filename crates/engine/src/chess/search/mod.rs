//! The search, behind a small facade: give [`Engine::search`] a root and limits, and get the best lines back.

mod deepening;
mod exchange;
mod flaws;
mod history;
mod limits;
mod moves;
mod node;
mod picker;
mod quiescence;
mod table;
mod window;
mod worker;

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    thread,
    time::{Duration, Instant},
};

pub use flaws::Flaws;
use history::History;
pub use limits::{Control, Limits, Technique};
use table::Table;
use tabuleiro_rules::{
    Match,
    internals::{Move, Position, Square},
};
use worker::{Shared, Worker};

use crate::Score;

const MAX_PLY: usize = 120;
/// The score of giving mate now. Each ply until the mate takes one off.
const MATE: i32 = 30_000;
/// Scores beyond this are mates.
const DECIDED: i32 = MATE - 1000;
const INFINITY: i32 = MATE + 1;

/// A position to search, with what the search needs of its past.
#[derive(Clone, Debug)]
pub struct Root {
    pub position: Position,
    /// The keys of the earlier positions, for repetitions.
    earlier: Vec<u64>,
    /// Where the last move captured.
    captured_on: Option<Square>,
}

impl Root {
    pub fn new(position: Position) -> Root {
        Root { position, earlier: Vec::new(), captured_on: None }
    }

    /// `None` unless the match is one of chess.
    pub fn of(game: &Match) -> Option<Root> {
        let earlier =
            game.positions()[..game.plies()].iter().filter_map(Position::of).map(|position| position.key()).collect();
        let to = game.changes().last().filter(|change| change.captured().is_some()).map(|change| change.played().to());
        Some(Root {
            position: Position::of(game.position())?,
            earlier,
            captured_on: to.map(|to| Square::new(to.file(), to.rank())),
        })
    }

    pub fn play(&mut self, next: Move) {
        self.earlier.push(self.position.key());
        self.captured_on = self.position.victim(next).map(|_| next.to);
        self.position.make(next);
    }
}

/// The best play that the search found after one first move.
#[derive(Clone, Debug)]
pub struct Line {
    pub score: Score,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Best first. Empty only when there is no legal move.
    pub lines: Vec<Line>,
    pub depth: i32,
    /// The longest line looked at, in plies.
    pub reach: usize,
    pub nodes: u64,
    pub time: Duration,
    /// How full the transposition table is, per thousand.
    pub fullness: usize,
}

impl Report {
    pub fn best(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }
}

/// What a search remembers for the next one.
pub struct Engine {
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
}

impl Engine {
    /// If that much memory cannot be had, the table is smaller.
    pub fn new(table_bytes: usize, threads: usize) -> Engine {
        Engine { table: Table::new(table_bytes), histories: (0..threads.max(1)).map(|_| History::new()).collect() }
    }

    /// An engine just large enough for searches of this many nodes.
    pub fn for_nodes(nodes: u64) -> Engine {
        Engine::new((nodes as usize).saturating_mul(16).clamp(1 << 14, 16 << 20), 1)
    }

    /// `progress` hears of each finished depth. With one thread and no time limit, the result is repeatable.
    pub fn search(
        &mut self,
        root: &Root,
        limits: &Limits,
        control: Control<'_>,
        progress: impl FnMut(&Report),
    ) -> Report {
        self.table.grow_older();
        let is_done = AtomicBool::new(false);
        let nodes = AtomicU64::new(0);
        let shared =
            Shared { table: &self.table, limits, control, began: Instant::now(), is_done: &is_done, nodes: &nodes };
        let Some((first, others)) = self.histories.split_first_mut() else { return Report::default() };
        // "Lazy SMP": the helpers search the same tree, and help only by filling the shared table.
        thread::scope(|scope| {
            for history in others {
                let help = move || Worker::new(shared, history, root, false).deepen(&root.position, |_| {});
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let report = Worker::new(shared, first, root, true).deepen(&root.position, progress);
            is_done.store(true, Ordering::Relaxed);
            report
        })
    }
}

fn score(value: i32) -> Score {
    match value {
        DECIDED.. => Score::WinIn((MATE - value) as u32),
        _ if value <= -DECIDED => Score::LossIn((MATE + value) as u32),
        _ => Score::Centipawns(value),
    }
}
