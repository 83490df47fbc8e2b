//! Reads the rows that a damaged page cuts off from the rest of their table.
//!
//! A table is a tree of pages, and nothing below a damaged page can be reached. But each page is also a small tree, so
//! in a copy of the database SQLite can be told to take one page after another for the table's root.
//! The layout of pages is described at <https://www.sqlite.org/fileformat2.html>.

use std::collections::HashSet;

use rusqlite::{Connection, params};

use super::{error::StoreError, file::HEADER_BYTES};

/// Fills the empty tables of `into` with every row that can be found in `damaged`, which is not changed.
pub(super) fn copy_rows(damaged: &mut Connection, into: &mut Connection) -> Result<(), StoreError> {
    // With this, SQLite puts up with a schema that it cannot read.
    damaged.execute_batch("PRAGMA writable_schema = ON")?;
    let page_size: u32 = damaged.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let mut bytes = damaged.serialize("main")?.to_vec();
    let schema = schema_page(into, page_size)?;
    bytes.get_mut(HEADER_BYTES..schema.len()).ok_or(StoreError::Damaged)?.copy_from_slice(&schema[HEADER_BYTES..]);
    // A database in memory cannot have a write-ahead log, which these two bytes ask for.
    bytes[18..20].fill(1);
    into.execute_batch("PRAGMA foreign_keys = OFF; ATTACH ':memory:' AS damaged")?;
    into.deserialize_read_exact("damaged", &bytes[..], bytes.len(), false)?;

    let pages: Vec<_> = bytes.chunks_exact(page_size as usize).collect();
    let free = free_pages(&pages);
    for (page, number) in pages.iter().zip(1..).filter(|(_, number)| !free.contains(number)) {
        // The first byte gives the kind of page. Rows of other tables and indexes fail this test or a constraint.
        let (table, is_own_row) = match page[0] {
            0x0d => ("games", "typeof(game) = 'text'"),
            0x02 | 0x0a => ("events", "typeof(event) = 'text' AND json_valid(event)"),
            _ => continue,
        };
        into.execute_batch("PRAGMA writable_schema = ON")?;
        into.execute("UPDATE damaged.sqlite_schema SET rootpage = ? WHERE name = ?", params![number, table])?;
        into.execute_batch("PRAGMA writable_schema = RESET")?;
        let copy = format!("INSERT OR IGNORE INTO main.{table} SELECT * FROM damaged.{table} WHERE {is_own_row}");
        if into.execute(&copy, []).is_err() {
            // One bad row fails the whole statement, so the rows are tried one by one. A row takes several bytes.
            let rows = u32::from(u16::from_be_bytes([page[3], page[4]])).min(page_size / 8);
            for row in 0..rows {
                let _ = into.execute(&format!("{copy} LIMIT 1 OFFSET ?"), [row]);
            }
        }
    }
    Ok(into.execute_batch("DETACH damaged")?)
}

/// A first page that declares only the two tables of games, since the file's own schema may be what is damaged. Rows of
/// an older format get the defaults of the columns that they lack.
fn schema_page(sound: &Connection, page_size: u32) -> Result<Vec<u8>, StoreError> {
    let query = "SELECT group_concat(sql, ';') FROM sqlite_schema WHERE name IN ('games', 'events')";
    let tables: String = sound.query_row(query, [], |row| row.get(0))?;
    let mut db = Connection::open_in_memory()?;
    db.execute_batch(&format!("PRAGMA page_size = {page_size}; {tables}"))?;
    Ok(db.serialize("main")?[..page_size as usize].to_vec())
}

/// The numbers of the pages that are not in use. They may still hold deleted games.
fn free_pages(pages: &[&[u8]]) -> HashSet<u32> {
    let numbers = |page: u32| {
        let bytes = page.checked_sub(1).and_then(|index| pages.get(index as usize)).copied().unwrap_or_default();
        bytes.as_chunks().0.iter().map(|&number| u32::from_be_bytes(number))
    };
    let mut free = HashSet::new();
    // The header names the first page of a chain. Each has the next, a count, and that many free pages.
    let mut next = numbers(1).nth(8);
    while let Some(page) = next.filter(|&page| free.insert(page)) {
        let mut list = numbers(page);
        next = list.next();
        let count = list.next().unwrap_or(0);
        free.extend(list.take(count as usize));
    }
    free
}
