//! The computer's seat. It thinks on the pool, and its answer goes to the referee like anyone else's.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use tabuleiro_engine::{Choice, Computer, ComputerError, Strength, Thinking};
use tabuleiro_rules::Side;

use super::{Hall, Message};
use crate::{
    Code, Refusal, Trust,
    event::Offer,
    limits,
    protocol::Status,
    referee::{Command, Referee},
};

/// An instant reply is hard for a person to follow.
const PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct ComputerSeat {
    side: Side,
    computer: Arc<Mutex<Computer>>,
    task: Option<Task>,
    has_failed: bool,
}

/// What the computer has to answer. When this changes, the old answer is no longer wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Question {
    version: u64,
    is_draw_offer: bool,
}

struct Task {
    question: Question,
    stop: Stop,
    not_before: Instant,
    answer: Option<Command>,
}

/// Dropping this tells a thinking job that its answer is no longer wanted.
#[derive(Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub(super) fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }
}

impl Drop for Stop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// News from the pool about the task that has this flag.
pub(crate) struct Thought {
    stop: Arc<AtomicBool>,
    stage: Stage,
}

enum Stage {
    Began,
    Answered(Command),
    Failed(Refusal),
}

impl ComputerSeat {
    pub(crate) fn is_thinking(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// When an answer that is ready will be given.
    pub(super) fn answers_at(&self) -> Option<Instant> {
        self.task.as_ref().filter(|task| task.answer.is_some()).map(|task| task.not_before)
    }
}

fn question(referee: &Referee, side: Side) -> Option<Question> {
    let is_draw_offer = referee.offers.draw == Some(side.opponent());
    let is_asked = referee.status() == Status::Playing && (is_draw_offer || referee.turn() == side);
    is_asked.then_some(Question { version: referee.version, is_draw_offer })
}

fn think(
    computer: &mut Computer,
    side: Side,
    question: Question,
    thinking: Thinking<'_>,
) -> Result<Command, ComputerError> {
    Ok(match question.is_draw_offer {
        true if computer.stands_better(thinking, side) => Command::Decline(Offer::Draw),
        true => Command::Accept(Offer::Draw),
        false => match computer.choose(thinking)? {
            Choice::Move(next) => Command::Move(next),
            Choice::ClaimDraw => Command::Claim(None),
        },
    })
}

impl Hall {
    /// Each game against another engine is a process, so a server holds only so many at once.
    pub(super) fn check_room_for_engine(&self, referee: &Referee) -> Result<(), Refusal> {
        let uses_engine = |referee: &Referee| {
            referee.sides().iter().any(|&side| referee.computer(side).is_some_and(|who| who.contains(':')))
        };
        let running =
            || self.tables.values().filter(|table| table.computer.is_some() && uses_engine(&table.referee)).count();
        if uses_engine(referee) && running() >= limits::ENGINES { Err(Refusal::TooManyTables) } else { Ok(()) }
    }

    /// Refuses a game whose computer player does not exist, cannot play it, or is not for this connection to start.
    pub(super) fn check_computer(&self, referee: &Referee, trust: Trust) -> Result<(), Refusal> {
        self.new_computer_seat(referee, trust).map(drop)
    }

    fn new_computer_seat(&self, referee: &Referee, trust: Trust) -> Result<Option<ComputerSeat>, Refusal> {
        let Some((side, who)) = referee.sides().into_iter().find_map(|side| Some((side, referee.computer(side)?)))
        else {
            return Ok(None);
        };
        if who.starts_with("uci:") && trust < Trust::Keyboard {
            return Err(Refusal::EngineNotOffered);
        }
        let strength = match who.strip_prefix("engine:") {
            Some(name) => Strength::Uci(self.config.engines.get(name).ok_or(Refusal::EngineNotOffered)?.clone()),
            None => who.parse().map_err(|_| Refusal::BadOpponent)?,
        };
        let start = &referee.game.positions()[0];
        let computer = Computer::new(strength, start, referee.terms.seed, self.config.folder.as_deref())?;
        Ok(Some(ComputerSeat { side, computer: Arc::new(Mutex::new(computer)), task: None, has_failed: false }))
    }

    /// Starts or stops the computer's thinking, to match the game as it now stands.
    pub(super) fn prompt_computer(&mut self, code: Code) {
        let Some(table) = self.tables.get(&code) else { return };
        let players = table.guests.iter().filter(|guest| !guest.sides.is_empty());
        let clients: Vec<_> = players.filter_map(|guest| Some(self.visits.get(&guest.client)?.client)).collect();
        let trust = clients.iter().map(|client| client.trust).max().filter(|_| table.computer.is_none());
        let new_seat = trust.and_then(|trust| self.new_computer_seat(&table.referee, trust).ok()?);

        let Some(table) = self.tables.get_mut(&code) else { return };
        // Dropping the seat of a finished game frees its memory and ends its engine.
        table.computer = table.computer.take().or(new_seat).filter(|_| table.referee.status() != Status::Over);
        let Some(seat) = table.computer.as_mut().filter(|seat| !seat.has_failed) else { return };
        let side = seat.side;
        let asked = question(&table.referee, seat.side);
        if seat.task.as_ref().map(|task| task.question) == asked {
            return;
        }
        seat.task = None;
        let Some(question) = asked else { return };

        let now = Instant::now();
        let owner = Stop::default();
        let stop = owner.flag();
        let time = table.referee.time_left(now);
        let pause = if clients.iter().any(|client| client.is_person) { PAUSE } else { Duration::ZERO };
        let not_before = now + time.map_or(pause, |time| pause.min(time.clocks[side.index()] / 100));
        seat.task = Some(Task { question, stop: owner, not_before, answer: None });

        let computer = Arc::clone(&seat.computer);
        let game = table.referee.game.clone();
        let inbox = self.inbox.clone();
        self.pool.run(move || {
            if stop.load(Ordering::Relaxed) {
                return;
            }
            let report = |stage| {
                let _ = inbox.send(Message::Thought(code, Box::new(Thought { stop: Arc::clone(&stop), stage })));
            };
            report(Stage::Began);
            let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
            let thinking = Thinking { game: &game, time, stop: &*stop };
            report(match catch_unwind(AssertUnwindSafe(|| think(&mut computer, side, question, thinking))) {
                Ok(Ok(command)) => Stage::Answered(command),
                Ok(Err(error)) => Stage::Failed(error.into()),
                Err(_) => Stage::Failed(Refusal::Internal),
            });
        });
    }

    pub(super) fn hear_computer(&mut self, code: Code, thought: Thought) {
        let Some(table) = self.tables.get_mut(&code) else { return };
        let Some(seat) = &mut table.computer else { return };
        let Some(task) = seat.task.as_mut().filter(|task| Arc::ptr_eq(&task.stop.0, &thought.stop)) else { return };
        match thought.stage {
            Stage::Began if seat.side == table.referee.turn() => table.referee.start_clock(Instant::now()),
            Stage::Began => {}
            Stage::Answered(command) => task.answer = Some(command),
            Stage::Failed(why) => return self.give_up_on_computer(code, &why),
        }
        self.set_alarm(code);
    }

    /// The answer stays with the task until it is on disk, so that it can be tried again.
    pub(super) fn play_computer(&mut self, code: Code) {
        let decided = self.tables.get(&code).and_then(|table| {
            let seat = table.computer.as_ref()?;
            Some(table.referee.decide(seat.side, seat.task.as_ref()?.answer?, Instant::now()))
        });
        match decided {
            Some(Ok(events)) => self.propose_events(code, None, events),
            Some(Err(refusal)) => self.give_up_on_computer(code, &refusal),
            None => {}
        }
    }

    /// The game stays as it is, with its clock stopped. Resuming it starts the computer afresh.
    fn give_up_on_computer(&mut self, code: Code, why: &Refusal) {
        tracing::warn!(?why, "a computer player failed");
        self.tell_table(code, why);
        let Some(table) = self.tables.get_mut(&code) else { return };
        if let Some(seat) = &mut table.computer {
            seat.task = None;
            seat.has_failed = true;
        }
        match table.referee.pause(Instant::now()) {
            Some(pause) => self.propose_events(code, None, vec![pause]),
            None => self.announce(code),
        }
    }
}
