//! A student's program, started for one game. It speaks the socket's messages on its standard input and output, or,
//! if its command has `{port}` in it, on a private socket of its own.

use std::{
    io::Write,
    net::{Ipv4Addr, Shutdown, TcpListener, TcpStream},
    sync::{atomic::AtomicBool, mpsc::Receiver},
    time::{Duration, Instant},
};

use tabuleiro_engine::{Program, ProgramError};
use tabuleiro_host::protocol::{Request, Update};
use tabuleiro_words::{Language, request};

const GLANCE: Duration = Duration::from_millis(5);

/// A request, or the error with which a server would answer the line.
pub(crate) type Heard = Result<Request, Box<Update>>;

/// A line to a bot, near or far.
pub(crate) trait Wire {
    /// Never waits.
    fn send(&mut self, update: &Update);
    fn receive(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<Heard, ProgramError>;
    fn error_output(&self) -> String;
}

pub(crate) struct Bot {
    program: Program,
    socket: Option<Socket>,
    language: Language,
}

struct Socket {
    stream: TcpStream,
    lines: Receiver<Result<String, ProgramError>>,
}

impl Bot {
    /// `deadline` is when a bot that uses a socket must have connected.
    pub(crate) fn start(
        words: &[String],
        code: &str,
        language: Language,
        deadline: Instant,
        stop: &AtomicBool,
    ) -> Result<Bot, ProgramError> {
        let wants_socket = words.iter().any(|word| word.contains("{port}"));
        let listener = wants_socket
            .then(|| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))
            .transpose()
            .map_err(|_| ProgramError::CannotStart)?;
        let port =
            listener.as_ref().and_then(|listener| listener.local_addr().ok()).map_or(0, |address| address.port());
        let fill = |word: &String| {
            word.replace("{code}", code).replace("{host}", "127.0.0.1").replace("{port}", &port.to_string())
        };
        let words: Vec<_> = words.iter().map(fill).collect();
        let mut bot = Bot { program: Program::start(&words, &[("PYTHONUNBUFFERED", "1")])?, socket: None, language };
        if let Some(listener) = listener {
            bot.socket = Some(bot.accept(&listener, deadline, stop)?);
        }
        // The greeting is JSON too, so it does not matter whether a bot skips it.
        bot.send(&Update::Welcome { version: env!("CARGO_PKG_VERSION").to_owned(), owner: false, engines: Vec::new() });
        Ok(bot)
    }

    fn accept(&self, listener: &TcpListener, deadline: Instant, stop: &AtomicBool) -> Result<Socket, ProgramError> {
        listener.set_nonblocking(true).map_err(|_| ProgramError::CannotStart)?;
        let stream = loop {
            match listener.accept() {
                Ok((stream, _)) => break stream,
                Err(_) => self.idle(deadline, stop)?,
            }
        };
        let prepared = || {
            stream.set_nonblocking(false)?;
            stream.set_nodelay(true)?;
            stream.set_write_timeout(Some(GLANCE))?;
            stream.try_clone()
        };
        let lines = Program::lines_of(prepared().map_err(|_| ProgramError::CannotStart)?);
        Ok(Socket { stream, lines })
    }

    /// Waits a moment on a bot that speaks by socket, throwing away what it prints and noticing if it ends.
    fn idle(&self, deadline: Instant, stop: &AtomicBool) -> Result<(), ProgramError> {
        let until = deadline.min(Instant::now() + GLANCE);
        loop {
            match self.program.receive(until, stop) {
                Ok(_) | Err(ProgramError::Flooded) => {}
                Err(ProgramError::Silent) if until < deadline => return Ok(()),
                Err(error) => return Err(error),
            }
        }
    }

    fn next_line(&self, deadline: Instant, stop: &AtomicBool) -> Result<String, ProgramError> {
        let Some(socket) = &self.socket else { return self.program.receive(deadline, stop) };
        loop {
            match socket.lines.recv_timeout(GLANCE) {
                Ok(line) => return line,
                Err(_) => self.idle(deadline, stop)?,
            }
        }
    }
}

impl Wire for Bot {
    fn send(&mut self, update: &Update) {
        let line = serde_json::to_string(update).unwrap_or_default();
        match &mut self.socket {
            Some(socket) => drop(socket.stream.write_all((line + "\n").as_bytes())),
            None => self.program.send(&line),
        }
    }

    fn receive(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<Heard, ProgramError> {
        let line = self.next_line(deadline, stop)?;
        Ok(request::read(line.as_bytes(), &mut self.language)
            .map_err(|(code, message)| Box::new(Update::Error { error: code, message })))
    }

    fn error_output(&self) -> String {
        self.program.error_output()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}
