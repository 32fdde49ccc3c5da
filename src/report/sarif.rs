//! A scan as a SARIF 2.1.0 log, for CI. Each finding is a result, and its witness a code flow.

use std::path::Path;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::inert::Inert;
use crate::engine::{Finding, WitnessStep};
use crate::rules::{About, Rules, Severity};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// With `:` among these, no file's name can pass for a URI's scheme.
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// What a scan found, and what it could not judge.
pub struct Run<'a> {
    pub rules: &'a Rules,
    pub findings: &'a [Finding],
    /// Why it did not do its job, if it did not.
    pub errors: &'a [String],
    pub warnings: &'a [String],
    /// Paths below it are written from there, which is how CI finds them in a checkout.
    pub folder: &'a Path,
}

impl Run<'_> {
    pub fn log(&self) -> Value {
        let known = self.rules.list_with_undeclared();
        let fired = self.findings.iter().into_group_map_by(|finding| finding.rule.as_str());
        let rules = known.filter(|about| fired.contains_key(about.id.as_str())).map(|about| rule(&about));
        let notes =
            [("error", self.errors), ("warning", self.warnings)].into_iter().flat_map(|(level, all)| {
                all.iter().map(move |note| json!({"level": level, "message": message(note)}))
            });
        json!({
            "$schema": SCHEMA,
            "version": "2.1.0",
            "runs": [{
                "tool": {"driver": {
                    "name": "longwatch",
                    "semanticVersion": env!("CARGO_PKG_VERSION"),
                    "rules": rules.collect_vec(),
                }},
                "invocations": [{
                    "executionSuccessful": self.errors.is_empty(),
                    "toolExecutionNotifications": notes.collect_vec(),
                }],
                "results": self.findings.iter().map(|finding| self.result(finding)).collect_vec(),
            }],
        })
    }

    fn result(&self, finding: &Finding) -> Value {
        let mut result = json!({
            "ruleId": finding.rule,
            "level": match finding.counts_as() {
                Severity::Critical => "error",
                Severity::Warning => "warning",
                Severity::Info => "note",
            },
            "message": message(&finding.headline()),
            "locations": [{"physicalLocation": self.place(&finding.path, finding.line)}],
            "partialFingerprints": {"longwatchFinding/v1": finding.id},
            "properties": {
                "class": finding.class, "severity": finding.counts_as(), "confidence": finding.confidence,
                "session": finding.session, "outcome": finding.outcome, "target": finding.target,
                "incident": finding.incident, "labels": finding.labels,
            },
        });
        if !finding.witness.is_empty() {
            let steps = finding.witness.iter().map(|step| self.step(step)).collect_vec();
            result["codeFlows"] = json!([{"threadFlows": [{"locations": steps}]}]);
        }
        result
    }

    fn step(&self, WitnessStep { role, path, line, quote, .. }: &WitnessStep) -> Value {
        let message = message(&format!("{role}: {quote}"));
        json!({"location": {"physicalLocation": self.place(path, *line), "message": message}})
    }

    fn place(&self, path: &str, line: u64) -> Value {
        let path = Path::new(path).strip_prefix(self.folder).ok().and_then(Path::to_str).unwrap_or(path);
        let scheme = if path.starts_with('/') { "file://" } else { "" };
        let uri = format!("{scheme}{}", utf8_percent_encode(path.trim_start_matches("./"), RESERVED));
        json!({"artifactLocation": {"uri": uri}, "region": {"startLine": line.max(1)}})
    }
}

fn rule(About { id, class, risk, summary, advice, .. }: &About) -> Value {
    let references = risk.iter().flat_map(|risk| &risk.refs).map(|id| id.as_str());
    let tags = ["security", class.as_str()].into_iter().chain(references).unique().collect_vec();
    json!({
        "id": id,
        "shortDescription": message(summary),
        "help": message(if advice.is_empty() { summary } else { advice }),
        "properties": {"tags": tags},
    })
}

/// Even in plain text, SARIF reads `[text](address)` as a link and `{0}` as a placeholder.
fn message(text: &str) -> Value {
    let mut escaped = String::new();
    for character in Inert(text).to_string().chars() {
        match character {
            '\\' | '[' | ']' => escaped.push('\\'),
            '{' | '}' => escaped.push(character),
            _ => {}
        }
        escaped.push(character);
    }
    json!({"text": escaped})
}
