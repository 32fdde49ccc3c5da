//! What happened to a log when no file holds what was read of it, and where to go on.

use std::io;
use std::time::Duration;

use super::feeding::{Progress, Turn, open_listed};
use crate::ingest::read::name;
use crate::ingest::tail::batch::{Break, Cause};
use crate::ingest::tail::checkpoint::Condition;
use crate::ingest::tail::mark::Mark;
use crate::ingest::tail::series::{self, Age, Generation};
use crate::ingest::tail::source::Source;
use crate::trace::Place;

/// How much older than its original's last write a rotated copy can be.
const COPY_TIME: Duration = Duration::from_secs(5);

impl Turn {
    /// Goes on after [`Progress::Lost`]. Where in doubt it reads a record again, not past it.
    pub fn recover(&mut self, open: &mut Option<Source>) -> io::Result<Progress> {
        let files = series::list(self.checkpoint.path())?;
        let Some(newest) = files.last() else { return Ok(Progress::More) };
        let mut source = open_listed(newest)?;
        let copy = self.short_copy(&files)?;
        let resume = if copy.is_some() { None } else { self.checkpoint.mark.find_last_line(&mut source)? };
        let cause = match copy {
            Some(_) => Cause::Replaced,
            None => self.cause(&mut source, resume, open.as_ref())?,
        };
        self.broken = self.checkpoint.session.clone().map(|session| Break {
            cause,
            session,
            place: Place { path: name(&newest.path), line: self.checkpoint.line.max(1) },
            offset: self.checkpoint.mark.offset,
            digest: self.checkpoint.mark.digest(),
        });
        self.start_over();
        self.checkpoint.backfill = None;
        self.checkpoint.file = None;
        self.checkpoint.modified =
            copy.map_or(self.checkpoint.modified, |copy| copy.modified) + Duration::from_nanos(1);
        if let Some(offset) = resume {
            self.checkpoint.mark = Mark::at(&mut source, offset)?;
            (self.checkpoint.file, self.checkpoint.line) = (Some(source.id), self.checkpoint.mark.lines);
            self.realign();
        }
        self.confirm(&files)?;
        *open = None;
        Ok(Progress::More)
    }

    /// The rotated copy of a file of which more had been read than was copied before its truncation.
    fn short_copy<'a>(&self, files: &'a [Generation]) -> io::Result<Option<&'a Generation>> {
        let recent = |file: &&Generation| file.modified + COPY_TIME >= self.checkpoint.modified;
        for file in files.iter().rev().filter(|file| file.age != Age::Current).filter(recent) {
            if self.checkpoint.mark.opens_like(&mut open_listed(file)?)? {
                return Ok(Some(file));
            }
        }
        Ok(None)
    }

    fn cause(&self, source: &mut Source, resume: Option<u64>, old: Option<&Source>) -> io::Result<Cause> {
        let in_place = self.checkpoint.file == Some(source.id);
        let left = self.checkpoint.condition == Condition::Gone
            || old.is_some_and(|old| old.id != source.id && old.is_linked());
        // Sessions share their opening, so that alone tells nothing once the old file is known to have left.
        Ok(if resume.is_some() || (!left && self.checkpoint.mark.opens_like(source)?) {
            Cause::Edited
        } else if in_place && !left {
            Cause::Truncated
        } else {
            Cause::Replaced
        })
    }
}
