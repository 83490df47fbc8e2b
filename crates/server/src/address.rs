//! The addresses at which other people can reach this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::{QrCode, render::unicode::Dense1x2};

/// Interfaces of containers, virtual machines and tunnels, which a phone in the room cannot reach.
const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "vethernet", "tun", "utun"];

/// Where a server bound to `ip` can be reached, the likeliest first. Never empty.
///
/// The interfaces are listed, not found by asking for a route: a classroom's network may have no gateway.
pub(crate) fn reachable(ip: IpAddr) -> Vec<IpAddr> {
    if !ip.is_unspecified() {
        return vec![ip];
    }
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => Some((interface.name, ip)),
            IpAddr::V6(_) => None,
        });
    likeliest_first(interfaces.collect())
}

fn likeliest_first(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<IpAddr> {
    interfaces.retain(|(_, ip)| !ip.is_loopback());
    let is_virtual = |name: &str| VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
    interfaces.sort_by_key(|(name, ip)| (is_virtual(name), ip.is_link_local(), !ip.is_private()));
    let found: Vec<_> = interfaces.into_iter().map(|(_, ip)| ip.into()).collect();
    if found.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { found }
}

pub(crate) fn page_url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

/// A QR code in block characters. With colour it is black on white; without, it suits a dark terminal.
pub(crate) fn qr_code(text: &str) -> String {
    let style = anstyle::Ansi256Color(231).on(anstyle::Ansi256Color(16));
    let draw = |code: QrCode| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    QrCode::new(text).map(draw).unwrap_or_default().lines().map(|line| format!("{style}{line}{style:#}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rooms_network_comes_before_virtual_ones() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("eth0", [169, 254, 1, 2]),
            ("wlan0", [192, 168, 0, 9]),
        ];
        let order = likeliest_first(interfaces.map(|(name, ip)| (name.to_owned(), ip.into())).into());
        assert_eq!(order, [[192, 168, 0, 9], [169, 254, 1, 2], [172, 17, 0, 1]].map(IpAddr::from));
    }
}
