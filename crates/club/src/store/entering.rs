//! Cards, the browsers in which members have entered, and the club's tablets.

use rusqlite::{Row, params};
use tabuleiro_host::Token;

use super::{
    Club,
    members::{MEMBER, member},
    now,
};
use crate::{
    card::{self, Card},
    error::ClubError,
    member::Member,
    rating::DAY,
};

/// A tablet forgets its pupil before the next day's class. A pupil's own device remembers for a term.
const SHARED_SESSION: i64 = DAY / 3;
const OWN_SESSION: i64 = 120 * DAY;
const SESSIONS_EACH: i64 = 10;
const TABLET_CODE_LIFE: i64 = 15 * 60 * 1000;

impl Club<'_> {
    pub fn card(self, id: i64) -> Result<Card, ClubError> {
        let read =
            |row: &Row<'_>| Ok(Card { code: row.get(0)?, pictures: card::pictures_of(&row.get::<_, String>(1)?) });
        self.one("SELECT card, pictures FROM members WHERE id = ? AND card IS NOT NULL", [id], read)?
            .ok_or(ClubError::NoSuchMember)
    }

    /// Gives a new short code, new pictures or both, and sends the member out of every browser.
    pub fn reset_card(self, id: i64, code: bool, pictures: bool) -> Result<(), ClubError> {
        let old = self.card(id)?;
        let code = code.then(|| self.unused_code()).transpose()?;
        let others = std::iter::repeat_with(card::random_pictures).find(|new| card::pictures_of(new) != old.pictures);
        self.run(
            "UPDATE members SET card = coalesce(?, card), pictures = coalesce(?, pictures), version = version + 1
             WHERE id = ?",
            params![code, others.filter(|_| pictures), id],
        )?;
        self.run("DELETE FROM sessions WHERE member = ?", [id]).map(drop)
    }

    pub(super) fn unused_code(self) -> Result<String, ClubError> {
        loop {
            let code = card::random_code();
            if self.one("SELECT 1 FROM members WHERE card = ?", [&code], |_| Ok(()))?.is_none() {
                return Ok(code);
            }
        }
    }

    /// The member whose card has this code, unless they are archived.
    pub fn holder_of(self, code: &str) -> Result<Option<i64>, ClubError> {
        self.one("SELECT id FROM members WHERE card = ? AND NOT archived", [card::typed_code(code)], |row| row.get(0))
    }

    /// Gives the secret that the member's browser shows from now on.
    pub fn enter(self, id: i64, is_shared: bool) -> Result<Token, ClubError> {
        if self.run("UPDATE members SET last_entered = ? WHERE id = ? AND NOT archived", [now(), id])? == 0 {
            return Err(ClubError::NoSuchMember);
        }
        self.run(
            "DELETE FROM sessions WHERE hash IN
             (SELECT hash FROM sessions WHERE member = ? ORDER BY expires DESC LIMIT -1 OFFSET ?)",
            [id, SESSIONS_EACH - 1],
        )?;
        let (token, expires) = (Token::random(), now() + if is_shared { SHARED_SESSION } else { OWN_SESSION });
        self.run("INSERT INTO sessions (hash, member, expires) VALUES (?, ?, ?)", params![token.hash(), id, expires])?;
        Ok(token)
    }

    pub fn leave(self, session: &Token) -> Result<(), ClubError> {
        self.run("DELETE FROM sessions WHERE hash = ?", [session.hash()]).map(drop)
    }

    pub fn entered(self, session: &Token) -> Result<Option<Member>, ClubError> {
        let sql = format!(
            "SELECT {MEMBER} FROM sessions JOIN members ON id = member WHERE hash = ? AND expires > ? AND NOT archived"
        );
        self.one(&sql, params![session.hash(), now()], member)
    }

    /// A code that makes any device a club's tablet for the next quarter of an hour.
    pub fn tablet_code(self) -> Result<String, ClubError> {
        self.found()?;
        let sql = "UPDATE club SET tablet_code = iif(tablet_code_expires > ?1, tablet_code, ?2),
                   tablet_code_expires = ?1 + ?3 RETURNING tablet_code";
        let code = self.one(sql, params![now(), self.unused_code()?, TABLET_CODE_LIFE], |row| row.get(0))?;
        Ok(code.unwrap_or_default())
    }

    pub fn is_tablet_code(self, code: &str) -> Result<bool, ClubError> {
        let sql = "SELECT 1 FROM club WHERE tablet_code = ? AND tablet_code_expires > ?";
        Ok(self.one(sql, params![card::typed_code(code), now()], |_| Ok(()))?.is_some())
    }

    /// Gives the secret that lets a device show the members' names.
    pub fn add_tablet(self) -> Result<Token, ClubError> {
        let token = Token::random();
        self.run("INSERT INTO tablets (hash) VALUES (?)", [token.hash()])?;
        Ok(token)
    }

    pub fn is_tablet(self, token: &Token) -> Result<bool, ClubError> {
        Ok(self.one("SELECT 1 FROM tablets WHERE hash = ?", [token.hash()], |_| Ok(()))?.is_some())
    }

    pub fn tablets(self) -> Result<u32, ClubError> {
        Ok(self.one("SELECT count(*) FROM tablets", [], |row| row.get(0))?.unwrap_or(0))
    }

    /// For when one is lost. Everyone has to enter again, since someone may have entered on it.
    pub fn forget_tablets(self) -> Result<(), ClubError> {
        let sql = "DELETE FROM tablets; DELETE FROM sessions;
                   UPDATE club SET tablet_code = NULL, tablet_code_expires = NULL";
        Ok(self.0.execute_batch(sql)?)
    }
}
