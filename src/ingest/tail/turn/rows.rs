//! A turn at a database, which has rows where a file has bytes.

use std::io;

use super::feeding::{Progress, Turn};
use crate::ingest::database::{self, Selection};
use crate::ingest::read::name;
use crate::ingest::tail::checkpoint::Condition;
use crate::ingest::tail::mark::Mark;

impl Turn {
    /// A file that is known to be in another format is not looked at.
    pub fn is_at_database(&self) -> bool {
        let may_be = self.checkpoint.cursor.is_some() || self.reader.format().is_none();
        may_be && database::is_database(self.checkpoint.path())
    }

    /// Reads one page.
    pub fn read_rows(&mut self) -> io::Result<Progress> {
        let (path, old) = (self.checkpoint.path().to_owned(), self.checkpoint.backfill.map(|old| old.offset));
        let page = self
            .checkpoint
            .cursor
            .get_or_insert_default()
            .read(&path, Selection { old, ..Selection::ALL })?;
        let progress = if page.has_more { Progress::More } else { Progress::CaughtUp };
        self.backfill = page.is_old;
        self.checkpoint.backfill = self.checkpoint.backfill.filter(|_| page.is_old);
        self.checkpoint.mark = Mark::default();
        self.checkpoint.condition = page.format.map_or(Condition::NotUnderstood, |_| Condition::Read);
        page.feed(&name(&path), &mut self.reader, &mut |item| self.items.push(item));
        Ok(progress)
    }
}
