//! Our engine's side of a UCI conversation. Input is read all the time; a search runs on a thread of its own.

use std::{
    io::{BufRead, Read, Write},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use super::{
    bench,
    commands::{self, Go},
    options::Options,
};
use crate::{
    chess::{
        Control, Engine, Root,
        levels::{Style, Turn},
    },
    human::Scene,
};

/// Bytes in a command. The longest possible game takes a tenth of this.
const MAX_LINE: u64 = 1 << 20;
const COMMANDS: [&str; 12] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "bench",
    "quit",
];

#[derive(Clone)]
struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    fn say(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let text: String = lines.into_iter().map(|line| format!("{}\n", line.as_ref())).collect();
        let mut out = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    pondering: AtomicBool,
}

struct Search {
    thread: JoinHandle<Engine>,
    signals: Arc<Signals>,
    ends_by_itself: bool,
}

struct Session {
    output: Output,
    options: Options,
    /// `None` after a `position` that made no sense.
    root: Option<(Root, Scene)>,
    /// Made when first needed, with the options that it was made for. A search takes it along.
    engine: Option<Engine>,
    built_for: (usize, usize),
    search: Option<Search>,
}

/// Answers commands until `quit` or the end of the input.
pub fn run(mut input: impl BufRead, output: impl Write + Send + 'static) {
    let output = Output(Arc::new(Mutex::new(output)));
    let root = commands::read_position(&["startpos"], false).ok();
    let mut session =
        Session { output, options: Options::default(), root, engine: None, built_for: (0, 0), search: None };
    let mut line = Vec::new();
    while let Ok(length @ 1..) = input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line) {
        if length as u64 == MAX_LINE {
            let _ = input.skip_until(b'\n');
            session.output.say(["info string line-too-long"]);
            line.clear();
        }
        let text = String::from_utf8_lossy(&line);
        // The protocol asks for unknown words to be skipped, and the rest of the line to be tried.
        let words: Vec<_> = text
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .skip_while(|word| !COMMANDS.contains(word))
            .collect();
        match words[..] {
            ["quit", ..] => return session.end_search(true),
            [command, ref rest @ ..] => session.obey(command, rest),
            [] => {}
        }
        line.clear();
    }
    // A script that ends with `go depth 10` wants that answer.
    session.end_search(!session.search.as_ref().is_some_and(|search| search.ends_by_itself));
}

impl Session {
    fn obey(&mut self, command: &str, rest: &[&str]) {
        match command {
            "uci" => {
                self.output.say([
                    concat!("id name Tabuleiro ", env!("CARGO_PKG_VERSION")),
                    "id author the Tabuleiro developers",
                ]);
                self.output.say(Options::offer().into_iter().chain(["uciok".to_owned()]));
            }
            "isready" => {
                // This is when the protocol lets an engine do its slow setting up.
                if self.search.as_ref().is_none_or(|search| search.thread.is_finished()) {
                    self.engine = Some(self.take_engine());
                }
                self.output.say(["readyok"]);
            }
            "setoption" => self.set_option(rest),
            "ucinewgame" => self.built_for = (0, 0),
            "position" => {
                let read = commands::read_position(rest, self.options.chess960);
                self.root = read.inspect_err(|why| self.output.say([format!("info string {why}")])).ok();
            }
            "go" => self.go(rest),
            "stop" => self.end_search(true),
            "ponderhit" => {
                if let Some(search) = &self.search {
                    search.signals.pondering.store(false, Relaxed);
                    search.thread.thread().unpark();
                }
            }
            "bench" => self.output.say([bench()]),
            _ => {}
        }
    }

    fn set_option(&mut self, words: &[&str]) {
        let (name, value) = words.split_at(words.iter().position(|&word| word == "value").unwrap_or(words.len()));
        let [name, value] = [name, value].map(|words| words.get(1..).unwrap_or_default().join(" "));
        if name.eq_ignore_ascii_case("Clear Hash") {
            self.built_for = (0, 0);
        }
        self.options.set(&name, &value);
    }

    fn take_engine(&mut self) -> Engine {
        self.end_search(true);
        let wanted = (self.options.hash_megabytes, self.options.threads);
        let fits = std::mem::replace(&mut self.built_for, wanted) == wanted;
        self.engine.take().filter(|_| fits).unwrap_or_else(|| Engine::new(wanted.0.saturating_mul(1 << 20), wanted.1))
    }

    fn go(&mut self, words: &[&str]) {
        let mut engine = self.take_engine();
        let Some((root, scene)) = self.root.clone() else { return self.output.say(["bestmove 0000"]) };
        let Go { limits, ponders, is_infinite } = commands::read_go(words, &root.position, &self.options);
        let style = self.options.rating().map(Style::of);
        let has_limit = style.is_some()
            || limits.depth.is_some()
            || limits.nodes.is_some()
            || limits.deadline.is_some()
            || limits.mate.is_some_and(|moves| moves <= 3);
        let signals = Arc::new(Signals { pondering: ponders.into(), ..Signals::default() });
        let output = self.output.clone();
        let own = Arc::clone(&signals);

        let thread = thread::spawn(move || {
            let position = &root.position;
            let control = Control { stop: &own.stop, pondering: &own.pondering };
            let report = match style {
                Some(style) => style.play(
                    Turn { engine: &mut engine, root: &root, scene: &scene, control },
                    &limits,
                    &mut fastrand::Rng::new(),
                ),
                None => engine.search(&root, &limits, control, |report| output.say(commands::info(report, position))),
            };
            while !own.stop.load(Relaxed) && (is_infinite || own.pondering.load(Relaxed)) {
                thread::park();
            }
            let moves: Vec<_> = report
                .lines
                .iter()
                .take(1)
                .flat_map(|line| &line.moves)
                .map(|&next| position.coordinates(next))
                .collect();
            let last = match moves[..] {
                [] => format!(
                    "info depth 0 score {}\nbestmove 0000",
                    if position.checkers().has_any() { "mate 0" } else { "cp 0" }
                ),
                [best] => format!("bestmove {best}"),
                [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
            };
            output.say(commands::info(&report, position).into_iter().chain([last]));
            engine
        });
        self.search = Some(Search { thread, signals, ends_by_itself: has_limit && !ponders && !is_infinite });
    }

    /// Waits for the search's `bestmove`, if one is owed.
    fn end_search(&mut self, at_once: bool) {
        if let Some(search) = self.search.take() {
            search.signals.stop.store(at_once, Relaxed);
            search.thread.thread().unpark();
            self.engine = search.thread.join().ok();
        }
    }
}
