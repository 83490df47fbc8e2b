//! `uci`, and the same with no command, since some chess programs can pass no argument.

use std::{
    io::{self, BufRead, IsTerminal, Read},
    process,
    sync::mpsc,
    thread,
    time::Duration,
};

use tabuleiro_engine::uci;

/// How long a silent pipe may keep the server from starting.
const PATIENCE: Duration = Duration::from_millis(400);
/// Room for `uci`, a byte order mark and some spaces.
const FIRST_LINE: u64 = 64;

pub(super) fn run() {
    uci::run(io::stdin().lock(), io::stdout());
}

/// Becomes a UCI engine if standard input is a pipe whose first line is `uci`, and then never returns.
///
/// Otherwise it returns within [`PATIENCE`]. A `uci` that comes later is still answered, beside the server.
pub(super) fn answer_pipe() {
    if io::stdin().is_terminal() {
        return;
    }
    let (verdict, heard) = mpsc::channel();
    let reader = thread::spawn(move || {
        let mut input = io::stdin().lock();
        let mut first = String::new();
        let _ = input.by_ref().take(FIRST_LINE).read_line(&mut first);
        let is_uci = first.trim_start_matches('\u{feff}').trim() == "uci";
        let _ = verdict.send(is_uci);
        if is_uci {
            uci::run(first.as_bytes().chain(input), io::stdout());
            process::exit(0);
        }
    });
    if heard.recv_timeout(PATIENCE) == Ok(true) {
        let _ = reader.join();
    }
}
