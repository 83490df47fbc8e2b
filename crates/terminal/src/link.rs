//! A front end's line to a host, which may be in this process or across a network.

use tabuleiro_host::{
    Client, Connection, Host, Trust,
    protocol::{Listener, Request},
};
use tabuleiro_words::{Language, into_update};

pub(crate) trait Link {
    fn send(&self, request: Request);
}

impl Link for Connection {
    fn send(&self, request: Request) {
        Connection::send(self, request);
    }
}

/// Connects this program's own terminal to its own host.
pub(crate) fn at_keyboard(host: &Host, language: Language, is_person: bool, listener: Listener) -> Box<dyn Link> {
    let client = Client { trust: Trust::Keyboard, is_person };
    Box::new(host.connect(client, move |reply| listener(into_update(reply, language))))
}
