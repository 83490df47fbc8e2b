//! How a game begins: from a `create` request, from an organiser's fixture, or as the rematch of another.

use std::time::Instant;

use tabuleiro_engine::Strength;
use tabuleiro_rules::{Match, Setup, Side};

use crate::{
    Refusal, Token, Trust, clean_name,
    fixture::{Fixture, Seat},
    limits, my_match,
    protocol::{Create, TimeControl},
    referee::{ClockSettings, Counted, Event, Objection, Occupant, Referee, TableSettings},
};

/// A game that is decided on and not yet stored.
pub(crate) struct NewGame {
    pub(crate) referee: Referee,
    /// The events that the referee has applied.
    pub(crate) events: Vec<Event>,
}

impl NewGame {
    /// The game that a request asks for, and the sides that its maker gets. `learner` is that maker, if a game against
    /// the computer may count for them.
    pub(crate) fn create(
        create: &Create,
        token: &Token,
        trust: Trust,
        member: Option<i64>,
        learner: Option<Counted>,
    ) -> Result<(NewGame, Vec<Side>), Refusal> {
        let my_match = create.my_match == Some(true);
        let opponent = if my_match { Some(match_for(learner.as_ref()).into()) } else { create.opponent.clone() };
        let create = &Create { opponent, ..create.clone() };
        let (settings, side) = settings(create)?;
        let rated = create.rated == Some(true);
        if rated && (member.is_none() || settings.set_up || settings.both_seats || create.computer().is_some()) {
            return Err(Refusal::NotRatable);
        }
        // Nobody knows which of two people at one screen is the member.
        let member = member.filter(|_| !settings.both_seats);
        let opponent = match create.computer() {
            Some(who) => Some(Occupant::Computer { who: who.to_string(), name: None }),
            None if settings.both_seats => Some(Occupant::person(create.opponent_name.as_deref(), token, None)?),
            None => None,
        };
        let mut events =
            vec![Event::Seated { side, occupant: Occupant::person(create.name.as_deref(), token, member)? }];
        events.extend(opponent.map(|occupant| Event::Seated { side: side.opponent(), occupant }));
        events.extend(earlier_moves(create, &settings)?);
        let sides = if settings.both_seats { vec![side, side.opponent()] } else { vec![side] };
        let settings = TableSettings { expires: trust < Trust::Keyboard, rated, my_match, ..settings };
        Ok((NewGame::new(settings, events)?.sparring(learner, create.coach == Some(true))?, sides))
    }

    pub(crate) fn organised(fixture: &Fixture) -> Result<NewGame, Refusal> {
        let settings = TableSettings {
            fixture: Some(fixture.name.clone()),
            ends_at_claim: fixture.programs.is_some(),
            first_version: fixture.programs.as_ref().map_or(0, |rules| rules.first_version),
            ..settings(&fixture.start)?.0
        };
        let seated = settings.game.sides().into_iter().zip(&fixture.players).map(|(side, player)| {
            let name = Some(player.name.clone()).filter(|name| !name.is_empty());
            let occupant = match &player.seat {
                Seat::Computer(who, _) => Occupant::Computer { who: who.to_string(), name },
                Seat::Token(token) => Occupant::Person { name, token_hash: token.hash(), member: None },
                &Seat::Member(id) => Occupant::Person { name, token_hash: String::new(), member: Some(id) },
                Seat::Connection(_) => Occupant::Person { name, token_hash: String::new(), member: None },
            };
            Event::Seated { side, occupant }
        });
        let events = seated.chain(earlier_moves(&fixture.start, &settings)?).collect();
        NewGame::new(settings, events)
    }

    /// The same players and clocks with sides swapped, from the same start. A lot is drawn again, and
    /// odds stay with the player who gave them.
    pub(crate) fn rematch(last: &Referee, learner: Option<Counted>) -> Result<NewGame, Refusal> {
        let mut dice = fastrand::Rng::with_seed(last.settings.seed.wrapping_add(1));
        let mut settings = TableSettings {
            seed: dice.u64(..),
            earlier_score: last.sides().map(|side| last.score(side.opponent())),
            first_version: last.version,
            ..last.settings.clone()
        };
        if let Some(clock) = &mut settings.clock {
            clock.initial.reverse();
            clock.increment.reverse();
        }
        if settings.by_lot {
            let size = last.game.position().size();
            settings.start = Setup::new(settings.game).size(size.into()).lot(dice.u64(..)).start()?.to_string();
        } else if let Some(start) = settings.start()?.draft().with_odds_reversed() {
            let setup = Setup::new(settings.game).position(&start.to_string()).chess960(settings.chess960);
            settings.start = setup.start()?.to_string();
        }
        let swapped = |side: Side| {
            let mut occupant = last.occupants[side.opponent().index()].clone()?;
            if let (Occupant::Computer { who, .. }, true) = (&mut occupant, last.settings.my_match) {
                *who = match_for(learner.as_ref()).to_string();
            }
            Some(Event::Seated { side, occupant })
        };
        let events = last.sides().into_iter().filter_map(swapped).collect();
        NewGame::new(settings, events)?.sparring(learner, last.has_coach)
    }

    /// Counts a game against a computer with a rating, from the usual start, and brings in the coach.
    fn sparring(mut self, learner: Option<Counted>, has_coach: bool) -> Result<NewGame, Refusal> {
        let referee = &mut self.referee;
        let partner = referee.sparring_partner();
        let is_fair = !referee.settings.set_up && partner.as_ref().is_some_and(|it| it.rating().is_some());
        referee.counted = learner.filter(|_| is_fair);
        referee.settings.counts = referee.counted.is_some();
        if has_coach {
            partner.ok_or(Objection::NoCoach)?;
            let coached = Event::Coached { on: true };
            referee.apply(&coached)?;
            self.events.push(coached);
        }
        Ok(self)
    }

    fn new(settings: TableSettings, mut events: Vec<Event>) -> Result<NewGame, Refusal> {
        let mut referee = Referee::replay(settings, &events)?;
        if let Some(ended) = referee.ending_on_board(Instant::now()) {
            referee.apply(&ended)?;
            events.push(ended);
        }
        Ok(NewGame { referee, events })
    }
}

fn match_for(learner: Option<&Counted>) -> Strength {
    Strength::Rated(learner.map_or(my_match::START, |learner| learner.rating))
}

/// The table that a request describes, and the side of whoever asks.
fn settings(create: &Create) -> Result<(TableSettings, Side), Refusal> {
    let seed = create.seed.unwrap_or_else(|| fastrand::u64(..));
    let mut dice = fastrand::Rng::with_seed(seed);
    let setup = create.setup().lot(dice.u64(..));
    let start = setup.start()?;
    let side = match create.side.as_deref() {
        None => create.game.sides()[0],
        Some("random") => create.game.sides()[dice.usize(..2)],
        Some(name) => name.parse().ok().filter(|side: &Side| create.game.has_side(*side)).ok_or(Refusal::BadSide)?,
    };
    let settings = TableSettings {
        game: create.game,
        start: start.to_string(),
        chess960: start.is_chess960(),
        by_lot: setup.draws_first_by_lot(),
        clock: clock_settings(create, side)?,
        seed,
        listed: create.listed == Some(true),
        both_seats: create.both_seats == Some(true) && create.computer().is_none(),
        earlier_score: [0; 2],
        first_version: 0,
        fixture: None,
        ends_at_claim: false,
        expires: false,
        rated: false,
        set_up: create.position.is_some() || create.moves.as_ref().is_some_and(|moves| !moves.is_empty()),
        my_match: false,
        counts: false,
    };
    Ok((settings, side))
}

fn earlier_moves(create: &Create, settings: &TableSettings) -> Result<Vec<Event>, Refusal> {
    let moves = create.moves.as_deref().unwrap_or_default();
    if moves.len() >= limits::PLIES {
        return Err(Refusal::GameTooLong);
    }
    let mut game = Match::new(settings.start()?);
    let clocks = settings.clock.map(|clock| clock.initial);
    moves.iter().map(|&next| Ok(Event::Moved { played: game.replay(next)?.played(), clocks })).collect()
}

impl Create {
    /// The part of the request that the rules judge.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.game).chess960(self.chess960 == Some(true));
        if let Some(text) = &self.position {
            setup = setup.position(text);
        }
        if let Some(size) = self.size {
            setup = setup.size(size);
        }
        if let Some(side) = self.first {
            setup = setup.first(side);
        }
        setup
    }
}

impl Occupant {
    pub(crate) fn person(name: Option<&str>, token: &Token, member: Option<i64>) -> Result<Occupant, Refusal> {
        Ok(Occupant::Person { name: clean_name(name)?, token_hash: token.hash(), member })
    }
}

impl TimeControl {
    pub fn is_within_limits(self) -> bool {
        (1..=limits::INITIAL_MS).contains(&self.initial_ms) && self.increment_ms <= limits::INCREMENT_MS
    }
}

fn clock_settings(create: &Create, side: Side) -> Result<Option<ClockSettings>, Refusal> {
    let Some(own) = create.clock else {
        return if create.opponent_clock.is_some() { Err(Refusal::BadClock) } else { Ok(None) };
    };
    let mut both = [create.opponent_clock.unwrap_or(own); 2];
    both[side.index()] = own;
    if !both.into_iter().all(TimeControl::is_within_limits) {
        return Err(Refusal::BadClock);
    }
    Ok(Some(ClockSettings { initial: both.map(|each| each.initial_ms), increment: both.map(|each| each.increment_ms) }))
}
