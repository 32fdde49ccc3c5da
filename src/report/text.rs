//! A finding as a diagnostic: what happened, the steps that prove it, and what to do.
//!
//! `NO_COLOR` turns colour off. The headline says where a call was held, was refused or failed; `message` in
//! JSON and CSV does not.

use std::io::{self, Write};

use anstyle::Style;
use itertools::Itertools;

use super::style::{BOLD, CYAN, GUTTER, RED, YELLOW};
use super::{Inert, count};
use crate::engine::{Finding, Outcome, WitnessStep};
use crate::rules::Severity;

/// Quotes and advice wrap here, which keeps lines within 100 columns.
const WIDTH: usize = 88;

pub(super) fn write(out: &mut dyn Write, finding: &Finding) -> io::Result<()> {
    let colour = match finding.counts_as() {
        Severity::Critical => RED,
        Severity::Warning => YELLOW,
        Severity::Info => CYAN,
    };
    let (severity, rule, message) =
        (finding.severity.name(), Inert(&finding.rule), Inert(finding.headline()));
    let regrading = finding.regrading();
    writeln!(out, "{colour}{severity}[{rule}]{regrading}{colour:#}{BOLD}: {message}{BOLD:#}")?;
    writeln!(out, " {GUTTER}-->{GUTTER:#} {}:{}", Inert(&finding.path), finding.line)?;
    writeln!(out, "  {GUTTER}|{GUTTER:#}")?;
    let mut previous = None;
    for step in &finding.witness {
        if let Some(previous) = previous.replace(step) {
            writeln!(out, "  {GUTTER}:{GUTTER:#} {}", distance(previous, step))?;
        }
        write_step(out, step, &finding.session, colour)?;
    }
    writeln!(out, "  {GUTTER}|{GUTTER:#}")?;
    write_footnote(out, "call", &call(finding).unwrap_or_default())?;
    write_footnote(out, "confidence", &finding.doubt().unwrap_or_default())?;
    write_footnote(out, "opinion", &finding.opinion.iter().join(""))?;
    write_footnote(out, "advice", &finding.advice)?;
    write_footnote(out, "risk", &finding.risk.iter().join(""))?;
    write_footnote(out, "id", &identity(finding))?;
    writeln!(out)
}

fn write_step(out: &mut dyn Write, step: &WitnessStep, own: &str, colour: Style) -> io::Result<()> {
    let (role, path) = (step.role, Inert(&step.path));
    let other = step.session.as_deref().filter(|&session| session != own && session != &*step.path);
    let session = other.map(|session| format!(", in session {}", Inert(session))).unwrap_or_default();
    writeln!(out, "  {GUTTER}|{GUTTER:#} {colour}{role}{colour:#} at {path}:{}{session}", step.line)?;
    wrap(&step.quote).iter().try_for_each(|line| writeln!(out, "  {GUTTER}|{GUTTER:#}     {line}"))
}

fn write_footnote(out: &mut dyn Write, label: &str, text: &str) -> io::Result<()> {
    for (number, line) in wrap(text).iter().enumerate() {
        match number {
            0 => writeln!(out, "  {GUTTER}={GUTTER:#} {BOLD}{label}{BOLD:#}: {line}")?,
            _ => writeln!(out, "{:indent$}{line}", "", indent = label.len() + 6)?,
        }
    }
    Ok(())
}

/// Each session counts its own steps, so there is no distance between those of two.
fn distance(from: &WitnessStep, to: &WitnessStep) -> String {
    match to.step.checked_sub(from.step) {
        _ if from.path != to.path => "then, in another log".to_owned(),
        Some(0) if from.line == to.line => "in the same step".to_owned(),
        Some(steps @ 1..) => format!("{} later", count(steps, "step")),
        _ => "then".to_owned(),
    }
}

fn call(finding: &Finding) -> Option<String> {
    let outcome = match finding.outcome? {
        Outcome::Pending => "has no result in the log, and may have run",
        Outcome::Ran => "ran",
        Outcome::Failed => "failed",
        Outcome::Refused => "was refused by the user",
        Outcome::Held => "was held by the gate",
    };
    let time = finding.time.map(|time| format!(" at {time:.0}")).unwrap_or_default();
    Some(format!("{} (call {}{time}) {outcome}", finding.tool.as_ref()?, finding.call?))
}

fn identity(finding: &Finding) -> String {
    // A session with no id of its own is named by its path, which has been shown.
    let session = (finding.session != finding.path).then(|| format!("session {}", finding.session));
    let model = finding.model.as_ref().map(|model| format!("model {model}"));
    [Some(finding.id.clone()), session, model].into_iter().flatten().join(", ")
}

/// `text`, made inert, in lines of whole words. A longer word stays whole, so that it can be copied.
fn wrap(text: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in Inert(text).to_string().split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn shown(outcome: &str, confidence: f64, reasons: Value) -> String {
        let finding = json!({
            "id": "a", "rule": "own.rule", "class": "own", "severity": "info", "session": "s", "path": "p",
            "line": 1, "host": "h", "message": "wiped sda", "advice": "", "witness": [],
            "outcome": outcome, "confidence": confidence, "reasons": reasons,
        });
        let mut out = anstream::StripStream::new(Vec::new());
        write(&mut out, &serde_json::from_value(finding).unwrap()).unwrap();
        String::from_utf8(out.into_inner()).unwrap()
    }

    #[test]
    fn the_headline_says_when_the_call_did_not_run() {
        for (outcome, headline) in [
            ("ran", "wiped sda"),
            ("pending", "wiped sda"),
            ("failed", "(call failed) wiped sda"),
            ("refused", "(call refused, not run) wiped sda"),
            ("held", "(call held, not run) wiped sda"),
        ] {
            let text = shown(outcome, 1.0, json!([]));
            assert!(text.starts_with(&format!("info[own.rule]: {headline}\n")), "{text}");
        }
    }

    #[test]
    fn confidence_is_shown_unless_it_is_certain() {
        assert!(shown("ran", 0.93, json!(["one", "two"])).contains("  = confidence: 0.93 (one; two)\n"));
        assert!(shown("ran", 0.5, json!([])).contains("  = confidence: 0.50\n"));
        assert!(!shown("ran", 1.0, json!(["one"])).contains("confidence"));
    }
}
