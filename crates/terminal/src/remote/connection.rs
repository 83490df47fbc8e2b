//! The TCP connection to a server, which is dialled again whenever it is cut.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpStream},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tabuleiro_files::lines::write_json;
use tabuleiro_host::protocol::{ErrorCode, Hello, Listener, Request, Update};
use tabuleiro_words::{Failure, Language, say};

use super::{
    address::Address,
    seats::Seats,
    whereabouts::{Surprise, Whereabouts},
};
use crate::link::Link;

/// The server sends a heartbeat every 15 seconds.
const SILENCE: Duration = Duration::from_secs(40);
const MAX_UPDATE: u64 = 4 << 20;

pub(crate) struct Remote(Arc<Line>);

struct Line {
    address: Address,
    language: Language,
    listener: Listener,
    state: Mutex<LinkState>,
}

struct LinkState {
    /// `None` while the link is down.
    stream: Option<TcpStream>,
    whereabouts: Whereabouts,
    pings: usize,
    is_dropped: bool,
}

impl Remote {
    pub(crate) fn connect(
        address: Address,
        seats: Seats,
        language: Language,
        listener: Listener,
    ) -> Result<Remote, Failure> {
        let state = LinkState { stream: None, whereabouts: Whereabouts::new(seats), pings: 0, is_dropped: false };
        let line = Arc::new(Line { address, language, listener, state: Mutex::new(state) });
        let stream = line.dial().map_err(|error| {
            let key = if error.kind() == io::ErrorKind::InvalidData { "join-not-ours" } else { "join-unreachable" };
            Failure::Because(say!(language, key, address = line.address.to_string(), why = language.io_error(&error)))
        })?;
        let reader = Arc::clone(&line);
        thread::spawn(move || reader.keep_up(stream));
        Ok(Remote(line))
    }
}

impl Link for Remote {
    /// While the link is down only a request for a table is kept: by the time it is back, the position may have changed.
    fn send(&self, request: Request) {
        let mut state = self.0.state();
        let is_ping = request == Request::Ping;
        state.whereabouts.send(&request);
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
        state.whereabouts.port = stream.peer_addr().ok().map(|peer| peer.port());
        if let Some(request) = state.whereabouts.reconnect() {
            write(&stream, &request);
        }
        state.stream = Some(stream);
        Ok(reader)
    }

    fn keep_up(&self, mut stream: BufReader<TcpStream>) {
        loop {
            let mut line = Vec::new();
            while (&mut stream).take(MAX_UPDATE).read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
                self.hear(serde_json::from_slice(&line).unwrap_or(Update::Unknown));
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
            // Jitter keeps a whole class from dialling at the same instant.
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

    fn hear(&self, update: Update) {
        let surprise = {
            let mut state = self.state();
            state.pings = state.pings.saturating_sub(usize::from(update == Update::Pong));
            state.whereabouts.hear(&update)
        };
        if surprise == Some(Surprise::TableGone) {
            (self.listener)(Update::Left);
        }
        (self.listener)(update);
        if surprise == Some(Surprise::SeatNotKept) {
            self.report(ErrorCode::LinkSeatNotKept);
        }
    }
}
