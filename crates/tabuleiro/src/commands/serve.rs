//! `serve`: hosts games for people and programs.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    time::Duration,
};

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_server::{Options, PORT, SOCKET_PORT};
use tabuleiro_words::{
    Failure,
    values::{self, Expected},
};

#[derive(Args)]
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

    pub(super) fn options(&self) -> Options {
        Options {
            ip: self.bind.unwrap_or(if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into()),
            port: self.port,
            socket_port: self.socket_port,
            origins: self.origin.clone(),
            max_connections: self.max_connections,
            max_tables: self.max_tables,
            abandon_after: self.abandon_after.map(Duration::from_secs),
            engines: self.engine.clone(),
        }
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
    tabuleiro_server::serve(&flags.options(), context)
}
