//! Who has entered the club in a browser, told by its cookies.

use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;
use tabuleiro_club::{Club, Member};
use tabuleiro_host::{Token, store::Store};

use super::lockout::Lockout;
use crate::caller;

pub(super) const SESSION_COOKIE: &str = "tabuleiro-member";
pub(super) const TABLET_COOKIE: &str = "tabuleiro-tablet";

pub(crate) struct Door {
    /// A connection that only reads, so that no request waits behind an import to be recognised.
    store: Mutex<Store>,
    lockout: Mutex<Lockout>,
    /// Where the tries of addresses that guess a lot wait their turn.
    pub(super) queue: tokio::sync::Mutex<()>,
}

impl Door {
    pub(super) fn new(store: Store) -> Door {
        Door { store: Mutex::new(store), lockout: Mutex::default(), queue: Default::default() }
    }

    pub(super) fn lockout(&self) -> MutexGuard<'_, Lockout> {
        self.lockout.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn member(&self, headers: &HeaderMap) -> Option<Member> {
        let session = Token::new(caller::cookie(headers, SESSION_COOKIE)?);
        self.read(|club| club.entered(&session)).ok()?
    }

    /// The secret of a club's tablet, if the request comes from one.
    pub(super) fn tablet(&self, headers: &HeaderMap) -> Option<Token> {
        let token = Token::new(caller::cookie(headers, TABLET_COOKIE)?);
        self.read(|club| club.is_tablet(&token)).ok()?.then_some(token)
    }

    /// For a lookup that takes microseconds.
    pub(super) fn read<T>(&self, lookup: impl FnOnce(Club<'_>) -> T) -> T {
        lookup(Club::new(self.store.lock().unwrap_or_else(PoisonError::into_inner).db()))
    }
}

/// Whom the ban on the computer's help follows: a member on any device, or else a browser. So the next pupil at a
/// tablet is not held back by the last one's game.
pub(crate) fn player(headers: &HeaderMap, member: Option<i64>) -> Option<u128> {
    member.map(|id| id as u128).or_else(|| caller::browser(headers).map(|browser| browser | 1 << 127))
}
