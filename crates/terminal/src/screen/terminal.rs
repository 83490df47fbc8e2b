//! Takes the terminal over, and gives it back however the program ends.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    panic,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread,
};

use ratatui::{
    Frame,
    backend::CrosstermBackend,
    crossterm::{cursor, event, execute, queue, style::ResetColor, terminal as modes},
};

use super::{event::Event, input::Input};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    /// Never dropped: that prints an error, and so panics, once the window has been closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    wanted: Sender<()>,
    is_reading: bool,
}

impl Terminal {
    pub(super) fn open(events: Sender<Event>) -> io::Result<Terminal> {
        let report = panic::take_hook();
        let panics = events.clone();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            let _ = panics.send(Event::End);
        }));
        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        let (wanted, asked) = mpsc::channel();
        let terminal = Terminal { screen: ManuallyDrop::new(screen), wanted, is_reading: false };
        modes::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(
            io::stdout(),
            modes::EnterAlternateScreen,
            modes::Clear(modes::ClearType::All),
            event::EnableMouseCapture
        )?;
        // One input each time that it is asked for, so that nothing is left reading when the line console takes over.
        thread::spawn(move || {
            for () in asked {
                let _ = events.send(read().map_or(Event::End, Event::Input));
            }
        });
        Ok(terminal)
    }

    /// True once a panic on any thread has given the terminal back.
    pub(super) fn is_lost(&self) -> bool {
        !IS_TAKEN.load(Ordering::SeqCst)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        queue!(self.screen.backend_mut(), modes::BeginSynchronizedUpdate)?;
        self.screen.draw(paint)?;
        execute!(self.screen.backend_mut(), modes::EndSynchronizedUpdate)
    }

    pub(super) fn want_input(&mut self) {
        if !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.wanted.send(());
        }
    }

    pub(super) fn took(&mut self, input: &Input) -> io::Result<()> {
        self.is_reading = false;
        if *input == Input::Repaint {
            let area = self.screen.size()?.into();
            self.screen.resize(area)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn read() -> io::Result<Input> {
    loop {
        if let Some(input) = Input::of(event::read()?) {
            return Ok(input);
        }
    }
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            modes::EndSynchronizedUpdate,
            event::DisableMouseCapture,
            ResetColor,
            modes::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = modes::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        const INSIDE: &str = "TABULEIRO_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            std::mem::forget(Terminal::open(mpsc::channel().0).unwrap());
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--no-capture", "a_panic_gives_the_terminal_back"]);
        command.env(INSIDE, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let at = |text| output.find(text).unwrap_or_else(|| panic!("no {text:?} in {output:?}"));
        assert!(["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "on purpose"].map(at).is_sorted());
        assert_eq!(pty.master.get_termios().unwrap(), modes);
    }
}
