//! What has to be known of an agent's tables to page through them.

use rusqlite::Connection;

use crate::formats::Format;

pub struct Schema {
    /// The grammar of the records that its rows make.
    pub format: Format,
    /// The table of steps, which has a `session_id`.
    pub steps: &'static str,
    /// The other tables that it must have.
    pub others: &'static [&'static str],
    /// Tells a row of steps from any other that may come to have its rowid.
    pub key: &'static str,
    /// Selects each session's id and its parent's.
    pub links: &'static str,
}

impl Schema {
    pub fn is_in(&self, tables: &[String]) -> bool {
        self.others.iter().chain([&self.steps]).all(|wanted| tables.iter().any(|table| table == wanted))
    }
}

/// The plain tables. A view or a virtual table could compute without end.
pub fn tables(database: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut names =
        database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0")?;
    names.query_map([], |row| row.get(0))?.collect()
}

/// A column's text as it is, which need not be UTF-8. Anything else is empty.
pub fn bytes<'a>(row: &'a rusqlite::Row<'_>, column: &str) -> &'a [u8] {
    row.get_ref(column).ok().and_then(|value| value.as_bytes().ok()).unwrap_or_default()
}
