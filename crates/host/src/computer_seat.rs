//! A computer at a table. It thinks off the hall's thread, and its answer goes to the referee like anyone else's.

use std::{
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    time::{Duration, Instant},
};

use tabuleiro_engine::{Choice, Computer, ComputerError, Thinking};
use tabuleiro_rules::Side;

use crate::{
    Job, Turn,
    protocol::Status,
    referee::{Command, Offer, Referee},
    thinkers::Thinkers,
};

/// An instant reply is hard for a person to follow.
const PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct ComputerSeat {
    side: Side,
    computer: Arc<Mutex<Computer>>,
    /// Roughly how long a move takes, or `None` for an outside program.
    cost: Option<Duration>,
    is_ready: bool,
    task: Option<Task>,
    /// Numbers the tasks, so that the answer to an earlier one is ignored.
    asked: u64,
    /// Counts an outside program against the host's limit for as long as it runs.
    _permit: Option<Arc<()>>,
}

/// What the computer has to answer. When this changes, the old answer is no longer wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    GetReady,
    Move { version: u64 },
    Draw { version: u64 },
}

struct Task {
    question: Question,
    _job: Option<Job>,
    not_before: Instant,
    answer: Option<Answer>,
}

#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub(crate) command: Command,
    /// What to charge to its clock, if that was not running meanwhile.
    pub(crate) worked: Duration,
}

/// The end of a task. Getting ready has no answer.
pub(crate) struct Thought {
    pub(crate) side: Side,
    task: u64,
    result: Result<Option<Answer>, ComputerError>,
}

impl ComputerSeat {
    pub(crate) fn new(side: Side, computer: Computer, permit: Option<Arc<()>>) -> ComputerSeat {
        let cost = computer.cost();
        let is_ready = !computer.needs_preparing();
        ComputerSeat {
            side,
            computer: Arc::new(Mutex::new(computer)),
            cost,
            is_ready,
            task: None,
            asked: 0,
            _permit: permit,
        }
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Our own computers share processors, so they pay for the time that they worked and not for the time that passed.
    pub(crate) fn pays_for_work(&self) -> bool {
        self.cost.is_some()
    }

    /// Whether it owes a move or an answer to an offer.
    pub(crate) fn is_asked(&self, referee: &Referee) -> bool {
        self.question(referee).is_some()
    }

    /// An answer that is ready, and when it will be given.
    pub(crate) fn answer(&self) -> Option<(Answer, Instant)> {
        let task = self.task.as_ref()?;
        Some((task.answer?, task.not_before))
    }

    fn question(&self, referee: &Referee) -> Option<Question> {
        let version = referee.version;
        match referee.status() {
            Status::Playing if referee.offers.draw == Some(self.side.opponent()) => Some(Question::Draw { version }),
            Status::Playing if referee.turn() == self.side => Some(Question::Move { version }),
            _ => None,
        }
    }

    /// Starts or stops its thinking, to match the game as it now stands. `tell` is called from any thread.
    pub(crate) fn prompt<F: FnOnce(Thought) + Send + 'static>(
        &mut self,
        referee: &Referee,
        thinkers: &Thinkers,
        now: Instant,
        is_for_person: bool,
        tell: impl FnOnce() -> F,
    ) {
        let asked = if self.is_ready { self.question(referee) } else { Some(Question::GetReady) };
        if self.task.as_ref().map(|task| task.question) == asked {
            return;
        }
        self.task = None;
        let Some(question) = asked else { return };
        self.asked += 1;
        let (side, task, tell) = (self.side, self.asked, tell());
        let time = referee.time_left(now);
        let pause = if is_for_person { PAUSE } else { Duration::ZERO };
        let not_before = now + time.map_or(pause, |time| pause.min(time.clocks[side.index()] / 100));

        let job = if self.cost == Some(Duration::ZERO) {
            // A random move is cheaper than a thread.
            let thinking = Thinking { game: &referee.game, time, stop: &AtomicBool::new(false) };
            let command = think(&self.computer, side, question, thinking);
            let result = command.map(|command| command.map(|command| Answer { command, worked: Duration::ZERO }));
            tell(Thought { side, task, result });
            None
        } else {
            let computer = Arc::clone(&self.computer);
            let game = referee.game.clone();
            let work = move |turn: &Turn| {
                let command = think(&computer, side, question, Thinking { game: &game, time, stop: turn })?;
                Ok(command.map(|command| Answer { command, worked: turn.worked() }))
            };
            let done = move |result: Option<_>| {
                tell(Thought { side, task, result: result.unwrap_or(Err(ComputerError::Failed)) });
            };
            Some(thinkers.run(self.cost.filter(|_| self.is_ready), work, done))
        };
        self.task = Some(Task { question, _job: job, not_before, answer: None });
    }

    /// Takes in the end of a task, unless that was called off.
    pub(crate) fn hear(&mut self, thought: Thought) -> Result<(), ComputerError> {
        if let Some(task) = self.task.as_mut().filter(|_| thought.task == self.asked) {
            task.answer = thought.result?;
            self.is_ready = true;
        }
        Ok(())
    }
}

fn think(
    computer: &Mutex<Computer>,
    side: Side,
    question: Question,
    thinking: Thinking<'_>,
) -> Result<Option<Command>, ComputerError> {
    let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(Some(match question {
        Question::GetReady => return computer.prepare(thinking.stop).map(|()| None),
        Question::Draw { .. } if computer.stands_better(thinking, side) => Command::Decline(Offer::Draw),
        Question::Draw { .. } => Command::Accept(Offer::Draw),
        Question::Move { .. } => match computer.choose(thinking)? {
            Choice::Move(next) => Command::Move(next),
            Choice::ClaimDraw => Command::Claim(None),
        },
    }))
}
