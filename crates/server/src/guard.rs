//! Keeps other sites' pages out: a browser lets any page open a WebSocket to any address.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension,
    extract::{Request, State},
    http::{StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tabuleiro_words::say;

use crate::{
    Server,
    caller::{self, Caller},
};

pub(crate) async fn check(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Arc<Caller>>,
    request: Request,
    next: Next,
) -> Response {
    let language = server.context.language;
    if caller.ticket.is_none() {
        return (StatusCode::SERVICE_UNAVAILABLE, say!(language, "refused-server-full")).into_response();
    }
    let [host, origin] = [header::HOST, header::ORIGIN]
        .map(|name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?")));
    let on_loopback = server.network.can_close() && caller.from.is_loopback();
    if !is_ours(host.unwrap_or_default(), origin, on_loopback, &server.origins) {
        return (StatusCode::FORBIDDEN, say!(language, "refused-other-site")).into_response();
    }
    // The cookie is all that holds a browser's studies and progress, so each visit keeps it from expiring.
    let cookie = (request.uri().path() == "/").then(|| caller::browser_cookie(request.headers())).flatten();
    let mut response = next.run(request).await;
    if let Some(cookie) = cookie {
        response.headers_mut().insert(header::SET_COOKIE, cookie);
    }
    response
}

/// Programs send no `Origin`. On loopback `Host` is checked too, or a site could point its own name at 127.0.0.1.
fn is_ours(host: &str, origin: Option<&str>, on_loopback: bool, named: &[String]) -> bool {
    let is_at =
        |origin: &str, host: &str| origin.split_once("://").is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host));
    let origin_fits =
        origin.is_none_or(|origin| is_at(origin, host) || named.iter().any(|ours| ours.eq_ignore_ascii_case(origin)));
    origin_fits && (!on_loopback || is_loopback(host) || named.iter().any(|ours| is_at(ours, host)))
}

fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

#[cfg(test)]
mod tests {
    use super::is_ours;

    #[test]
    fn only_our_own_page_and_programs_get_in() {
        let named = ["https://club.example".to_owned()];
        for (host, origin, on_loopback, is_let_in) in [
            ("127.0.0.1:7878", None, true, true),
            ("[::1]:7878", Some("http://[::1]:7878"), true, true),
            ("localhost:7878", Some("http://localhost:3000"), true, false),
            ("localhost:7878", Some("null"), true, false),
            ("other.example:7878", Some("http://other.example:7878"), true, false),
            ("127.0.0.1.other.example", None, true, false),
            ("school.example:7878", Some("http://school.example:7878"), false, true),
            ("school.example:7878", Some("http://other.example"), false, false),
            ("club.example", Some("https://club.example"), true, true),
            ("127.0.0.1:7878", Some("https://club.example"), true, true),
        ] {
            assert_eq!(is_ours(host, origin, on_loopback, &named), is_let_in, "{host} {origin:?}");
        }
    }
}
