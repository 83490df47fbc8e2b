//! What a move allows, misses or wins, in a sentence.

use tabuleiro_engine::review::{Cause, Haul, Kind, Missed};
use tabuleiro_rules::{Game, Reason, Role};

use crate::{Language, say};

impl Language {
    pub fn cause(self, cause: &Cause, game: Game) -> String {
        match &cause.kind {
            Kind::AllowedMate(moves) | Kind::MissedMate(moves) | Kind::FoundMate(moves) => {
                say!(self, &format!("cause-{}-{game}", cause.kind.code()), count = *moves)
            }
            Kind::LostMaterial(haul) => say!(self, "cause-lost-material", haul = self.haul(haul, game)),
            Kind::WonMaterial(haul) => say!(self, "cause-won-material", haul = self.haul(haul, game)),
            Kind::MissedMaterial(haul, Missed::Chance) => {
                say!(self, "cause-missed-material", haul = self.haul(haul, game))
            }
            Kind::MissedMaterial(haul, Missed::More) => say!(self, "cause-missed-more", haul = self.haul(haul, game)),
            Kind::MissedMaterial(_, Missed::Recapture) => {
                say!(self, "cause-missed-recapture", square = cause.line[0].to().to_string())
            }
            Kind::AllowedDraw(Reason::Stalemate) if cause.line.len() == 1 => say!(self, "cause-stalemate"),
            Kind::AllowedDraw(reason) => say!(self, "cause-draw", reason = reason.code()),
        }
    }

    /// "a rook for a knight", or only the points when there would be too much to name.
    fn haul(self, Haul { points, taken, given }: &Haul, game: Game) -> String {
        if taken.is_empty() || taken.len() + given.len() > 4 {
            return say!(self, &format!("material-{game}"), count = *points);
        }
        let name = |roles: &[Role], is_taken: bool| {
            let group = |same: &[Role]| match same {
                [Role::Queen] if is_taken => say!(self, "piece-the", kind = "queen"),
                _ => say!(self, "material-pieces", count = same.len(), kind = same[0].code()),
            };
            self.list("list-and", roles.chunk_by(PartialEq::eq).map(group))
        };
        match given[..] {
            [] => name(taken, true),
            _ => say!(self, "material-trade", taken = name(taken, true), given = name(given, false)),
        }
    }
}
