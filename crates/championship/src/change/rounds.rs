//! Pairing a round, starting it and taking it back.

use std::cmp::Reverse;

use tabuleiro_club::Club;
use tabuleiro_tournament::{self as pure, Bye, Leeway, Outcome, PairingError, System, Tournament};
use tabuleiro_words::fold;

use crate::{
    entrant::Id,
    event::Event,
    fault::{Fault, ensure},
    round::{Round, RoundClock, Slot},
    settings::{MAX_MINUTES, Place},
};

impl Event {
    pub(super) fn pair(
        &mut self,
        number: usize,
        leeway: Leeway,
        postpone: bool,
        club: Club<'_>,
        now: i64,
    ) -> Result<(), Fault> {
        if number <= self.rounds.len() {
            return Ok(());
        }
        ensure(number == self.rounds.len() + 1, Fault::Stale)?;
        ensure(!self.finished, Fault::Finished)?;
        let system = self.settings.system;
        if let Some(open) = self.rounds.iter().rposition(|round| round.missing() > 0) {
            let is_accepted = postpone || open + 1 < self.rounds.len();
            ensure(is_accepted && system != System::KnockOut, Fault::Unfinished(open + 1))?;
        }
        if self.rounds.is_empty() && self.imported.is_none() {
            self.draw_numbers(club)?;
        }
        let planned = self.entrants.iter().zip(1..).filter_map(|(each, at)| Some((at, *each.away.get(&number)?)));
        // In a round robin the game can still be played another day.
        let away: Vec<_> = planned.filter(|_| !system.is_round_robin()).collect();
        let paired = self.with_draws_for_missing().pair(&away, leeway).map_err(|error| self.fault_of(error))?;
        self.postpone_open_games(now);
        let mut round = self.round_of(&paired, now);
        for board in &mut round.boards {
            if board.players.iter().any(|&id| self.entrant(id).is_ok_and(|each| each.away.contains_key(&number))) {
                board.place = self.only_place(board.players).unwrap_or(Place::Wood);
            }
        }
        round.help_off = self.rounds.last().is_some_and(|last| last.help_off);
        self.rounds.push(round);
        self.roll_call = None;
        Ok(())
    }

    /// By lot in a round robin, and otherwise by today's ratings. Where a number is a place in a table or a bracket,
    /// those who have left by now get none.
    fn draw_numbers(&mut self, club: Club<'_>) -> Result<(), Fault> {
        let system = self.settings.system;
        let gone = self.entrants.iter().filter(|each| each.has_left || (each.withdrawn && system != System::Swiss));
        gone.map(|each| each.id).collect::<Vec<_>>().into_iter().try_for_each(|id| self.remove(id))?;
        let ratings = club.ratings(self.settings.game)?;
        for entrant in &mut self.entrants {
            if let Some(member) = entrant.member {
                entrant.rating = ratings.get(&member).copied().unwrap_or_default().value;
            }
        }
        // The absent of a knock-out go last, so that the best seeds get their forfeits.
        let is_absent = |away: Option<&Bye>| system == System::KnockOut && away.is_some();
        self.entrants
            .sort_by_cached_key(|each| (is_absent(each.away.get(&1)), Reverse(each.rating), fold(&each.person.name)));
        if system.is_round_robin() {
            fastrand::Rng::with_seed(self.seed).shuffle(&mut self.entrants);
        }
        Ok(())
    }

    pub(crate) fn with_draws_for_missing(&self) -> Tournament {
        let mut tournament = self.tournament();
        let games = tournament.rounds.iter_mut().flat_map(|round| &mut round.boards).flat_map(|board| &mut board.games);
        games.for_each(|game| *game = game.or(Some(Outcome::Adjourned)));
        tournament
    }

    fn fault_of(&self, error: PairingError) -> Fault {
        match error {
            PairingError::Undecided { round, players } => {
                let board = self.rounds[round - 1].board_of(self.id_of(players[0])).map_or(0, |each| each.number);
                Fault::Undecided { round, board }
            }
            error => Fault::Pairing(error),
        }
    }

    /// A game that is left for later must not open by itself while its players are at their next one.
    fn postpone_open_games(&mut self, now: i64) {
        let Some(mut last) = self.rounds.pop() else { return };
        last.started = last.started.or(Some(now));
        for board in last.boards.iter_mut().filter(|board| board.next_game().is_some()) {
            board.place = self.only_place(board.players).unwrap_or(Place::Wood);
        }
        self.rounds.push(last);
    }

    pub(crate) fn round_of(&mut self, paired: &pure::Round, now: i64) -> Round {
        let slot = |game: &Option<Outcome>| {
            let outcome = game.filter(|&outcome| outcome != Outcome::Adjourned);
            Slot { outcome, played: outcome.map(|_| now), ..Slot::default() }
        };
        let mut round = Round { id: self.new_id(), ..Round::default() };
        for (number, each) in (1..).zip(&paired.boards) {
            let players = each.players().map(|number| self.id_of(number));
            let mut board = self.new_board(number, players, self.settings.place);
            board.games = each.games.iter().map(slot).collect();
            board.decider = each.decider.map(|number| self.id_of(number));
            round.boards.push(board);
        }
        round.byes = paired.byes.iter().map(|&(number, bye)| (self.id_of(number), bye)).collect();
        round
    }

    pub(super) fn undo(&mut self, id: Id, results: usize) -> Result<(), Fault> {
        if self.round_index(id).is_ok() {
            ensure(!self.finished, Fault::Finished)?;
            self.rounds.pop_if(|last| last.id == id && last.results() == results).ok_or(Fault::Stale)?;
            self.roll_call = None;
        }
        Ok(())
    }

    pub(super) fn start(&mut self, id: Id, now: i64) -> Result<(), Fault> {
        let length = self.settings.round_minutes.map(|minutes| minutes as i64 * 60_000);
        let round = self.round_mut(id)?;
        if round.started.is_none() {
            round.started = Some(now);
            round.clock =
                round.clock.map(|clock| clock.left(now)).or(length).map(|left| RoundClock::EndsAt(now + left));
        }
        Ok(())
    }

    pub(super) fn set_clock(&mut self, id: Id, left_ms: u32, running: bool, now: i64) -> Result<(), Fault> {
        ensure(left_ms as usize <= MAX_MINUTES * 60_000, Fault::OutOfRange("round-minutes", 1, MAX_MINUTES))?;
        let left = i64::from(left_ms);
        self.round_mut(id)?.clock =
            Some(if running { RoundClock::EndsAt(now + left) } else { RoundClock::Stopped(left) });
        Ok(())
    }

    pub(super) fn move_boards(&mut self, boards: &[Id], place: Place) -> Result<(), Fault> {
        for &id in boards {
            let players = self.board_mut(id)?.players;
            let fault = if place == Place::Wood { Fault::NeedsScreen } else { Fault::NeedsWood };
            ensure(self.only_place(players).is_none_or(|only| only == place), fault)?;
            self.board_mut(id)?.place = place;
        }
        Ok(())
    }
}
