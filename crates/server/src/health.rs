//! `/healthz`: whether a move could be played and saved now.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Json, extract::State, http::StatusCode};
use serde::Serialize;
use tabuleiro_words::say;
use tokio::{sync::oneshot, time::timeout};

use crate::Server;

/// Each check writes to the disk, so its answer is given again for this long.
const FRESH: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Serialize)]
pub(crate) struct Health {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    version: &'static str,
    /// For `tabuleiro join`, since people pass the page's address around.
    socket_port: u16,
}

pub(crate) async fn page(State(server): State<Arc<Server>>) -> (StatusCode, Json<Health>) {
    let mut last = server.health.lock().await;
    let found = match &*last {
        Some((at, found)) if at.elapsed() < FRESH => found.clone(),
        _ => {
            let found = check(&server).await;
            last.insert((Instant::now(), found)).1.clone()
        }
    };
    let (code, status) =
        if found.is_ok() { (StatusCode::OK, "ok") } else { (StatusCode::SERVICE_UNAVAILABLE, "failing") };
    let socket_port = server.addresses.socket.port();
    (code, Json(Health { status, message: found.err(), version: env!("CARGO_PKG_VERSION"), socket_port }))
}

async fn check(server: &Server) -> Result<(), String> {
    let language = server.context.language;
    let (tell, told) = oneshot::channel();
    server.host.check_health(move |found| drop(tell.send(found)));
    match timeout(PATIENCE, told).await {
        Ok(Ok(found)) => found.map_err(|error| language.store_error(&error)),
        _ => Err(say!(language, "health-no-answer")),
    }
}
