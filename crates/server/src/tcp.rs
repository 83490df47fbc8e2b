//! The TCP port. The first line shows whether the client is a program or a person.

use std::{net::IpAddr, sync::Arc};

use tabuleiro_console::{
    Console,
    front::{Look, Pieces, Place},
};
use tabuleiro_host::protocol::{ErrorCode, Update};
use tabuleiro_words::say;
use tokio::{net::TcpStream, time::timeout};

use super::{
    Server, Ticket, limits,
    lines::{Heard, Lines, without_telnet},
    peer::Peer,
};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) async fn serve(server: Arc<Server>, stream: TcpStream, from: IpAddr, ticket: Ticket) {
    let mut lines = Lines::new(stream);
    let language = server.context.language;
    let greeting = say!(language, "server-greeting", version = env!("CARGO_PKG_VERSION"));
    lines.write(format!("{greeting}\r\n").as_bytes()).await;
    if ticket.is_none() {
        write_json(
            &mut lines,
            &Update::Error { error: ErrorCode::ServerFull, message: say!(language, "refused-server-full") },
        )
        .await;
        return lines.close().await;
    }
    let first = tokio::select! {
        heard = timeout(limits::LOITERING, lines.read()) => heard.unwrap_or(Heard::End),
        () = server.closed() => Heard::End,
    };
    match first {
        Heard::End => {}
        // Any web page can make a browser post to this port, and its body must not be taken for typing.
        Heard::Line(line) if line.trim_ascii_end().ends_with(b" HTTP/1.1") => {}
        Heard::Line(line) if !json_part(&line).starts_with(b"{") => {
            Box::pin(serve_person(Peer::new(server, from, true), &mut lines, Heard::Line(line))).await;
        }
        first => serve_program(Peer::new(server, from, false), &mut lines, first).await,
    }
    lines.close().await;
}

fn json_part(line: &[u8]) -> &[u8] {
    line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii()
}

async fn write_json(lines: &mut Lines, update: &Update) -> bool {
    let mut line = Vec::with_capacity(2048);
    tabuleiro_files::lines::write_json(&mut line, update).is_ok() && lines.write(&line).await
}

async fn serve_program(mut peer: Peer, lines: &mut Lines, first: Heard) {
    let mut heard = Some(first);
    loop {
        match heard.take() {
            Some(Heard::Line(line)) if json_part(&line).is_empty() => peer.spend(1, line.len()),
            Some(Heard::Line(line)) => peer.read_json(json_part(&line)),
            Some(Heard::TooLong) => peer.dismiss(ErrorCode::TooLong),
            Some(Heard::End) => peer.close(),
            None => {}
        }
        let may_read = peer.may_read();
        tokio::select! {
            biased;
            update = peer.next_update() => match update {
                Some(update) if write_json(lines, &update).await => {}
                _ => return,
            },
            next = async { may_read.await; lines.read().await } => heard = Some(next),
        }
    }
}

async fn serve_person(mut peer: Peer, lines: &mut Lines, first: Heard) {
    // Nothing is known about the terminal at the other end, so it gets what any can show.
    let look = Look { colour: false, pieces: Pieces::Letters, width: 80 };
    let mut console = Console::new(peer.language, look, Place::Server, true);
    let mut heard = Some(first);
    loop {
        match heard.take() {
            Some(Heard::Line(line)) => {
                peer.spend(limits::HEAVY_REQUEST, line.len());
                match without_telnet(&line) {
                    Some(text) => console.read(&text),
                    None => console.quit(),
                }
                peer.language = console.language();
            }
            Some(Heard::TooLong) => peer.dismiss(ErrorCode::TooLong),
            Some(Heard::End) => peer.close(),
            None => {}
        }
        for request in console.take_requests() {
            peer.send(request);
        }
        if !lines.write(console.take_output().replace('\n', "\r\n").as_bytes()).await || console.has_quit() {
            return;
        }
        let may_read = peer.may_read();
        tokio::select! {
            biased;
            update = peer.next_update() => match update {
                Some(update) => console.hear(update),
                None => return,
            },
            next = async { may_read.await; lines.read().await }, if console.wants_line() => heard = Some(next),
        }
    }
}
