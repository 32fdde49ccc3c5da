//! One turn at one log: find the file that holds its mark, and read on from there.
//!
//! A turn works on a copy of the checkpoint, so one that fails or comes too early is just dropped.
//! When files change under it, it fails with [`ErrorKind::Interrupted`] and is taken again.

mod recovery;
mod rotation;

use std::io::{self, ErrorKind};

use super::checkpoint::{Checkpoint, Condition};
use super::mark::{Check, Mark};
use super::series::{self, Age, Generation};
use super::source::Source;
use super::{Batch, Break};
use crate::formats::{End, Format, Item, Reader};
use crate::ingest::read::name;

/// How many bytes a log may take before the others have their turn, unless one record is longer.
const BUDGET: usize = 256 << 10;

pub struct Turn {
    checkpoint: Checkpoint,
    reader: Reader,
    items: Vec<Item>,
    backfill: bool,
    broken: Option<Break>,
}

/// What a turn leaves to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    More,
    CaughtUp,
    /// No file holds the mark. That may pass, as in the middle of a move or a rewrite; if it does
    /// not, [`Turn::recover`] decides what happened.
    Lost,
}

impl Turn {
    pub fn new(checkpoint: &Checkpoint, format: Option<Format>) -> io::Result<Self> {
        let reader = match checkpoint.reader.is_empty() {
            true => Reader::new(name(checkpoint.path()), format),
            false => rmp_serde::from_slice(&checkpoint.reader).map_err(io::Error::other)?,
        };
        Ok(Self { checkpoint: checkpoint.clone(), reader, items: Vec::new(), backfill: false, broken: None })
    }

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

    /// The turn's records, with the checkpoint that follows them.
    pub fn finish(self) -> io::Result<Batch> {
        let Self { mut checkpoint, reader, items, backfill, broken } = self;
        checkpoint.reader = rmp_serde::to_vec_named(&reader).map_err(io::Error::other)?.into();
        let mut batch = Batch { continues: checkpoint.session.clone(), checkpoint, items, backfill, broken };
        let first = batch.events().next().map(|event| event.session.clone());
        let last = batch.events().next_back().map(|event| event.place.line);
        if let Some(line) = last {
            if batch.checkpoint.line == 0 {
                batch.checkpoint.session = first;
            }
            batch.checkpoint.line = line;
        }
        Ok(batch)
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

    /// Takes the whole records that the budget allows, and none from both sides of the backfill's end.
    fn read_from(&mut self, source: &mut Source) -> io::Result<Progress> {
        let offset = self.checkpoint.mark.offset;
        let old = self.checkpoint.backfill.filter(|backfill| backfill.rotations == 0);
        let limit = old.map_or(u64::MAX, |backfill| backfill.offset.saturating_sub(offset));
        self.backfill = self.checkpoint.backfill.is_some();
        self.checkpoint.file = Some(source.id);
        let mut budget = BUDGET.max(2 * self.checkpoint.mark.unfinished_length()) as u64;
        let (taken, offered) = loop {
            let (taken, offered) = self.feed(source, budget.min(limit) as usize, End::Open)?;
            if taken > 0 || (offered as u64) < budget {
                break (taken, offered);
            }
            budget *= 2;
        };
        if offered as u64 == budget {
            return Ok(Progress::More);
        }
        if old.is_some() {
            self.checkpoint.backfill = None;
            if offered as u64 == limit && self.rest(source, offered - taken + 1)?.len() > offered - taken {
                return Ok(Progress::More);
            }
        }
        self.checkpoint.condition = match self.reader.format() {
            _ if source.damage.is_some() => Condition::Unreadable,
            None if self.checkpoint.mark.offset > 0 => Condition::NotUnderstood,
            _ if !self.rest(source, offered - taken)?.trim_ascii().is_empty() => Condition::Unfinished,
            _ => Condition::Read,
        };
        Ok(Progress::CaughtUp)
    }

    /// Offers the reader up to `length` bytes. Returns how many it took, and how many there were.
    fn feed(&mut self, source: &mut Source, length: usize, end: End) -> io::Result<(usize, usize)> {
        self.reader.moved_to(name(&source.path));
        let known = self.checkpoint.mark.window_length();
        let bytes = source.read(self.checkpoint.mark.window_start(), known + length)?;
        if !self.checkpoint.mark.matches(bytes) {
            return Err(ErrorKind::Interrupted.into());
        }
        if !self.checkpoint.mark.continues(&bytes[known..]) {
            self.realign();
        }
        let (mark, offered) = (&mut self.checkpoint.mark, bytes.len() - known);
        let taken = self.reader.feed(&bytes[known..], end, &mut |item| self.items.push(item));
        mark.leave_unfinished(&bytes[known + taken..]);
        if taken > 0 {
            mark.advance(&bytes[..known + taken]);
            self.checkpoint.modified = source.modified()?;
        }
        Ok((taken, offered))
    }

    /// Up to `length` bytes after the mark.
    fn rest<'a>(&self, source: &'a mut Source, length: usize) -> io::Result<&'a [u8]> {
        let known = self.checkpoint.mark.window_length();
        Ok(source.read(self.checkpoint.mark.window_start(), known + length)?.get(known..).unwrap_or_default())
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

    /// Makes the reader forget any half record, and count lines on from the mark.
    fn realign(&mut self) {
        self.reader.rotate();
        self.reader.feed(&vec![b'\n'; self.checkpoint.mark.lines as usize], End::Closed, &mut drop);
    }

    fn start_over(&mut self) {
        self.reader.rotate();
        (self.checkpoint.mark, self.checkpoint.line) = (Mark::default(), 0);
    }

    /// Fails if a rotation has come between the listing of `files` and now.
    fn confirm(&self, files: &[Generation]) -> io::Result<()> {
        let now = series::list(self.checkpoint.path())?;
        let same = now.len() == files.len() && now.iter().zip(files).all(|(now, then)| now.is_still(then));
        if same { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
    }
}

fn open_listed(file: &Generation) -> io::Result<Source> {
    match Source::open(&file.path) {
        Ok(source) if source.id == file.id => Ok(source),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Err(ErrorKind::Interrupted.into()),
    }
}
