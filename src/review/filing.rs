//! What review writes: each new finding's status, and what people decide.

use super::metrics::TRIAGE;
use crate::gate::decisions;
use crate::metrics::Counts;
use crate::store::gate::Hindsight;
use crate::store::review::{Act, Status};
use crate::store::{Error, Store, StoredFinding};

/// Files a new finding, and mutes it if someone has already dismissed or suppressed it.
pub fn file(store: &mut Store, counts: &mut Counts, stored: &mut StoredFinding) -> Result<(), Error> {
    let status = store.file_finding(&stored.finding, stored.stored_at)?;
    if status == Status::Suppressed {
        counts.add(TRIAGE.series(&[&stored.finding.rule, status.name()]), 1);
    }
    stored.muted |= matches!(status, Status::Suppressed | Status::Dismissed);
    Ok(())
}

/// Records `acts`. It counts each change of status, and what that says of the gate's decision.
pub fn record(store: &mut Store, counts: &mut Counts, acts: &[Act]) -> Result<(), Error> {
    for act in acts {
        let Act::Triage { finding, triage } = act else { continue };
        let Some(entry) = store.entry(finding)?.filter(|entry| entry.status != triage.status) else {
            continue;
        };
        counts.add(TRIAGE.series(&[&entry.finding().rule, triage.status.name()]), 1);
        match triage.status {
            Status::Confirmed => decisions::add_hindsight(store, counts, finding, Hindsight::Harmful)?,
            Status::Dismissed => decisions::add_hindsight(store, counts, finding, Hindsight::Overridden)?,
            Status::Open | Status::Suppressed => {}
        }
    }
    store.record(acts)
}
