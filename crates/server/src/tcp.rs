//! The TCP port. The first line shows whether the client is a program or a person.

use std::{net::IpAddr, sync::Arc};

use tabuleiro_console::{
    Console,
    front::{Look, Pieces, Place},
};
use tabuleiro_host::{
    Origin,
    protocol::{ErrorCode, Update},
};
use tabuleiro_words::say;
use tokio::{net::TcpStream, time::timeout};

use crate::{
    Server,
    caller::Ticket,
    limits,
    lines::{Heard, Lines},
    peer::Peer,
    telnet::{Telnet, Typed},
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
        first = timeout(limits::LOITERING, first_line(&mut lines)) => first.unwrap_or(Client::Gone),
        () = server.closed() => Client::Gone,
    };
    match first {
        Client::Gone => {}
        Client::Program(heard) => {
            serve_program(Peer::new(server, from, Origin::default(), false), &mut lines, heard).await
        }
        Client::Person(telnet, typed) => {
            Box::pin(serve_person(Peer::new(server, from, Origin::default(), true), &mut lines, telnet, typed)).await;
        }
    }
    lines.close().await;
}

/// Who has connected, with the first line that they sent.
enum Client {
    Program(Heard),
    Person(Telnet, Typed),
    Gone,
}

async fn first_line(lines: &mut Lines) -> Client {
    if lines.peek().await == Some(b'{') {
        return Client::Program(lines.read().await);
    }
    let mut telnet = Telnet::default();
    loop {
        let typed = lines.read_keys(&mut telnet).await;
        if !lines.write(&telnet.take_reply()).await {
            return Client::Gone;
        }
        return match typed {
            Typed::Unfinished => continue,
            Typed::End => Client::Gone,
            Typed::TooLong => Client::Program(Heard::TooLong),
            // Any web page can make a browser post to this port, and its body must not be taken for typing.
            Typed::Line(line) if line.trim_end().ends_with(" HTTP/1.1") => Client::Gone,
            Typed::Line(line) if json_part(line.as_bytes()).starts_with(b"{") => {
                Client::Program(Heard::Line(line.into()))
            }
            typed => Client::Person(telnet, typed),
        };
    }
}

fn json_part(line: &[u8]) -> &[u8] {
    line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii()
}

async fn write_json(lines: &mut Lines, update: &Update) -> bool {
    lines.write((update.to_json() + "\n").as_bytes()).await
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

async fn serve_person(mut peer: Peer, lines: &mut Lines, mut telnet: Telnet, first: Typed) {
    // Nothing is known about the terminal at the other end, so it gets what any can show.
    let look = Look { colour: false, pieces: Pieces::Letters, width: 80 };
    let mut console = Console::new(peer.language, look, Place::Server, true);
    let mut heard = Some(first);
    loop {
        match heard.take() {
            Some(Typed::Line(line)) => {
                peer.spend(limits::HEAVY_REQUEST, line.len());
                console.read(&line);
                peer.language = console.language();
            }
            Some(Typed::TooLong) => peer.dismiss(ErrorCode::TooLong),
            Some(Typed::End) => peer.close(),
            Some(Typed::Quit) => console.quit(),
            Some(Typed::Unfinished) | None => {}
        }
        for request in console.take_requests() {
            peer.send(request);
        }
        let mut output = telnet.take_reply();
        output.extend(console.take_output().replace('\n', "\r\n").bytes());
        if !lines.write(&output).await || console.has_quit() {
            return;
        }
        let may_read = peer.may_read();
        tokio::select! {
            biased;
            update = peer.next_update() => match update {
                Some(update) => console.hear(update),
                None => return,
            },
            next = async { may_read.await; lines.read_keys(&mut telnet).await }, if console.wants_line() => heard = Some(next),
        }
    }
}
