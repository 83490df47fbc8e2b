//! A computer at a table. It thinks off the hall's thread, and its answer goes to the referee like anyone else's.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    time::{Duration, Instant},
};

use tabuleiro_engine::{
    Choice, Computer, ComputerError, Thinking,
    coach::{self, Blunder},
    manners::{Conduct, Manners},
};
use tabuleiro_rules::Side;

use crate::{
    Job, Turn,
    protocol::Status,
    referee::{Command, Offer, Referee},
    thinkers::Thinkers,
};

/// An instant reply is hard for a person to follow.
const PAUSE: Duration = Duration::from_millis(500);
/// Roughly what the coach's look at a move takes.
const COACHING: Duration = Duration::from_millis(60);

pub(crate) struct ComputerSeat {
    side: Side,
    computer: Arc<Mutex<Computer>>,
    /// Roughly how long a move takes, or `None` for an outside program.
    cost: Option<Duration>,
    /// The folder of the solution of Cruzes, for the coach.
    cache: Option<PathBuf>,
    is_ready: bool,
    task: Option<Task>,
    /// Numbers the tasks, so that the answer to an earlier one is ignored.
    asked: u64,
    /// Counts an outside program against the host's limit for as long as it runs.
    _permit: Option<Arc<()>>,
}

/// Whom the computer is playing.
#[derive(Clone, Copy)]
pub(crate) struct Company {
    /// A program gets no pause and no manners.
    pub(crate) is_person: bool,
    /// Whether the coach looks at the opponent's move before the computer answers it.
    pub(crate) is_coached: bool,
}

/// What the computer has to answer. When this changes, the old answer is no longer wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    GetReady,
    Move { version: u64, is_coached: bool },
    Draw { version: u64 },
}

struct Task {
    question: Question,
    _job: Option<Job>,
    not_before: Instant,
    finding: Option<Finding>,
}

enum Finding {
    Ready,
    /// With the time for which it hesitates before it gives the answer. No thread waits for that.
    Answer(Answer, Duration),
    /// The coach has stopped the opponent's move, and there is no answer.
    Blunder(Arc<Blunder>),
}

#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub(crate) command: Command,
    /// What to charge to its clock, if that was not running meanwhile.
    pub(crate) worked: Duration,
}

/// The end of a task.
pub(crate) struct Thought {
    pub(crate) side: Side,
    task: u64,
    result: Result<Finding, ComputerError>,
}

impl ComputerSeat {
    pub(crate) fn new(side: Side, computer: Computer, cache: Option<PathBuf>, permit: Option<Arc<()>>) -> ComputerSeat {
        let cost = computer.cost();
        let is_ready = !computer.needs_preparing();
        ComputerSeat {
            side,
            computer: Arc::new(Mutex::new(computer)),
            cost,
            cache,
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
        self.question(referee, false).is_some()
    }

    /// An answer that is ready, and when it will be given.
    pub(crate) fn answer(&self) -> Option<(Answer, Instant)> {
        let task = self.task.as_ref()?;
        let Some(Finding::Answer(answer, hesitation)) = task.finding else { return None };
        Some((answer, task.not_before + hesitation))
    }

    /// What the coach has against the last move.
    pub(crate) fn blunder(&self, referee: &Referee) -> Option<&Arc<Blunder>> {
        let task = self.task.as_ref().filter(|task| Some(task.question) == self.question(referee, true))?;
        let Some(Finding::Blunder(blunder)) = &task.finding else { return None };
        Some(blunder)
    }

    fn question(&self, referee: &Referee, is_coached: bool) -> Option<Question> {
        let version = referee.version;
        match referee.status() {
            Status::Playing if referee.offers.draw == Some(self.side.opponent()) => Some(Question::Draw { version }),
            Status::Playing if referee.turn() == self.side => Some(Question::Move { version, is_coached }),
            _ => None,
        }
    }

    /// Starts or stops its thinking, to match the game as it now stands. `tell` is called from any thread.
    pub(crate) fn prompt<F: FnOnce(Thought) + Send + 'static>(
        &mut self,
        referee: &Referee,
        thinkers: &Thinkers,
        now: Instant,
        Company { is_person, is_coached }: Company,
        tell: impl FnOnce() -> F,
    ) {
        let asked = if self.is_ready { self.question(referee, is_coached) } else { Some(Question::GetReady) };
        if self.task.as_ref().map(|task| task.question) == asked {
            return;
        }
        self.task = None;
        let Some(question) = asked else { return };
        self.asked += 1;
        let (side, task, tell) = (self.side, self.asked, tell());
        let time = referee.time_left(now);
        let pause = if is_person { PAUSE } else { Duration::ZERO };
        let not_before = now + time.map_or(pause, |time| pause.min(time.clocks[side.index()] / 100));

        let manners = referee.manners().filter(|_| is_person);

        let job = if self.cost == Some(Duration::ZERO) && !is_coached {
            // A random move is cheaper than a thread.
            let thinking = Thinking { game: &referee.game, time, stop: &AtomicBool::new(false) };
            let result = think(&self.computer, side, question, manners.as_ref(), thinking, || Duration::ZERO);
            tell(Thought { side, task, result });
            None
        } else {
            let (computer, game, cache) = (Arc::clone(&self.computer), referee.game.clone(), self.cache.clone());
            let work = move |turn: &Turn| {
                if matches!(question, Question::Move { is_coached: true, .. })
                    && let Some(blunder) = coach::blunder(&game, cache.as_deref(), turn)
                {
                    return Ok(Finding::Blunder(Arc::new(blunder)));
                }
                // The coach's time is not the computer's.
                let began = turn.worked();
                let thinking = Thinking { game: &game, time, stop: turn };
                think(&computer, side, question, manners.as_ref(), thinking, || turn.worked().saturating_sub(began))
            };
            let done = move |result: Option<_>| {
                tell(Thought { side, task, result: result.unwrap_or(Err(ComputerError::Failed)) });
            };
            let cost = self.cost.map(|cost| if is_coached { cost + COACHING } else { cost });
            Some(thinkers.run(cost.filter(|_| self.is_ready), work, done))
        };
        self.task = Some(Task { question, _job: job, not_before, finding: None });
    }

    /// Takes in the end of a task, unless that was called off.
    pub(crate) fn hear(&mut self, thought: Thought) -> Result<(), ComputerError> {
        if let Some(task) = self.task.as_mut().filter(|_| thought.task == self.asked) {
            task.finding = Some(thought.result?);
            self.is_ready = true;
        }
        Ok(())
    }
}

fn think(
    computer: &Mutex<Computer>,
    side: Side,
    question: Question,
    manners: Option<&Manners>,
    thinking: Thinking<'_>,
    worked: impl FnOnce() -> Duration,
) -> Result<Finding, ComputerError> {
    let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
    let draw = |accepts| if accepts { Command::Accept(Offer::Draw) } else { Command::Decline(Offer::Draw) };
    let command = match (question, manners) {
        (Question::GetReady, _) => return computer.prepare(thinking.stop).map(|()| Finding::Ready),
        (Question::Draw { .. }, None) => draw(!computer.stands_better(thinking, side)),
        (Question::Draw { .. }, Some(manners)) => draw(manners.accepts_draw(&computer, thinking, side)),
        (Question::Move { .. }, None) => match computer.choose(thinking)? {
            Choice::Move(next) => Command::Move(next),
            Choice::ClaimDraw => Command::Claim(None),
        },
        (Question::Move { .. }, Some(manners)) => match manners.choose(&mut computer, thinking)? {
            Conduct::Move(next) => Command::Move(next),
            Conduct::ClaimDraw => Command::Claim(None),
            Conduct::Resign => Command::Resign,
        },
    };
    let worked = worked();
    let is_move = matches!(question, Question::Move { .. });
    let hesitation = manners.filter(|_| is_move).map_or(Duration::ZERO, |manners| manners.hesitation(thinking));
    Ok(Finding::Answer(Answer { command, worked: worked.max(hesitation) }, hesitation))
}
