//! Runs a console on standard input and output, with line editing when they are a terminal.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Sender},
    thread,
};

use rustyline::{DefaultEditor, ExternalPrinter};
use tabuleiro_console::Console;
use tabuleiro_files::lines::read_line;
use tabuleiro_host::protocol::{ErrorCode, Listener, Update};
use tabuleiro_words::Failure;

use crate::link::Link;

enum Event {
    Line(String),
    Update(Update),
    /// The input has ended.
    End,
    Signal,
}

pub(crate) fn run(
    mut console: Console,
    connect: impl FnOnce(Listener) -> Result<Box<dyn Link>, Failure>,
) -> Result<(), Failure> {
    let (events, inbox) = mpsc::channel();
    let updates = events.clone();
    let signals = events.clone();
    let link = connect(Box::new(move |update| drop(updates.send(Event::Update(update)))))?;
    crate::signal::on_signal(move || drop(signals.send(Event::Signal)));
    let modes = SavedModes::of_terminal();
    let mut keyboard = Keyboard::start(events);
    let mut trouble = None;

    loop {
        for request in console.take_requests() {
            link.send(request);
        }
        keyboard.print(&console.take_output())?;
        if console.has_quit() {
            return trouble.map_or(Ok(()), Err);
        }
        if console.wants_line() {
            keyboard.want_line();
        }
        match inbox.recv().unwrap_or(Event::End) {
            Event::Line(line) => {
                keyboard.is_reading = false;
                console.read(&line);
            }
            Event::Signal => {
                if std::mem::take(&mut keyboard.is_reading) && keyboard.printer.is_some() {
                    modes.await_change();
                }
                console.quit();
            }
            Event::End => {
                keyboard.is_reading = false;
                console.quit();
            }
            Event::Update(Update::Error { error, message }) if console.is_beginning() && !error.is_about_link() => {
                return Err(Failure::Because(message.replace(tabuleiro_host::is_invisible, " ")));
            }
            // A script cannot react to these, and its later moves would be meant for another position.
            Event::Update(Update::Error { error, message })
                if error == ErrorCode::ComputerFailed || (error == ErrorCode::NotSaved && !console.is_person()) =>
            {
                trouble = Some(Failure::Because(message));
                keyboard.is_reading = false;
                console.quit();
            }
            Event::Update(update) => console.hear(update),
        }
    }
}

/// Reads one line each time it is asked to, on a thread of its own, so that updates are shown while it waits.
struct Keyboard {
    wanted: Sender<()>,
    is_reading: bool,
    /// Prints above a line that is being edited.
    printer: Option<Box<dyn ExternalPrinter>>,
}

impl Keyboard {
    fn start(events: Sender<Event>) -> Keyboard {
        let (wanted, asked) = mpsc::channel();
        let config = rustyline::Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut editor = is_terminal.then(|| DefaultEditor::with_config(config).ok()).flatten();
        let printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        thread::spawn(move || {
            for () in asked {
                let line = editor.as_mut().map_or_else(read_line, read_edited_line);
                let _ = events.send(line.map_or(Event::End, Event::Line));
            }
        });
        Keyboard { wanted, is_reading: false, printer: printer.map(|printer| Box::new(printer) as _) }
    }

    fn want_line(&mut self) {
        if !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.wanted.send(());
        }
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        match &mut self.printer {
            _ if text.is_empty() => Ok(()),
            Some(printer) if self.is_reading => printer.print(text.to_owned()).map_err(io::Error::other),
            _ => {
                let mut out = anstream::stdout().lock();
                out.write_all(text.as_bytes())?;
                out.flush()
            }
        }
    }
}

fn read_edited_line(editor: &mut DefaultEditor) -> Option<String> {
    match editor.readline("> ") {
        Err(rustyline::error::ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Some('\u{fffd}'.into())
        }
        read => read.ok(),
    }
}

/// Puts the terminal's modes back when the program ends in the middle of editing a line, as on a signal.
struct SavedModes(#[cfg(unix)] Option<rustix::termios::Termios>);

impl SavedModes {
    fn of_terminal() -> SavedModes {
        SavedModes(
            #[cfg(unix)]
            rustix::termios::tcgetattr(io::stdin()).ok(),
        )
    }

    /// Waits briefly for the editor to enter raw mode. It could otherwise do so after the modes have been put back.
    fn await_change(&self) {
        #[cfg(unix)]
        for _ in 0..100 {
            let now = rustix::termios::tcgetattr(io::stdin()).ok();
            if now.zip(self.0.as_ref()).is_none_or(|(now, saved)| now.local_modes != saved.local_modes) {
                break;
            }
            thread::sleep(std::time::Duration::from_millis(5));
        }
    }
}

impl Drop for SavedModes {
    fn drop(&mut self) {
        #[cfg(unix)]
        if let Some(modes) = &self.0 {
            let _ = rustix::termios::tcsetattr(io::stdin(), rustix::termios::OptionalActions::Now, modes);
        }
    }
}
