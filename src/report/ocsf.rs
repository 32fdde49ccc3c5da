//! A finding as an OCSF Detection Finding, for a SIEM. Text from a log goes only where OCSF has free text.

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::inert::Inert;
use crate::engine::{Finding, Outcome};
use crate::rules::Severity;
use crate::store::review::{Status, Triage};

const VERSION: &str = "1.5.0";
const CLASS: u32 = 2004;

/// The event that creates `finding` in a SIEM, or with a `decision`, updates it. `link` leads to its page.
pub fn event(finding: &Finding, decision: Option<&Triage>, link: Option<&str>) -> Value {
    let ((activity_id, activity), (status_id, status)) = match decision.map(|it| it.status) {
        None => ((1, "Create"), (1, "New")),
        Some(Status::Open) => ((2, "Update"), (1, "New")),
        Some(Status::Confirmed) => ((2, "Update"), (2, "In Progress")),
        Some(Status::Suppressed) => ((2, "Update"), (3, "Suppressed")),
        Some(Status::Dismissed) => ((3, "Close"), (4, "Resolved")),
    };
    let (severity_id, severity) = match finding.counts_as() {
        Severity::Info => (1, "Informational"),
        Severity::Warning => (3, "Medium"),
        Severity::Critical => (5, "Critical"),
    };
    let (action_id, action) = match finding.outcome {
        Some(Outcome::Held | Outcome::Refused) => (2, "Denied"),
        _ => (3, "Observed"),
    };
    let time = decision.map(|it| it.time).or(finding.time).unwrap_or_else(Timestamp::now);
    let mut event = json!({
        "category_uid": 2, "category_name": "Findings",
        "class_uid": CLASS, "class_name": "Detection Finding",
        "activity_id": activity_id, "activity_name": activity,
        "type_uid": CLASS * 100 + activity_id, "type_name": format!("Detection Finding: {activity}"),
        "severity_id": severity_id, "severity": severity,
        "status_id": status_id, "status": status,
        "action_id": action_id, "action": action,
        "status_detail": decision.map(|it| format!("{} by {}", it.status.name(), Inert(&it.by))),
        "comment": decision.map(|it| Inert(&it.reason).to_string()),
        "time": time.as_millisecond(),
        "message": Inert(finding.headline()).to_string(),
        "is_alert": finding.counts_as() > Severity::Info,
        "confidence_score": (f64::from(finding.confidence) * 100.0).round() as u8,
        "metadata": metadata(finding),
        "finding_info": description(finding, link),
        "evidences": evidences(finding),
        "remediation": {"desc": finding.advice},
        "device": {"type_id": 0, "name": finding.labels.host.as_ref().unwrap_or(&finding.host)},
        "actor": {
            "app_name": finding.labels.service,
            "user": finding.labels.user.as_ref().map(|name| json!({"name": name})),
            "session": {"uid": finding.session},
        },
        "resources": finding.target.as_ref().map(|target| json!([{"name": target, "type": "target"}])),
        "unmapped": {"tool": finding.tool, "outcome": finding.outcome, "model": finding.model, "opinion": finding.opinion},
    });
    drop_nulls(&mut event);
    event
}

fn metadata(finding: &Finding) -> Value {
    json!({
        "version": VERSION,
        "profiles": ["host", "security_control"],
        "product": {"name": "longwatch", "vendor_name": "longwatch", "version": env!("CARGO_PKG_VERSION")},
        "correlation_uid": finding.incident,
        "tags": finding.identity().map(|(name, value)| json!({"name": name, "value": value})).collect_vec(),
    })
}

fn description(finding: &Finding, link: Option<&str>) -> Value {
    let references = finding.risk.iter().flat_map(|risk| &risk.refs).map(|id| id.as_str());
    let techniques = references.filter(|id| id.starts_with("AML."));
    json!({
        "uid": finding.id,
        "title": finding.rule,
        "desc": Inert(&finding.message).to_string(),
        "types": [finding.class],
        "analytic": {"type_id": 1, "type": "Rule", "uid": finding.rule, "name": finding.rule},
        "attacks": techniques.map(technique).collect_vec(),
        "src_url": link,
    })
}

/// An id of ATLAS's such as `AML.T0051.001` is a part of the technique `AML.T0051`.
fn technique(id: &str) -> Value {
    match id.rsplit_once('.').filter(|(whole, _)| whole.contains('.')) {
        Some((whole, _)) => json!({"technique": {"uid": whole}, "sub_technique": {"uid": id}}),
        None => json!({"technique": {"uid": id}}),
    }
}

fn evidences(finding: &Finding) -> Value {
    finding.witness.iter().map(|step| json!({"name": step.role, "data": step})).collect()
}

/// OCSF has no null: what is unknown is left out.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
