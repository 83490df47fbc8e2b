//! Merging and erasing members. Both find whatever points to a member by its foreign key, so they reach tables that
//! this crate knows nothing of.

use rusqlite::{ErrorCode, params};
use tabuleiro_host::store::Store;
use tabuleiro_rules::Game;

use super::Club;
use crate::{
    error::ClubError,
    member::{Details, Member, table_name},
};

/// A larger store takes too long to rewrite while games wait for it.
const REWRITTEN_UP_TO: i64 = 200 << 20;

impl Club<'_> {
    /// Each table and column that points to a member, and what is to happen there when one is deleted.
    fn references(self) -> Result<Vec<(String, String, String)>, ClubError> {
        let sql = r#"SELECT t.name, k."from", k.on_delete FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
                     WHERE t.type = 'table' AND k."table" = 'members'"#;
        self.all(sql, [], |row| row.try_into())
    }

    /// Makes two members one. `kept` keeps its name and card, and gains all that was `gone`'s.
    pub fn merge(self, store: &Store, kept: &Member, gone: &Member) -> Result<(), ClubError> {
        let ids = [kept.id, gone.id];
        if kept.id == gone.id {
            return Err(ClubError::SameMember);
        }
        let met = "SELECT 1 FROM results WHERE first IN (?1, ?2) AND second IN (?1, ?2)";
        if self.one(met, ids, |_| Ok(()))?.is_some() {
            return Err(ClubError::NotOnePerson);
        }
        self.run("DELETE FROM ratings WHERE member IN (?, ?)", ids)?;
        for (table, column, on_delete) in self.references()? {
            // A row that both have, and that may go with its member, is left to go.
            let clash = if on_delete == "CASCADE" { "IGNORE" } else { "ABORT" };
            match self
                .0
                .execute(&format!(r#"UPDATE OR {clash} "{table}" SET "{column}" = ? WHERE "{column}" = ?"#), ids)
            {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                    return Err(ClubError::NotOnePerson);
                }
                done => drop(done?),
            }
        }
        self.run("INSERT INTO former_names SELECT ?, name, group_name, born FROM members WHERE id = ?", ids)?;
        self.run(
            "UPDATE members SET (joined, last_entered, archived) =
             (SELECT min(joined), max(last_entered), min(archived) FROM members WHERE id IN (?1, ?2)) WHERE id = ?1",
            ids,
        )?;
        self.run("DELETE FROM members WHERE id = ?", [gone.id])?;
        let (group, born, sex) =
            (kept.group.clone().or(gone.group.clone()), kept.born.or(gone.born), kept.sex.or(gone.sex));
        self.update(kept.id, &Details { name: kept.name.clone(), group, born, sex })?;
        store.rename_player(kept.id, &[], &table_name(&kept.name))?;
        Game::ALL.iter().try_for_each(|game| self.rate_from(game.code(), (i64::MIN, 0), &[kept.id]))
    }

    /// Leaves nothing of each member but a number, so that the results and ratings of the others stand.
    pub fn erase(self, store: &Store, members: &[Member]) -> Result<(), ClubError> {
        self.0.execute_batch("PRAGMA secure_delete = ON")?;
        let mut others = self.members()?;
        others.retain(|other| members.iter().all(|member| member.id != other.id));
        members.iter().try_for_each(|member| self.erase_one(store, member, &others))
    }

    fn erase_one(self, store: &Store, member: &Member, others: &[Member]) -> Result<(), ClubError> {
        let (id, number) = (member.id, format!("#{}", member.id));
        let mut names =
            self.all("SELECT name FROM former_names WHERE member = ?", [id], |row| row.get::<_, String>(0))?;
        names.push(member.name.clone());
        names.extend(names.clone().iter().map(|name| table_name(name)));
        // Where only a name tells who it was, it may be a namesake's.
        names.retain(|name| others.iter().all(|other| other.name != *name));
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        store.rename_player(id, &names, &number)?;
        self.run(
            "UPDATE members SET name = ?, group_name = NULL, born = NULL, sex = NULL, card = NULL, pictures = NULL,
             last_entered = NULL, joined = 0, archived = 1, erased = 1, version = version + 1 WHERE id = ?",
            params![number, id],
        )?;
        for (table, column, on_delete) in self.references()? {
            let change = match on_delete.as_str() {
                "CASCADE" => format!(r#"DELETE FROM "{table}""#),
                "SET NULL" => format!(r#"UPDATE "{table}" SET "{column}" = NULL"#),
                _ => continue,
            };
            self.run(&format!(r#"{change} WHERE "{column}" = ?"#), [id])?;
        }
        // A first name alone may be anyone's, so it goes only where it is a whole tag of a game.
        let is_telling = |name: &str| name.contains(' ') && others.iter().all(|other| !other.name.contains(name));
        names.iter().try_for_each(|name| match is_telling(name) {
            true => self.strike_out(name, &number),
            false => self.strike_out(&format!(" \"{name}\"]"), &format!(" \"{number}\"]")),
        })
    }

    /// Replaces a name in the texts of the other crates' tables, such as a study that was made from a member's game.
    fn strike_out(self, name: &str, with: &str) -> Result<(), ClubError> {
        let sql = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
                   AND c.type = 'TEXT' AND NOT c.pk AND t.name NOT IN ('members', 'former_names', 'games', 'events')";
        for (table, column) in self.all(sql, [], |row| <(String, String)>::try_from(row))? {
            let find = format!(r#"SELECT DISTINCT "{column}" FROM "{table}" WHERE instr("{column}", ?)"#);
            for text in self.all(&find, [name], |row| row.get::<_, String>(0))? {
                let change = format!(r#"UPDATE OR IGNORE "{table}" SET "{column}" = ? WHERE "{column}" = ?"#);
                self.run(&change, [replace_whole(&text, name, with), text])?;
            }
        }
        Ok(())
    }

    /// Clears what was erased out of the file's free space and its log. Call it after the transaction.
    pub fn wipe_traces(self) {
        let size =
            self.one("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", [], |row| row.get(0));
        if size.is_ok_and(|size| size <= Some(REWRITTEN_UP_TO)) {
            let _ = self.0.execute_batch("VACUUM");
        }
        let _ = self.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

/// "Ana Sá" is not in "Ana Sánchez".
fn replace_whole(text: &str, name: &str, with: &str) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices(name) {
        let runs_on = name.starts_with(char::is_alphanumeric) && text[..at].ends_with(char::is_alphanumeric);
        if !runs_on && !text[at + name.len()..].starts_with(char::is_alphanumeric) {
            replaced.extend([&text[done..at], with]);
            done = at + name.len();
        }
    }
    replaced + &text[done..]
}
