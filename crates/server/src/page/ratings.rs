//! Puts rated friendly games into the members' ratings as they end.

use std::sync::{Arc, Weak, mpsc};

use tabuleiro_club::{Club, ClubError};
use tabuleiro_host::{fixture::Report, store::Store};

use crate::Server;

/// Rates each rated game as it ends, and first those that ended just before a crash. `store` is for this alone.
pub(super) fn follow_games(server: &Arc<Server>, store: Store) {
    let (tell, ended) = mpsc::channel();
    server.host.organise(move |report| match report {
        Report::Result(result) if result.fixture.is_none() => tell.send(result.id).unwrap_or(()),
        _ => {}
    });
    let server = Arc::downgrade(server);
    std::thread::spawn(move || {
        let mut is_behind = rate(&store, None, &server).is_err();
        for id in ended {
            is_behind = rate(&store, Some(id).filter(|_| !is_behind), &server).is_err();
        }
    });
}

fn rate(store: &Store, game: Option<i64>, server: &Weak<Server>) -> Result<(), ClubError> {
    let club = Club::new(store.db());
    // Most games are not rated, and must not cost a turn at the write lock.
    if club.unrecorded(game)?.is_empty() {
        return Ok(());
    }
    let transaction = store.begin()?;
    club.record_all(club.unrecorded(game)?)?;
    transaction.commit()?;
    server.upgrade().inspect(|server| server.changed("club"));
    Ok(())
}
