//! Lines over TCP, with a limit on their length and on how long a write may take.

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::timeout,
};

use crate::{
    limits,
    telnet::{Telnet, Typed},
};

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

    /// The next byte, which stays unread. Returns `None` at the end.
    pub(crate) async fn peek(&mut self) -> Option<u8> {
        self.stream.fill_buf().await.ok()?.first().copied()
    }

    /// Reads a person's keys, up to the end of a line or of what has arrived. Safe to cancel.
    pub(crate) async fn read_keys(&mut self, telnet: &mut Telnet) -> Typed {
        let bytes = self.stream.fill_buf().await.unwrap_or_default();
        let (used, typed) = telnet.read(bytes);
        self.stream.consume(used);
        typed
    }

    /// Whether the peer took the bytes.
    pub(crate) async fn write(&mut self, bytes: &[u8]) -> bool {
        matches!(timeout(limits::SILENCE, self.stream.write_all(bytes)).await, Ok(Ok(())))
    }

    /// Closing with unread input resets the connection, and the peer could lose the last message.
    pub(crate) async fn close(mut self) {
        let _ = self.stream.shutdown().await;
        let _ = timeout(limits::FAREWELL / 2, tokio::io::copy_buf(&mut self.stream, &mut tokio::io::sink())).await;
    }
}
