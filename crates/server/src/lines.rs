//! Lines over TCP, with a limit on their length and on how long a write may take.

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::timeout,
};

use super::limits;

pub(crate) enum Heard {
    Line(Vec<u8>),
    TooLong,
    End,
}

pub(crate) struct Lines {
    stream: BufReader<TcpStream>,
    partial: Vec<u8>,
}

impl Lines {
    pub(crate) fn new(stream: TcpStream) -> Lines {
        // Requests are short, and there may be thousands of these buffers.
        Lines { stream: BufReader::with_capacity(1024, stream), partial: Vec::new() }
    }

    /// Safe to cancel: what has been read so far is kept.
    pub(crate) async fn read(&mut self) -> Heard {
        let room = (limits::MESSAGE + 1).saturating_sub(self.partial.len()) as u64;
        match (&mut self.stream).take(room).read_until(b'\n', &mut self.partial).await {
            Ok(_) if self.partial.len() > limits::MESSAGE && !self.partial.ends_with(b"\n") => Heard::TooLong,
            Ok(_) if !self.partial.is_empty() => Heard::Line(std::mem::take(&mut self.partial)),
            _ => Heard::End,
        }
    }

    /// Whether the peer took the bytes.
    pub(crate) async fn write(&mut self, bytes: &[u8]) -> bool {
        matches!(timeout(limits::SILENCE, self.stream.write_all(bytes)).await, Ok(Ok(())))
    }

    /// Closing with unread input resets the connection, and the peer could lose our last words.
    pub(crate) async fn close(mut self) {
        let _ = self.stream.shutdown().await;
        let _ = timeout(limits::FAREWELL / 2, tokio::io::copy_buf(&mut self.stream, &mut tokio::io::sink())).await;
    }
}

/// What a person typed, without the commands that telnet mixes in. `None` is telnet's Ctrl-C.
pub(crate) fn without_telnet(line: &[u8]) -> Option<String> {
    const COMMAND: u8 = 255;
    const INTERRUPT: u8 = 244;
    const BEGIN_OPTIONS: u8 = 250;
    const END_OPTIONS: u8 = 240;
    let mut bytes = line.iter().copied();
    let mut text = Vec::new();
    while let Some(byte) = bytes.next() {
        match (byte == COMMAND).then(|| bytes.next()).flatten() {
            Some(INTERRUPT) => return None,
            Some(BEGIN_OPTIONS) => drop(bytes.find(|&byte| byte == END_OPTIONS)),
            // WILL, WON'T, DO and DON'T each name one option.
            Some(251..=254) => drop(bytes.next()),
            Some(_) | None if byte == COMMAND || byte == 0 => {}
            _ => text.push(byte),
        }
    }
    Some(String::from_utf8_lossy(&text).into_owned())
}
