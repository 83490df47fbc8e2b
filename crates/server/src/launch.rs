//! Starting a server, for games alone or around a tournament.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    sync::Arc,
    thread,
    time::Duration,
};

use tabuleiro_arena::Arena;
use tabuleiro_engine::{CommandLine, ProgramError};
use tabuleiro_files::Context;
use tabuleiro_host::Token;
use tabuleiro_words::{Failure, Language, note, say};
use tokio::sync::{Semaphore, broadcast, watch};
use tracing::Level;

use crate::{Server, address, invitation, limits, listen, network::Network, owner, page::Site, ports::Ports};

pub const PORT: u16 = 7878;
pub const SOCKET_PORT: u16 = 7879;

/// What the server's owner has chosen.
pub struct Options {
    pub ip: IpAddr,
    pub port: u16,
    pub socket_port: u16,
    pub origins: Vec<String>,
    pub max_connections: Option<usize>,
    pub max_tables: Option<usize>,
    pub abandon_after: Option<Duration>,
    pub engines: Vec<PathBuf>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            ip: Ipv4Addr::LOCALHOST.into(),
            port: PORT,
            socket_port: SOCKET_PORT,
            origins: Vec::new(),
            max_connections: None,
            max_tables: None,
            abandon_after: None,
            engines: Vec::new(),
        }
    }
}

/// Hosts games until it is stopped.
pub fn serve(options: &Options, context: &Context) -> Result<(), Failure> {
    let ports = Ports::bind(options.ip, options.port, options.socket_port, context.language)?;
    host_games(options, ports, Level::INFO, context, drop)
}

/// Hosts games around a tournament, which bots enter by its code and people watch.
pub fn serve_arena(arena: Arena, options: &Options, context: &Context) -> Result<(), Failure> {
    let ports = Ports::bind(options.ip, options.port, options.socket_port, context.language)?;
    let server = start(options, &ports, Level::WARN, Some(&arena), context)?;
    let tournament = Arc::clone(&arena.tournament);
    let organiser = arena.organise(&server.host);
    let mut event = None;
    let served = run(&server, ports, || {
        note(&invitation::to_tournament(&server, tournament.code));
        event = Some(thread::spawn(move || arena.hold(organiser)));
    });
    tournament.stop();
    served.and(event.map_or(Ok(()), |event| event.join().unwrap_or(Err(Failure::AlreadySaid))))
}

/// `then` is given the owner's link once both ports listen.
pub(crate) fn host_games(
    options: &Options,
    ports: Ports,
    log: Level,
    context: &Context,
    then: impl FnOnce(String),
) -> Result<(), Failure> {
    let server = start(options, &ports, log, None, context)?;
    let link = owner::link(&own_page(&server), &server.secret);
    run(&server, ports, || {
        // The games go on even if nobody reads our output.
        let _ = anstream::stdout().write_all(invitation::to_games(&server, &link).as_bytes());
        then(link);
    })
}

pub(crate) fn owner_secret(context: &Context) -> Result<Token, Failure> {
    owner::secret(&context.folder()?).map_err(|error| context.store_failure(&error.into()))
}

fn own_page(server: &Server) -> String {
    let http = server.addresses.http;
    address::page_url(if http.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { http.ip() }, http.port())
}

pub(crate) fn start(
    options: &Options,
    ports: &Ports,
    log: Level,
    arena: Option<&Arena>,
    context: &Context,
) -> Result<Arc<Site>, Failure> {
    let level = std::env::var("TABULEIRO_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(log);
    let _ = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false)
        .try_init();

    let store = context.store()?;
    let secret = owner_secret(context)?;
    let mut config = context.config()?;
    config.owner = Some(secret.clone());
    config.engines = engines(&options.engines, context.language)?;
    config.max_tables = options.max_tables.unwrap_or(config.max_tables);
    config.abandon_after = options.abandon_after.unwrap_or(config.abandon_after);
    config.thinkers = arena.map_or(config.thinkers, Arena::thinkers);

    let wanted = options.max_connections.unwrap_or(limits::CONNECTIONS);
    // Some files are kept back for the database, and for telling newcomers that the server is full.
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let max_connections = wanted.min(usize::try_from(files.saturating_sub(100).max(10)).unwrap_or(usize::MAX));
    if max_connections < wanted {
        tracing::info!(max_connections, "the system's limit on open files caps the connections");
    }
    let server = Server {
        host: context.host(config)?,
        secret,
        context: context.clone(),
        addresses: ports.addresses,
        // An arena's flags alone say who may come.
        network: Network::new(options.ip, Some(context.folder()?).filter(|_| arena.is_none())),
        origins: options.origins.clone(),
        tournament: arena.map(|arena| Arc::clone(&arena.tournament)),
        max_connections,
        room: Arc::new(Semaphore::new(max_connections)),
        guesses: Default::default(),
        counters: Default::default(),
        health: Default::default(),
        changes: broadcast::Sender::new(1024),
        closing: watch::Sender::new(false),
    };
    Ok(Site::new(Arc::new(server), [store, context.store()?, context.store()?, context.store()?]))
}

fn run(server: &Arc<Site>, ports: Ports, ready: impl FnOnce()) -> Result<(), Failure> {
    let language = server.context.language;
    let _posted = owner::post_address(&server.context.folder()?, &own_page(server));
    listen::run(server, ports, ready)
        .map_err(|error| Failure::Because(say!(language, "serve-failed", why = language.io_error(&error))))
}

/// Players know an engine by its file's name, and never see its path.
fn engines(paths: &[PathBuf], language: Language) -> Result<BTreeMap<String, CommandLine>, Failure> {
    let named = |path: &PathBuf| {
        let text = path.to_string_lossy();
        let missing = || Failure::Because(language.program_error(&text, &ProgramError::Missing));
        let command = CommandLine::new(&text).filter(CommandLine::exists).ok_or_else(missing)?;
        Ok((PathBuf::from(command.name()).file_stem().unwrap_or_default().to_string_lossy().into_owned(), command))
    };
    paths.iter().map(named).collect()
}
