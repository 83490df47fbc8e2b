//! The exercise in a game of PGN: where it starts, who solves it, and which lines are right.

use std::path::Path;

use tabuleiro_engine::Interrupt;
use tabuleiro_rules::{
    Move, Side,
    pgn::{Node, Record},
};

use super::table::rating_of;
use crate::{
    finder::{self, Finder},
    puzzle::{LeadIn, Puzzle},
    theme::codes_in,
};

/// The NAGs of `!` and `!!`; of `?`, `??` and `?!`; and of a diagram.
const GOOD: [u8; 2] = [1, 3];
const BAD: [u8; 3] = [2, 4, 6];
const DIAGRAM: [u8; 3] = [201, 220, 221];
/// More plies than this are a game, and no solution: from a position that was set up, and from a mark in a whole game.
const LONGEST_SET_UP: usize = 41;
const LONGEST_MARKED: usize = 15;
const MOST_ALTERNATIVES: usize = 20;

/// Why a game gives no puzzle.
pub(super) enum Lack {
    /// It is a position without moves, in which the engine finds no one way to win.
    Solution,
    /// It is a whole game with no mark, in which the engine finds no puzzle.
    Start,
}

impl Lack {
    pub(super) fn code(&self) -> &'static str {
        match self {
            Lack::Solution => "solution",
            Lack::Start => "start",
        }
    }
}

pub(super) fn puzzles_in(record: &Record, cache: &Path, stop: &dyn Interrupt) -> Result<Vec<Puzzle>, Lack> {
    let mut finder = Finder::new(Some(cache), stop);
    let mut root = record.main_line().root();
    // A null move hands the turn to the solver.
    while let Some(&pass) = root.children().first().filter(|&&next| move_of(next).is_none()) {
        root = pass;
    }
    let nodes: Vec<_> = main_line(root).collect();
    let is_set_up = record.tag("FEN").is_some_and(|fen| !fen.starts_with("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/"));
    let start = match nodes.len() - 1 {
        0 => None,
        ..=LONGEST_SET_UP if is_set_up => Some(usize::from(starts_with_opponent(record, &nodes))),
        _ => marked_start(&nodes),
    };
    let puzzle = match start {
        Some(at) => exercise(&nodes, at, &mut finder),
        None if nodes.len() == 1 => finder.solve(root.position()),
        None => {
            let found = finder::find(&record.to_match(), Some(cache), stop).into_iter().map(|found| found.puzzle);
            return Some(found.collect::<Vec<_>>()).filter(|found| !found.is_empty()).ok_or(Lack::Start);
        }
    };
    let puzzle = puzzle.ok_or(Lack::Solution)?;
    let tag = |names: [&str; 2]| names.into_iter().find_map(|name| record.tag(name)).unwrap_or_default();
    let rating = rating_of(tag(["PuzzleRating", "Rating"])).unwrap_or_default();
    Ok(vec![Puzzle { rating, themes: codes_in(tag(["PuzzleThemes", "Themes"])), ..puzzle }])
}

/// A node, and those after it up to any null move.
fn main_line(first: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(first), |node| node.children().first().copied().filter(|&next| move_of(next).is_some()))
}

fn move_of(node: Node<'_>) -> Option<Move> {
    node.ply()?.played()
}

fn has(node: Node<'_>, signs: &[u8]) -> bool {
    node.ply().is_some_and(|ply| ply.nags().iter().any(|nag| signs.contains(nag)))
}

/// Whether the first move is the mistake that the solver punishes, as in lichess's puzzles.
fn starts_with_opponent(record: &Record, nodes: &[Node<'_>]) -> bool {
    let [first, mistake, answer, ..] = *nodes else { return false };
    let (second, end) = (first.position().turn().opponent(), nodes[nodes.len() - 1].position());
    let is_mated = end.checked_king().is_some() && end.legal_moves().is_empty();
    let bottom = record.tag("Orientation").and_then(|side| side.parse::<Side>().ok());
    let winner = is_mated.then(|| end.turn().opponent()).or_else(|| record.outcome()?.winner());
    match first.children().into_iter().any(|choice| !has(choice, &BAD)) {
        false => true,
        true if has(mistake, &GOOD) || has(mistake, &BAD) => false,
        // A study has a white bottom unless its author turned it, so that alone says little.
        true => {
            has(answer, &GOOD)
                || (end.turn() != second && winner.or(bottom.filter(|side| side.index() == 1)) == Some(second))
        }
    }
}

/// In a whole game, the node near the end that has a diagram, or else comes before the first `!`.
fn marked_start(nodes: &[Node<'_>]) -> Option<usize> {
    let near_end = || nodes.len().saturating_sub(LONGEST_MARKED + 1)..nodes.len() - 1;
    let has_diagram =
        |node: Node<'_>| has(node, &DIAGRAM) || node.ply().is_some_and(|ply| ply.comment().contains("[#]"));
    near_end().find(|&at| has_diagram(nodes[at])).or_else(|| near_end().find(|&at| has(nodes[at + 1], &GOOD)))
}

fn exercise(nodes: &[Node<'_>], at: usize, finder: &mut Finder<'_>) -> Option<Puzzle> {
    let mut lines = Vec::new();
    gather(nodes[at], Vec::new(), &mut lines, finder);
    let (solution, alternatives) = lines.split_first()?;
    let lead_in = at.checked_sub(1).zip(move_of(nodes[at]));
    let lead_in = lead_in.map(|(before, played)| LeadIn { before: nodes[before].position().clone(), played });
    let puzzle = Puzzle::new(nodes[at].position().clone(), solution).ok()?;
    Some(Puzzle { lead_in, alternatives: alternatives.to_vec(), ..puzzle })
}

/// Adds the right lines from a node where the solver is to move. The opponent always makes the main move.
fn gather(node: Node<'_>, so_far: Vec<Move>, lines: &mut Vec<Vec<Move>>, finder: &mut Finder<'_>) {
    let choices = right_moves(node);
    for &(next, after) in &choices {
        // Books also give tries that fail, without a sign.
        let is_right =
            next == choices[0].0 || has(after, &GOOD) || finder.is_as_good(node.position(), next, choices[0].0);
        if lines.len() > MOST_ALTERNATIVES || !is_right {
            continue;
        }
        let line = [&so_far[..], &[next]].concat();
        let reply =
            main_line(after).nth(1).filter(|&reply| line.len() < LONGEST_SET_UP && !right_moves(reply).is_empty());
        match reply.and_then(|reply| Some((reply, move_of(reply)?))) {
            Some((reply, played)) => gather(reply, [line, vec![played]].concat(), lines, finder),
            None => lines.push(line),
        }
    }
}

/// The first few that are not marked as bad.
fn right_moves(node: Node<'_>) -> Vec<(Move, Node<'_>)> {
    let sound = node.children().into_iter().filter(|&child| !has(child, &BAD));
    sound.filter_map(|child| Some((move_of(child)?, child))).take(MOST_ALTERNATIVES).collect()
}
