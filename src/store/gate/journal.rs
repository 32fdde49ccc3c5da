//! Every decision of the gate, in an append-only file: no log could give them back.
//!
//! It is also the spool. A hook with no daemon appends to it, as the daemon does, and the daemon
//! stores what it finds there past its cursor.

use std::io;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::decision::{Decision, Verdict};
use crate::engine::Finding;
use crate::store::error::Result;
use crate::store::journal::{Cursor, Journal};
use crate::store::keys::Table;
use crate::store::writer::Store;
use crate::trace::SessionId;

const LARGEST: u64 = 16 << 20;
pub(in crate::store) const JOURNAL: Journal = Journal { name: "decisions.jsonl", largest: Some(LARGEST) };

/// The decision on one proposed call.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CallDecision {
    pub time: Timestamp,
    pub via: String,
    pub session: SessionId,
    pub tool: String,
    /// The same whenever the same call is proposed.
    pub call: u64,
    /// For a check over HTTP, a hash of the call's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call_id: Option<u64>,
    pub verdict: Verdict,
    /// No step of the session was known, so the call was judged alone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unknown_session: bool,
    /// The call had no id yet, so its findings will have other ids in the log.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    /// The user had confirmed the call after it was held.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub confirmed: bool,
    /// A second opinion could have changed the verdict, and did not come.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lacks_opinion: bool,
    /// Why the call could not be checked in full.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
}

impl CallDecision {
    /// What is stored under each of its findings.
    pub fn decision(&self) -> Decision {
        Decision { time: self.time, via: self.via.clone(), verdict: self.verdict, hindsight: None }
    }

    /// Returns once it is durable in the journal in the state folder.
    pub fn append(&self, state: &Path) -> io::Result<()> {
        JOURNAL.append(state, &[self])
    }
}

impl Store {
    /// The journal's entries since the last call, each of which may be damaged.
    pub fn new_entries(&mut self) -> Result<Vec<serde_json::Result<CallDecision>>> {
        let key = Table::Gate.key(&[b"j"]);
        let before: Cursor = self.get(&key)?.unwrap_or_default();
        let mut after = before;
        let entries = JOURNAL.read_on(self.folder(), &mut after).map_err(|error| self.io_error(error))?;
        if after != before {
            self.put(key, &after)?;
        }
        Ok(entries)
    }
}

/// When the gate last decided on a call that came `via` this agent's hook.
pub fn latest_decision(state: &Path, via: &str) -> Option<Timestamp> {
    /// As much of a [`CallDecision`] as it takes to tell.
    #[derive(Deserialize)]
    struct Entry {
        time: Timestamp,
        via: String,
    }
    JOURNAL.latest(state, |entry: &Entry| entry.via == via).map(|entry| entry.time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_is_read_once_across_a_rotation() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::create(folder.path()).unwrap();
        let append = |call: u64, size: u64| {
            let time = Timestamp::from_second(call as i64).unwrap();
            CallDecision { time, call, tool: "x".repeat(size as usize), ..CallDecision::default() }
                .append(folder.path())
                .unwrap();
        };
        let mut read =
            || store.new_entries().unwrap().into_iter().map(|it| it.unwrap().call).collect::<Vec<_>>();

        append(1, 1);
        assert_eq!(read(), [1]);
        append(2, LARGEST);
        assert!(folder.path().join("decisions.jsonl.1").exists());
        assert_eq!(read(), [2]);
        append(3, 1);
        assert_eq!(read(), [3]);
        assert_eq!(read(), [0; 0]);
    }

    #[test]
    fn the_latest_decision_is_found_across_a_rotation() {
        let folder = tempfile::tempdir().unwrap();
        let append = |via: &str, second: i64, size: u64| {
            let (time, tool) = (Timestamp::from_second(second).unwrap(), "x".repeat(size as usize));
            CallDecision { time, via: via.into(), tool, ..CallDecision::default() }
                .append(folder.path())
                .unwrap();
        };
        let latest = |via| latest_decision(folder.path(), via).map(Timestamp::as_second);

        assert_eq!(latest("codex"), None);
        append("codex", 1, 1);
        append("codex", 2, 1);
        append("api", 3, LARGEST);
        assert!(!folder.path().join(JOURNAL.name).exists());
        assert_eq!(latest("codex"), Some(2));
        append("api", 4, 1);
        assert_eq!(["codex", "api", "claude-code"].map(latest), [Some(2), Some(4), None]);
    }

    #[test]
    fn a_torn_line_costs_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::create(folder.path()).unwrap();
        std::fs::write(folder.path().join(JOURNAL.name), r#"{"time": "2026-"#).unwrap();
        CallDecision { call: 1, ..CallDecision::default() }.append(folder.path()).unwrap();
        let calls = store.new_entries().unwrap().into_iter().map(|entry| entry.ok().map(|it| it.call));
        assert_eq!(calls.collect::<Vec<_>>(), [None, Some(1)]);
    }
}
