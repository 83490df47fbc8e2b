//! The server: one host behind an HTTP port, for the page and the WebSocket, and a plain TCP port.

mod address;
mod browse;
mod caller;
mod guard;
mod guesses;
mod health;
mod http;
mod invitation;
mod launch;
mod limits;
mod lines;
mod listen;
mod metrics;
mod network;
mod owner;
mod page;
mod peer;
mod ports;
mod state;
mod tcp;
mod telnet;
mod websocket;

pub use browse::browse;
pub use launch::{Options, PORT, SOCKET_PORT, serve, serve_arena};
use state::Server;
