//! Accepts connections on both ports until the server is stopped.

use std::{
    collections::{HashMap, hash_map::Entry},
    io,
    net::IpAddr,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use axum::Router;
use socket2::{SockRef, TcpKeepalive};
use tabuleiro_files::on_stop_signal;
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{Server, address, caller::Ticket, http, limits, page::Site, ports::Ports, tcp};

/// How often an open server looks for networks that have come or gone.
const NETWORK_LOOK: Duration = Duration::from_secs(2);

/// Serves until Ctrl-C, SIGTERM or the owner stops it. `ready` runs once the signals are caught and both ports listen.
pub(crate) fn run(site: &Arc<Site>, ports: Ports, ready: impl FnOnce()) -> io::Result<()> {
    let server = &site.server;
    let signalled = Arc::downgrade(server);
    on_stop_signal(move || signalled.upgrade().iter().for_each(|server| server.stop()));
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        let routes = http::routes(Arc::clone(site));
        tracing::info!(http = %server.addresses.http, socket = %server.addresses.socket, "listening");
        ready();
        tokio::select! {
            failed = accept_on(Arc::clone(server), routes.clone(), ports) => failed?,
            () = follow_the_switch(server, &routes), if server.network.can_close() => {}
            () = server.closed() => {}
        }
        tracing::info!("shutting down");
        tokio::task::block_in_place(|| server.host.shut_down());
        let _ = timeout(limits::FAREWELL, server.room.acquire_many(server.max_connections as u32)).await;
        io::Result::Ok(())
    })?;
    runtime.shutdown_background();
    Ok(())
}

/// While the owner lets other devices in, listens on each of this computer's addresses, as they come and go.
async fn follow_the_switch(server: &Arc<Server>, routes: &Router) {
    let mut choice = server.network.choice.subscribe();
    // Dropping a set stops its task.
    let mut listening = HashMap::<IpAddr, JoinSet<_>>::new();
    loop {
        let wanted = if choice.borrow_and_update().open { address::interfaces() } else { Vec::new() };
        listening.retain(|ip, _| wanted.iter().any(|interface| interface.ip == *ip));
        let mut taken = Vec::new();
        for ip in wanted.into_iter().map(|interface| interface.ip) {
            let Entry::Vacant(place) = listening.entry(ip) else { continue };
            match server.addresses.bind_also(ip) {
                Ok(ports) => {
                    drop(place.insert(JoinSet::new()).spawn(accept_on(Arc::clone(server), routes.clone(), ports)))
                }
                Err(_) => taken.push(ip),
            }
        }
        server.network.taken.send_replace(taken);
        let _ = timeout(NETWORK_LOOK, choice.changed()).await;
    }
}

async fn accept_on(server: Arc<Server>, routes: Router, ports: Ports) -> io::Result<()> {
    let (http, socket) = (TcpListener::from_std(ports.http)?, TcpListener::from_std(ports.socket)?);
    tokio::join!(
        accept(&server, http, move |stream, from, ticket| http::serve(routes.clone(), stream, from, ticket)),
        accept(&server, socket, |stream, from, ticket| tcp::serve(Arc::clone(&server), stream, from, ticket)),
    );
    Ok(())
}

async fn accept<F>(server: &Arc<Server>, listener: TcpListener, serve: impl Fn(TcpStream, IpAddr, Ticket) -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                let _ = tune(&stream);
                let ticket = Arc::clone(&server.room).try_acquire_owned().ok();
                let counters = &server.counters;
                if ticket.is_some() { &counters.accepted } else { &counters.turned_away }
                    .fetch_add(1, Ordering::Relaxed);
                let (server, mut serving) = (Arc::clone(server), Box::pin(serve(stream, from.ip(), ticket)));
                tokio::spawn(async move { server.network.attend(from.ip(), None, serving.as_mut()).await });
            }
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Moves leave at once, and the system notices a peer that has vanished without closing.
fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    #[cfg(target_os = "linux")]
    SockRef::from(stream).set_tcp_user_timeout(Some(limits::SILENCE))?;
    SockRef::from(stream)
        .set_tcp_keepalive(&TcpKeepalive::new().with_time(limits::HEARTBEAT).with_interval(limits::HEARTBEAT / 3))
}
