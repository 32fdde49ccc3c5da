//! How far a database has been read, and how to read on.
//!
//! SQLite gives the rowids of the last rows out again once those are deleted, and a `VACUUM` may
//! renumber all. So a cursor remembers some of the rows behind it, and goes on from the latest that is
//! still in its place. A step that it then reads again has the same `uid`.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Statement};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::page::Page;
use super::schema::{self, Schema};
use super::{file, openclaw, opencode};
use crate::formats::Format;

const SCHEMAS: [&Schema; 2] = [&opencode::SCHEMA, &openclaw::SCHEMA];

/// A page ends with the row that takes it past this many bytes.
const PAGE_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    /// How many rows have been read, and the size of their records.
    rows: u64,
    pub bytes: u64,
    /// Rowids with the hashes of their keys, each about twice as far behind as the one before.
    trail: BTreeMap<u32, (i64, u64)>,
    parts: opencode::OpenParts,
}

/// Which rows to read.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    pub sessions: Sessions<'a>,
    /// The most for one page.
    pub rows: u16,
    /// No page has rows from both sides of this rowid.
    pub old: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sessions<'a> {
    All,
    Only(&'a str),
    /// One with its ancestors, and all of their sub-agents.
    Family(&'a str),
}

impl Selection<'_> {
    pub const ALL: Self = Self { sessions: Sessions::All, rows: 1024, old: None };
}

/// The rowid of the last step, if `path` is an agent's database.
pub fn last_row(path: &Path) -> Option<u64> {
    let last = |database: &Connection| {
        let Some(schema) = recognise(&schema::tables(database)?) else { return Ok(None) };
        database.query_row(&format!("SELECT max(rowid) FROM {}", schema.steps), [], |row| row.get(0))
    };
    let row: Option<i64> = file::is_database(path).then(|| file::snapshot(path, last))?.ok()?;
    Some(row.unwrap_or(0).max(0).unsigned_abs())
}

impl Cursor {
    /// The next page. After an error the cursor is where it was.
    pub fn read(&mut self, path: &Path, selection: Selection) -> io::Result<Page> {
        let mut next = self.clone();
        let page = file::snapshot(path, |database| next.page(database, selection))?;
        *self = Self { bytes: self.bytes + page.bytes as u64, ..next };
        Ok(page)
    }

    fn page(&mut self, database: &Connection, selection: Selection) -> rusqlite::Result<Page> {
        let (tables, mut page) = (schema::tables(database)?, Page::default());
        let Some(schema) = recognise(&tables) else { return Ok(page) };
        page.format = Some(schema.format);
        let mut keys = database
            .prepare(&format!("SELECT {} AS key FROM {} WHERE rowid = ?", schema.key, schema.steps))?;
        let last = self.retrace(&mut keys)?;
        let rows = following(database, schema, last, selection)?;
        let is_old = |row: &i64| selection.old.is_some_and(|old| i128::from(*row) <= i128::from(old));
        page.is_old = rows.first().map_or(selection.old.is_some(), is_old);
        page.has_more = rows.len() == usize::from(selection.rows);

        let is_opencode = schema.format == Format::Opencode;
        let mut fetch = database.prepare(if is_opencode { opencode::ROW } else { openclaw::ROW })?;
        self.parts.revisit(&mut fetch, last, &mut page)?;
        for (index, &row) in rows.iter().enumerate() {
            if index > 0 && (page.bytes >= PAGE_BYTES || is_old(&row) != page.is_old) {
                page.has_more = true;
                break;
            }
            match is_opencode {
                true => self.parts.read(&mut fetch, row, &mut page)?,
                false => openclaw::read(&mut fetch, row, &mut page)?,
            }
            self.rows += 1;
            self.trail.insert(self.rows.trailing_zeros(), (row, key(&mut keys, row)?.unwrap_or_default()));
        }
        if is_opencode && !page.has_more {
            self.parts.reach_end(&mut fetch, &mut page)?;
            if selection.sessions == Sessions::All {
                self.parts.report_other_layout(database, &tables, &mut page)?;
            }
        }
        Ok(page)
    }

    /// Forgets the rows that are no longer where they were, and returns the rowid to go on after.
    fn retrace(&mut self, keys: &mut Statement) -> rusqlite::Result<i64> {
        while let Some((&slot, &(row, hash))) = self.trail.iter().max_by_key(|(_, (row, _))| *row) {
            if key(keys, row)? == Some(hash) {
                return Ok(row);
            }
            self.trail.remove(&slot);
        }
        Ok(i64::MIN)
    }
}

fn recognise(tables: &[String]) -> Option<&'static Schema> {
    SCHEMAS.into_iter().find(|schema| schema.is_in(tables))
}

fn key(keys: &mut Statement, row: i64) -> rusqlite::Result<Option<u64>> {
    keys.query_row([row], |found| Ok(xxh3_64(schema::bytes(found, "key")))).optional()
}

/// The rowids of a page, in order.
fn following(
    database: &Connection,
    schema: &Schema,
    last: i64,
    wanted: Selection,
) -> rusqlite::Result<Vec<i64>> {
    let (Schema { steps, links, .. }, limit) = (schema, wanted.rows);
    // The plus makes SQLite use the index of sessions, and not walk the table.
    let of = |sessions: &str| {
        format!(
            "SELECT rowid FROM {steps} WHERE session_id IN ({sessions}) AND +rowid > ?1 ORDER BY +rowid LIMIT {limit}"
        )
    };
    let (query, session) = match wanted.sessions {
        Sessions::All => {
            (format!("SELECT rowid FROM {steps} WHERE rowid > ?1 ORDER BY rowid LIMIT {limit}"), None)
        }
        Sessions::Only(session) => (of("?2"), Some(session)),
        Sessions::Family(session) => {
            let family = format!(
                "WITH RECURSIVE link(id, parent) AS ({links}),
                   line(id) AS (SELECT ?2 UNION SELECT parent FROM link JOIN line USING (id)),
                   family(id) AS (SELECT id FROM line UNION SELECT link.id FROM link JOIN family ON parent = family.id)
                 SELECT id FROM family"
            );
            (of(&family), Some(session))
        }
    };
    let mut query = database.prepare(&query)?;
    let rows = match session {
        Some(session) => query.query((last, session))?,
        None => query.query([last])?,
    };
    rows.mapped(|row| row.get(0)).collect()
}
