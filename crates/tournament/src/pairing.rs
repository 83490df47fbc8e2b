//! Pairing the next round, in any system.

use crate::{
    berger,
    error::{Leeway, PairingError},
    knock_out,
    model::{Bye, MAX_PLAYERS, MAX_ROUNDS, Number, Round, System, Tournament},
    swiss,
};

impl Tournament {
    /// The next round, with its boards in order. The caller adds it to `rounds`.
    ///
    /// A Swiss gives those who are `away` the bye that they name. The other systems pair them, and enter their forfeit.
    pub fn pair(&self, away: &[(Number, Bye)], leeway: Leeway) -> Result<Round, PairingError> {
        self.check_rounds()?;
        let next = self.rounds.len() + 1;
        let mut byes = vec![None; self.players];
        for (player, bye) in away.iter().copied().chain(self.withdrawn.iter().map(|&player| (player, Bye::Zero))) {
            *byes.get_mut(player.wrapping_sub(1)).ok_or(PairingError::Misplaced { round: next, player })? = Some(bye);
        }
        let is_away = |player: Number| byes[player - 1].is_some();
        match self.system {
            _ if self.players < 2 => Err(PairingError::TooFewPlayers),
            System::KnockOut => knock_out::pair(self, is_away),
            _ if next > self.last_round() => Err(PairingError::Over),
            _ if next > MAX_ROUNDS => Err(PairingError::TooLarge),
            System::Swiss => swiss::pair(self, &byes, leeway),
            System::RoundRobin | System::DoubleRoundRobin => Ok(berger::pair(self, is_away)),
        }
    }

    /// A past round as the rules give it from the rounds before, with the same players away.
    pub fn pair_again(&self, round: usize, leeway: Leeway) -> Result<Round, PairingError> {
        let past = self.rounds.get(round.wrapping_sub(1)).ok_or(PairingError::Over)?;
        let mut earlier = self.before(round);
        earlier.planned_rounds = self.planned_rounds.max(self.rounds.len());
        earlier.pair(&past.away(self.players), leeway)
    }

    /// Only a Swiss chooses its number of rounds.
    pub fn last_round(&self) -> usize {
        if self.system == System::Swiss { self.planned_rounds } else { self.system.rounds_for(self.players) }
    }

    /// Whether every round so far is sound and has all its results.
    fn check_rounds(&self) -> Result<(), PairingError> {
        if self.players > MAX_PLAYERS || self.rounds.len() > MAX_ROUNDS {
            return Err(PairingError::TooLarge);
        }
        for (number, round) in (1..).zip(&self.rounds) {
            if let Some(player) = round.misplaced(self.players) {
                return Err(PairingError::Misplaced { round: number, player });
            } else if let Some(board) = round.boards.iter().find(|board| !board.is_finished()) {
                return Err(PairingError::Unfinished { round: number, players: board.players() });
            }
        }
        Ok(())
    }
}
