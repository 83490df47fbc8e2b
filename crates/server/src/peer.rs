//! One client of the server, whatever carries its messages: its line to the host, and its limits.

use std::{
    net::IpAddr,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tabuleiro_host::{
    Client, Connection, Origin, Refusal, Reply, Trust,
    protocol::{ErrorCode, Hello, Request, Update},
};
use tabuleiro_words::{Language, into_update, request, say};
use tokio::{
    sync::mpsc,
    time::{Instant, Sleep, sleep_until},
};

use crate::{Server, limits, page::Narrator};

/// The host never sends this, so it can mark the place in the queue after which nothing more is owed.
const LAST: Update = Update::Unknown;

pub(crate) struct Peer {
    server: Arc<Server>,
    from: IpAddr,
    pub(crate) language: Language,
    /// A member of the club plays under this name, whatever a request says.
    pub(crate) member_name: Option<String>,
    connection: Connection,
    replies: mpsc::Receiver<Reply>,
    has_overflowed: Arc<AtomicBool>,
    /// When the connection will have earned back all the points that it has spent.
    paid_off_at: Instant,
    /// When a lookup from a guessing address may go on, with whatever came after it.
    delayed: Option<(Instant, Vec<Request>)>,
    wrong_guesses: u32,
    /// When it last spoke, while it is at no table.
    loitering_since: Option<Instant>,
    heartbeat_at: Instant,
    alarm: Pin<Box<Sleep>>,
    /// `None` once it has happened.
    server_closed: Option<Pin<Box<dyn Future<Output = ()> + Send + Sync>>>,
    is_closing: bool,
    narrator: Option<Narrator>,
}

impl Peer {
    pub(crate) fn new(server: Arc<Server>, from: IpAddr, origin: Origin, is_person: bool) -> Peer {
        let (queue, replies) = mpsc::channel(limits::BACKLOG);
        let has_overflowed = Arc::new(AtomicBool::new(false));
        let overflow = Arc::clone(&has_overflowed);
        let origin = Origin { address: Some(from), ..origin };
        let connection = server.host.connect_from(Client { trust: Trust::Visitor, is_person }, origin, move |reply| {
            overflow.fetch_or(queue.try_send(reply).is_err(), Ordering::Relaxed);
        });
        let now = Instant::now();
        let watched = Arc::clone(&server);
        Peer {
            language: server.context.language,
            server,
            from,
            member_name: None,
            connection,
            replies,
            has_overflowed,
            paid_off_at: now,
            delayed: None,
            wrong_guesses: 0,
            loitering_since: Some(now),
            heartbeat_at: now + limits::HEARTBEAT,
            alarm: Box::pin(sleep_until(now + limits::HEARTBEAT)),
            server_closed: Some(Box::pin(async move { watched.closed().await })),
            is_closing: false,
            narrator: None,
        }
    }

    /// Resolves when the next message may be read: at once, unless the client is too fast or is being sent away.
    pub(crate) fn may_read(&self) -> impl Future<Output = ()> + use<> {
        let credit = points(limits::POINTS_AT_ONCE);
        let in_debt_until = self.paid_off_at.checked_sub(credit).filter(|&until| until > Instant::now());
        let is_held = self.is_closing || self.delayed.is_some();
        async move {
            match in_debt_until {
                _ if is_held => std::future::pending().await,
                Some(until) => sleep_until(until).await,
                None => {}
            }
        }
    }

    /// Charges for a message. A long one costs more, since it takes longer to read.
    pub(crate) fn spend(&mut self, cost: u32, bytes: usize) {
        let now = Instant::now();
        self.paid_off_at = self.paid_off_at.max(now) + points(cost + (bytes / 1024) as u32);
        self.loitering_since = self.loitering_since.map(|_| now);
    }

    pub(crate) fn read_json(&mut self, text: &[u8]) {
        self.spend(0, text.len());
        match request::read(text, &mut self.language) {
            Ok(request) => self.send(request),
            Err((code, message)) => {
                self.spend(limits::HEAVY_REQUEST, 0);
                self.refuse(code, message);
            }
        }
    }

    pub(crate) fn send(&mut self, mut request: Request) {
        match (&mut request, &self.member_name) {
            (Request::Create(create), Some(own)) => create.name = Some(own.clone()),
            (Request::Join { name, .. }, Some(own)) => *name = Some(own.clone()),
            _ => {}
        }
        self.server.counters.requests.fetch_add(1, Ordering::Relaxed);
        let cost = match request {
            Request::Join { .. } | Request::Watch { .. } | Request::Resume { .. } | Request::Hello(_) => limits::LOOKUP,
            Request::Create(ref create) => limits::HEAVY_REQUEST + create.moves.as_ref().map_or(0, Vec::len) as u32 / 2,
            Request::Hint | Request::Values | Request::Lobby | Request::Look { .. } => limits::HEAVY_REQUEST,
            // Each sets the computer thinking again.
            Request::Coach { .. } => limits::HEAVY_REQUEST,
            _ => 1,
        };
        self.spend(cost, 0);
        if let Request::Hello(Hello { person: Some(is_person), .. }) = request {
            self.narrator = is_person.then(Narrator::default);
        }
        let now = Instant::now();
        let is_guess = matches!(request, Request::Join { .. } | Request::Watch { .. });
        if self.delayed.is_some() || (is_guess && self.server.guesses.is_guessing(self.from, now.into_std())) {
            self.delayed.get_or_insert((now + limits::GUESSING_DELAY, Vec::new())).1.push(request);
        } else {
            self.connection.send(request);
        }
    }

    /// Whether it is a page, which has said that it is a person.
    pub(crate) fn is_page(&self) -> bool {
        self.narrator.is_some()
    }

    /// An update as this client reads it.
    pub(crate) fn write_json(&mut self, update: &Update) -> String {
        match &mut self.narrator {
            Some(narrator) => narrator.tell(update, self.language, &self.server.secret),
            None => update.to_json(),
        }
    }

    fn refuse(&self, code: ErrorCode, message: String) {
        self.connection.answer(Ok(Update::Error { error: code, message }));
    }

    /// Reads nothing more, and ends once every answer that is owed has gone out.
    pub(crate) fn close(&mut self) {
        self.is_closing = true;
        self.connection.answer(Ok(LAST));
    }

    /// Closes, and says why.
    pub(crate) fn dismiss(&mut self, code: ErrorCode) {
        tracing::debug!(from = %self.from, %code, "connection dismissed");
        self.server.counters.dismissed.fetch_add(1, Ordering::Relaxed);
        self.refuse(code, say!(self.language, &format!("refused-{code}"), kilobytes = limits::MESSAGE / 1024));
        self.close();
    }

    /// The next update for the client, or `None` when the connection should end. Safe to cancel.
    pub(crate) async fn next_update(&mut self) -> Option<Update> {
        let update = loop {
            let wake_at = self.delayed.as_ref().map_or(self.heartbeat_at, |&(at, _)| at);
            // Moving a timer costs more than waking too early once in a while.
            if wake_at < self.alarm.deadline() || self.alarm.is_elapsed() {
                self.alarm.as_mut().reset(wake_at);
            }
            tokio::select! {
                biased;
                reply = self.replies.recv() => break self.note(reply?)?,
                () = self.server_closed.as_mut()? => {
                    self.server_closed = None;
                    return (!std::mem::replace(&mut self.is_closing, true)).then(|| into_update(Err(Refusal::ShuttingDown), self.language));
                }
                () = &mut self.alarm => if wake_at <= Instant::now() {
                    match self.delayed.take() {
                        Some((_, requests)) => requests.into_iter().for_each(|request| self.connection.send(request)),
                        None => break self.heartbeat(Instant::now()),
                    }
                },
            }
        };
        self.heartbeat_at = Instant::now() + limits::HEARTBEAT;
        Some(update)
    }

    fn heartbeat(&mut self, now: Instant) -> Update {
        if self.loitering_since.is_some_and(|since| now >= since + limits::LOITERING) {
            self.dismiss(ErrorCode::Idle);
        }
        Update::Heartbeat
    }

    fn note(&mut self, reply: Reply) -> Option<Update> {
        if self.has_overflowed.load(Ordering::Relaxed) {
            self.server.counters.dismissed.fetch_add(1, Ordering::Relaxed);
            return None;
        }
        match reply {
            Ok(LAST) => return None,
            Ok(Update::State(_) | Update::Entered { .. }) => self.loitering_since = None,
            Ok(Update::Left) => self.loitering_since = Some(Instant::now()),
            Err(Refusal::NoSuchTable | Refusal::WrongToken) => {
                self.server.guesses.count_wrong(self.from, std::time::Instant::now());
                self.wrong_guesses += 1;
                if self.wrong_guesses == limits::WRONG_PER_CONNECTION {
                    self.dismiss(ErrorCode::TooManyGuesses);
                }
            }
            _ => {}
        }
        Some(into_update(reply, self.language))
    }
}

/// How long it takes to earn this many points.
fn points(count: u32) -> Duration {
    Duration::from_secs(count.into()) / limits::POINTS_PER_SECOND
}

#[cfg(test)]
mod tests {
    use tabuleiro_files::Context;

    use super::*;
    use crate::{Options, launch, ports::Ports};

    fn peer(folder: &tempfile::TempDir) -> Peer {
        let options = Options::default();
        let ports = Ports::bind(options.ip, 0, 0, Language::English).unwrap();
        let context = Context::new(Language::English, Some(folder.path().into()));
        Peer::new(
            launch::start(&options, &ports, tracing::Level::ERROR, None, &context).unwrap().server.clone(),
            options.ip,
            Origin::default(),
            false,
        )
    }

    #[tokio::test]
    async fn a_reader_is_cut_off_exactly_when_its_backlog_is_full() {
        let folder = tempfile::tempdir().unwrap();
        for (unread, next) in [(limits::BACKLOG, Some(Update::Pong)), (limits::BACKLOG + 1, None)] {
            let mut peer = peer(&folder);
            (0..unread).for_each(|_| peer.send(Request::Ping));
            peer.server.host.shut_down();
            assert_eq!(peer.next_update().await, next);
        }
    }

    #[tokio::test]
    async fn a_flood_is_read_at_the_stated_rate() {
        use futures_util::FutureExt;
        let folder = tempfile::tempdir().unwrap();
        let mut peer = peer(&folder);
        peer.spend(limits::POINTS_AT_ONCE, 0);
        assert!(peer.may_read().now_or_never().is_some());
        peer.spend(limits::POINTS_PER_SECOND * 3600, 0);
        assert!(peer.may_read().now_or_never().is_none());
    }

    #[tokio::test]
    async fn a_connection_that_loiters_is_told_why_it_is_closed() {
        let folder = tempfile::tempdir().unwrap();
        let mut peer = peer(&folder);
        peer.heartbeat(Instant::now() + limits::LOITERING / 2);
        assert!(!peer.is_closing);
        peer.heartbeat(Instant::now() + limits::LOITERING);
        assert!(matches!(peer.next_update().await, Some(Update::Error { error, .. }) if error.to_string() == "idle"));
        assert_eq!(peer.next_update().await, None);
    }
}
