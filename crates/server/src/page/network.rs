//! The owner's switch that lets other devices in.

use std::{net::SocketAddr, sync::Arc};

use axum::{Json, extract::State};
use serde::Serialize;
use ts_rs::TS;

use super::{asker::Teacher, complaint::Complaint, site::Site};
use crate::{limits, network::Choice};

#[derive(Serialize, TS)]
pub(super) struct NetworkStatus {
    open: bool,
    /// False for a server that was started for the network.
    can_close: bool,
    /// The one to show comes first.
    addresses: Vec<NetworkAddress>,
    /// Whether another program has the port on some network.
    is_port_taken: bool,
    device_count: usize,
    /// The members on each device, or else its address.
    devices: Vec<String>,
}

#[derive(Serialize, TS)]
pub(super) struct NetworkAddress {
    interface: String,
    address: String,
}

pub(super) async fn status(State(site): State<Arc<Site>>, _: Teacher) -> Json<NetworkStatus> {
    let (network, port) = (&site.network, site.addresses.http.port());
    let interfaces = network.interfaces();
    let mut devices = network.devices();
    // The owner's own browser proves nothing about the network.
    devices.retain(|ip, _| interfaces.iter().all(|interface| interface.ip != *ip));
    let addresses = interfaces.into_iter().map(|interface| NetworkAddress {
        address: SocketAddr::new(interface.ip, port).to_string(),
        interface: interface.name,
    });
    Json(NetworkStatus {
        open: network.is_open(),
        can_close: network.can_close(),
        addresses: addresses.collect(),
        is_port_taken: !network.taken.borrow().is_empty(),
        device_count: devices.len(),
        devices: (devices.into_iter().take(limits::DEVICES_LISTED))
            .map(|(ip, members)| if members.is_empty() { ip.to_string() } else { Vec::from_iter(members).join(", ") })
            .collect(),
    })
}

pub(super) async fn choose(
    State(site): State<Arc<Site>>,
    teacher: Teacher,
    Json(mut choice): Json<Choice>,
) -> Result<Json<NetworkStatus>, Complaint> {
    choice.interface = choice.interface.or_else(|| site.network.choice.borrow().interface.clone());
    let chosen = tokio::task::block_in_place(|| site.network.choose(choice));
    chosen.map_err(|error| Complaint::of_store(&error.into(), teacher.0.language))?;
    Ok(status(State(site), teacher).await)
}
