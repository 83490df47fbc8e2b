//! Being asked to stop, for a command that runs unattended.

/// Calls `stop` on Ctrl-C and SIGTERM, and on the hang-up of a terminal that the program writes to.
///
/// With no terminal SIGHUP is left as it was inherited, which under `nohup` means ignored.
#[cfg(unix)]
pub fn on_stop_signal(stop: impl Fn() + Send + 'static) {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let wanted = [SIGINT, SIGTERM].into_iter().chain(has_terminal.then_some(SIGHUP));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().for_each(|_| stop()));
    }
}

#[cfg(not(unix))]
pub fn on_stop_signal(stop: impl Fn() + Send + 'static) {
    let _ = ctrlc::set_handler(stop);
}
