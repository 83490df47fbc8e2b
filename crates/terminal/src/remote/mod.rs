//! A link to a server on another machine, which remembers its seat and reconnects by itself.

mod address;
mod seats;

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpStream},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tabuleiro_files::lines::write_json;
use tabuleiro_host::{
    Token,
    protocol::{ErrorCode, Hello, Request, State, Update},
};
use tabuleiro_words::{Failure, Language, say};

use crate::link::{Link, Listener};

pub use address::Address;
pub use seats::{Seats, way_in};

/// The server sends a heartbeat every 15 seconds.
const SILENCE: Duration = Duration::from_secs(40);
const MAX_UPDATE: u64 = 4 << 20;

pub struct Remote(Arc<Line>);

struct Line {
    address: Address,
    language: Language,
    listener: Listener,
    state: Mutex<LinkState>,
}

#[derive(Default)]
struct LinkState {
    /// `None` while the link is down.
    stream: Option<TcpStream>,
    /// What brings us back to the table.
    way_back: Option<Request>,
    /// A seat that is not yet on disk.
    new_token: Option<Token>,
    pings: usize,
    is_dropped: bool,
}

impl Remote {
    pub fn connect(address: Address, seats: Seats, language: Language, listener: Listener) -> Result<Remote, Failure> {
        let line = Arc::new(Line { address, language, listener, state: Mutex::default() });
        let stream = line.dial().map_err(|error| {
            let key = if error.kind() == io::ErrorKind::InvalidData { "join-not-ours" } else { "join-unreachable" };
            Failure::Because(say!(language, key, address = line.address.to_string(), why = language.io_error(&error)))
        })?;
        let reader = Arc::clone(&line);
        thread::spawn(move || reader.keep_up(stream, seats));
        Ok(Remote(line))
    }
}

impl Link for Remote {
    /// Nothing is queued while the link is down: by the time it is back, the position may have changed.
    fn send(&self, request: Request) {
        let mut state = self.0.state();
        let is_ping = request == Request::Ping;
        match &state.stream {
            Some(stream) => {
                write(stream, &request);
                state.pings += usize::from(is_ping);
            }
            None if is_ping => (self.0.listener)(Update::Pong),
            None => self.0.report(ErrorCode::LinkLost),
        }
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.is_dropped = true;
        state.stream.take().map(|stream| stream.shutdown(Shutdown::Both));
    }
}

/// A failed write closes the stream, which the reading thread then notices.
fn write(mut stream: &TcpStream, request: &Request) {
    let mut line = Vec::new();
    if write_json(&mut line, request).and_then(|()| stream.write_all(&line)).is_err() {
        let _ = stream.shutdown(Shutdown::Both);
    }
}

impl Line {
    fn state(&self) -> MutexGuard<'_, LinkState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self, error: ErrorCode) {
        (self.listener)(Update::Error { error, message: say!(self.language, &error.to_string()) });
    }

    fn dial(&self) -> io::Result<BufReader<TcpStream>> {
        let reader = self.address.dial()?;
        let stream = reader.get_ref().try_clone()?;
        stream.set_read_timeout(Some(SILENCE))?;
        let mut state = self.state();
        write(
            &stream,
            &Request::Hello(Hello { lang: Some(self.language.code().to_owned()), person: Some(true), secret: None }),
        );
        if let Some(request) = &state.way_back {
            write(&stream, request);
        }
        state.stream = Some(stream);
        Ok(reader)
    }

    fn keep_up(&self, mut stream: BufReader<TcpStream>, mut seats: Seats) {
        loop {
            let mut line = Vec::new();
            while (&mut stream).take(MAX_UPDATE).read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
                self.hear(serde_json::from_slice(&line).unwrap_or(Update::Unknown), &mut seats);
                line.clear();
            }
            let unanswered = {
                let mut state = self.state();
                state.stream = None;
                std::mem::take(&mut state.pings)
            };
            self.report(ErrorCode::LinkLost);
            for _ in 0..unanswered {
                (self.listener)(Update::Pong);
            }
            let Some(again) = self.redial() else { return };
            stream = again;
            self.report(ErrorCode::LinkBack);
        }
    }

    fn redial(&self) -> Option<BufReader<TcpStream>> {
        let mut wait = Duration::from_millis(250);
        loop {
            // Jitter keeps a whole class from knocking at the same instant.
            thread::sleep(wait.mul_f32(0.5 + fastrand::f32()));
            if self.state().is_dropped {
                return None;
            }
            if let Ok(stream) = self.dial() {
                return Some(stream);
            }
            wait = (wait * 2).min(Duration::from_secs(3));
        }
    }

    /// The state that follows a `seat` tells the player's name, which is kept with it.
    fn keep_seat(&self, table: &State, seats: &mut Seats) {
        let Some(token) = self.state().new_token.take() else { return };
        let port = self.state().stream.as_ref().and_then(|stream| stream.peer_addr().ok()).map(|peer| peer.port());
        if seats.remember(port, table, &token).is_err() {
            self.report(ErrorCode::LinkSeatNotKept);
        }
    }

    fn hear(&self, update: Update, seats: &mut Seats) {
        match &update {
            Update::Pong => {
                let mut state = self.state();
                state.pings = state.pings.saturating_sub(1);
            }
            Update::Seat { code, token, .. } => {
                let mut link = self.state();
                link.way_back = Some(Request::Resume { code: code.clone(), token: token.clone() });
                link.new_token = Some(token.clone());
            }
            Update::State(state) if state.seats.is_empty() => {
                self.state().way_back = Some(Request::Watch { code: state.code.clone() })
            }
            Update::State(state) if state.result.is_some() => seats.forget(),
            Update::State(state) => self.keep_seat(state, seats),
            Update::Error { error: ErrorCode::NoSuchTable | ErrorCode::WrongToken, .. }
                if self.state().way_back.is_none() =>
            {
                seats.forget();
            }
            _ => {}
        }
        (self.listener)(update);
    }
}
