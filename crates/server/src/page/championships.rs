//! The director of the club's tournaments, and how pages hear from it.

use std::sync::Arc;

use tabuleiro_championship::{Director, News, view::Reasons};
use tabuleiro_host::store::Store;

use crate::Server;

pub(super) struct Championships {
    pub(super) director: Arc<Director>,
    pub(super) reasons: Reasons,
}

impl Championships {
    pub(super) fn start(server: &Server, store: Store) -> Championships {
        let changes = server.changes.clone();
        let tell = move |news| {
            let _ = changes.send(match news {
                News::Event(id) => format!("event/{id}"),
                News::Tables => "event-tables".to_owned(),
                News::Ratings => "club".to_owned(),
            });
        };
        // An arena has the host to itself, and may run beside the club's own server.
        let host = server.tournament.is_none().then_some(&server.host);
        Championships { director: Director::start(store, host, tell), reasons: Reasons::default() }
    }
}
