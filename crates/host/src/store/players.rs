//! Changing players' names in saved games. All of it runs inside the caller's transaction.

use rusqlite::params;
use tabuleiro_rules::Game;

use super::{Store, StoreError, library::fingerprint};
use crate::Code;

const SIDES: [&str; 2] = ["first", "second"];

impl Store {
    /// Gives a member's seats a new name. So it does to the people called one of `aliases` in games that point to no
    /// member, such as those at one screen or imported.
    pub fn rename_player(&self, member: i64, aliases: &[String], name: &str) -> Result<(), StoreError> {
        for (index, side) in SIDES.into_iter().enumerate() {
            let aliased = format!(
                "OR {side}_member IS NULL AND {side}_computer IS NULL AND {side}_name IN (SELECT value FROM json_each(?2))"
            );
            // Without aliases, an index finds the games.
            let aliased = if aliases.is_empty() { "AND ?2 NOT NULL" } else { &aliased };
            let sql = format!("SELECT id, game, {side}_name, pgn FROM games WHERE {side}_member = ?1 {aliased}");
            let mut query = self.db.prepare(&sql)?;
            let rows = query.query_map(params![member, serde_json::to_string(aliases)?], |row| row.try_into())?;
            for (id, game, old, pgn) in
                rows.collect::<Result<Vec<(i64, String, Option<String>, Option<String>)>, _>>()?
            {
                let game: Game = game.parse().or(Err(StoreError::Damaged))?;
                let pgn = pgn.zip(old).map(|(pgn, old)| pgn.replace(&tag_value(&old), &tag_value(name)));
                // Two games that differed only in this name cannot share a fingerprint.
                let free = |mut pgn: String| {
                    while self.find_imported(&pgn)?.is_some_and(|other| other != id) {
                        pgn.push('\n');
                    }
                    Ok::<_, StoreError>(pgn)
                };
                let pgn = pgn.map(free).transpose()?;
                let sql = format!("UPDATE games SET {side}_name = ?, pgn = ?, fingerprint = ? WHERE id = ?");
                self.db.prepare_cached(&sql)?.execute(params![name, pgn, pgn.as_deref().map(fingerprint), id])?;
                let mut seats = self.db.prepare_cached(
                    "UPDATE events SET event = json_replace(event, '$.occupant.person.name', ?)
                     WHERE game = ? AND event ->> 'event' = 'seated' AND event ->> 'side' = ?",
                )?;
                seats.execute(params![name, id, game.sides()[index].code()])?;
            }
        }
        Ok(())
    }

    /// The tables of a member's games that some host has in memory, with the names as they were.
    pub fn tables_of(&self, member: i64) -> Result<Vec<Code>, StoreError> {
        let sql = "SELECT code FROM games WHERE (first_member = ?1 OR second_member = ?1) AND owner NOT NULL";
        let mut query = self.db.prepare(sql)?;
        let codes = query.query_map([member], |row| row.get::<_, String>(0))?.collect::<Result<Vec<_>, _>>()?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }
}

fn tag_value(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
