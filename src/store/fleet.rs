//! What the members of a fleet must not forget: how far each log has been shipped, how far each
//! stream has been read, and which hosts and records have been seen.
//!
//! Messages are cut anew when a shipper starts again, so a repeat is known by its records and not
//! by its message. Each record has a [`Mark`], and the marks that have been seen form a *trail*.

use itertools::Itertools;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::{Table, digest};
use super::reader::Reader;
use super::writer::Store;

const CURSOR: &[u8] = b"c";
const HOST: &[u8] = b"h";
const SHIPPED: &[u8] = b"s";
const TRAIL: &[u8] = b"t";

/// How many records of a log share a row of its trail.
const BLOCK: u64 = 256;

/// Which record of which log of a host something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub log: u64,
    /// Counts from 0.
    pub index: u64,
    /// Hashes the log's records up to this one. So a log that is read again is a repeat for just
    /// as long as it says the same.
    pub link: u32,
}

/// How a record stands to those that were seen before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    Repeat,
    /// Every earlier record of its log has been seen.
    Next,
    /// The one before it has not.
    AfterHole,
    /// Some earlier one has not.
    Partial,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct TrailBlock {
    links: Vec<Option<u32>>,
    is_partial: bool,
    touched: Timestamp,
}

/// When a host's first and latest messages were stored, by the server's clock.
#[derive(Serialize, Deserialize)]
pub(super) struct HostSeen {
    first: Timestamp,
    latest: Timestamp,
}

impl Reader {
    /// How far `stream` has been read. What a cursor holds is its reader's business.
    pub fn cursor<T: DeserializeOwned>(&self, stream: &str) -> Result<Option<T>> {
        self.get(&Table::Fleet.key(&[CURSOR, stream.as_bytes()]))
    }

    /// When the latest message of `host` that has been judged here was stored.
    pub fn host_judged_until(&self, host: &str) -> Result<Option<Timestamp>> {
        Ok(self.get::<HostSeen>(&host_key(host))?.map(|seen| seen.latest))
    }

    /// How far each log has been shipped. It is apart from how far `watch` has read it.
    pub fn shipped<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        self.values(&Table::Fleet.key(&[SHIPPED])).collect()
    }
}

impl Store {
    /// Notes a message of `host` from `time`, and returns the time of its first.
    pub fn meet_host(&mut self, host: &str, time: Timestamp) -> Result<Timestamp> {
        let key = host_key(host);
        let first = self.get::<HostSeen>(&key)?.map_or(time, |known| known.first);
        self.put(key, &HostSeen { first, latest: time }).map(|()| first)
    }

    /// Adds `marks` to the trail of `host`, and says how each stood.
    pub fn extend_trail(&mut self, host: &str, marks: impl Iterator<Item = Mark>) -> Result<Vec<Novelty>> {
        let (host, mut novelties) = (digest(host.as_bytes()), Vec::new());
        for ((log, number), run) in &marks.chunk_by(|mark| (mark.log, mark.index / BLOCK)) {
            let key =
                |number: u64| Table::Fleet.key(&[TRAIL, &host, &log.to_be_bytes(), &number.to_be_bytes()]);
            let mut block: TrailBlock = self.get(&key(number))?.unwrap_or_default();
            for Mark { index, link, .. } in run {
                let slot = (index % BLOCK) as usize;
                let follows = match (number, slot) {
                    (0, 0) => true,
                    (_, 0) => {
                        let before: TrailBlock = self.get(&key(number - 1))?.unwrap_or_default();
                        block.is_partial |= before.is_partial;
                        before.link(BLOCK as usize - 1).is_some()
                    }
                    _ => block.link(slot - 1).is_some(),
                };
                novelties.push(block.add(slot, link, follows));
            }
            self.put(key(number), &TrailBlock { touched: Timestamp::now(), ..block })?;
        }
        Ok(novelties)
    }

    /// Forgets the hosts and records that were last seen before `before`.
    pub fn expire_trails(&mut self, before: Timestamp) -> Result<()> {
        self.remove_where(&Table::Fleet.key(&[TRAIL]), |_, block: &TrailBlock| block.touched < before)?;
        self.remove_where(&Table::Fleet.key(&[HOST]), |_, host: &HostSeen| host.latest < before).map(drop)
    }

    pub fn put_cursor(&mut self, stream: &str, cursor: &impl Serialize) -> Result<()> {
        self.put(Table::Fleet.key(&[CURSOR, stream.as_bytes()]), cursor)
    }

    pub fn put_shipped(&mut self, log: u64, shipped: &impl Serialize) -> Result<()> {
        self.put(Table::Fleet.key(&[SHIPPED, &log.to_be_bytes()]), shipped)
    }

    pub fn remove_shipped(&mut self, log: u64) {
        self.remove(Table::Fleet.key(&[SHIPPED, &log.to_be_bytes()]));
    }
}

impl TrailBlock {
    fn link(&self, slot: usize) -> Option<u32> {
        self.links.get(slot).copied().flatten()
    }

    fn add(&mut self, slot: usize, link: u32, follows: bool) -> Novelty {
        self.links.resize(self.links.len().max(slot + 1), None);
        if self.links[slot].replace(link) == Some(link) {
            return Novelty::Repeat;
        }
        self.is_partial |= !follows;
        match (follows, self.is_partial) {
            (false, _) => Novelty::AfterHole,
            (true, true) => Novelty::Partial,
            (true, false) => Novelty::Next,
        }
    }
}

fn host_key(host: &str) -> Vec<u8> {
    Table::Fleet.key(&[HOST, &digest(host.as_bytes())])
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::Novelty::{AfterHole, Next, Partial, Repeat};
    use super::*;

    /// The runs of novelties of the records `indices`, in the `version` of one log.
    fn see(store: &mut Store, host: &str, indices: Range<u64>, version: u32) -> Vec<(usize, Novelty)> {
        let marks = indices.map(|index| Mark { log: 7, index, link: index as u32 + version * 10_000 });
        store.extend_trail(host, marks).unwrap().into_iter().dedup_with_count().collect()
    }

    #[test]
    fn overlap_is_a_repeat_while_it_says_the_same_on_the_same_host() {
        let folder = tempfile::tempdir().unwrap();
        let store = &mut Store::create(folder.path()).unwrap();
        assert_eq!(see(store, "a", 0..300, 0), [(300, Next)]);
        assert_eq!(see(store, "a", 200..600, 0), [(100, Repeat), (300, Next)]);
        assert_eq!(see(store, "a", 0..10, 0), [(10, Repeat)]);
        assert_eq!(see(store, "a", 590..610, 1), [(20, Next)]);
        assert_eq!(see(store, "b", 0..10, 0), [(10, Next)]);
    }

    #[test]
    fn a_host_is_known_from_its_first_message_until_its_latest_expires() {
        let folder = tempfile::tempdir().unwrap();
        let store = &mut Store::create(folder.path()).unwrap();
        let at = |second| Timestamp::from_second(second).unwrap();
        store.meet_host("a", at(1)).unwrap();
        store.meet_host("b", at(2)).unwrap();
        store.meet_host("a", at(5)).unwrap();
        store.expire_trails(at(4)).unwrap();
        assert_eq!(["a", "b"].map(|host| store.meet_host(host, at(9)).unwrap()), [at(1), at(9)]);
    }

    #[test]
    fn a_hole_is_told_once_and_leaves_the_log_partial() {
        let folder = tempfile::tempdir().unwrap();
        let store = &mut Store::create(folder.path()).unwrap();
        assert_eq!(see(store, "a", 0..255, 0), [(255, Next)]);
        assert_eq!(see(store, "a", 256..600, 0), [(1, AfterHole), (343, Partial)]);
        assert_eq!(see(store, "b", 0..5, 0), [(5, Next)]);
        store.expire_trails(Timestamp::MAX).unwrap();
        assert_eq!(see(store, "b", 5..7, 0), [(1, AfterHole), (1, Partial)]);
    }
}
