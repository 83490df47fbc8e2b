//! How a game begins: from a `create` request, or as the rematch of another.

use std::time::Instant;

use tabuleiro_rules::{Match, Setup, Side};

use crate::{
    Refusal, Token, clean_name,
    event::{ClockTerms, Event, Occupant, Terms},
    limits,
    protocol::{Create, TimeControl},
    referee::Referee,
};

/// A game that is decided on and not yet stored.
pub(crate) struct Opening {
    pub(crate) referee: Referee,
    /// The events that the referee has applied.
    pub(crate) events: Vec<Event>,
}

impl Opening {
    /// The game that a request asks for, and the sides that its maker gets.
    pub(crate) fn create(create: &Create, token: &Token) -> Result<(Opening, Vec<Side>), Refusal> {
        let seed = create.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut dice = fastrand::Rng::with_seed(seed);
        let setup = create.setup().lot(dice.u64(..));
        let start = setup.start()?;
        let side = match create.side.as_deref() {
            None => create.game.sides()[0],
            Some("random") => create.game.sides()[dice.usize(..2)],
            Some(name) => name.parse().ok().filter(|side: &Side| side.game() == create.game).ok_or(Refusal::BadSide)?,
        };
        let computer = create.computer().map(ToString::to_string);
        let both_seats = create.both_seats == Some(true) && computer.is_none();
        let terms = Terms {
            game: create.game,
            start: start.to_string(),
            chess960: start.is_chess960(),
            by_lot: setup.draws_first_by_lot(),
            clock: clock_terms(create, side)?,
            seed,
            listed: create.listed == Some(true),
            both_seats,
            earlier_score: [0; 2],
            first_version: 0,
        };

        let mut events = vec![Event::Seated { side, occupant: Occupant::person(create.name.as_deref(), token)? }];
        let opponent = match computer {
            Some(who) => Some(Occupant::Computer { who }),
            None => both_seats.then(|| Occupant::person(create.opponent_name.as_deref(), token)).transpose()?,
        };
        events.extend(opponent.map(|occupant| Event::Seated { side: side.opponent(), occupant }));

        let earlier = create.moves.as_deref().unwrap_or_default();
        if earlier.len() >= limits::PLIES {
            return Err(Refusal::GameTooLong);
        }
        let mut game = Match::new(start);
        let clocks = terms.clock.map(|clock| clock.initial);
        for &next in earlier {
            events.push(Event::Moved { played: game.replay(next)?.played(), clocks });
        }
        let sides = if both_seats { vec![side, side.opponent()] } else { vec![side] };
        Ok((Opening::new(terms, events)?, sides))
    }

    /// The same players and clocks with sides swapped, from the same start. A lot is drawn again.
    pub(crate) fn rematch(last: &Referee) -> Result<Opening, Refusal> {
        let mut dice = fastrand::Rng::with_seed(last.terms.seed.wrapping_add(1));
        let mut terms = Terms {
            seed: dice.u64(..),
            earlier_score: last.sides().map(|side| last.score(side.opponent())),
            first_version: last.version,
            ..last.terms.clone()
        };
        if let Some(clock) = &mut terms.clock {
            clock.initial.reverse();
            clock.increment.reverse();
        }
        if terms.by_lot {
            let size = last.game.position().size();
            terms.start = Setup::new(terms.game).size(size.into()).lot(dice.u64(..)).start()?.to_string();
        }
        let swapped =
            |side: Side| Some(Event::Seated { side, occupant: last.occupants[side.opponent().index()].clone()? });
        Opening::new(terms, last.sides().into_iter().filter_map(swapped).collect())
    }

    fn new(terms: Terms, mut events: Vec<Event>) -> Result<Opening, Refusal> {
        let mut referee = Referee::replay(terms, &events)?;
        if let Some(ended) = referee.ending_on_board(Instant::now()) {
            referee.apply(&ended)?;
            events.push(ended);
        }
        Ok(Opening { referee, events })
    }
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
    pub(crate) fn person(name: Option<&str>, token: &Token) -> Result<Occupant, Refusal> {
        Ok(Occupant::Person { name: clean_name(name)?, token_hash: token.hash() })
    }
}

impl TimeControl {
    pub fn is_within_limits(self) -> bool {
        (1..=limits::INITIAL_MS).contains(&self.initial_ms) && self.increment_ms <= limits::INCREMENT_MS
    }
}

fn clock_terms(create: &Create, side: Side) -> Result<Option<ClockTerms>, Refusal> {
    let Some(own) = create.clock else {
        return if create.opponent_clock.is_some() { Err(Refusal::BadClock) } else { Ok(None) };
    };
    let mut both = [create.opponent_clock.unwrap_or(own); 2];
    both[side.index()] = own;
    if !both.into_iter().all(TimeControl::is_within_limits) {
        return Err(Refusal::BadClock);
    }
    Ok(Some(ClockTerms { initial: both.map(|each| each.initial_ms), increment: both.map(|each| each.increment_ms) }))
}
