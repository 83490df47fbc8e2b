//! A pseudo-terminal with the program in it, and an emulator that shows what a person would see.

use std::{
    io::{Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::common::Home;

pub(crate) const USUAL: [u16; 2] = [80, 24];
pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const ESCAPE: &str = "\x1b[27u";
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Window {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    is_drawing: bool,
    recent: Vec<u8>,
    first_modes: String,
}

fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

impl Window {
    /// Without colour, so that everything shows in the text.
    pub(crate) fn open(home: &Home, arguments: &str) -> Window {
        Window::with(home, arguments, USUAL, &[("NO_COLOR", "1")])
    }

    pub(crate) fn with(home: &Home, arguments: &str, [cols, rows]: [u16; 2], variables: &[(&str, &str)]) -> Window {
        let pty = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let first_modes = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tabuleiro"));
        // An underscore stands for a space within an argument.
        command.args(arguments.split(' ').map(|argument| argument.replace('_', " ")));
        command.env_clear();
        command.env("TABULEIRO_DATA", home.path());
        command.env("LC_ALL", "en_US.UTF-8");
        command.env("TERM", "xterm-256color");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (chunks, output)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = chunks.send(chunk[..length].to_vec());
            }
        });
        let (keys, emulator) = (pty.master.take_writer().unwrap(), emulator(cols, rows));
        Window { master: pty.master, keys, child, output, emulator, is_drawing: false, recent: Vec::new(), first_modes }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub(crate) fn text(&self) -> String {
        let rows: Vec<_> =
            self.screen().rows(0, self.screen().size().1.get()).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n")
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Window {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn control(&mut self, letter: char) -> &mut Window {
        self.press(&char::from(letter as u8 & 0x1f).to_string())
    }

    /// Types each word and Enter.
    pub(crate) fn enter(&mut self, words: &str) -> &mut Window {
        self.press(&(words.replace(' ', "\r") + "\r"))
    }

    pub(crate) fn drag(&mut self, [x, y]: [u16; 2], [to_x, to_y]: [u16; 2]) -> &mut Window {
        self.press(&format!("\x1b[<0;{};{}M\x1b[<0;{};{}m", x + 1, y + 1, to_x + 1, to_y + 1))
    }

    pub(crate) fn click(&mut self, at: [u16; 2]) -> &mut Window {
        self.drag(at, at)
    }

    pub(crate) fn click_on(&mut self, text: &str) -> &mut Window {
        let at = self.see(text).find(text);
        self.click(at)
    }

    /// The column and row where a text begins.
    pub(crate) fn find(&self, text: &str) -> [u16; 2] {
        let place = |(y, row): (u16, &str)| Some([row[..row.find(text)?].chars().count() as u16, y]);
        (0..).zip(self.text().lines()).find_map(place).unwrap_or_else(|| panic!("no {text:?} in\n{}", self.text()))
    }

    /// Where a square is, going by the coordinates of a board that has white at the bottom.
    pub(crate) fn square(&self, name: &str) -> [u16; 2] {
        let (file, rank) = name.split_at(1);
        let text = self.text();
        let files = text.lines().find(|row| row.split_whitespace().take(3).eq(["a", "b", "c"])).unwrap();
        let y = text.lines().position(|row| row.trim_start().starts_with(&format!("{rank} "))).unwrap();
        [files.find(file).unwrap() as u16, y as u16]
    }

    pub(crate) fn resize(&mut self, [cols, rows]: [u16; 2]) -> &mut Window {
        self.emulator = emulator(cols, rows);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits for a whole picture that has this text in it.
    pub(crate) fn see(&mut self, text: &str) -> &mut Window {
        while self.is_drawing || !self.text().contains(text) {
            assert!(self.read(), "never saw {text:?} in\n{}", self.text());
        }
        self
    }

    fn read(&mut self) -> bool {
        let Ok(chunk) = self.output.recv_timeout(PATIENCE) else { return false };
        self.emulator.process(&chunk);
        self.recent.drain(..self.recent.len().saturating_sub(7));
        self.recent.extend(chunk);
        let last = self.recent.windows(8).rfind(|code| code.starts_with(b"\x1b[?2026"));
        self.is_drawing = last.map_or(self.is_drawing, |code| code.ends_with(b"h"));
        true
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Window {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the end, checks that the terminal is as it was found, and gives the status and what is left on show.
    pub(crate) fn end(&mut self) -> (u32, String) {
        while self.read() {}
        assert_eq!(self.output.try_recv(), Err(mpsc::TryRecvError::Disconnected), "still running:\n{}", self.text());
        let status = self.child.wait().unwrap().exit_code();
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.first_modes);
        (status, screen.contents().trim().to_owned())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
