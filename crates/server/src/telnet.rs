//! Turns a person's bytes into lines: telnet's commands (RFC 854), and the keys that edit a line.
//!
//! In line mode the client edits the line itself. In character mode each key comes at once, and the client asks for
//! an echo. `nc` sends plain lines, and is never sent a command.

use super::limits;

const COMMAND: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WONT: u8 = 252;
const WILL: u8 = 251;
const BEGIN_SUBOPTION: u8 = 250;
const ERASE_LINE: u8 = 248;
const ERASE_CHARACTER: u8 = 247;
const INTERRUPT: u8 = 244;
const END_SUBOPTION: u8 = 240;

const OPTION_ECHO: u8 = 1;
const OPTION_NO_GO_AHEAD: u8 = 3;
const OPTION_TIMING_MARK: u8 = 6;

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const BACKSPACE: u8 = 8;
const CTRL_U: u8 = 21;
const ESCAPE: u8 = 27;
const DELETE: u8 = 127;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Line(String),
    /// The line has not ended yet.
    Unfinished,
    /// Ctrl-C, or Ctrl-D on an empty line.
    Quit,
    TooLong,
    End,
}

/// What the next byte is part of.
#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    /// A line feed or a zero here belongs to the carriage return before it.
    AfterReturn,
    Command,
    /// The option that `WILL`, `WONT`, `DO` or `DONT` names.
    Option(u8),
    Suboption,
    Escape,
    /// The rest of an arrow or function key.
    SpecialKey,
}

#[derive(Default)]
pub(crate) struct Telnet {
    state: State,
    line: Vec<u8>,
    /// Bytes since the last line ended, erased ones and commands too.
    count: usize,
    echoes: bool,
    reply: Vec<u8>,
}

impl Telnet {
    /// Reads up to the end of a line, and returns how many bytes that took. No bytes mean that the client has gone.
    pub(crate) fn read(&mut self, bytes: &[u8]) -> (usize, Typed) {
        if bytes.is_empty() {
            return (0, if self.line.is_empty() { Typed::End } else { self.end_line() });
        }
        for (used, &byte) in (1..).zip(bytes) {
            self.count += 1;
            match self.read_byte(byte) {
                Typed::Unfinished if self.count > limits::MESSAGE => return (used, Typed::TooLong),
                Typed::Unfinished => {}
                typed => return (used, typed),
            }
        }
        (bytes.len(), Typed::Unfinished)
    }

    /// The echo and the answers to commands, which must be sent before any other output.
    pub(crate) fn take_reply(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.reply)
    }

    fn read_byte(&mut self, byte: u8) -> Typed {
        match (std::mem::take(&mut self.state), byte) {
            (State::Command, INTERRUPT) => {
                // The client sends a timing mark next, and shows nothing until that is answered.
                self.reply.extend([COMMAND, WILL, OPTION_TIMING_MARK]);
                return self.quit();
            }
            (State::Command, ERASE_CHARACTER) => self.erase(),
            (State::Command, ERASE_LINE) => self.erase_line(),
            (State::Command, BEGIN_SUBOPTION) => self.state = State::Suboption,
            (State::Command, WILL..=DONT) => self.state = State::Option(byte),
            (State::Option(verb), option) => self.negotiate(verb, option),
            (State::Command, _) | (State::Suboption, END_SUBOPTION) | (State::AfterReturn, b'\n' | 0) => {}
            (State::Suboption, _) => self.state = State::Suboption,
            (State::Escape, b'[' | b'O') | (State::SpecialKey, b'0'..=b'?') => self.state = State::SpecialKey,
            (State::SpecialKey, b'@'..=b'~') => {}
            _ => return self.read_key(byte),
        }
        Typed::Unfinished
    }

    fn read_key(&mut self, key: u8) -> Typed {
        match key {
            COMMAND => self.state = State::Command,
            ESCAPE => self.state = State::Escape,
            b'\r' => {
                self.state = State::AfterReturn;
                return self.end_line();
            }
            b'\n' => return self.end_line(),
            CTRL_C => return self.quit(),
            CTRL_D if self.line.is_empty() => return self.quit(),
            BACKSPACE | DELETE => self.erase(),
            CTRL_U => self.erase_line(),
            b'\t' | b' '.. => {
                self.line.push(key);
                self.echo(&[key]);
            }
            _ => {}
        }
        Typed::Unfinished
    }

    /// Only the options that character mode and Ctrl-C depend on are answered.
    fn negotiate(&mut self, verb: u8, option: u8) {
        match (verb, option) {
            (DO, OPTION_ECHO) if !self.echoes => {
                self.echoes = true;
                self.reply.extend([COMMAND, WILL, OPTION_NO_GO_AHEAD, COMMAND, WILL, OPTION_ECHO]);
            }
            (DONT, OPTION_ECHO) if self.echoes => {
                self.echoes = false;
                self.reply.extend([COMMAND, WONT, OPTION_NO_GO_AHEAD, COMMAND, WONT, OPTION_ECHO]);
            }
            (DO, OPTION_TIMING_MARK) => self.reply.extend([COMMAND, WILL, OPTION_TIMING_MARK]),
            _ => {}
        }
    }

    fn end_line(&mut self) -> Typed {
        self.echo(b"\r\n");
        self.count = 0;
        Typed::Line(String::from_utf8_lossy(&std::mem::take(&mut self.line)).into_owned())
    }

    fn quit(&mut self) -> Typed {
        self.reply.extend(b"\r\n");
        Typed::Quit
    }

    /// Erases one character, which in UTF-8 may be several bytes.
    fn erase(&mut self) {
        if !self.line.is_empty() {
            while self.line.pop().is_some_and(|byte| (0x80..0xc0).contains(&byte)) {}
            self.echo(b"\x08 \x08");
        }
    }

    fn erase_line(&mut self) {
        while !self.line.is_empty() {
            self.erase();
        }
    }

    fn echo(&mut self, bytes: &[u8]) {
        if self.echoes {
            self.reply.extend(bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds the bytes one at a time, as character mode does.
    fn typed(bytes: &[u8]) -> (Vec<Typed>, Vec<u8>) {
        let mut telnet = Telnet::default();
        let typed = bytes.chunks(1).map(|byte| telnet.read(byte).1).filter(|typed| *typed != Typed::Unfinished);
        (typed.collect(), telnet.take_reply())
    }

    #[test]
    fn every_way_of_editing_and_ending_a_line_gives_the_same_line() {
        for keys in [
            &b"e4\n"[..],
            b"e4\r\n",
            b"e4\r\0",
            b"e5\x084\r\n",
            b"\x7fe\xc3\xa3\x7f4\r\0",
            b"d4\x15e5\xff\xf74\r\n",
            b"e\x1b[A\x1bOB\x1b[3~4\r\n",
            b"\xff\xfd\x03\xff\xfa\x18\0xterm\xff\xf0e4\r\n",
        ] {
            assert_eq!(typed(keys), (vec![Typed::Line("e4".into())], Vec::new()), "{keys:?}");
        }
    }

    #[test]
    fn keys_are_echoed_to_a_client_that_asks() {
        assert_eq!(typed(b"\xff\xfd\x01e5\x7f4\r\0").1, b"\xff\xfb\x03\xff\xfb\x01e5\x08 \x084\r\n");
    }

    #[test]
    fn ctrl_c_needs_no_enter() {
        assert_eq!(typed(b"e\x03").0, [Typed::Quit]);
        assert_eq!(typed(b"e\xff\xf4"), (vec![Typed::Quit], b"\xff\xfb\x06\r\n".to_vec()));
    }

    #[test]
    fn erasing_does_not_lift_the_limit_on_a_line() {
        assert_eq!(Telnet::default().read(&b"a\x7f".repeat(limits::MESSAGE)).1, Typed::TooLong);
    }
}
