//! Changing a round's pairings by hand.

use serde::Deserialize;
use tabuleiro_tournament::{Bye, System};
use ts_rs::TS;

use crate::{
    entrant::Id,
    event::Event,
    fault::{Fault, ensure},
    round::Round,
};

/// Whoever this leaves without an opponent meets another such player, or whoever has the bye, or else gets the bye.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "PairingWish")]
pub enum Wish {
    /// The first has the first side.
    Meet { players: [Id; 2] },
    /// Someone who came after the pairing was made.
    Join { entrant: Id },
    SitOut {
        entrant: Id,
        #[ts(type = "Bye")]
        bye: Bye,
    },
}

impl Event {
    pub(super) fn arrange(&mut self, id: Id, revision: u32, wish: Wish) -> Result<(), Fault> {
        let at = self.round_index(id)?;
        let mut round = std::mem::take(&mut self.rounds[at]);
        ensure(round.revision == revision, Fault::Stale)?;
        let moved = match wish {
            Wish::Meet { players } => players.to_vec(),
            Wish::Join { entrant } | Wish::SitOut { entrant, .. } => vec![entrant],
        };
        moved.iter().try_for_each(|&id| self.entrant(id).map(drop))?;
        ensure(self.allows(&round, wish), Fault::FixedPairing)?;

        let freed: Vec<_> =
            round.boards.extract_if(.., |board| moved.iter().any(|id| board.players.contains(id))).collect();
        freed.iter().try_for_each(|board| ensure(!board.has_result(), Fault::HasResult(board.number)))?;
        round.byes.retain(|(id, _)| !moved.contains(id));
        let mut waiting: Vec<_> =
            freed.iter().flat_map(|board| board.players).filter(|id| !moved.contains(id)).collect();
        match wish {
            Wish::Meet { players } => drop(waiting.splice(..0, players)),
            Wish::Join { entrant } => waiting.push(entrant),
            Wish::SitOut { entrant, bye } => round.byes.push((entrant, bye)),
        }
        if waiting.len() % 2 == 1 && self.settings.system == System::Swiss {
            let is_free = |&(id, bye): &(Id, Bye)| bye == Bye::Pairing && !moved.contains(&id);
            waiting.extend(round.byes.iter().position(is_free).map(|holder| round.byes.remove(holder).0));
        }
        let (pairs, odd) = waiting.as_chunks();
        round.byes.extend(odd.iter().map(|&id| (id, Bye::Pairing)));
        for (index, &players) in pairs.iter().enumerate() {
            let free_number = (1..).find(|&number| round.boards.iter().all(|board| board.number != number));
            let (number, place) = match freed.get(index) {
                Some(old) => (old.number, old.place),
                None => (free_number.unwrap_or_default(), self.settings.place),
            };
            round.boards.push(self.new_board(number, players, place));
        }
        round.boards.sort_by_key(|board| board.number);
        round.revision += 1;
        // Whoever is given a game has come after all.
        for entrant in self.entrants.iter_mut().filter(|each| pairs.iter().any(|pair| pair.contains(&each.id))) {
            entrant.away.remove(&(at + 1));
        }
        self.rounds[at] = round;
        Ok(())
    }

    /// A round robin may only swap sides, and a knock-out may only shuffle those who are still in it.
    fn allows(&self, round: &Round, wish: Wish) -> bool {
        match (wish, self.settings.system) {
            (Wish::Meet { players: [one, other] }, _) if one == other => false,
            (Wish::SitOut { bye: Bye::Rest, .. }, _) => false,
            (_, System::Swiss) => true,
            (Wish::Meet { players }, System::KnockOut) => {
                players.iter().all(|&id| round.players().any(|each| each == id))
            }
            (Wish::Meet { players: [one, other] }, _) => {
                round.board_of(one).is_some_and(|board| board.players.contains(&other))
            }
            _ => false,
        }
    }
}
