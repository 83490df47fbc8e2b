//! A fixed number of threads for all thinking, so that no amount of it can crowd out people's games.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

type Job = Box<dyn FnOnce() + Send>;

pub(crate) struct Pool {
    /// `None` tells one thread to end.
    jobs: mpsc::Sender<Option<Job>>,
    threads: Mutex<Vec<JoinHandle<()>>>,
}

impl Pool {
    pub(crate) fn new(size: usize) -> Pool {
        let (jobs, queue) = mpsc::channel::<Option<Job>>();
        let queue = Arc::new(Mutex::new(queue));
        let spawn = |_| {
            let queue = Arc::clone(&queue);
            let next = move || queue.lock().ok()?.recv().ok()?;
            thread::spawn(move || {
                yield_to_people();
                while let Some(job) = next() {
                    if catch_unwind(AssertUnwindSafe(job)).is_err() {
                        tracing::error!("a thinking job panicked");
                    }
                }
            })
        };
        Pool { jobs, threads: Mutex::new((0..size.max(1)).map(spawn).collect()) }
    }

    /// Jobs start in the order in which they came.
    pub(crate) fn run(&self, job: impl FnOnce() + Send + 'static) {
        let _ = self.jobs.send(Some(Box::new(job)));
    }

    /// Waits for the jobs that are queued, which their owners have told to stop.
    pub(crate) fn finish(&self) {
        let threads = std::mem::take(&mut *self.threads.lock().unwrap_or_else(PoisonError::into_inner));
        for _ in 0..threads.len() {
            let _ = self.jobs.send(None);
        }
        for thread in threads {
            let _ = thread.join();
        }
    }
}

/// Linux gives each thread its own priority. Elsewhere the spare core has to do.
fn yield_to_people() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
}
