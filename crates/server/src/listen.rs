//! Accepts connections on both ports until the server is stopped.

use std::{
    io,
    net::IpAddr,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use socket2::{SockRef, TcpKeepalive};
use tabuleiro_files::on_stop_signal;
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use crate::{Server, caller::Ticket, http, limits, page::Site, ports::Ports, tcp};

/// Serves until Ctrl-C or SIGTERM. `ready` runs once those are caught and both ports listen.
pub(crate) fn run(site: &Arc<Site>, ports: Ports, ready: impl FnOnce()) -> io::Result<()> {
    let server = &site.server;
    let closing = server.closing.clone();
    let tournament = server.tournament.clone();
    on_stop_signal(move || {
        // First, or the entrants whom we are about to cut off would lose their games.
        if let Some(tournament) = &tournament {
            tournament.stop();
        }
        closing.send_replace(true);
    });
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        let http = TcpListener::from_std(ports.http)?;
        let socket = TcpListener::from_std(ports.socket)?;
        let routes = http::routes(Arc::clone(site));
        tracing::info!(http = %server.addresses.http, socket = %server.addresses.socket, "listening");
        ready();
        tokio::select! {
            () = accept(server, http, |stream, from, ticket| http::serve(routes.clone(), stream, from, ticket)) => {}
            () = accept(server, socket, |stream, from, ticket| tcp::serve(Arc::clone(server), stream, from, ticket)) => {}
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

async fn accept<F>(server: &Server, listener: TcpListener, serve: impl Fn(TcpStream, IpAddr, Ticket) -> F)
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
                tokio::spawn(serve(stream, from.ip(), ticket));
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
