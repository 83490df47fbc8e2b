//! The server: one host behind an HTTP port, for the page and the WebSocket, and a plain TCP port.

pub mod address;
mod guard;
mod guesses;
mod http;
mod limits;
mod lines;
mod metrics;
pub mod owner;
mod page;
mod peer;
mod ports;
mod tcp;
mod telnet;
mod websocket;

use std::{
    io,
    net::IpAddr,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use guesses::Guesses;
use metrics::Counters;
use socket2::{SockRef, TcpKeepalive};
use tabuleiro_arena::Tournament;
use tabuleiro_files::Context;
use tabuleiro_host::{Host, Token, store::Store};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::{sleep, timeout},
};

pub use ports::{Addresses, Ports};

/// What the server's owner has chosen.
pub struct Settings {
    pub secret: Token,
    pub origins: Vec<String>,
    pub max_connections: Option<usize>,
    /// An event that bots may enter by its code.
    pub tournament: Option<Arc<Tournament>>,
}

/// What every connection shares.
pub struct Server {
    host: Host,
    /// The owner's secret, which also signs the keys to saved games.
    secret: Token,
    library: page::Library,
    reviews: page::Reviews,
    context: Context,
    addresses: Addresses,
    /// Other addresses of our page, as behind a proxy.
    origins: Vec<String>,
    tournament: Option<Arc<Tournament>>,
    max_connections: usize,
    room: Arc<Semaphore>,
    guesses: Guesses,
    counters: Counters,
    closing: watch::Sender<bool>,
}

/// A connection's share of the limit, or `None` if the server is full.
type Ticket = Option<OwnedSemaphorePermit>;

impl Server {
    pub fn new(host: Host, store: Store, context: Context, addresses: Addresses, settings: Settings) -> Arc<Server> {
        let Settings { secret, origins, max_connections, tournament } = settings;
        let wanted = max_connections.unwrap_or(limits::CONNECTIONS);
        // Some files are kept back for the database, and for telling newcomers that the server is full.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        let max_connections = wanted.min(usize::try_from(files.saturating_sub(100).max(10)).unwrap_or(usize::MAX));
        if max_connections < wanted {
            tracing::info!(max_connections, "the system's limit on open files caps the connections");
        }
        Arc::new(Server {
            host,
            secret,
            library: page::Library::new(store),
            reviews: page::Reviews::new(),
            context,
            addresses,
            origins,
            tournament,
            max_connections,
            room: Arc::new(Semaphore::new(max_connections)),
            guesses: Guesses::default(),
            counters: Counters::default(),
            closing: watch::Sender::new(false),
        })
    }

    /// Serves until Ctrl-C or SIGTERM. `ready` runs once those are caught and both ports listen.
    pub fn run(self: Arc<Server>, ports: Ports, ready: impl FnOnce()) -> io::Result<()> {
        let closing = self.closing.clone();
        let tournament = self.tournament.clone();
        let close = move || {
            // First, or the entrants whom we are about to cut off would lose their games.
            if let Some(tournament) = &tournament {
                tournament.stop.store(true, Ordering::SeqCst);
            }
            closing.send_replace(true);
        };
        ctrlc::set_handler(close).map_err(io::Error::other)?;
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        runtime.block_on(async {
            let http = TcpListener::from_std(ports.http)?;
            let socket = TcpListener::from_std(ports.socket)?;
            let routes = http::routes(Arc::clone(&self));
            tracing::info!(http = %self.addresses.http, socket = %self.addresses.socket, "listening");
            ready();
            tokio::select! {
                () = self.accept(http, |stream, from, ticket| http::serve(routes.clone(), stream, from, ticket)) => {}
                () = self.accept(socket, |stream, from, ticket| tcp::serve(Arc::clone(&self), stream, from, ticket)) => {}
                () = self.closed() => {}
            }
            tracing::info!("shutting down");
            tokio::task::block_in_place(|| self.host.shut_down());
            let _ = timeout(limits::FAREWELL, self.room.acquire_many(self.max_connections as u32)).await;
            io::Result::Ok(())
        })?;
        runtime.shutdown_background();
        Ok(())
    }

    async fn closed(&self) {
        let _ = self.closing.subscribe().wait_for(|&closing| closing).await;
    }

    async fn accept<F>(&self, listener: TcpListener, serve: impl Fn(TcpStream, IpAddr, Ticket) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        loop {
            match listener.accept().await {
                Ok((stream, from)) => {
                    let _ = tune(&stream);
                    let ticket = Arc::clone(&self.room).try_acquire_owned().ok();
                    self.counters.count_connection(ticket.is_some());
                    tokio::spawn(serve(stream, from.ip(), ticket));
                }
                Err(error) => {
                    tracing::warn!(%error, "could not accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }
}

/// Moves leave at once, and the system notices a peer that has vanished without closing.
fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    #[cfg(target_os = "linux")]
    SockRef::from(stream).set_tcp_user_timeout(Some(limits::SILENCE))?;
    SockRef::from(stream)
        .set_tcp_keepalive(&TcpKeepalive::new().with_time(limits::HEARTBEAT).with_interval(limits::HEARTBEAT / 3))
}
