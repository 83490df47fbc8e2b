//! The bots that are connected, and the table that each has been taken to.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tabuleiro_host::{ClientId, Code, Organiser, Refusal, protocol::Update};

use crate::{
    entrant::{Entrant, Id, Kind},
    event::Event,
    round::TableStatus,
};

/// By event and entrant. It has a lock of its own, so that a page need not wait for a pairing to ask who is there.
#[derive(Default)]
pub(super) struct Bots(Mutex<HashMap<(i64, Id), Link>>);

struct Link {
    client: ClientId,
    table: Option<Code>,
}

/// The entrant who came with this name and token before.
pub(super) fn recognise<'a>(event: &'a Event, name: &str, hash: Option<&str>) -> Option<&'a Entrant> {
    event.entrants.iter().find(|entrant| {
        matches!(&entrant.kind, Kind::Bot { asked_for, token_hash, .. } if asked_for == name && token_hash.as_deref() == hash)
    })
}

impl Bots {
    fn links(&self) -> MutexGuard<'_, HashMap<(i64, Id), Link>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn connected(&self, event: i64) -> Vec<Id> {
        self.links().keys().filter(|(of, _)| *of == event).map(|&(_, entrant)| entrant).collect()
    }

    /// Gives the connection that it replaces.
    pub(super) fn connect(&self, event: i64, entrant: Id, client: ClientId) -> Option<ClientId> {
        self.links().insert((event, entrant), Link { client, table: None }).map(|old| old.client)
    }

    /// Gives the bot's event.
    pub(super) fn disconnect(&self, client: ClientId) -> Option<i64> {
        self.links().extract_if(|_, link| link.client == client).map(|((event, _), _)| event).last()
    }

    /// Takes each bot to its game, and sends away those who have none to come.
    pub(super) fn seat(&self, events: &[Event], host: &Organiser) {
        self.links().retain(|&(event, id), link| {
            let Some(event) = events.iter().find(|each| each.id == event) else {
                host.tell(link.client, Update::Left);
                return false;
            };
            let Ok(Entrant { kind: Kind::Bot { seat, .. }, .. }) = event.entrant(id) else {
                host.turn_away(link.client, Refusal::EntriesClosed);
                return false;
            };
            let own = event.games_due().into_iter().find(|(board, _)| board.players.contains(&id));
            let table = own.and_then(|(board, game)| board.games[game].table);
            let code = table.filter(|table| table.status == TableStatus::Playing).map(|table| table.code);
            if let Some(code) = code.filter(|&code| link.table != Some(code)) {
                host.seat(link.client, code, seat.clone());
            }
            link.table = code;
            true
        });
    }
}
