//! Whose turn it is: live logs in rounds, then the backlog a few logs at a time.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::time::Instant;

/// How many logs of the backlog take turns, so that they can be judged side by side.
const ABREAST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Live,
    Backlog,
}

#[derive(Debug, Default)]
pub struct Queue {
    live: VecDeque<u64>,
    backlog: VecDeque<u64>,
    /// Where each log is. An entry of a lane that disagrees is left over from a promotion.
    lanes: HashMap<u64, Lane>,
    /// Logs that wait for something to turn up, and until when.
    waiting: HashMap<u64, Instant>,
}

impl Queue {
    pub fn push(&mut self, log: u64, lane: Lane) {
        match (self.lanes.get(&log), lane) {
            (Some(Lane::Live), _) | (Some(_), Lane::Backlog) => return,
            (_, Lane::Live) => self.live.push_back(log),
            (None, Lane::Backlog) => self.backlog.push_back(log),
        }
        self.lanes.insert(log, lane);
    }

    /// Puts a log at the front of the backlog.
    pub fn advance(&mut self, log: u64) {
        self.insert(log, 0);
    }

    /// Puts back a log that has more to read.
    pub fn resume(&mut self, log: u64, lane: Lane) {
        match lane {
            Lane::Live => self.push(log, lane),
            Lane::Backlog => self.insert(log, ABREAST - 1),
        }
    }

    fn insert(&mut self, log: u64, place: usize) {
        if let Entry::Vacant(lane) = self.lanes.entry(log) {
            lane.insert(Lane::Backlog);
            self.backlog.insert(place.min(self.backlog.len()), log);
        }
    }

    pub fn pop(&mut self) -> Option<(u64, Lane)> {
        for (lane, logs) in [(Lane::Live, &mut self.live), (Lane::Backlog, &mut self.backlog)] {
            while let Some(log) = logs.pop_front() {
                if self.lanes.get(&log) == Some(&lane) {
                    self.lanes.remove(&log);
                    return Some((log, lane));
                }
            }
        }
        None
    }

    pub fn has(&self, log: u64) -> bool {
        self.lanes.contains_key(&log)
    }

    pub fn logs(&self) -> impl Iterator<Item = u64> {
        self.lanes.keys().copied()
    }

    /// Sets a log aside until the first sweep after `until`.
    pub fn wait(&mut self, log: u64, until: Instant) {
        self.waiting.insert(log, until);
    }

    pub fn is_waiting(&self, log: u64) -> bool {
        self.waiting.contains_key(&log)
    }

    pub fn stop_waiting(&mut self, log: u64) {
        self.waiting.remove(&log);
    }

    /// When a sweep is next needed for a log that waits.
    pub fn deadline(&self) -> Option<Instant> {
        self.waiting.values().min().copied()
    }

    pub fn release(&mut self, now: Instant) {
        let due: Vec<_> = self.waiting.extract_if(|_, until| *until <= now).collect();
        due.into_iter().for_each(|(log, _)| self.push(log, Lane::Live));
    }
}
