//! Waits for the second opinions that could change the gate's answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::policy::Settings;
use crate::opinion::{self, Adviser};
use crate::store::gate::CallDecision;

/// Well within the daemon's limit on a request.
const LONGEST_WAIT: Duration = Duration::from_secs(45);

/// Whom to ask, and until when.
#[derive(Clone, Copy)]
pub struct Consultation<'a> {
    adviser: &'a Arc<Adviser>,
    deadline: Instant,
}

impl<'a> Consultation<'a> {
    /// For an asker who gave the gate `timeout` at `started`. A quarter of that is left for answering
    /// and recording: a call that timed out would be passed unchecked, and lose the engine's verdict too.
    pub fn new(adviser: Option<&'a Arc<Adviser>>, started: Instant, timeout: Duration) -> Option<Self> {
        let adviser = adviser.filter(|adviser| adviser.settings().gate_waits)?;
        Some(Self { adviser, deadline: started + (timeout / 4 * 3).min(LONGEST_WAIT) })
    }

    pub(super) fn complete(self, entry: &mut CallDecision, settings: &Settings) {
        let open: Vec<_> = entry.findings.iter_mut().filter(|it| settings.turns_on_opinion(it)).collect();
        // A hook first asks with no time to wait, and so tells a slow daemon from a slow model.
        entry.lacks_opinion = !open.is_empty()
            && (Instant::now() >= self.deadline || !opinion::ask_until(self.adviser, open, self.deadline));
    }
}
