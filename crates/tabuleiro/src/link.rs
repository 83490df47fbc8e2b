//! A front end's line to a host, which may be in this process or across a network.

use tabuleiro_host::{
    Client, Connection, Host, Reply, Trust,
    protocol::{Request, Update},
};

use crate::words::Language;

/// Hears every update, on another thread.
pub(crate) type Listener = Box<dyn Fn(Update) + Send + Sync>;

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

/// Puts a refusal into words, so that local and remote front ends hear the same thing.
pub(crate) fn into_update(reply: Reply, language: Language) -> Update {
    reply.unwrap_or_else(|refusal| Update::Error {
        error: refusal.code().to_owned(),
        message: language.refusal(&refusal),
    })
}
