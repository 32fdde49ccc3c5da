//! `triage.jsonl`: what people decided, which no log can give back.
//!
//! An act is appended and flushed first, and the store then applies whatever it has not applied
//! yet. So a crash between the two loses nothing, and a new store takes over a copied journal.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Seek, SeekFrom, Write};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Part, Result, Status, Store, Triage};
use crate::engine::Finding;
use crate::store::digest;

/// One line of the journal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum Act {
    Triage {
        finding: String,
        #[serde(flatten)]
        triage: Triage,
    },
    /// Replaces any earlier one of the same rule and target. One that has run out lifts it.
    Suppress(Suppression),
}

/// Keeps new findings of one rule on one target from paging anyone, for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suppression {
    pub rule: String,
    /// Matched exactly. As a pattern, a planted `*` would suppress everything.
    pub target: Option<String>,
    pub until: Timestamp,
    pub reason: String,
    pub by: String,
    pub time: Timestamp,
}

impl Suppression {
    pub fn covers(&self, finding: &Finding) -> bool {
        self.rule == finding.rule && self.target == finding.target
    }

    /// The decision on a finding that it covers.
    pub fn triage(&self, time: Timestamp) -> Triage {
        Triage { status: Status::Suppressed, reason: self.reason.clone(), by: self.by.clone(), time }
    }
}

impl Store {
    pub const JOURNAL: &str = "triage.jsonl";

    /// Makes `acts` durable in the journal, and stages what follows from them.
    pub fn record(&mut self, acts: &[Act]) -> Result<()> {
        append(&self.folder.join(Self::JOURNAL), acts).map_err(|error| self.io_error(error))?;
        self.apply_journal()
    }

    /// Stages the acts of the journal that the store does not hold yet.
    pub fn apply_journal(&mut self) -> Result<()> {
        let applied = self.get(&Part::Journal.key(&[]))?.unwrap_or(0);
        let (lines, end) = match lines_from(&self.folder.join(Self::JOURNAL), applied) {
            Err(error) if error.kind() == ErrorKind::NotFound => (Vec::new(), 0),
            read => read.map_err(|error| self.io_error(error))?,
        };
        for line in lines {
            match serde_json::from_slice(&line) {
                Ok(act) => self.apply(act)?,
                Err(error) => tracing::warn!(%error, "skipped a damaged line of {}", Self::JOURNAL),
            }
        }
        if end == applied { Ok(()) } else { self.put(Part::Journal.key(&[]), &end) }
    }

    /// The suppressions that are in force.
    pub fn suppressions(&self, now: Timestamp) -> Result<Vec<Suppression>> {
        let all: Vec<Suppression> = self.values(&Part::Suppression.key(&[])).collect::<Result<_>>()?;
        Ok(all.into_iter().filter(|suppression| now < suppression.until).collect())
    }

    pub fn suppression_of(&self, finding: &Finding, now: Timestamp) -> Result<Option<Suppression>> {
        let stored = self.get::<Suppression>(&key(&finding.rule, finding.target.as_deref()))?;
        Ok(stored.filter(|suppression| now < suppression.until && suppression.covers(finding)))
    }

    fn apply(&mut self, act: Act) -> Result<()> {
        match act {
            Act::Triage { finding, triage } => self.add_triage(&finding, triage),
            Act::Suppress(it) => self.put(key(&it.rule, it.target.as_deref()), &it),
        }
    }
}

fn append(path: &Path, acts: &[Act]) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).create(true).mode(0o600).open(path)?;
    let mut last = [b'\n'];
    if let Some(offset) = file.metadata()?.len().checked_sub(1) {
        file.read_exact_at(&mut last, offset)?;
    }
    // A line that a crash tore must not take the next one with it.
    let mut lines = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
    for act in acts {
        serde_json::to_writer(&mut lines, act)?;
        lines.push(b'\n');
    }
    file.write_all(&lines)?;
    file.sync_data()
}

/// The lines past `offset`, and where they end. A journal shorter than that is a new one.
fn lines_from(path: &Path, offset: u64) -> io::Result<(Vec<Vec<u8>>, u64)> {
    let mut file = File::open(path)?;
    let end = file.metadata()?.len();
    file.seek(SeekFrom::Start(if offset <= end { offset } else { 0 }))?;
    let mut lines: Vec<_> = BufReader::new(file).split(b'\n').collect::<io::Result<_>>()?;
    lines.retain(|line| !line.is_empty());
    Ok((lines, end))
}

fn key(rule: &str, target: Option<&str>) -> Vec<u8> {
    Part::Suppression.key(&[&digest(rule.as_bytes()), &digest(target.unwrap_or_default().as_bytes())])
}
