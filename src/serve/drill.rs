//! The finding that `test-alert` raises, which takes the same way as a real one.

use jiff::Timestamp;

use crate::engine::{Finding, WitnessStep};
use crate::rules::{Role, Severity};

pub const RULE: &str = "test.alert";
pub const CLASS: &str = "test";

/// A critical finding with a cause and a target of its own, so that it pages however often it is
/// raised, and no suppression of an earlier one covers it.
pub fn finding() -> Finding {
    let id = format!("{:016x}", fastrand::u64(..));
    let quote = "longwatch test-alert".into();
    Finding {
        rule: RULE.into(),
        class: CLASS.into(),
        severity: Severity::Critical,
        risk: None,
        score: None,
        confidence: Default::default(),
        reasons: Vec::new(),
        incident: None,
        labels: Default::default(),
        leak: None,
        session: format!("test-{id}").into(),
        target: Some(format!("test-{id}")),
        id,
        path: "-".into(),
        line: 1,
        call: None,
        tool: None,
        outcome: None,
        time: Some(Timestamp::now()),
        model: None,
        host: gethostname::gethostname().to_string_lossy().into(),
        cwd: None,
        requirement: None,
        failure: None,
        met: Vec::new(),
        near_miss: None,
        other_hosts: Vec::new(),
        opinion: None,
        dossier: None,
        message: "this is a test of the way from a finding to you; no agent did anything".into(),
        advice: "Tell whoever ran the test that it arrived.".into(),
        witness: vec![WitnessStep {
            role: Role::Action,
            path: "-".into(),
            line: 1,
            step: 0,
            quote,
            session: None,
            source: None,
            time: None,
        }],
    }
}
