//! Entering, leaving, and being there or not.

use std::collections::HashSet;

use tabuleiro_club::{Club, ClubError, table_name};
use tabuleiro_engine::Strength;
use tabuleiro_host::Token;
use tabuleiro_tournament::{Bye, MAX_PLAYERS, MAX_ROUNDS, System};

use crate::{
    entrant::{Entrant, Id, Kind, Person},
    event::Event,
    fault::{Fault, ensure},
    settings::Place,
};

impl Event {
    pub(super) fn enter_members(&mut self, members: &[i64], club: Club<'_>) -> Result<(), Fault> {
        let mut entered: HashSet<_> = self.entrants.iter().filter_map(|entrant| entrant.member).collect();
        for &id in members.iter().filter(|&&id| entered.insert(id)) {
            let member = club.member(id)?;
            ensure(!member.archived, ClubError::NoSuchMember.into())?;
            let rating = club.rating(id, self.settings.game)?.value;
            let entrant = Entrant::new(self.new_id(), Kind::Member, (&member).into());
            self.admit(Entrant { member: Some(id), rating, ..entrant })?;
        }
        Ok(())
    }

    pub(super) fn enter_computer(&mut self, level: &str) -> Result<(), Fault> {
        let strength = level
            .parse()
            .ok()
            .filter(|each| matches!(each, Strength::Random | Strength::Level(_) | Strength::Rated(_)));
        let kind = Kind::Computer(strength.ok_or(Fault::NoSuchComputer)?.to_string());
        if self.entrants.iter().all(|entrant| entrant.kind != kind) {
            let entrant = Entrant::new(self.new_id(), kind, Person::default());
            self.admit(entrant)?;
        }
        Ok(())
    }

    /// A second bot of one name gets a number.
    pub(crate) fn enter_bot(&mut self, asked_for: &str, token_hash: Option<String>) -> Result<(), Fault> {
        ensure(self.takes_bots, Fault::NoLateEntry)?;
        let stem: String = table_name(asked_for).chars().take(35).collect();
        let names = [asked_for.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem} {copy}")));
        let mut free = names.filter(|name| self.entrants.iter().all(|entrant| entrant.person.name != *name));
        let person = Person { name: free.next().unwrap_or_default(), ..Person::default() };
        let kind = Kind::Bot { asked_for: asked_for.to_owned(), token_hash, seat: Token::random() };
        let entrant = Entrant::new(self.new_id(), kind, person);
        self.admit(entrant)
    }

    fn admit(&mut self, entrant: Entrant) -> Result<(), Fault> {
        ensure(!self.finished, Fault::Finished)?;
        ensure(self.entrants.len() < MAX_PLAYERS, Fault::Full)?;
        match self.settings.system {
            _ if self.rounds.is_empty() => self.entrants.push(entrant),
            // An imported file's numbers need not follow the ratings, and its acceleration goes by them.
            System::Swiss if self.imported.is_some() => self.entrants.push(entrant),
            System::Swiss => {
                let below = self.entrants.iter().position(|other| other.rating < entrant.rating);
                self.entrants.insert(below.unwrap_or(self.entrants.len()), entrant);
            }
            System::RoundRobin | System::DoubleRoundRobin if self.entrants.len() % 2 == 1 => {
                return self.take_the_free_number(entrant);
            }
            _ => return Err(Fault::NoLateEntry),
        }
        Ok(())
    }

    /// An odd round robin has room for one more, who owes a game to each player who has rested.
    fn take_the_free_number(&mut self, entrant: Entrant) -> Result<(), Fault> {
        self.entrants.push(entrant);
        let (mut tournament, newcomer) = (self.with_draws_for_missing(), self.entrants.len());
        tournament.withdrawn.clear();
        for at in 0..self.rounds.len() {
            let paired = tournament.pair_again(at + 1, Default::default()).map_err(Fault::Pairing)?;
            let owed = paired.boards.iter().find(|board| board.players().contains(&newcomer));
            let players = owed.ok_or(Fault::NoLateEntry)?.players().map(|number| self.id_of(number));
            // An imported round robin may not have followed Berger's tables.
            ensure(players.iter().all(|&id| self.rounds[at].board_of(id).is_none()), Fault::NoLateEntry)?;
            let board = self.new_board(self.rounds[at].boards.len() + 1, players, Place::Wood);
            self.rounds[at].byes.retain(|(id, _)| !players.contains(id));
            self.rounds[at].boards.push(board);
        }
        Ok(())
    }

    /// Those whose leaving would change the past: in a Swiss, whoever was paired or scored; otherwise everyone.
    pub(crate) fn on_record(&self) -> HashSet<Id> {
        if self.settings.system != System::Swiss && !self.rounds.is_empty() {
            return self.entrants.iter().map(|entrant| entrant.id).collect();
        }
        let seated = self.rounds.iter().flat_map(|round| &round.boards).flat_map(|board| board.players);
        let byes = self.rounds.iter().flat_map(|round| &round.byes).filter(|(_, bye)| *bye != Bye::Zero);
        seated.chain(byes.map(|&(id, _)| id)).collect()
    }

    pub(super) fn remove(&mut self, id: Id) -> Result<(), Fault> {
        ensure(!self.on_record().contains(&id), Fault::HasPlayed)?;
        self.entrants.retain(|entrant| entrant.id != id);
        self.rounds.iter_mut().for_each(|round| round.byes.retain(|&(player, _)| player != id));
        self.apart.iter_mut().for_each(|(ids, _)| ids.retain(|&player| player != id));
        self.apart.retain(|(ids, _)| ids.len() > 1);
        Ok(())
    }

    pub(super) fn attend(&mut self, entrants: &[Id], number: usize, away: Option<Bye>) -> Result<(), Fault> {
        ensure((self.rounds.len() + 1..=MAX_ROUNDS).contains(&number), Fault::Stale)?;
        ensure(!matches!(away, Some(Bye::Pairing | Bye::Rest)), Fault::FixedPairing)?;
        for &id in entrants {
            let planned = &mut self.entrant_mut(id)?.away;
            planned.remove(&number);
            planned.extend(away.map(|bye| (number, bye)));
        }
        Ok(())
    }

    pub(super) fn call_roll(&mut self, number: usize) -> Result<(), Fault> {
        ensure(number == self.rounds.len() + 1, Fault::Stale)?;
        if self.roll_call.replace(number) != Some(number) {
            for entrant in self.entrants.iter_mut().filter(|entrant| !entrant.is_program()) {
                entrant.away.entry(number).or_insert(Bye::Zero);
            }
        }
        Ok(())
    }

    /// A bye that the teacher gave is hers to take back.
    pub(super) fn check_in(&mut self, id: Id) -> Result<(), Fault> {
        let number = self.roll_call.ok_or(Fault::Stale)?;
        self.entrant_mut(id)?.away.retain(|&round, &mut bye| (round, bye) != (number, Bye::Zero));
        Ok(())
    }

    pub(super) fn keep_apart(&mut self, entrants: &[Id], on: bool) -> Result<(), Fault> {
        let mut wanted = entrants.to_vec();
        wanted.sort_unstable();
        wanted.dedup();
        ensure(wanted.len() > 1, Fault::TooFewApart)?;
        wanted.iter().try_for_each(|&id| self.entrant(id).map(drop))?;
        self.apart.retain(|(ids, _)| ids.len() != wanted.len() || ids.iter().any(|id| !wanted.contains(id)));
        self.apart.extend(on.then_some((wanted, 1..=MAX_ROUNDS)));
        Ok(())
    }
}
