//! What went wrong with a move, in words that a child can use.

use tabuleiro_engine::{
    Score,
    review::{Cause, Verdict},
};
use tabuleiro_rules::Position;

use crate::{Language, game::kind, say};

impl Language {
    /// `None` for a move with nothing wrong. `best` is in English letters.
    pub fn explanation(self, verdict: &Verdict, before: &Position, best: &str) -> Option<String> {
        let judged = say!(self, "review-judgement", judgement = verdict.judgement?.code());
        let why = match verdict.cause {
            Some(cause) => self.cause(cause, verdict, before),
            None => say!(self, "cause-chances", from = verdict.chances[0].round(), to = verdict.chances[1].round()),
        };
        Some(format!("{judged} {why} {}", say!(self, "review-better", best = self.letters().translate(best))))
    }

    fn cause(self, cause: Cause, verdict: &Verdict, before: &Position) -> String {
        let win = self.of_game(before.game(), "forced-win");
        let reply = |next| {
            before
                .play(verdict.played)
                .and_then(|(after, _)| after.write_move(next, self.letters()))
                .unwrap_or_default()
        };
        let exact = |score| match score {
            Score::WinIn(plies) => self.exact_value("win", plies as u8),
            Score::LossIn(plies) => self.exact_value("loss", plies as u8),
            Score::Centipawns(_) => self.exact_value("draw", 0),
        };
        match cause {
            Cause::Spoiled(was, is) => say!(self, "cause-spoiled", was = exact(was), is = exact(is)),
            Cause::AllowedMate(moves) => say!(self, "cause-allowed-mate", win = win, count = moves),
            Cause::MissedMate(moves) => say!(self, "cause-missed-mate", win = win, count = moves),
            Cause::Stalemated => say!(self, "cause-stalemate"),
            Cause::LeftUndefended(piece, at) => {
                say!(self, "cause-undefended", kind = kind(piece), square = at.to_string())
            }
            Cause::LostMaterial(points, next) => say!(self, "cause-lost-material", count = points, reply = reply(next)),
            Cause::MissedFreePiece(piece, at) => {
                say!(self, "cause-missed-free", kind = kind(piece), square = at.to_string())
            }
            Cause::MissedMaterial(points) => say!(self, "cause-missed-material", count = points),
            Cause::AllowedConversion(count, next) => {
                say!(self, "cause-allowed-conversion", count = count, reply = reply(next))
            }
            Cause::MissedConversion(count) => say!(self, "cause-missed-conversion", count = count),
        }
    }
}
