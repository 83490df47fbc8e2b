//! A link to a server on another machine, which remembers its seat and reconnects by itself.

mod address;
mod connection;
mod seats;
mod whereabouts;

pub use address::Address;
pub(crate) use connection::Remote;
pub(crate) use seats::Seats;
