//! What a turn has read so far, and how it reads on in one file.

use std::io::{self, ErrorKind};

use crate::formats::{End, Format, Item, Reader, Skipped, Take};
use crate::ingest::read::name;
use crate::ingest::tail::batch::{Batch, Break};
use crate::ingest::tail::checkpoint::{Checkpoint, Condition};
use crate::ingest::tail::mark::Mark;
use crate::ingest::tail::series::{self, Generation};
use crate::ingest::tail::source::Source;
use crate::ingest::tail::trial::{Trial, Trials};

/// How many bytes a log may take before the others have their turn, unless one record is longer.
pub(super) const BUDGET: usize = 256 << 10;

pub struct Turn {
    pub(super) checkpoint: Checkpoint,
    pub(super) reader: Reader,
    pub(super) items: Vec<Item>,
    pub(super) backfill: bool,
    pub(super) broken: Option<Break>,
    trials: Trials,
    trial: Option<Trial>,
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
    pub fn new(checkpoint: &Checkpoint, format: Option<Format>, trials: &Trials) -> io::Result<Self> {
        let reader = match checkpoint.reader.is_empty() {
            true => Reader::new(name(checkpoint.path()), format),
            false => rmp_serde::from_slice(&checkpoint.reader).map_err(io::Error::other)?,
        };
        let (checkpoint, trials) = (checkpoint.clone(), trials.clone());
        Ok(Self { checkpoint, reader, items: Vec::new(), backfill: false, broken: None, trials, trial: None })
    }

    /// The turn's records, with the checkpoint that follows them.
    pub fn finish(self) -> io::Result<Batch> {
        let Self { mut checkpoint, reader, items, backfill, broken, trial, .. } = self;
        checkpoint.reader = rmp_serde::to_vec_named(&reader).map_err(io::Error::other)?.into();
        let mut batch = Batch {
            continues: checkpoint.session.clone(),
            checkpoint,
            items,
            backfill,
            broken,
            is_last: false,
            trial,
        };
        let first = batch.events().next().map(|event| (Some(event.session.clone()), event.parent.clone()));
        let last = batch.events().next_back().map(|event| event.place.line);
        if let Some(line) = last {
            if batch.checkpoint.line == 0 {
                (batch.checkpoint.session, batch.checkpoint.parent) = first.unwrap_or_default();
            }
            batch.checkpoint.line = line;
        }
        let (total, latest) = (batch.skips().count() as u64, batch.skips().last().cloned());
        let trailing =
            batch.items.iter().rev().take_while(|it| matches!(it, Item::Skipped(_))).count() as u64;
        let hiding = batch.skips().find(|it| it.may_hide_steps()).map(|it| it.place.line);
        if let Some(Skipped { place, detail, .. }) = latest {
            let skips = batch.checkpoint.skips.get_or_insert_default();
            (skips.total, skips.hiding) = (skips.total + total, skips.hiding.or(hiding));
            skips.latest = format!("line {}: {}", place.line, crate::analysis::secrets::redact(&detail));
        }
        if let Some(skips) = &mut batch.checkpoint.skips {
            skips.since_event = trailing + if last.is_some() { 0 } else { skips.since_event };
        }
        Ok(batch)
    }

    /// Takes the whole records that the budget allows, and none from both sides of the backfill's end.
    pub(super) fn read_from(&mut self, source: &mut Source) -> io::Result<Progress> {
        let offset = self.checkpoint.mark.offset;
        let old = self.checkpoint.backfill.filter(|backfill| backfill.rotations == 0);
        let limit = old.map_or(u64::MAX, |backfill| backfill.offset.saturating_sub(offset));
        self.backfill = self.checkpoint.backfill.is_some();
        self.checkpoint.file = Some(source.id);
        let mut budget = BUDGET.max(2 * self.checkpoint.mark.unfinished_length()) as u64;
        let mut trial = None::<Trial>;
        let (taken, offered) = loop {
            trial = trial.or_else(|| self.trials.begin(self.checkpoint.id, offset, budget));
            let take = trial.as_ref().map_or(Take::All, |trial| trial.take);
            let (taken, offered) = self.feed(source, budget.min(limit) as usize, End::Open, take)?;
            if taken > 0 || (offered as u64) < budget {
                break (taken, offered);
            }
            budget *= 2;
        };
        self.trial = trial.filter(|_| taken > 0);
        if offered as u64 == budget || self.trial.is_some() {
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
    pub(super) fn feed(
        &mut self,
        source: &mut Source,
        length: usize,
        end: End,
        take: Take,
    ) -> io::Result<(usize, usize)> {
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
        let taken = self.reader.feed_some(&bytes[known..], end, take, &mut |item| self.items.push(item));
        let has_looked = take == Take::All || self.reader.is_midway();
        mark.leave_unfinished(if has_looked { &bytes[known + taken..] } else { &[] });
        if taken > 0 {
            mark.advance(&bytes[..known + taken]);
            self.checkpoint.modified = source.modified()?;
        }
        Ok((taken, offered))
    }

    /// Up to `length` bytes after the mark.
    pub(super) fn rest<'a>(&self, source: &'a mut Source, length: usize) -> io::Result<&'a [u8]> {
        let known = self.checkpoint.mark.window_length();
        Ok(source.read(self.checkpoint.mark.window_start(), known + length)?.get(known..).unwrap_or_default())
    }

    /// Makes the reader forget any half record, and count lines on from the mark.
    pub(super) fn realign(&mut self) {
        self.reader.rotate();
        self.reader.feed(&vec![b'\n'; self.checkpoint.mark.lines as usize], End::Closed, &mut drop);
    }

    pub(super) fn start_over(&mut self) {
        self.reader.rotate();
        (self.checkpoint.mark, self.checkpoint.line) = (Mark::default(), 0);
    }

    /// Fails if a rotation has come between the listing of `files` and now.
    pub(super) fn confirm(&self, files: &[Generation]) -> io::Result<()> {
        let now = series::list(self.checkpoint.path())?;
        let same = now.len() == files.len() && now.iter().zip(files).all(|(now, then)| now.is_still(then));
        if same { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
    }
}

pub(super) fn open_listed(file: &Generation) -> io::Result<Source> {
    match Source::open(&file.path) {
        Ok(source) if source.id == file.id => Ok(source),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Err(ErrorKind::Interrupted.into()),
    }
}
