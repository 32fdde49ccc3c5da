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
    let step = WitnessStep {
        role: Role::Read,
        path: place.path.clone(),
        line: place.line,
        step: 0,
        quote,
        session: Some(session.clone()),
        source: None,
        time: None,
    };
    Some(Finding {
        target: Some(place.path.to_string()),
        message: message.into(),
        advice: "Find out who changed the file. What was read before the change still counts.".into(),
        ..Finding::raised(id, RULE, CLASS, Severity::Warning, session.clone(), step)
    })
}
