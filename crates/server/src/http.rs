//! The HTTP port and its routes.

use std::{net::IpAddr, sync::Arc};

use axum::{Router, middleware, routing::get};
use hyper::{Request, body::Incoming, server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpStream;

use crate::{
    caller::{Caller, Ticket},
    guard, health, limits, metrics,
    page::{self, Site},
    websocket,
};

pub(crate) fn routes(site: Arc<Site>) -> Router {
    let server = Arc::clone(&site.server);
    Router::new()
        .route("/ws", get(websocket::upgrade).with_state(Arc::clone(&site)))
        .route("/healthz", get(health::page))
        .route("/metrics", get(metrics::page))
        .merge(page::routes().with_state(site))
        .layer(middleware::from_fn_with_state(Arc::clone(&server), guard::check))
        .with_state(server)
}

/// Serves one connection. `axum::serve` would do, but it sets no limit on how long a client may take to speak.
pub(crate) async fn serve(routes: Router, stream: TcpStream, from: IpAddr, ticket: Ticket) {
    let is_welcome = ticket.is_some();
    let routes = TowerToHyperService::new(routes);
    let caller = Arc::new(Caller { from, ticket });
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&caller));
        routes.call(request)
    });
    let patience = if is_welcome { limits::HEARTBEAT } else { limits::FAREWELL };
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(patience).keep_alive(is_welcome).max_buf_size(limits::MESSAGE);
    let _ = builder.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
