//! What the page's routes share, besides the server itself.

use std::{ops::Deref, sync::Arc};

use tabuleiro_host::store::Store;

use super::{championships::Championships, door::Door, library::Library, ratings::follow_games, reviews::Reviews};
use crate::Server;

pub(crate) struct Site {
    pub(crate) server: Arc<Server>,
    pub(crate) door: Door,
    pub(super) events: Championships,
    pub(super) library: Library,
    pub(super) reviews: Reviews,
}

impl Site {
    /// Each part has its own connection to the store.
    pub(crate) fn new(server: Arc<Server>, [store, door, events, ratings]: [Store; 4]) -> Arc<Site> {
        follow_games(&server, ratings);
        let events = Championships::start(&server, events);
        Arc::new(Site { server, events, door: Door::new(door), library: Library::new(store), reviews: Reviews::new() })
    }
}

impl Deref for Site {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}
