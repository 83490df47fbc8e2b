//! A tactical idea, named and explained.

use tabuleiro_engine::tactics::{Idea, Lineup, Placed};
use tabuleiro_rules::Role;

use crate::{Language, say};

impl Language {
    /// `key` is the move that carries the idea out. A plain mate needs no words.
    pub fn idea(self, idea: &Idea, key: &str) -> Option<String> {
        let the =
            |piece: &Placed| say!(self, "idea-piece", kind = piece.role.code(), square = piece.square.to_string());
        let pair = |name, attacker, target| say!(self, name, key = key, attacker = the(attacker), target = the(target));
        let line = |name, Lineup { attacker, front, behind }: &Lineup, square: String| {
            say!(
                self,
                name,
                key = key,
                attacker = the(attacker),
                front = the(front),
                behind = the(behind),
                square = square
            )
        };
        Some(match idea {
            Idea::Hanging { attacker, target } => pair("idea-hanging", attacker, target),
            Idea::Outnumbered { target, attackers, defenders } => say!(
                self,
                "idea-outnumbered",
                key = key,
                target = the(target),
                attackers = attackers.len(),
                defenders = defenders.len()
            ),
            Idea::Fork { targets, .. } => {
                say!(self, "idea-fork", key = key, targets = self.list("list-and", targets.iter().map(the)))
            }
            Idea::Pin(pin) => line("idea-pin", pin, String::new()),
            Idea::PinnedDefender { pin, square } => line("idea-pinned-defender", pin, square.to_string()),
            Idea::Skewer(skewer) => line("idea-skewer", skewer, String::new()),
            Idea::Discovered { attacker, target, .. } if target.role == Role::King => {
                pair("idea-discovered-check", attacker, target)
            }
            Idea::Discovered { attacker, target, .. } => pair("idea-discovered", attacker, target),
            Idea::Trapped { attacker, target } => pair("idea-trapped", attacker, target),
            Idea::RemovedDefender { defender, square } => {
                say!(self, "idea-removed-defender", key = key, defender = the(defender), square = square.to_string())
            }
            Idea::Deflection { defender, square } => {
                say!(self, "idea-deflection", key = key, defender = the(defender), square = square.to_string())
            }
            Idea::Promotion { role, .. } => say!(self, "idea-promotion", key = key, kind = role.code()),
            Idea::BackRank { .. } => say!(self, "idea-back-rank", key = key),
            Idea::Conversion { pieces, .. } => {
                say!(self, "idea-conversion", key = key, count = pieces.len(), squares = self.list("list-and", pieces))
            }
            Idea::Mate { .. } => return None,
        })
    }
}
