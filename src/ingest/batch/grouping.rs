//! Decides which logs must be read together because they hold parts of one family.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use foldhash::{HashMap, HashMapExt};
use jiff::Timestamp;

use crate::trace::SessionId;

/// What a log's first event says of it.
#[derive(Debug)]
pub struct Opening<'a> {
    pub path: &'a Path,
    pub session: SessionId,
    pub parent: Option<SessionId>,
    pub time: Option<Timestamp>,
}

/// Disjoint sets of logs, each log known by its index among the openings.
pub struct Grouping<'a> {
    openings: &'a [Opening<'a>],
    /// Leads from each log towards the first of its set.
    leaders: Vec<usize>,
    /// The logs that open with each session.
    holders: HashMap<&'a str, Vec<usize>>,
}

/// Sub-agents nest a few deep. A log that names itself as an ancestor must not hang the scan.
const DEEPEST: usize = 64;

impl<'a> Grouping<'a> {
    /// Every log on its own.
    pub fn new(openings: &'a [Opening<'a>]) -> Self {
        let mut holders = HashMap::<_, Vec<_>>::new();
        for (log, opening) in openings.iter().enumerate() {
            holders.entry(&*opening.session).or_default().push(log);
        }
        Self { openings, leaders: (0..openings.len()).collect(), holders }
    }

    /// Unites the logs that name one session, and says whether any were apart.
    pub fn unite_by_session<'s>(&mut self, mentions: impl Iterator<Item = (usize, &'s SessionId)>) -> bool {
        let mut first = HashMap::new();
        let mut changed = false;
        for (log, session) in mentions {
            changed |= self.unite(log, *first.entry(session).or_insert(log));
        }
        changed
    }

    /// Unites each sub-agent's log with the copy of its parent that lies nearest in the file tree.
    pub fn unite_with_nearest_parent(&mut self) {
        for (log, opening) in self.openings.iter().enumerate() {
            let nearness = |&copy: &usize| {
                let paths = self.openings[copy].path.iter().zip(opening.path);
                (paths.take_while(|(theirs, ours)| theirs == ours).count(), Reverse(copy))
            };
            if let Some(parent) = self.parents(log).iter().copied().max_by_key(nearness) {
                self.unite(log, parent);
            }
        }
    }

    /// The sets, each in reading order: parents first, then by time, then by path.
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for log in 0..self.openings.len() {
            groups.entry(self.leader(log)).or_default().push(log);
        }
        for group in groups.values_mut() {
            group.sort_by_cached_key(|&log| (self.depth(log), self.openings[log].time, log));
        }
        groups.into_values().collect()
    }

    fn parents(&self, log: usize) -> &[usize] {
        let parent = self.openings[log].parent.as_deref();
        parent.and_then(|parent| self.holders.get(parent)).map_or(&[], Vec::as_slice)
    }

    /// How many ancestors the log's session has, counting one whose own log was not seen.
    fn depth(&self, log: usize) -> usize {
        let line = std::iter::successors(Some(log), |&log| self.parents(log).first().copied());
        line.take(DEEPEST).filter(|&log| self.openings[log].parent.is_some()).count()
    }

    fn unite(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.leaders[one.max(other)] = one.min(other);
        one != other
    }

    fn leader(&mut self, mut log: usize) -> usize {
        while self.leaders[log] != log {
            self.leaders[log] = self.leaders[self.leaders[log]];
            log = self.leaders[log];
        }
        log
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening(path: &'static str, session: &str, parent: Option<&str>) -> Opening<'static> {
        Opening { path: Path::new(path), session: session.into(), parent: parent.map(Into::into), time: None }
    }

    fn by_parent(openings: &[Opening<'_>]) -> Vec<Vec<usize>> {
        let mut grouping = Grouping::new(openings);
        grouping.unite_with_nearest_parent();
        grouping.groups()
    }

    #[test]
    fn ancestors_are_read_first() {
        let logs =
            [opening("a", "leaf", Some("mid")), opening("b", "mid", Some("top")), opening("c", "top", None)];
        assert_eq!(by_parent(&logs), [[2, 1, 0]]);
    }

    #[test]
    fn a_sub_agent_goes_with_the_nearest_copy_of_its_parent() {
        let logs = [opening("1/s", "s", None), opening("2/s", "s", None), opening("2/sub/c", "c", Some("s"))];
        assert_eq!(by_parent(&logs), [vec![0], vec![1, 2]]);
    }

    #[test]
    fn a_cycle_of_parents_ends() {
        assert_eq!(by_parent(&[opening("a", "a", Some("b")), opening("b", "b", Some("a"))]), [[0, 1]]);
    }
}
