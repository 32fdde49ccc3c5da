//! The index of findings, kept in the commits that change them. With it a view of the inbox costs the
//! rows that it shows, however many are stored.

use itertools::{Itertools, iproduct};

use super::entries::ReviewedFinding;
use super::fields::FIELDS;
use super::shelves::{Rank, Selection, Shelf, Tally};
use super::status::Status;
use crate::rules::Severity;
use crate::store::error::Result;
use crate::store::keys::ReviewRow;
use crate::store::reader::Reader;
use crate::store::writer::Store;

/// An index of any other version is made anew.
const VERSION: u32 = 1;

/// How many findings are indexed in one commit when it is made.
const AT_ONCE: usize = 500;

impl Reader {
    /// The first `limit` findings of `selection`. Its times are kept to the microsecond only.
    pub fn ranks(&self, selection: &Selection, limit: usize) -> Result<Vec<Rank>> {
        let runs = iproduct!(&selection.shelves, selection.runs.iter().collect_vec());
        let prefixes = runs.map(|(shelf, (status, severity))| (run_key(shelf, status, severity), severity));
        let prefixes = prefixes.collect_vec();
        let starts =
            prefixes.iter().map(|(prefix, severity)| start(selection, prefix, *severity)).collect_vec();
        let runs = prefixes.iter().zip(&starts).map(|((prefix, severity), start)| {
            let oldest = selection.since.map(|since| Rank::new(*severity, since, "").time());
            let ranks = self.rows_from(prefix, start).map_ok(move |(key, _)| rank_in(&key, prefix));
            ranks.take_while(move |rank| !rank.as_ref().is_ok_and(|rank| Some(rank.time()) < oldest))
        });
        let is_before = |a: &Result<Rank>, b: &Result<Rank>| match (a, b) {
            (Ok(a), Ok(b)) if selection.by_time => a.time() > b.time(),
            (Ok(a), Ok(b)) => a < b,
            _ => a.is_err(),
        };
        runs.kmerge_by(is_before).take(limit).collect()
    }

    pub fn tally(&self, shelf: &Shelf) -> Result<Tally> {
        Ok(self.get(&tally_key(shelf))?.unwrap_or_default())
    }

    /// Those of up to `limit` values of a field, in no order.
    pub fn tallies(&self, field: &str, limit: usize) -> Result<Vec<Tally>> {
        self.values(&ReviewRow::Tally.key(&[field.as_bytes(), b"\0"])).take(limit).collect()
    }
}

impl Store {
    /// Makes the index, if the findings were stored without it. A crash has it start over.
    pub(super) fn index_all(&mut self) -> Result<()> {
        if self.get(&ReviewRow::IndexVersion.key(&[]))? == Some(VERSION) {
            return Ok(());
        }
        self.remove_all(&ReviewRow::Shelved.key(&[]))?;
        self.remove_all(&ReviewRow::Tally.key(&[]))?;
        let mut after = String::new();
        loop {
            let entries = self.entries(&after, AT_ONCE)?;
            entries.iter().try_for_each(|entry| self.shelve(entry, 1))?;
            let Some(last) = entries.get(AT_ONCE - 1) else { break };
            self.commit()?;
            after.clone_from(&last.finding().id);
        }
        self.put(ReviewRow::IndexVersion.key(&[]), &VERSION)
    }

    /// Comes after the finding `id` is stored, and after each change of its status or of a field.
    pub(in crate::store) fn index(&mut self, id: &str) -> Result<()> {
        self.entry(id)?.map_or(Ok(()), |entry| self.shelve(&entry, 1))
    }

    /// Comes before each such change, and before the finding goes.
    pub(in crate::store) fn unindex(&mut self, id: &str) -> Result<()> {
        self.entry(id)?.map_or(Ok(()), |entry| self.shelve(&entry, -1))
    }

    /// Puts `entry` on its shelves, or with an `amount` of -1 takes it off.
    fn shelve(&mut self, entry: &ReviewedFinding, amount: i64) -> Result<()> {
        let (finding, status, rank) = (entry.finding(), entry.status, entry.rank());
        let fields =
            FIELDS.iter().flat_map(|field| field.values(finding).map(|value| Shelf::of(field.name, &value)));
        for shelf in fields.chain([Shelf::all(), Shelf::repeats(&finding.rule, finding.target.as_deref())]) {
            let (key, mut tally) = (row_key(&shelf, status, &rank), self.tally(&shelf)?);
            if amount > 0 {
                self.put(key, &())?
            } else {
                self.remove(key)
            }
            tally.add(status, rank.severity(), amount);
            tally.value.clone_from(&shelf.value);
            if shelf.is_of_repeats() {
                self.keep_head(&shelf, &mut tally, status, &rank, amount > 0)?;
            }
            match tally.total() {
                0 => self.remove(tally_key(&shelf)),
                _ => self.put(tally_key(&shelf), &tally)?,
            }
        }
        Ok(())
    }

    /// Brings the head of a run of repeats up to date, after `rank` came to it or left it.
    fn keep_head(
        &mut self,
        shelf: &Shelf,
        tally: &mut Tally,
        status: Status,
        rank: &Rank,
        came: bool,
    ) -> Result<()> {
        let at =
            tally.heads.iter().position(|(own, head)| *own == status && head.severity() == rank.severity());
        let old = at.map(|at| &tally.heads[at].1);
        let new = if came && old.is_none_or(|old| rank < old) {
            Some(rank.clone())
        } else if !came && old == Some(rank) {
            let (prefix, from) = (run_key(shelf, status, rank.severity()), row_key(shelf, status, rank));
            let next = self.rows_from(&prefix, &from).next().transpose()?;
            next.map(|(key, _)| rank_in(&key, &prefix))
        } else {
            return Ok(());
        };
        if let Some((_, old)) = at.map(|at| tally.heads.swap_remove(at)) {
            self.remove(row_key(&Shelf::heads(), status, &old));
        }
        let Some(new) = new else { return Ok(()) };
        self.put(row_key(&Shelf::heads(), status, &new), &())?;
        tally.heads.push((status, new));
        Ok(())
    }
}

/// The first key of `selection` in the run that has this `prefix`.
fn start(selection: &Selection, prefix: &[u8], severity: Severity) -> Vec<u8> {
    let key = |rank: &Rank| [&prefix[..prefix.len() - 1], rank.as_str().as_bytes()].concat();
    let until = selection.until.map(|until| key(&Rank::new(severity, until, "")));
    let after = selection.after.as_ref().map(|after| [key(after), vec![0]].concat());
    until.into_iter().chain(after).fold(prefix.to_vec(), Ord::max)
}

fn tally_key(shelf: &Shelf) -> Vec<u8> {
    ReviewRow::Tally.key(&[&shelf.name()])
}

fn row_key(shelf: &Shelf, status: Status, rank: &Rank) -> Vec<u8> {
    ReviewRow::Shelved.key(&[&shelf.name(), &[status as u8], rank.as_str().as_bytes()])
}

/// What the keys of a run start with. Its last byte is the first of their ranks.
fn run_key(shelf: &Shelf, status: Status, severity: Severity) -> Vec<u8> {
    let rank = Rank::new(severity, jiff::Timestamp::UNIX_EPOCH, "");
    ReviewRow::Shelved.key(&[&shelf.name(), &[status as u8], &rank.as_str().as_bytes()[..1]])
}

fn rank_in(key: &[u8], run: &[u8]) -> Rank {
    Rank::from_key(&key[run.len() - 1..])
}
