//! Passes Ctrl-C, SIGTERM and SIGHUP to whichever front end is running.

use std::sync::{Mutex, PoisonError};

/// Replaces the function that a signal calls. The system's handler can be set only once.
pub(crate) fn on_signal(hear: impl Fn() + Send + 'static) {
    static HEARER: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);
    let hearer = || HEARER.lock().unwrap_or_else(PoisonError::into_inner);
    if hearer().replace(Box::new(hear)).is_none() {
        let _ = ctrlc::set_handler(move || hearer().iter().for_each(|hear| hear()));
    }
}
