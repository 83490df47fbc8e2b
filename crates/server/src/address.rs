//! The addresses at which other people can reach this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::{QrCode, render::unicode::Dense1x2};

/// How the interfaces of containers, virtual machines and tunnels begin. A phone in the room cannot reach them.
const VIRTUAL: [&str; 15] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vboxnet",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zerotier",
    "hamachi",
];
/// VirtualBox's own network. On Windows its adapter has an ordinary name, such as "Ethernet 2".
const VIRTUALBOX: [u8; 3] = [192, 168, 56];

#[derive(Clone, Debug)]
pub(crate) struct Interface {
    pub(crate) name: String,
    pub(crate) ip: IpAddr,
}

/// This computer's IPv4 addresses on networks that are up, the likeliest to be the room's first.
///
/// They are listed, not found by asking for a route: a classroom's network may have no gateway.
pub(crate) fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = all.filter(if_addrs::Interface::is_oper_up);
    let with_ipv4 = up.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name, ip)),
        IpAddr::V6(_) => None,
    });
    likeliest_first(with_ipv4.collect())
}

fn likeliest_first(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<Interface> {
    interfaces.retain(|(_, ip)| !ip.is_loopback());
    interfaces.sort_by_key(|(name, ip)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix)) || ip.octets().starts_with(&VIRTUALBOX);
        // A router keeps the first address, so a computer that has it has probably made that network up.
        let is_own_network = ip.octets()[3] == 1;
        let is_wireless = name.starts_with("wl") || name.starts_with("wi");
        (is_virtual, ip.is_link_local(), !ip.is_private(), is_own_network, !is_wireless)
    });
    interfaces.into_iter().map(|(name, ip)| Interface { name, ip: ip.into() }).collect()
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
            ("Ethernet 2", [192, 168, 56, 1]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("eth0", [169, 254, 1, 2]),
            ("Local Area Connection* 2", [192, 168, 137, 1]),
            ("Ethernet", [10, 0, 0, 14]),
            ("Wi-Fi", [192, 168, 0, 9]),
        ];
        let order = likeliest_first(interfaces.map(|(name, ip)| (name.to_owned(), ip.into())).into());
        let names: Vec<_> = order.into_iter().map(|interface| interface.name).collect();
        assert_eq!(names[..4], ["Wi-Fi", "Ethernet", "Local Area Connection* 2", "eth0"]);
        assert_eq!(names.len(), 7);
    }
}
