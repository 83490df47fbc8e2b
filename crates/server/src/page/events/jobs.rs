//! Reading and changing events away from the threads that serve connections.

use std::sync::Arc;

use axum::http::StatusCode;
use serde::Deserialize;
use tabuleiro_championship::{
    Event, Fault, Table,
    view::{EventView, Reader},
};
use tabuleiro_host::store::Store;
use tabuleiro_words::Language;
use tokio::task::spawn_blocking;

use crate::page::{asker::Asker, complaint::Complaint, keys::game_key, site::Site};

/// The round that a page is showing, if not the last.
#[derive(Deserialize)]
pub(in crate::page) struct Shown {
    pub(in crate::page) round: Option<usize>,
}

fn complaint(fault: &Fault, language: Language) -> Complaint {
    let status = match fault {
        Fault::Club(error) => return Complaint::of_club(error, language),
        Fault::Store(_) => StatusCode::INTERNAL_SERVER_ERROR,
        Fault::NoSuchEvent => StatusCode::NOT_FOUND,
        Fault::Stale => StatusCode::CONFLICT,
        Fault::NotYours => StatusCode::FORBIDDEN,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    };
    Complaint(status, fault.explain(language))
}

/// A job on the page's connection to the store.
pub(in crate::page) async fn read<T: Send + 'static>(
    site: &Arc<Site>,
    Asker { language, .. }: Asker,
    job: impl FnOnce(&Site, &Store) -> Result<T, Fault> + Send + 'static,
) -> Result<T, Complaint> {
    let shared = Arc::clone(site);
    site.library.run(language, move |store| job(&shared, store).map_err(|fault| complaint(&fault, language))).await
}

/// A job that may wait for the director, or pair a round. It does not queue behind the pupils' pages.
pub(in crate::page) async fn direct<T: Send + 'static>(
    site: &Arc<Site>,
    Asker { language, .. }: Asker,
    job: impl FnOnce(&Site) -> Result<T, Fault> + Send + 'static,
) -> Result<T, Complaint> {
    let site = Arc::clone(site);
    let done = spawn_blocking(move || job(&site)).await.map_err(|_| Complaint::internal(language))?;
    done.map_err(|fault| complaint(&fault, language))
}

pub(in crate::page) fn as_reader<T>(site: &Site, asker: Asker, look: impl FnOnce(Reader<'_>) -> T) -> T {
    let key_of = &|table: Table| game_key(&site.secret, table.saved_game, &table.code.to_string());
    look(Reader { language: asker.language, is_teacher: asker.is_owner, member: asker.member, key_of })
}

pub(in crate::page) fn view(site: &Site, asker: Asker, event: &Event, round: Option<usize>) -> EventView {
    let bots = site.events.director.connected_bots(event.id);
    as_reader(site, asker, |reader| EventView::of(event, round, &bots, reader))
}
