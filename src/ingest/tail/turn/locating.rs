//! Finds the file of a log that holds its mark.

use std::io;

use super::feeding::{Progress, Turn, open_listed};
use crate::ingest::tail::checkpoint::Condition;
use crate::ingest::tail::mark::{Check, Mark};
use crate::ingest::tail::series::{self, Age, Generation};
use crate::ingest::tail::source::Source;

impl Turn {
    /// Reads on. `open` is the file that the last turn left open, and is left for the next.
    /// `listed` is the signature of the log's files at the last sweep.
    pub fn read(
        &mut self,
        open: &mut Option<Source>,
        check: Check,
        listed: Option<u64>,
    ) -> io::Result<Progress> {
        let check = if self.reader.is_rewritten() { Check::Whole } else { check };
        if let Some(current) = self.unrotated(listed)?
            && let Some(source) = self.try_file(&current, open, check)?
        {
            return self.read_from(source);
        }
        let files = series::list(self.checkpoint.path())?;
        for index in self.candidates(&files) {
            if let Some(source) = self.try_file(&files[index], open, check)? {
                if self.checkpoint.mark.offset == 0 {
                    self.confirm(&files)?;
                }
                let before = self.checkpoint.mark.offset;
                let progress = self.read_from(source)?;
                return match files[index + 1..].iter().filter(|file| file.size > 0).count() {
                    0 => Ok(progress),
                    _ if progress == Progress::More || self.checkpoint.mark.offset > before => {
                        Ok(Progress::More)
                    }
                    _ => self.rotate(source, &files, index),
                };
            }
        }
        self.drain(open, &files)
    }

    /// The log's current file, where it is plain that no other matters. This spares most turns a
    /// listing of the folder.
    fn unrotated(&self, listed: Option<u64>) -> io::Result<Option<Generation>> {
        let Some(current) = Generation::at(self.checkpoint.path().to_owned())? else { return Ok(None) };
        let is_it = match self.checkpoint.mark.offset {
            // The second test is for a rotation in the middle of the sweep.
            0 => {
                listed == Some(series::signature(std::slice::from_ref(&current)))
                    && !current.path.with_added_extension("1").exists()
            }
            _ => self.checkpoint.file == Some(current.id),
        };
        Ok(is_it.then_some(current))
    }

    /// Which of `files` may hold the mark, the likeliest first.
    fn candidates(&self, files: &[Generation]) -> Vec<usize> {
        if self.checkpoint.mark.offset == 0 {
            let unread = |file: &Generation| {
                file.age == Age::Current || (file.size > 0 && file.modified >= self.checkpoint.modified)
            };
            return files.iter().position(unread).into_iter().collect();
        }
        let mut order: Vec<_> = (0..files.len()).rev().collect();
        order.sort_by_key(|&index| Some(files[index].id) != self.checkpoint.file);
        order
    }

    /// Leaves `file` in `open` and returns it, if it holds the mark.
    fn try_file<'a>(
        &self,
        file: &Generation,
        open: &'a mut Option<Source>,
        check: Check,
    ) -> io::Result<Option<&'a mut Source>> {
        let mark = &self.checkpoint.mark;
        let check = if self.checkpoint.file == Some(file.id) { check } else { Check::Whole };
        if let Some(source) = open.as_mut().filter(|source| source.id == file.id && mark.offset > 0) {
            source.path.clone_from(&file.path);
            return Ok(if mark.is_in(source, check)? { open.as_mut() } else { None });
        }
        let mut source = open_listed(file)?;
        Ok(mark.is_in(&mut source, check)?.then(|| open.insert(source)))
    }

    /// Takes what is left in a file that no name leads to any more.
    fn drain(&mut self, open: &mut Option<Source>, files: &[Generation]) -> io::Result<Progress> {
        let before = self.checkpoint.mark.offset;
        if let Some(source) = open
            && before > 0
            && files.iter().all(|file| file.id != source.id)
            && self.checkpoint.mark.is_in(source, Check::Window)?
            && (self.read_from(source)? == Progress::More || self.checkpoint.mark.offset > before)
        {
            return Ok(Progress::More);
        }
        if files.is_empty() {
            self.checkpoint.condition = Condition::Gone;
            return Ok(Progress::CaughtUp);
        }
        if self.checkpoint.mark.offset == 0 {
            return Ok(Progress::CaughtUp);
        }
        if !self.reader.is_rewritten() {
            return Ok(Progress::Lost);
        }
        self.reader.rewind();
        (self.checkpoint.mark, self.checkpoint.backfill) = (Mark::default(), None);
        Ok(Progress::More)
    }
}
