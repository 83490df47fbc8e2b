//! `serve`: hosts games for people and programs.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use clap::Args;
use tabuleiro_arena::Tournament;
use tabuleiro_engine::{CommandLine, ProgramError};
use tabuleiro_files::Context;
use tabuleiro_host::{Code, Token};
use tabuleiro_server::{Addresses, Ports, Server, Settings, address, owner};
use tabuleiro_words::{
    Failure, Language, note, say,
    values::{self, Expected},
};
use tracing::Level;

pub(super) const PORT: u16 = 7878;
pub(super) const SOCKET_PORT: u16 = 7879;

#[derive(Args, Default)]
pub(crate) struct Flags {
    #[arg(long, value_name = "ADDRESS", value_parser = ip_address, conflicts_with = "lan")]
    bind: Option<IpAddr>,
    #[arg(long)]
    lan: bool,
    #[arg(long, value_name = "N", default_value_t = PORT, value_parser = values::number::<u16>(0, 65_535))]
    port: u16,
    #[arg(long, value_name = "N", default_value_t = SOCKET_PORT, value_parser = values::number::<u16>(0, 65_535))]
    socket_port: u16,
    #[arg(long, value_name = "URL", value_parser = origin)]
    origin: Vec<String>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(1, 1_000_000))]
    max_connections: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(1, 1_000_000))]
    max_tables: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = values::number::<u64>(1, 365 * 24 * 3600))]
    abandon_after: Option<u64>,
    #[arg(long, value_name = "PATH")]
    engine: Vec<PathBuf>,
}

impl Flags {
    /// Whether other computers are meant to connect.
    pub(super) fn is_public(&self) -> bool {
        self.lan || self.bind.is_some()
    }

    pub(super) fn bind(&self, context: &Context) -> Result<Ports, Failure> {
        let ip = self.bind.unwrap_or(if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
        Ports::bind(ip, self.port, self.socket_port, context.language)
    }

    /// Players know an engine by its file's name, and never see its path.
    fn engines(&self, language: Language) -> Result<BTreeMap<String, CommandLine>, Failure> {
        let named = |path: &PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if let Some(command) = CommandLine::new(&path.to_string_lossy()).filter(CommandLine::exists) {
                Ok((name, command))
            } else {
                Err(Failure::Because(language.program_error(&path.to_string_lossy(), &ProgramError::Missing)))
            }
        };
        self.engine.iter().map(named).collect()
    }
}

fn ip_address(text: &str) -> Result<IpAddr, Expected> {
    let text = if text == "localhost" { "127.0.0.1" } else { text.trim_matches(['[', ']']) };
    text.parse().map_err(|_| Expected::Like("expected-ip"))
}

fn origin(text: &str) -> Result<String, Expected> {
    let text = text.trim_end_matches('/');
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    host.filter(|host| !host.is_empty() && !host.contains('/'))
        .map(|_| text.to_owned())
        .ok_or(Expected::Like("expected-origin"))
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    host_games(flags, flags.bind(context)?, Level::INFO, None, context, drop)
}

pub(super) fn owner_secret(context: &Context) -> Result<Token, Failure> {
    owner::secret(&context.folder()?).map_err(|error| context.store_failure(&error.into()))
}

/// Serves until it is stopped. `then` is given the owner's link once both ports listen.
pub(super) fn host_games(
    flags: &Flags,
    ports: Ports,
    log: Level,
    tournament: Option<Arc<Tournament>>,
    context: &Context,
    then: impl FnOnce(String),
) -> Result<(), Failure> {
    let language = context.language;
    let level = std::env::var("TABULEIRO_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(log);
    tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false)
        .init();

    let store = context.store()?;
    let secret = owner_secret(context)?;
    let mut config = context.config()?;
    config.owner = Some(secret.clone());
    config.engines = flags.engines(language)?;
    config.max_tables = flags.max_tables.unwrap_or(config.max_tables);
    config.abandon_after = flags.abandon_after.map_or(config.abandon_after, Duration::from_secs);

    let addresses = ports.addresses;
    let own_ip = Some(addresses.http.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(Ipv4Addr::LOCALHOST.into());
    let own_page = address::page_url(own_ip, addresses.http.port());
    let link = owner::link(&own_page, &secret);
    let _posted = owner::post_address(&context.folder()?, &own_page);
    let host = context.host(config)?;
    let code = tournament.as_ref().map(|tournament| tournament.code);
    let settings =
        Settings { secret, origins: flags.origin.clone(), max_connections: flags.max_connections, tournament };
    let server = Server::new(host, store, context.clone(), addresses, settings);
    let ready = || {
        // The games go on even if nobody reads our output.
        match code {
            Some(code) => note(&tournament_invitation(addresses, code, language)),
            None => drop(anstream::stdout().write_all(invitation(addresses, &link, language).as_bytes())),
        }
        then(link);
    };
    server
        .run(ports, ready)
        .map_err(|error| Failure::Because(say!(language, "serve-failed", why = language.io_error(&error))))
}

fn invitation(addresses: Addresses, owner_link: &str, language: Language) -> String {
    let bound = addresses.http.ip();
    let port = addresses.http.port();
    let reachable = address::reachable(bound);
    let ip = reachable[0];
    let url = address::page_url(ip, port);
    let socket = SocketAddr::new(ip, addresses.socket.port());
    let mut lines = vec![say!(
        language,
        "serve-ready",
        url = if bound.is_loopback() { owner_link } else { &url },
        socket = socket.to_string(),
        ip = ip.to_string(),
        port = socket.port().to_string()
    )];
    if bound.is_loopback() {
        lines.extend([say!(language, "serve-link-is-yours"), say!(language, "serve-only-here")]);
    } else if ip.is_loopback() {
        lines.push(say!(language, "serve-no-network"));
    } else {
        lines.extend(
            reachable[1..].iter().map(|&other| say!(language, "serve-also-at", url = address::page_url(other, port))),
        );
        lines.push(address::qr_code(&url));
    }
    if !bound.is_loopback() {
        lines.push(say!(language, "serve-owner-link", url = owner_link));
    }
    lines.push(say!(language, "serve-how-to-stop"));
    lines.join("\n") + "\n"
}

fn tournament_invitation(addresses: Addresses, code: Code, language: Language) -> String {
    let ip = address::reachable(addresses.http.ip())[0];
    let url = format!("{}#arena/{code}", address::page_url(ip, addresses.http.port()));
    let port = addresses.socket.port();
    let text = say!(
        language,
        "arena-invitation",
        code = code.to_string(),
        url = &url,
        ip = ip.to_string(),
        port = port.to_string()
    );
    format!("{text}\n{}", if ip.is_loopback() { say!(language, "arena-only-here") } else { address::qr_code(&url) })
}
