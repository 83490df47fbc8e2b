//! Which puzzles the set still needs. Games are full of hanging pieces, and a deep search is wasted on one more.

use std::collections::{BTreeMap, HashSet};

use tabuleiro_puzzles::{Puzzle, Theme};
use tabuleiro_rules::{Game, Side};

use crate::screen::Promise;

/// A beginner's puzzle has no more pieces than this, and a lower rating than that.
const FEW_PIECES: usize = 12;
const BEGINNER: u16 = 900;
const BAND: u16 = 200;

/// How many are wanted.
struct Limits {
    beginners: usize,
    /// A theme with fewer than this is always welcome.
    rare: usize,
    /// One with this many no longer is.
    common: usize,
    band: usize,
}

pub(crate) struct Quota {
    limits: Limits,
    counts: BTreeMap<String, usize>,
    boards: HashSet<Board>,
}

type Board = (Side, Vec<(u8, u8, String)>);

impl Quota {
    pub(crate) fn new(game: Game) -> Quota {
        let limits = match game {
            Game::Chess => Limits { beginners: 750, rare: 150, common: 750, band: 600 },
            _ => Limits { beginners: 0, rare: 50, common: 220, band: 90 },
        };
        Quota { limits, counts: BTreeMap::new(), boards: HashSet::new() }
    }

    fn count(&self, name: &str) -> usize {
        self.counts.get(name).copied().unwrap_or_default()
    }

    /// Before any search. The plainest captures come so fast that a full board gives only some of them.
    pub(crate) fn may_want(&self, promise: Promise, pieces: usize) -> bool {
        let most = if pieces <= FEW_PIECES { self.limits.common } else { self.limits.common / 4 };
        match promise {
            Promise::Capture => self.count("oneMove") < most,
            Promise::Mate => self.count("mateIn1") < most,
            Promise::Combination => true,
        }
    }

    pub(crate) fn wants(&self, puzzle: &Puzzle) -> bool {
        let count = |name: &str| self.count(name);
        let Limits { beginners, rare, common, band } = self.limits;
        let has_room = count(&band_of(puzzle)) < band && ideas(puzzle).all(|idea| count(idea) < common);
        let is_needed = is_for_beginners(puzzle) && count("beginners") < beginners;
        (has_room || is_needed || ideas(puzzle).any(|idea| count(idea) < rare)) && !self.boards.contains(&board(puzzle))
    }

    pub(crate) fn add(&mut self, puzzle: &Puzzle) {
        let beginners = is_for_beginners(puzzle).then(|| "beginners".to_owned());
        let capture = (puzzle.solution.len() == 1 && !puzzle.has_theme("mate")).then(|| "oneMove".to_owned());
        for name in puzzle.themes.iter().cloned().chain([band_of(puzzle)]).chain(beginners).chain(capture) {
            *self.counts.entry(name).or_default() += 1;
        }
        self.boards.insert(board(puzzle));
    }

    pub(crate) fn summary(&self) -> String {
        self.counts.iter().map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
    }
}

/// The themes that say what to do, rather than when.
fn ideas(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    let themes = puzzle.themes.iter().filter_map(|code| Theme::of(code));
    themes.filter(|theme| ["mates", "tactics"].contains(&theme.group)).map(|theme| theme.code)
}

fn band_of(puzzle: &Puzzle) -> String {
    format!("{:04}+", puzzle.rating / BAND * BAND)
}

fn is_for_beginners(puzzle: &Puzzle) -> bool {
    puzzle.rating < BEGINNER && puzzle.position.pieces().len() <= FEW_PIECES
}

/// The same for a board and its mirror images, which in Cruzes are the same puzzle.
fn board(puzzle: &Puzzle) -> Board {
    let (pieces, edge) = (puzzle.position.pieces(), puzzle.position.size() - 1);
    let image = |turns: u8| {
        let flip = |bit: u8, line: u8| if turns & bit == 0 { line } else { edge - line };
        let placed = pieces.iter().map(|(square, piece)| {
            let (file, rank) = (flip(1, square.file()), flip(2, square.rank()));
            if turns & 4 == 0 { (file, rank, piece.to_string()) } else { (rank, file, piece.to_string()) }
        });
        let mut placed: Vec<_> = placed.collect();
        placed.sort();
        placed
    };
    (puzzle.position.turn(), (0..8).map(image).min().unwrap_or_default())
}
