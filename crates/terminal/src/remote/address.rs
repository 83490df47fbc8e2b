//! A server's address as people pass it on, and reaching its TCP port from that.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpStream, ToSocketAddrs},
    time::Duration,
};

use tabuleiro_words::values::Expected;

const USUAL_SOCKET_PORT: u16 = 7879;
const PATIENCE: Duration = Duration::from_secs(5);
/// The TCP port greets at once. A port that stays silent this long is taken for the page's.
const GREETING: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(super) host: String,
    port: u16,
    is_page: bool,
    /// The table that an invitation's link ends with.
    pub(crate) code: Option<String>,
}

impl Address {
    /// Reads `host`, `host:port`, `[::1]:port`, or a link to the page.
    pub fn parse(text: &str) -> Result<Address, Expected> {
        let page = text.strip_prefix("http://");
        let (place, path) = page.unwrap_or(text).split_once('/').unwrap_or((page.unwrap_or(text), ""));
        let is_bare_ipv6 = place.matches(':').count() > 1 && !place.contains("]:");
        let (host, port) = match place.rsplit_once(':').filter(|_| !is_bare_ipv6) {
            Some((host, port)) => (host, port.parse().ok()),
            None => (place, Some(if page.is_some() { 80 } else { USUAL_SOCKET_PORT })),
        };
        let host = host.trim_matches(['[', ']']).to_lowercase();
        let is_name = !host.is_empty() && host.chars().all(|c| c.is_alphanumeric() || ".-_:%".contains(c));
        let port = port.filter(|_| is_name).ok_or(Expected::Like("expected-address"))?;
        let code = path.rsplit(['/', '#', '=']).next().filter(|code| code.parse::<tabuleiro_host::Code>().is_ok());
        Ok(Address { host, port, is_page: page.is_some(), code: code.map(str::to_owned) })
    }

    /// A connection that has been greeted. An error of kind `InvalidData` means that something else answered.
    pub(super) fn dial(&self) -> io::Result<BufReader<TcpStream>> {
        let mut stream = self.open(self.port)?;
        if !self.is_page {
            stream.get_ref().set_read_timeout(Some(GREETING))?;
            match read_greeting(&mut stream) {
                Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {}
                greeted => return greeted.map(|()| stream),
            }
        }
        let mut stream = self.open(self.ask_for_socket_port(stream)?)?;
        read_greeting(&mut stream).map(|()| stream)
    }

    fn open(&self, port: u16) -> io::Result<BufReader<TcpStream>> {
        let mut opened = Err(io::ErrorKind::NotFound.into());
        for address in (self.host.as_str(), port).to_socket_addrs().map_err(|_| io::ErrorKind::NotFound)? {
            opened = opened.or_else(|_: io::Error| TcpStream::connect_timeout(&address, PATIENCE));
        }
        let stream = opened?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        Ok(BufReader::new(stream))
    }

    fn ask_for_socket_port(&self, mut page: BufReader<TcpStream>) -> io::Result<u16> {
        page.get_ref().set_read_timeout(Some(PATIENCE))?;
        page.get_mut().write_all(format!("GET /healthz HTTP/1.0\r\nHost: {self}\r\n\r\n").as_bytes())?;
        let answer = io::read_to_string(page.take(4096))?;
        let body =
            answer.split_once("\r\n\r\n").and_then(|(_, body)| serde_json::from_str::<serde_json::Value>(body).ok());
        body.and_then(|body| body["socket_port"].as_u64()?.try_into().ok()).ok_or(io::ErrorKind::InvalidData.into())
    }
}

fn read_greeting(stream: &mut BufReader<TcpStream>) -> io::Result<()> {
    let mut line = String::new();
    stream.take(1024).read_line(&mut line)?;
    if line.starts_with("Tabuleiro") { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.host.contains(':') {
            write!(f, "[{}]:{}", self.host, self.port)
        } else {
            write!(f, "{}:{}", self.host, self.port)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_as_people_pass_them_on() {
        let read = |text| Address::parse(text).ok().map(|address| (address.to_string(), address.code));
        assert_eq!(read("Localhost"), Some(("localhost:7879".into(), None)));
        assert_eq!(read("::1"), Some(("[::1]:7879".into(), None)));
        assert_eq!(read("[::1]:9"), Some(("[::1]:9".into(), None)));
        assert_eq!(read("http://127.0.0.1:7878/#K7QX2M"), Some(("127.0.0.1:7878".into(), Some("K7QX2M".into()))));
        for bad in ["", "host:port", "https://localhost/", "a b"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
