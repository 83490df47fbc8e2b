//! What the page's routes share, besides the server itself.

use std::{ops::Deref, sync::Arc};

use tabuleiro_host::store::Store;

use super::{door::Door, library::Library, reviews::Reviews};
use crate::Server;

pub(crate) struct Site {
    pub(crate) server: Arc<Server>,
    pub(crate) door: Door,
    pub(super) library: Library,
    pub(super) reviews: Reviews,
}

impl Site {
    pub(crate) fn new(server: Arc<Server>, store: Store, door: Store) -> Arc<Site> {
        Arc::new(Site { server, door: Door::new(door), library: Library::new(store), reviews: Reviews::new() })
    }
}

impl Deref for Site {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}
