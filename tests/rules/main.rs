//! The rule language, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod alone;
mod approvals;
mod knowledge;
mod mistakes;
mod shipped;
mod sub_agents;
mod totals;
mod tuning;

use serde_json::Value;

/// Each finding as `line rule failure target`, with `-` for null.
fn brief(findings: &[Value]) -> Vec<String> {
    let line = |finding: &Value| {
        let fields = ["rule", "failure", "target"].map(|field| finding[field].as_str().unwrap_or("-"));
        format!("{} {}", finding["line"], fields.join(" "))
    };
    let mut lines: Vec<_> = findings.iter().map(line).collect();
    lines.sort();
    lines
}
