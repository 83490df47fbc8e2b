//! What the host knows about a connection.

use std::{net::IpAddr, sync::Arc};

use crate::{Refusal, protocol::Update};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId(pub(crate) u64);

pub type Reply = Result<Update, Refusal>;

/// Called on the host's threads, so it must never wait.
pub(crate) type Listener = Arc<dyn Fn(Reply) + Send + Sync>;

/// How far a connection is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// Anyone on the network.
    Visitor,
    /// A browser with the owner's secret: it may open any saved game.
    Owner,
    /// This program's own terminal: it may also start a UCI engine by its path.
    Keyboard,
}

#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub trust: Trust,
    /// A person gets a short pause before the computer's reply. A program gets none.
    pub is_person: bool,
}

/// Where a connection comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub address: Option<IpAddr>,
    /// A random number that all the tabs of one browser share.
    pub browser: Option<u128>,
    /// The member of the club who has entered there.
    pub member: Option<i64>,
    /// The browser's own number, whoever has entered there.
    pub cookie: Option<u128>,
}
