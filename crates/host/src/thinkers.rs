//! Shares a few processors among all thinking: computers' moves, hints and reviews.
//!
//! Jobs stand in one line, the cheapest first, and only those at its front run. A search that is pushed back waits at
//! its next look at [`Turn`], so a beginner's opponent never waits for a strong one to finish.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use tabuleiro_engine::Interrupt;

/// Work up to this long goes before all that is longer.
const CHEAP: Duration = Duration::from_millis(25);
/// A job lets cheaper newcomers pass for this many times its own cost, so that none waits for ever.
const PATIENCE: u32 = 4;
/// A longer gap between two looks of a search means that the process was held up, and does not count as thinking.
const LONGEST_SLICE: Duration = Duration::from_millis(100);

/// Whether it is costly, when it is due, and its number.
type Rank = (bool, Instant, u64);
type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub(crate) struct Thinkers(Arc<Shared>);

struct Shared {
    processors: usize,
    line: Mutex<Line>,
    moved: Condvar,
}

#[derive(Default)]
struct Line {
    /// Each job's signals, and its work until that starts.
    jobs: BTreeMap<Rank, (Arc<Signals>, Option<Work>)>,
    issued: u64,
    /// Jobs that have not ended, in the line or not.
    unfinished: usize,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    must_wait: AtomicBool,
}

/// Dropping this calls the job off.
pub struct Job {
    thinkers: Thinkers,
    rank: Rank,
    signals: Arc<Signals>,
}

/// What a job hands to its search.
pub struct Turn {
    thinkers: Thinkers,
    signals: Arc<Signals>,
    /// The last look, and the time worked until then.
    worked: Mutex<(Instant, Duration)>,
}

/// Answers a job and frees its place, whether it ends, panics or never starts.
struct Ending<T, F: FnOnce(Option<T>)> {
    thinkers: Thinkers,
    rank: Rank,
    answer: Option<T>,
    done: Option<F>,
}

impl Thinkers {
    pub(crate) fn new(processors: usize) -> Thinkers {
        Thinkers(Arc::new(Shared { processors: processors.max(1), line: Mutex::default(), moved: Condvar::new() }))
    }

    /// `cost` is roughly how long `work` takes. Work with no cost only waits, as for another program, and starts at
    /// once. `done` is called exactly once, with `None` if the job was called off or panicked.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        cost: Option<Duration>,
        work: impl FnOnce(&Turn) -> T + Send + 'static,
        done: impl FnOnce(Option<T>) + Send + 'static,
    ) -> Job {
        let mut line = self.line();
        line.issued += 1;
        line.unfinished += 1;
        let is_costly = cost > Some(CHEAP);
        let rank = (is_costly, Instant::now() + cost.unwrap_or_default() * PATIENCE, line.issued);
        let job = Job { thinkers: self.clone(), rank, signals: Arc::default() };

        let ending = Ending { thinkers: self.clone(), rank, answer: None, done: Some(done) };
        let signals = Arc::clone(&job.signals);
        let work: Work = Box::new(move || {
            let mut ending = ending;
            if is_costly {
                yield_to_people();
            }
            let turn =
                Turn { thinkers: ending.thinkers.clone(), signals, worked: (Instant::now(), Duration::ZERO).into() };
            ending.answer = Some(work(&turn)).filter(|_| !turn.signals.stop.load(Ordering::Relaxed));
        });
        if cost.is_some() {
            line.jobs.insert(rank, (Arc::clone(&job.signals), Some(work)));
            self.serve_front(line);
        } else {
            drop(line);
            start(work);
        }
        job
    }

    /// Calls off the jobs in the line, and waits until every job has ended.
    pub(crate) fn finish(&self) {
        let jobs = std::mem::take(&mut self.line().jobs);
        for (signals, _) in jobs.into_values() {
            signals.stop.store(true, Ordering::Relaxed);
        }
        let line = self.line();
        self.0.moved.notify_all();
        drop(self.0.moved.wait_while(line, |line| line.unfinished > 0));
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        self.0.line.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One job has come or gone, so only the front and the place just behind it can have changed.
    fn serve_front(&self, mut line: MutexGuard<'_, Line>) {
        let processors = self.0.processors;
        let mut starting = Vec::new();
        for (place, (signals, work)) in line.jobs.values_mut().take(processors + 1).enumerate() {
            signals.must_wait.store(place == processors, Ordering::Relaxed);
            starting.extend(work.take_if(|_| place < processors));
        }
        drop(line);
        self.0.moved.notify_all();
        starting.into_iter().for_each(start);
    }
}

fn start(work: Work) {
    if let Err(error) = thread::Builder::new().spawn(work) {
        tracing::error!(%error, "no thread could be started for thinking");
    }
}

/// Linux gives each thread its own priority. Elsewhere the spare core has to do.
fn yield_to_people() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
}

impl Turn {
    /// The time spent thinking, without that spent waiting for a processor.
    pub(crate) fn worked(&self) -> Duration {
        let mut worked = self.worked.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        *worked = (now, worked.1 + (now - worked.0).min(LONGEST_SLICE));
        worked.1
    }
}

impl Interrupt for Turn {
    fn is_stopped(&self) -> bool {
        let Signals { stop, must_wait } = &*self.signals;
        let must_wait = || must_wait.load(Ordering::Relaxed) && !stop.load(Ordering::Relaxed);
        let worked = self.worked();
        if must_wait() {
            drop(self.thinkers.0.moved.wait_while(self.thinkers.line(), |_| must_wait()));
            *self.worked.lock().unwrap_or_else(PoisonError::into_inner) = (Instant::now(), worked);
        }
        stop.load(Ordering::Relaxed)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.signals.stop.store(true, Ordering::Relaxed);
        let mut line = self.thinkers.line();
        // Work that never started is dropped after the lock is, since its ending takes the lock too.
        let unstarted = line.jobs.remove(&self.rank);
        self.thinkers.serve_front(line);
        drop(unstarted);
    }
}

impl<T, F: FnOnce(Option<T>)> Drop for Ending<T, F> {
    fn drop(&mut self) {
        if let Some(done) = self.done.take() {
            done(self.answer.take());
        }
        let mut line = self.thinkers.line();
        line.jobs.remove(&self.rank);
        line.unfinished -= 1;
        self.thinkers.serve_front(line);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const LONG: Option<Duration> = Some(Duration::from_secs(1));

    #[test]
    fn cheap_work_passes_work_that_is_running_and_costly_work_waits_its_turn() {
        let thinkers = Thinkers::new(1);
        let (tell, heard) = mpsc::channel();
        let next = || heard.recv_timeout(Duration::from_secs(60)).unwrap();
        let run = |name: &'static str, cost, work: fn(&Turn)| {
            let tell = tell.clone();
            thinkers.run(cost, work, move |answer| tell.send((name, answer.is_some())).unwrap())
        };
        let endless = run("endless", LONG, |turn| while !turn.is_stopped() {});
        let _second = run("second", LONG, |_| {});
        drop(run("called off", LONG, |_| {}));
        assert_eq!(next(), ("called off", false));
        let _cheap = run("cheap", Some(Duration::ZERO), |_| {});
        assert_eq!(next(), ("cheap", true));
        let _outside = run("outside", None, |_| panic!("on purpose"));
        assert_eq!(next(), ("outside", false));
        drop(endless);
        let mut rest = [next(), next()];
        rest.sort();
        assert_eq!(rest, [("endless", false), ("second", true)]);
        thinkers.finish();
    }

    #[test]
    fn a_search_that_is_passed_gives_up_its_processor() {
        let thinkers = Thinkers::new(1);
        let costly = thinkers.run(LONG, |turn| while !turn.is_stopped() {}, drop);
        let (release, held) = mpsc::channel::<()>();
        let _cheap = thinkers.run(Some(Duration::ZERO), move |_| held.recv(), drop);
        assert!(costly.signals.must_wait.load(Ordering::Relaxed));
        drop(release);
        drop(thinkers.0.moved.wait_while(thinkers.line(), |line| line.unfinished > 1));
        assert!(!costly.signals.must_wait.load(Ordering::Relaxed));
    }
}
