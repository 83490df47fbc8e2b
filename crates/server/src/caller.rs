//! Who is at the other end of a connection.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, header};
use tabuleiro_host::Token;
use tokio::sync::OwnedSemaphorePermit;

const COOKIE: &str = "tabuleiro-browser";

/// A connection's share of the limit, or `None` if the server is full.
pub(crate) type Ticket = Option<OwnedSemaphorePermit>;

pub(crate) struct Caller {
    pub(crate) from: IpAddr,
    pub(crate) ticket: Ticket,
}

/// The value of one of a request's cookies.
pub(crate) fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let lines = headers.get_all(header::COOKIE).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(';')).find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

/// A random number that all the tabs of one browser send, so that a game in one can rule out hints in another.
pub(crate) fn browser(headers: &HeaderMap) -> Option<u128> {
    u128::from_str_radix(cookie(headers, COOKIE)?, 16).ok()
}

/// The cookie that a browser has, or a new one, to last for a year from now.
pub(crate) fn browser_cookie(headers: &HeaderMap) -> Option<HeaderValue> {
    let number = browser(headers).or_else(|| u128::from_str_radix(Token::random().reveal(), 16).ok())?;
    format!("{COOKIE}={number:032x}; Path=/; HttpOnly; SameSite=Lax; Max-Age=31536000").parse().ok()
}
