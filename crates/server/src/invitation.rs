//! What a server prints when it starts: where people and programs find it.

use std::net::SocketAddr;

use tabuleiro_host::Code;
use tabuleiro_words::{Language, say};

use crate::{address, ports::Addresses};

pub(crate) fn to_games(addresses: Addresses, owner_link: &str, language: Language) -> String {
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

pub(crate) fn to_tournament(addresses: Addresses, code: Code, language: Language) -> String {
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
