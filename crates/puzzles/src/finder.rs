//! Finds puzzles: positions in which one move wins at every step, until the win is plain on the board.
//!
//! Most positions fail a glance, most others fail a sketch, and only the few that are left get a deep search.

use std::path::Path;

use tabuleiro_engine::{
    Analyser, Analysis, Interrupt, Score, Solution,
    chess::{Control, Engine, Limits, Root},
    tactics::material,
};
use tabuleiro_rules::{Game, Match, Move, Position, internals};

use crate::puzzle::{LeadIn, Puzzle};

const GLANCE_NODES: u64 = 800;
const SKETCH_NODES: u64 = 3000;
const CONFIRM_NODES: u64 = 40_000;
const MATE_NODES: u64 = 400_000;
/// In centipawns, the least that counts as winning.
pub(crate) const WINNING: i32 = 250;
/// The most that any other move may be worth.
const NOT_WINNING: i32 = 190;
/// The least between the move and the next best. It leaves room for what the search misjudges.
const GAP: i32 = 250;
const LONGEST: usize = 9;
/// With fewer moves to choose from, guessing would do.
const FEWEST_CHOICES: usize = 3;

/// A puzzle in a game.
#[derive(Clone, Debug)]
pub struct Found {
    /// How many moves of the game lead to it.
    pub ply: usize,
    pub puzzle: Puzzle,
    /// Whether the player went on with a move that solves nothing.
    pub was_missed: bool,
}

/// The puzzles in a game of chess, or of Cruzes where it is solved. `cache` is a folder for that solution.
pub fn find(game: &Match, cache: Option<&Path>, stop: &dyn Interrupt) -> Vec<Found> {
    let mut finder = Finder::new(cache, stop);
    let moves: Vec<_> = game.changes().iter().map(|change| change.played()).collect();
    let mut found: Vec<Found> = Vec::new();
    for ply in 1..=moves.len() {
        let is_part = |old: &Found| old.puzzle.rest(&moves[old.ply..ply]).is_some();
        if stop.is_stopped() || found.last().is_some_and(is_part) {
            continue;
        }
        let (before, last) = (&game.positions()[ply - 1], moves[ply - 1]);
        let sketch = finder.is_winning(&game.positions()[ply]).then(|| finder.sketch(before, last)).flatten();
        let Some(puzzle) = sketch.and_then(|sketch| finder.confirm(&sketch)) else { continue };
        // A chance that both sides overlook for a while is one puzzle.
        if found.iter().rev().take(2).all(|old| old.puzzle.solution != puzzle.solution) {
            let was_missed =
                moves.get(ply).is_some_and(|&next| next != puzzle.solution[0] && !puzzle.is_won_by(&[next]));
            found.push(Found { ply, puzzle, was_missed });
        }
    }
    found
}

pub struct Finder<'a> {
    glance: Analyser,
    sketch: Analyser,
    confirm: Analyser,
    stop: &'a dyn Interrupt,
}

impl<'a> Finder<'a> {
    pub fn new(cache: Option<&Path>, stop: &'a dyn Interrupt) -> Finder<'a> {
        let [glance, sketch, confirm] =
            [GLANCE_NODES, SKETCH_NODES, CONFIRM_NODES].map(|nodes| Analyser::new(nodes, cache));
        Finder { glance, sketch, confirm, stop }
    }

    /// Whether the side to move seems to be winning, at a glance.
    fn is_winning(&mut self, position: &Position) -> bool {
        can_judge(position)
            && self.glance.analyse(&Match::new(position.clone()), None, self.stop).score.rank() >= WINNING
    }

    /// The puzzle that a move seems to leave, by a shallow search.
    pub fn sketch(&mut self, before: &Position, last: Move) -> Option<Puzzle> {
        let (position, change) = before.play(last).ok()?;
        let lead_in = LeadIn { before: before.clone(), played: change.played() };
        puzzle_at(&position, Some(&lead_in), LONGEST, &mut self.sketch, self.stop)
    }

    /// The same puzzle by a deep search, if it holds. The defence may turn out to be another.
    pub fn confirm(&mut self, sketch: &Puzzle) -> Option<Puzzle> {
        let Puzzle { position, lead_in, solution, .. } = sketch;
        let puzzle = puzzle_at(position, lead_in.as_ref(), solution.len(), &mut self.confirm, self.stop);
        puzzle.filter(|_| !self.stop.is_stopped())
    }

    /// The solution of a position that someone has set as an exercise. A quick mate will do, though other moves win.
    pub(crate) fn solve(&mut self, position: &Position) -> Option<Puzzle> {
        let game = can_judge(position).then(|| Match::new(position.clone()))?;
        let as_mate = |line: Vec<Move>| {
            let mate = Puzzle::new(position.clone(), &line).ok()?;
            (line.len() <= LONGEST && mate.is_won_by(&mate.solution)).then_some(mate)
        };
        // The usual search prunes the very moves that composers like, and one for a short mate tries them all.
        let composed = |moves| {
            let (root, limits) = (Root::of(&game)?, Limits { mate: Some(moves), ..Limits::nodes(MATE_NODES) });
            let best =
                Engine::for_nodes(MATE_NODES).search(&root, &limits, Control::until(self.stop), |_| {}).lines.pop()?;
            as_mate(best.moves.into_iter().map(|next| root.position.coordinates(next)).collect())
        };
        ((2..=3).find_map(composed))
            .or_else(|| as_mate(self.confirm.analyse(&game, None, self.stop).line))
            .or_else(|| puzzle_at(position, None, LONGEST, &mut self.confirm, self.stop))
    }

    /// Whether a move wins as well as the solution's, or if that wins nothing, is worth about as much.
    pub(crate) fn is_as_good(&mut self, position: &Position, other: Move, main: Move) -> bool {
        let game = Match::new(position.clone());
        let [other, main] = [other, main].map(|next| self.confirm.analyse(&game, Some(next), self.stop).score.rank());
        other >= (main - 50).min(WINNING)
    }
}

/// Whether the engine can be trusted to say that only one move wins.
fn can_judge(position: &Position) -> bool {
    position.game() == Game::Chess && !position.is_diagram() || Solution::covers(position)
}

fn puzzle_at(
    start: &Position,
    lead_in: Option<&LeadIn>,
    longest: usize,
    analyser: &mut Analyser,
    stop: &dyn Interrupt,
) -> Option<Puzzle> {
    // What is only taken back is no gain.
    let to_beat = lead(start).max(lead_in.map_or(i32::MIN, |lead_in| -lead(&lead_in.before)));
    let mut game = Some(Match::new(start.clone())).filter(|game| game.legal_moves().len() >= FEWEST_CHOICES)?;
    let (mut line, mut plain, mut best_lead) = (Vec::new(), None, to_beat.max(-1) + 1);
    while let Some(best) = only_win(&game, analyser, stop) {
        line.push(game.play(best.line[0]).ok()?.played());
        if game.outcome().is_some() {
            plain = Some(line.len());
            break;
        }
        let is_nearly_over = !best.is_exact && matches!(best.score, Score::WinIn(..=5));
        if let Some(lead) = settled_lead(game.position()).filter(|&lead| lead > best_lead) {
            (plain, best_lead) = (Some(line.len()), lead);
        }
        // To stop short of a quick mate would leave the point of the puzzle out.
        plain.take_if(|_| is_nearly_over);
        // A search that runs out of nodes may have cut its line short.
        let mut search = || analyser.analyse(&game, None, stop).line.first().copied();
        let reply = (game.plies() < longest).then(|| best.line.get(1).copied().or_else(&mut search));
        let Some(reply) = reply.flatten() else { break };
        line.push(game.play(reply).ok()?.played());
    }
    Some(Puzzle { lead_in: lead_in.cloned(), ..Puzzle::new(start.clone(), &line[..plain?]).ok()? }.described())
}

/// The best play, if its first move is the only one that wins. Every move that ends the game is a right answer.
fn only_win(game: &Match, analyser: &mut Analyser, stop: &dyn Interrupt) -> Option<Analysis> {
    let us = Some(game.position().turn());
    let wins_now = |&next: &Move| game.outcome_after(next).is_ok_and(|end| end.is_some_and(|end| end.winner() == us));
    let finishing: Vec<_> = game.legal_moves().into_iter().filter(wins_now).collect();
    // Once the solver has done the work, it does not matter that slower moves would win too.
    if let Some(&last) = finishing.first().filter(|_| game.plies() > 0) {
        return Some(Analysis { score: Score::WinIn(1), line: vec![last], is_exact: true });
    }
    let right = finishing.len().max(1);
    let lines = analyser.best_lines(game, right + 1, stop).lines;
    let best = lines.first().filter(|best| !best.line.is_empty() && best.score.rank() >= WINNING)?;
    let is_far_worse = |other: &Analysis| other.score.rank() <= NOT_WINNING.min(best.score.rank() - GAP);
    lines.get(right).is_none_or(is_far_worse).then(|| best.clone())
}

/// How far ahead the side to move is: in points, or in Cruzes in pieces.
fn lead(position: &Position) -> i32 {
    let count =
        || position.pieces().iter().map(|(_, piece)| if piece.side() == position.turn() { 1 } else { -1 }).sum();
    internals::Position::of(position).map_or_else(count, |chess| material::lead(&chess))
}

/// How far ahead the side that has just moved is, once the opponent has taken whatever can be taken.
fn settled_lead(position: &Position) -> Option<i32> {
    let Some(chess) = internals::Position::of(position) else {
        let converts = |next| position.play(next).is_ok_and(|(_, change)| !change.converted().is_empty());
        return (!position.legal_moves().into_iter().any(converts)).then(|| -lead(position));
    };
    Some(-lead(position) - material::all_exchanges(&chess))
}
