//! Lets go of logs that were deleted long ago, so that checkpoints do not pile up for ever.

use std::time::{Duration, SystemTime};

use super::batch::Batch;
use super::tailer::Tailer;

/// A log that came back after it was forgotten would be read again, and page for old history.
const SHORTEST_ABSENCE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

impl Tailer {
    /// Notes which logs are gone, and forgets those that have been for `age`. Returns their ids.
    pub fn forget_gone(&mut self, age: Duration, now: SystemTime, sink: &mut dyn FnMut(Batch)) -> Vec<u64> {
        let mut forgotten = Vec::new();
        for (id, log) in &mut self.logs {
            let (checkpoint, path) = (&log.checkpoint, log.checkpoint.path());
            let is_gone = log.signature.is_none()
                && self.options.roots.iter().any(|root| path.starts_with(root) && root.exists())
                && path.try_exists().is_ok_and(|exists| !exists);
            let since = is_gone.then(|| checkpoint.gone_since.unwrap_or(now));
            let absence = since.and_then(|since| now.duration_since(since).ok());
            if absence >= Some(age.max(SHORTEST_ABSENCE)) {
                forgotten.push(*id);
            } else if since != checkpoint.gone_since {
                log.checkpoint.gone_since = since;
                let checkpoint = log.checkpoint.clone();
                sink(Batch {
                    checkpoint,
                    items: Vec::new(),
                    backfill: false,
                    continues: None,
                    broken: None,
                    is_last: false,
                    trial: None,
                });
            }
        }
        forgotten.iter().for_each(|id| drop(self.logs.remove(id)));
        self.by_path.retain(|_, id| self.logs.contains_key(id));
        self.by_session.retain(|_, id| self.logs.contains_key(id));
        self.by_parent.retain(|_, ids| ids.iter().any(|id| self.logs.contains_key(id)));
        forgotten
    }
}
