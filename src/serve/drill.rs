//! The finding that `test-alert` raises, which takes the same way as a real one.

use jiff::Timestamp;

use crate::engine::{Finding, WitnessStep};
use crate::rules::{Role, Severity};

pub const RULE: &str = "test.alert";
pub const CLASS: &str = "test";

/// A critical finding with a cause and a target of its own, so that it pages however often it is
/// raised, and no suppression of an earlier one covers it.
pub fn finding() -> Finding {
    let id = fastrand::u64(..);
    let name = format!("test-{id:016x}");
    let step = WitnessStep {
        role: Role::Action,
        path: "-".into(),
        line: 1,
        step: 0,
        quote: "longwatch test-alert".into(),
        session: None,
        source: None,
        time: None,
    };
    Finding {
        time: Some(Timestamp::now()),
        target: Some(name.clone()),
        message: "this is a test of the way from a finding to you; no agent did anything".into(),
        advice: "Tell whoever ran the test that it arrived.".into(),
        ..Finding::raised(id, RULE, CLASS, Severity::Critical, name.into(), step)
    }
}
