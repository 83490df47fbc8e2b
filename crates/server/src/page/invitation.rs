//! What an invitation to a table needs: the page's address on the network, and a QR code.

use std::{collections::HashMap, sync::Arc};

use axum::{
    Json,
    extract::{Query, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use qrcode::{QrCode, render::svg};
use serde::Serialize;
use ts_rs::TS;

use super::site::Site;
use crate::{address, limits};

#[derive(Serialize, TS)]
pub(super) struct SharedAddress {
    /// `None` when no other device can reach the page.
    url: Option<String>,
    /// Whether the server listens on this computer only.
    loopback: bool,
}

/// Where a friend can reach this server, for a page that was itself opened on loopback.
pub(super) async fn address(State(server): State<Arc<Site>>) -> Json<SharedAddress> {
    let on_network = server.network.interfaces().first().map(|interface| interface.ip);
    let named = server.origins.first().map(|origin| format!("{origin}/"));
    let url = named.or(on_network.map(|ip| address::page_url(ip, server.addresses.http.port())));
    Json(SharedAddress { url, loopback: !server.network.is_open() })
}

pub(super) async fn qr_code(Query(query): Query<HashMap<String, String>>) -> Result<impl IntoResponse, StatusCode> {
    let link = query.get("link").filter(|link| link.len() <= limits::LINK);
    let code = link.and_then(|link| QrCode::new(link).ok()).ok_or(StatusCode::BAD_REQUEST)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color<'_>>().build()))
}
