//! Exercises from a beginner's commonest mistake: leaving a piece to be taken. Any move that avoids it is right.

use tabuleiro_engine::{Analyser, Interrupt, tactics::material};
use tabuleiro_puzzles::{Found, LeadIn, Puzzle};
use tabuleiro_rules::{Match, Move, Position, internals};

/// For each legal move.
const NODES: u64 = 6000;
/// The fewest points that count: a knight or a bishop for a pawn.
const LEAST_LOSS: i32 = 2;
/// In centipawns, how far below the best a move may be and still be as good, and how far above the mistake it must be.
const MARGIN: i32 = 150;
/// The judge of puzzles calls a move good if it leaves this much.
const STILL_WINNING: i32 = 200;
/// Of each side. After these, a game has little to teach.
const MOST: usize = 3;

/// The positions of a chess game in which a player gave a piece away, except those that `found` has a puzzle for.
pub fn hung_pieces(game: &Match, found: &[Found], stop: &dyn Interrupt) -> Vec<Found> {
    let mut analyser = Analyser::new(NODES, None);
    let mut hung: Vec<Found> = Vec::new();
    for ply in 0..game.plies() {
        let (position, played) = (&game.positions()[ply], game.changes()[ply].played());
        let is_covered = found.iter().any(|old| old.ply == ply + 1 || old.ply == ply && old.was_missed);
        let earlier: Vec<_> = hung.iter().map(|old| old.ply).filter(|old| old % 2 == ply % 2).collect();
        // A piece that hangs for a while is one exercise.
        let is_old = earlier.last().is_some_and(|old| ply - old <= 4);
        if is_covered || is_old || earlier.len() == MOST || !hangs(position, played) || stop.is_stopped() {
            continue;
        }
        let Some(puzzle) = exercise(position, played, &mut analyser, stop) else { continue };
        let lead_in = ply
            .checked_sub(1)
            .map(|last| LeadIn { before: game.positions()[last].clone(), played: game.changes()[last].played() });
        hung.push(Found { ply, puzzle: Puzzle { lead_in, ..puzzle }.described(), was_missed: true });
    }
    hung
}

/// Whether the captures that follow a move cost the mover a piece.
fn hangs(position: &Position, next: Move) -> bool {
    let loss = || {
        let (before, after) = (internals::Position::of(position)?, position.play(next).ok()?.0);
        let after = internals::Position::of(&after)?;
        Some(material::lead(&before) + material::lead(&after) + material::all_exchanges(&after))
    };
    loss().is_some_and(|loss| loss >= LEAST_LOSS)
}

/// `None` if the search finds that the move was a sound sacrifice, or that nothing was better.
fn exercise(position: &Position, played: Move, analyser: &mut Analyser, stop: &dyn Interrupt) -> Option<Puzzle> {
    let board = Match::new(position.clone());
    let mut score = |next| analyser.analyse(&board, Some(next), stop).score.rank();
    let mistake = Some(score(played)).filter(|&score| score < STILL_WINNING)?;
    let mut moves: Vec<_> = board.legal_moves().into_iter().map(|next| (score(next), next)).collect();
    moves.sort_by_key(|&(score, _)| -score);
    let best = moves.first()?.0;
    moves.retain(|&(score, next)| {
        next != played && score >= mistake + MARGIN && (score >= best - MARGIN || !hangs(position, next))
    });
    let (&(_, first), others) = moves.split_first()?;
    let alternatives = others.iter().map(|&(_, next)| vec![next]).collect();
    Some(Puzzle { alternatives, ..Puzzle::new(position.clone(), &[first]).ok()? })
}
