//! What a server prints when it starts: where people and programs find it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tabuleiro_host::Code;
use tabuleiro_words::say;

use crate::{Server, address};

/// Where others can reach the server or, if they cannot, where this computer does.
fn reachable(server: &Server) -> Vec<IpAddr> {
    let bound = server.addresses.http.ip();
    let found: Vec<_> = server.network.interfaces().into_iter().map(|interface| interface.ip).collect();
    let own = if bound.is_loopback() { bound } else { Ipv4Addr::LOCALHOST.into() };
    if found.is_empty() { vec![own] } else { found }
}

pub(crate) fn to_games(server: &Server, owner_link: &str) -> String {
    let (addresses, language, is_open) = (server.addresses, server.context.language, server.network.is_open());
    let port = addresses.http.port();
    let reachable = reachable(server);
    let ip = reachable[0];
    let url = address::page_url(ip, port);
    let socket = SocketAddr::new(ip, addresses.socket.port());
    let mut lines = vec![say!(
        language,
        "serve-ready",
        url = if is_open { &url } else { owner_link },
        socket = socket.to_string(),
        ip = ip.to_string(),
        port = socket.port().to_string()
    )];
    if !is_open {
        lines.extend([say!(language, "serve-link-is-yours"), say!(language, "serve-only-here")]);
    } else if ip.is_loopback() {
        lines.push(say!(language, "serve-no-network"));
    } else {
        lines.extend(
            reachable[1..].iter().map(|&other| say!(language, "serve-also-at", url = address::page_url(other, port))),
        );
        lines.push(address::qr_code(&url));
    }
    if is_open {
        lines.push(say!(language, "serve-owner-link", url = owner_link));
    }
    lines.push(say!(language, "serve-how-to-stop"));
    lines.join("\n") + "\n"
}

pub(crate) fn to_tournament(server: &Server, code: Code) -> String {
    let (addresses, language, ip) = (server.addresses, server.context.language, reachable(server)[0]);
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
