//! Taking the two ports, with a clear word when that fails.

use std::{
    io,
    net::{IpAddr, SocketAddr},
};

use socket2::{Domain, Socket, Type};
use tabuleiro_words::{Failure, Language, say};

/// Both ports, bound and not yet served.
pub(crate) struct Ports {
    pub(crate) http: std::net::TcpListener,
    pub(crate) socket: std::net::TcpListener,
    pub(crate) addresses: Addresses,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Addresses {
    pub(crate) http: SocketAddr,
    pub(crate) socket: SocketAddr,
}

impl Ports {
    pub(crate) fn bind(ip: IpAddr, http_port: u16, socket_port: u16, language: Language) -> Result<Ports, Failure> {
        let bind = |port, flag: &str| {
            listen(SocketAddr::new(ip, port)).map_err(|error| {
                let key = match error.kind() {
                    io::ErrorKind::AddrInUse => "serve-port-busy",
                    io::ErrorKind::AddrNotAvailable => "serve-foreign-address",
                    _ => "serve-cannot-listen",
                };
                let why = language.io_error(&error);
                Failure::Because(say!(
                    language,
                    key,
                    ip = ip.to_string(),
                    port = port.to_string(),
                    flag = flag,
                    why = why
                ))
            })
        };
        let (http, at) = bind(http_port, "--port")?;
        let (socket, socket_at) = bind(socket_port, "--socket-port")?;
        Ok(Ports { http, socket, addresses: Addresses { http: at, socket: socket_at } })
    }
}

impl Addresses {
    /// Takes the same two ports on another of this computer's addresses.
    pub(crate) fn bind_also(self, ip: IpAddr) -> io::Result<Ports> {
        let (http, at) = listen(SocketAddr::new(ip, self.http.port()))?;
        let (socket, socket_at) = listen(SocketAddr::new(ip, self.socket.port()))?;
        Ok(Ports { http, socket, addresses: Addresses { http: at, socket: socket_at } })
    }
}

fn listen(address: SocketAddr) -> io::Result<(std::net::TcpListener, SocketAddr)> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Lets a restart take the port at once. On Windows the same option would let two servers share it.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    socket.set_nonblocking(true)?;
    let listener = std::net::TcpListener::from(socket);
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}
