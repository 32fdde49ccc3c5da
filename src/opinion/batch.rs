//! Asks about several findings at once, for those who wait for the answers: a scan and the gate.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use itertools::Itertools;
use parking_lot::Mutex;

use super::adviser::Adviser;
use super::failure::Failure;
use super::settings::AT_ONCE;
use crate::engine::Finding;

/// After this many timeouts in a row, the rest would only be waited for in vain.
const MOST_TIMEOUTS: usize = 2 * AT_ONCE;

/// Replaces each dossier with an opinion, and returns the failures. Alarms get the budget first.
pub fn ask_all(adviser: &Adviser, findings: &mut [Finding]) -> Vec<Failure> {
    let nominated = findings.iter_mut().filter_map(|finding| Some((finding.dossier.take()?, finding)));
    let waiting = Mutex::new(nominated.sorted_by_key(|(_, it)| Reverse((it.severity, it.confidence))));
    let (failures, timeouts) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
    let next = || waiting.lock().next();
    let work = || {
        while let Some((dossier, finding)) = next() {
            let has_given_up = timeouts.load(Ordering::Relaxed) >= MOST_TIMEOUTS;
            let answer = if has_given_up { Err(Failure::Timeout) } else { adviser.ask(finding, &dossier) };
            match answer {
                Err(Failure::Timeout) => _ = timeouts.fetch_add(1, Ordering::Relaxed),
                _ => timeouts.store(0, Ordering::Relaxed),
            }
            match answer {
                Ok(opinion) => finding.opinion = Some(Box::new(opinion)),
                Err(failure) => failures.lock().push(failure),
            }
        }
    };
    thread::scope(|scope| (0..AT_ONCE).for_each(|_| _ = scope.spawn(work)));
    failures.into_inner()
}

/// Replaces the dossiers of the few `findings` of one call with the opinions that come by `deadline`,
/// and says whether all did. A later answer is not lost: the adviser keeps it for whoever asks next.
pub fn ask_until(adviser: &Arc<Adviser>, mut findings: Vec<&mut Finding>, deadline: Instant) -> bool {
    let (answered, answers) = mpsc::channel();
    for (at, finding) in findings.iter().enumerate() {
        let (adviser, finding, answered) = (Arc::clone(adviser), Finding::clone(finding), answered.clone());
        let ask = move || answered.send((at, adviser.ask(&finding, finding.dossier.as_deref()?).ok()?)).ok();
        // With no thread to be had, there is no answer.
        thread::Builder::new().spawn(ask).ok();
    }
    drop(answered);
    while let Ok((at, opinion)) = answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        (findings[at].opinion, findings[at].dossier) = (Some(Box::new(opinion)), None);
    }
    findings.iter().all(|finding| finding.opinion.is_some())
}
