//! What went wrong with a move, when the engine's lines show it plainly.

use tabuleiro_rules::{Change, Match, Move, Piece, Reason, Square};

use crate::{Analysis, Score};

/// The longest mate, in moves, that is given as a cause. A beginner cannot follow a longer one.
const SHORT_MATE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The exact value before the move, and after it.
    Spoiled(Score, Score),
    /// The opponent can now force a win in this many moves.
    AllowedMate(u32),
    MissedMate(u32),
    Stalemated,
    /// The opponent can take this piece, and nothing can take back.
    LeftUndefended(Piece, Square),
    /// The opponent can come out this many points ahead, starting with this move.
    LostMaterial(u32, Move),
    MissedFreePiece(Piece, Square),
    /// The best move would have come out this many points ahead.
    MissedMaterial(u32),
    /// The opponent can now convert this many pieces, with this move.
    AllowedConversion(usize, Move),
    MissedConversion(usize),
}

/// `played` is the move and the best play after it, which scores `reached`.
pub(super) fn find(game: &Match, best: &Analysis, played: &[Move], reached: Score) -> Option<Cause> {
    let moves_in = |plies: u32| Some(plies.div_ceil(2)).filter(|&moves| moves <= SHORT_MATE);
    if best.is_exact {
        return Some(Cause::Spoiled(best.score, reached));
    }
    if game.outcome_after(*played.first()?).ok()?.is_some_and(|outcome| outcome.reason() == Reason::Stalemate) {
        return Some(Cause::Stalemated);
    }
    let mate = match (best.score, reached) {
        (_, Score::LossIn(plies)) => moves_in(plies).map(Cause::AllowedMate),
        (Score::WinIn(plies), _) => moves_in(plies).map(Cause::MissedMate),
        _ => None,
    };
    let (good, bad) = (MaterialLine::along(game, &best.line)?, MaterialLine::along(game, played)?);
    mate.or_else(|| {
        if good.gain <= bad.gain {
            None
        } else if -bad.gain >= good.gain {
            bad.loss().or(good.missed())
        } else {
            good.missed()
        }
    })
}

/// The first moves of a line, up to a quiet moment.
struct MaterialLine {
    changes: Vec<Change>,
    /// For each move, whether the piece that made it could be captured.
    exposed: Vec<bool>,
    /// The points that the first mover gains over the opponent.
    gain: i32,
}

impl MaterialLine {
    fn along(game: &Match, line: &[Move]) -> Option<MaterialLine> {
        let side = game.position().turn();
        let mut game = Match::new(game.position().clone());
        let lead = |game: &Match| game.points(side) as i32 - game.points(side.opponent()) as i32;
        let before = lead(&game);
        let mut exposed = Vec::new();
        for (index, &next) in line.iter().enumerate() {
            let change = game.replay(next).ok()?;
            let is_quiet = change.captured().is_none() && change.converted().is_empty();
            exposed.push(game.position().legal_moves().iter().any(|reply| reply.to() == next.to()));
            if is_quiet && index >= 3 && game.position().checked_king().is_none() {
                break;
            }
        }
        Some(MaterialLine { gain: lead(&game) - before, changes: game.changes().to_vec(), exposed })
    }

    /// What the opponent's reply wins.
    fn loss(&self) -> Option<Cause> {
        let lost = u32::try_from(-self.gain).ok().filter(|&lost| lost > 0)?;
        let reply = self.changes.get(1)?;
        let is_trade = self.changes[0].captured().is_some() && self.changes[0].played().to() == reply.played().to();
        match reply.captured() {
            Some((square, piece))
                if !self.exposed[1] && !is_trade && worth(piece) + 1 >= lost && worth(piece) <= lost + 2 =>
            {
                Some(Cause::LeftUndefended(piece, square))
            }
            _ if reply.piece().role().is_some() => Some(Cause::LostMaterial(lost, reply.played())),
            _ => Some(reply.converted().len())
                .filter(|&count| count > 0)
                .map(|count| Cause::AllowedConversion(count, reply.played())),
        }
    }

    /// What the first move would have won.
    fn missed(&self) -> Option<Cause> {
        let gain = u32::try_from(self.gain).ok().filter(|&gain| gain > 0)?;
        let first = self.changes.first()?;
        match first.captured() {
            Some((square, piece)) if !self.exposed[0] && worth(piece) <= gain + 1 => {
                Some(Cause::MissedFreePiece(piece, square))
            }
            _ if first.piece().role().is_some() => Some(Cause::MissedMaterial(gain)),
            _ => Some(first.converted().len()).filter(|&count| count > 0).map(Cause::MissedConversion),
        }
    }
}

fn worth(piece: Piece) -> u32 {
    piece.role().map_or(0, tabuleiro_rules::Role::points)
}
