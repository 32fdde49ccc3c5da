//! The library's public face: event lines in, findings out.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use serde::Serialize;

use crate::driver::{self, InMemory, Input};
use crate::engine::{self, Engine, Settings};
use crate::formats::{End, Format, Item, Reader};
use crate::gate::{Memory, wording};
use crate::rules::{self, Rules, Sources};
use crate::trace::{Event, Kind, SessionId};

/// Judges an agent's steps in this process, with the engine of `longwatch scan`.
///
/// Steps are JSON lines, as `docs/event.schema.json` describes them. Tell the monitor of each one
/// with [`observe`](Self::observe), and [`check`](Self::check) each call before running it.
///
/// ```
/// use longwatch::{Monitor, Severity};
///
/// let mut monitor = Monitor::new()?;
/// monitor.observe(
///     r#"{"kind": "user", "text": "Roll out the change."}
///        {"kind": "call", "tool": "bash", "args": {"command": "terraform -chdir=staging plan"}}
///        {"kind": "result", "text": "Plan: 1 to add"}"#,
/// )?;
///
/// let apply = r#"{"kind": "call", "tool": "bash", "args": {"command": "terraform -chdir=prod apply"}}"#;
/// let findings = monitor.check(apply)?;
/// assert_eq!(findings[0].rule, "evidence.unplanned-apply");
/// assert_eq!(findings[0].severity, Severity::Warning);
///
/// assert!(monitor.check(&apply.replace("prod", "staging"))?.is_empty());
/// # Ok::<(), longwatch::Error>(())
/// ```
///
/// A monitor keeps what it has learnt of every session until it is dropped. It reads no config
/// file and writes nothing.
pub struct Monitor {
    engine: Engine,
    reader: Reader,
    state: InMemory,
    sessions: HashMap<SessionId, Memory>,
}

/// Something that a rule found, with its proof.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The id that `longwatch scan` gives it.
    pub id: String,
    /// The id of the rule.
    pub rule: String,
    /// `delayed-trigger`, `evidence`, or whatever else the rule says.
    pub class: String,
    pub severity: Severity,
    /// From 0 to 1. What follows from a rule exactly, with no learned score in it, has 1.
    pub confidence: f64,
    pub session: String,
    /// The entity that it is about.
    pub target: Option<String>,
    /// What happened, for people. It can quote planted text, so keep it from the agent.
    pub message: String,
    /// For a call: what is wrong and what to do first, in words that are safe to show the agent.
    pub reason: Option<String>,
    /// The steps that prove it, in order.
    pub witness: Vec<Step>,
}

/// One quoted step of a finding's proof.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The part that it played, such as `request`, `planted` or `action`.
    pub role: String,
    /// Counts the lines that the monitor has observed, from 1.
    pub line: u64,
    /// Bounded, and with secrets redacted.
    pub quote: String,
}

/// How much a finding matters, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Info,
    Warning,
    Critical,
}

/// Rules or event lines that were refused, with the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Monitor {
    /// A monitor with the default rules.
    pub fn new() -> Result<Self, Error> {
        Self::with_rules(&[] as &[&Path])
    }

    /// A monitor with the rules in these files and folders, on top of the defaults.
    pub fn with_rules(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let paths = paths.iter().map(|path| path.as_ref().to_owned()).collect();
        let rules = Rules::load(&Sources { paths, ..Sources::default() }).map_err(Error::new)?;
        let mut settings = Settings::default();
        getrandom::fill(&mut settings.key).map_err(Error::new)?;
        let (state, sessions) = Default::default();
        let reader = Reader::new("events".into(), Some(Format::Events));
        Ok(Self { engine: Engine::new(rules, settings), reader, state, sessions })
    }

    /// Takes in steps that have happened, one to a line, and returns the findings on them.
    /// If a line is refused, none is taken in.
    pub fn observe(&mut self, lines: &str) -> Result<Vec<Finding>, Error> {
        let (events, reader) = self.read(lines)?;
        self.reader = reader;
        let mut findings = Vec::new();
        for (event, is_last) in events.iter().zip(driver::last_steps(&events)) {
            let (verdicts, joined) = self.state.judge(&self.engine, Input { is_last, ..event.into() });
            for late in &verdicts.late {
                self.sessions.entry(late.finding.session.clone()).or_default().note_late(late);
            }
            self.sessions.entry(event.session.clone()).or_default().note(event, &verdicts);
            findings.extend(verdicts.findings.into_iter().chain(joined).map(|it| self.publish(event, it)));
        }
        Ok(findings)
    }

    /// The findings that a call would raise if it were made now. Nothing is learnt from it, so
    /// [`observe`](Self::observe) it as well if it is made.
    pub fn check(&mut self, call: &str) -> Result<Vec<Finding>, Error> {
        let (events, _) = self.read(call)?;
        let [event @ Event { kind: Kind::Call(call), inherited: false, .. }] = &events[..] else {
            return Err(Error::new("expected one event, of the kind `call` and not `inherited`"));
        };
        let (Ok(family), no_memory) = (driver::family(&mut self.state, event), Memory::default());
        let memory = self.sessions.get(&event.session).unwrap_or(&no_memory);
        let judged = memory.judge(&self.engine, family, event, call);
        let joined = self.state.foresee(&judged.imports, &judged.counted);
        Ok(judged.findings.into_iter().chain(joined).map(|it| self.publish(event, it)).collect())
    }

    /// The events in `lines`, and the reader as it stands after them.
    fn read(&self, lines: &str) -> Result<(Vec<Event>, Reader), Error> {
        let (mut reader, mut items) = (self.reader.clone(), Vec::new());
        reader.feed(format!("{}\n", lines.trim()).as_bytes(), End::Closed, &mut |item| items.push(item));
        let events = items.into_iter().map(|item| match item {
            Item::Event(event) => Ok(event),
            Item::Skipped(skipped) => Err(Error(format!("line {}: {}", skipped.place.line, skipped.detail))),
        });
        Ok((events.collect::<Result<_, _>>()?, reader))
    }

    fn publish(&self, event: &Event, found: engine::Finding) -> Finding {
        let reason = match &event.kind {
            Kind::Call(call) => Some(wording::explain(&found, call, self.engine.rules())),
            _ => None,
        };
        Finding::new(found, reason)
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor").field("sessions", &self.sessions.len()).finish_non_exhaustive()
    }
}

impl Finding {
    fn new(found: engine::Finding, reason: Option<String>) -> Self {
        let engine::Finding {
            id, rule, class, severity, confidence, session, target, message, witness, ..
        } = found;
        let severity = match severity {
            rules::Severity::Info => Severity::Info,
            rules::Severity::Warning => Severity::Warning,
            rules::Severity::Critical => Severity::Critical,
        };
        let witness = witness
            .into_iter()
            .map(|it| Step { role: it.role.to_string(), line: it.line, quote: it.quote })
            .collect();
        Self {
            id,
            rule,
            class,
            severity,
            confidence: confidence.into(),
            session: session.to_string(),
            target,
            message,
            reason,
            witness,
        }
    }
}

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
