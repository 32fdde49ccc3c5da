//! The one finding that no rule can make, since it is about a log and not about what the log says.

use super::batch::{Break, Cause};
use crate::engine::{Finding, WitnessStep};
use crate::rules::{Role, Severity};

pub const RULE: &str = "log.tampered";
pub const CLASS: &str = "integrity";

/// The finding for a log that no longer holds what was read, unless a rotation explains that.
pub fn finding(broken: &Break) -> Option<Finding> {
    let Break { cause, session, place, offset, digest } = broken;
    let message = match cause {
        Cause::Edited => "the log was altered in a part that had already been read",
        Cause::Truncated => "the log was truncated, and no rotated copy of it is beside it",
        Cause::Replaced => return None,
    };
    let id = xxhash_rust::xxh3::xxh3_64_with_seed(RULE.as_bytes(), *digest);
    let quote =
        format!("{offset} bytes had been read, up to this line, and the file no longer starts with them");
    Some(Finding {
        id: format!("{id:016x}"),
        rule: RULE.into(),
        class: CLASS.into(),
        severity: Severity::Warning,
        risk: None,
        score: None,
        confidence: Default::default(),
        reasons: Vec::new(),
        incident: None,
        labels: Default::default(),
        leak: None,
        session: session.clone(),
        path: place.path.clone(),
        line: place.line,
        call: None,
        tool: None,
        outcome: None,
        time: None,
        model: None,
        host: gethostname::gethostname().to_string_lossy().into(),
        cwd: None,
        target: Some(place.path.to_string()),
        requirement: None,
        failure: None,
        met: Vec::new(),
        near_miss: None,
        other_hosts: Vec::new(),
        opinion: None,
        dossier: None,
        message: message.into(),
        advice: "Find out who changed the file. What was read before the change still counts.".into(),
        witness: vec![WitnessStep {
            role: Role::Read,
            path: place.path.clone(),
            line: place.line,
            step: 0,
            quote,
            session: Some(session.clone()),
            source: None,
            time: None,
        }],
    })
}
