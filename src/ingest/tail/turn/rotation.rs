//! The step from a rotated file to the one after it.

use std::io;

use super::feeding::{BUDGET, Progress, Turn, open_listed};
use crate::formats::{End, Item, Reason, Skipped, Take};
use crate::ingest::read::name;
use crate::ingest::tail::checkpoint::Backfill;
use crate::ingest::tail::mark::Check;
use crate::ingest::tail::series::Generation;
use crate::ingest::tail::source::Source;
use crate::trace::Place;

impl Turn {
    /// Goes on from `files[index]`, which has been read to its end, in the files after it.
    pub(super) fn rotate(
        &mut self,
        source: &mut Source,
        files: &[Generation],
        index: usize,
    ) -> io::Result<Progress> {
        let before = (self.checkpoint.clone(), self.reader.clone());
        for file in files[index + 1..].iter().filter(|file| file.size > 0) {
            let mut next = open_listed(file)?;
            if !self.was_in_a_copy_of(&mut next)? {
                self.close(source)?;
                self.start_over();
            }
            self.checkpoint.backfill = self.checkpoint.backfill.and_then(Backfill::rotated);
            *source = next;
            while self.read_from(source)? == Progress::More && self.checkpoint.mark.offset == 0 {}
            if self.checkpoint.mark.offset > 0 {
                return self.confirm(files).map(|()| Progress::More);
            }
        }
        // Until the new file has a whole record, there is nothing to know it by.
        (self.checkpoint, self.reader) = before;
        self.items.clear();
        Ok(Progress::CaughtUp)
    }

    /// Whether what has been read is the start of `original`, which has yet to be truncated.
    fn was_in_a_copy_of(&self, original: &mut Source) -> io::Result<bool> {
        let mark = &self.checkpoint.mark;
        Ok(mark.offset + mark.unfinished_length() as u64 > 0
            && mark.is_in(original, Check::Whole)?
            && mark.continues(self.rest(original, mark.unfinished_length())?))
    }

    /// Gives up on half a record at the end of a file that will not grow.
    fn close(&mut self, source: &mut Source) -> io::Result<()> {
        let mut length = BUDGET;
        while self.rest(source, length)?.len() == length {
            length *= 2;
        }
        self.feed(source, length, End::Closed, Take::All)?;
        if let Some(detail) = source.damage.take() {
            let place = Place { path: name(&source.path), line: self.checkpoint.mark.lines + 1 };
            self.items.push(Item::Skipped(Skipped { place, reason: Reason::Malformed, detail }));
        }
        Ok(())
    }
}
