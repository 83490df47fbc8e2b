//! Ctrl-C and its kin, for whichever front end is on show.

use std::sync::{Mutex, PoisonError};

/// Says who hears Ctrl-C, SIGTERM and SIGHUP from now on. The handler itself can be set only once.
pub(crate) fn on_signal(hear: impl Fn() + Send + 'static) {
    static HEARER: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);
    let hearer = || HEARER.lock().unwrap_or_else(PoisonError::into_inner);
    if hearer().replace(Box::new(hear)).is_none() {
        let _ = ctrlc::set_handler(move || hearer().iter().for_each(|hear| hear()));
    }
}
