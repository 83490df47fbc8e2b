//! `/metrics`, in Prometheus's text format.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use axum::{extract::State, http::header, response::IntoResponse};

use crate::Server;

pub(crate) async fn page(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let host = server.host.metrics();
    let own = &server.counters;
    let read = |counter: &AtomicU64| counter.load(Ordering::Relaxed) as f64;
    let metrics = [
        ("connections", "Open connections.", (server.max_connections - server.room.available_permits()) as f64),
        ("tables", "Tables in memory.", read(&host.tables)),
        ("connections_accepted_total", "Connections let in.", read(&own.accepted)),
        ("connections_turned_away_total", "Connections refused by a full server.", read(&own.turned_away)),
        ("connections_dismissed_total", "Connections closed for breaking a limit.", read(&own.dismissed)),
        ("requests_total", "Requests passed to the host.", read(&own.requests)),
        ("refusals_total", "Requests that the host refused.", read(&host.refusals)),
        ("games_total", "Games created.", read(&host.games_started)),
        ("moves_total", "Moves saved.", read(&host.moves)),
        ("commits_total", "Transactions tried.", read(&host.commits)),
        ("commit_failures_total", "Transactions that the disk refused.", read(&host.failed_commits)),
        ("commit_seconds_total", "Time spent in transactions.", read(&host.commit_micros) / 1e6),
    ];
    let lines = metrics.map(|(name, help, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# HELP tabuleiro_{name} {help}\n# TYPE tabuleiro_{name} {kind}\ntabuleiro_{name} {value}\n")
    });
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], lines.concat())
}
