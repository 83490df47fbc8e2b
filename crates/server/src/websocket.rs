//! The WebSocket: the same objects as on the TCP port, one a message.

use std::{pin::pin, sync::Arc};

use axum::{
    Extension,
    extract::{
        State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    http::HeaderMap,
    response::Response,
};
use tabuleiro_club::table_name;
use tabuleiro_host::{
    Origin,
    protocol::{ErrorCode, Update},
};
use tokio::{
    sync::broadcast,
    time::{Instant, timeout},
};

use crate::{
    caller::{self, Caller},
    limits,
    page::{Site, door},
    peer::Peer,
};

pub(crate) async fn upgrade(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Arc<Caller>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let small = upgrade
        .max_message_size(limits::MESSAGE)
        .max_frame_size(limits::MESSAGE)
        .read_buffer_size(2048)
        .write_buffer_size(0);
    // The caller's ticket lasts as long as the socket.
    small.on_upgrade(move |socket| async move {
        let (member, name) = site.door.member(&headers).map(|member| (member.id, member.name)).unzip();
        let (browser, cookie) = (door::player(&headers, member), caller::browser(&headers));
        let origin = Origin { browser, cookie, member, address: None };
        let peer = Peer::new(Arc::clone(&site.server), caller.from, origin, false);
        // A member's connection ends with their session, and follows a change of name.
        let is_still_in = |peer: &mut Peer| {
            let same = member.and_then(|id| site.door.member(&headers).filter(|member| member.id == id));
            peer.member_name = same.map(|member| table_name(&member.name));
            peer.member_name.is_some() == member.is_some()
        };
        site.network.attend(caller.from, name, pin!(serve(peer, socket, site.changes.subscribe(), is_still_in))).await;
        drop(caller);
    })
}

async fn serve(
    mut peer: Peer,
    mut socket: WebSocket,
    mut changes: broadcast::Receiver<String>,
    is_still_in: impl Fn(&mut Peer) -> bool,
) {
    // When a ping went out that nothing has followed.
    let mut pinged_at = None;
    loop {
        let may_read = peer.may_read();
        let is_page = peer.is_page();
        tokio::select! {
            biased;
            update = peer.next_update() => {
                let Some(update) = update else { break };
                // A browser answers pings by itself, but only the heartbeat is visible to its page.
                if update == Update::Heartbeat {
                    let has_answered = pinged_at.get_or_insert_with(Instant::now).elapsed() < limits::SILENCE - limits::HEARTBEAT;
                    if !has_answered || !send(&mut socket, Message::Ping(Default::default())).await {
                        return;
                    }
                }
                if !send(&mut socket, Message::text(peer.write_json(&update))).await {
                    return;
                }
            }
            topic = changes.recv(), if is_page => {
                // A page that has missed news is cut off. It connects again, and then asks for everything.
                let Ok(topic) = topic else { break };
                let told = serde_json::json!({"type": "changed", "topic": topic});
                if !send(&mut socket, Message::text(told.to_string())).await {
                    return;
                }
            }
            message = async { may_read.await; socket.recv().await } => {
                pinged_at = None;
                match message {
                    Some(Ok(_)) if !is_still_in(&mut peer) => break,
                    Some(Ok(Message::Text(text))) => peer.read_json(text.as_bytes()),
                    Some(Ok(Message::Binary(bytes))) => peer.read_json(&bytes),
                    Some(Ok(_)) => peer.spend(1, 0),
                    // Either the message was too long, or the link is gone and nobody will read this.
                    Some(Err(_)) => peer.dismiss(ErrorCode::TooLong),
                    None => return,
                }
            }
        }
    }
    send(&mut socket, Message::Close(None)).await;
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(limits::SILENCE, socket.send(message)).await, Ok(Ok(())))
}
