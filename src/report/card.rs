//! A step as it is shown, in a page, a file or a terminal.

use itertools::Itertools;
use serde_json::Value;

use super::excerpt::{Marks, Piece, one_line};
use super::needle::{Needle, merged};
use crate::engine::{Finding, WitnessStep};
use crate::rules::Role;
use crate::store::review::{ReviewedFinding, Session, SessionKey, Speaker, StoredStep};
use crate::trace::{Source, Status};

/// How many bytes are shown of a step that is part of a witness.
pub const WITNESS_BYTES: usize = 1200;

/// How many characters the one line of a closed card has.
const SUMMARY: usize = 160;

#[derive(Clone, Debug)]
pub struct Card {
    /// `None` if all that is left of the step is a witness's quote.
    pub session: Option<SessionKey>,
    pub number: u64,
    /// As [`Speaker::name`].
    pub kind: &'static str,
    /// The tool, or the source of context.
    pub name: String,
    pub is_untrusted: bool,
    /// Such as `failed`.
    pub status: Option<&'static str>,
    /// The parts that it plays in a witness.
    pub roles: Vec<Role>,
    pub summary: String,
    pub pieces: Vec<Piece>,
    /// The pieces hold all that is kept of the step.
    pub is_whole: bool,
    /// A quote that the text does not spell out, because it was encoded or lies in a part not kept.
    pub quote: Option<String>,
    pub place: String,
    pub time: Option<jiff::Timestamp>,
    pub is_open: bool,
    pub findings: Vec<ReviewedFinding>,
}

/// What to mark in a step.
#[derive(Default)]
pub struct Emphasis<'a> {
    pub witness: Vec<&'a WitnessStep>,
    pub values: Vec<Needle>,
    pub near: Vec<Needle>,
}

impl Emphasis<'_> {
    /// The values that tie the steps of `finding` together.
    pub fn of(finding: &Finding) -> Self {
        let mut emphasis = Self::default();
        emphasis.add(finding);
        emphasis
    }

    pub fn add(&mut self, finding: &Finding) {
        let needle = if finding.failure.is_some() { Needle::whole } else { Needle::new };
        self.values.extend(sought_target(finding).and_then(needle));
        // The quote of a value that is one slip from the target starts with that value.
        let resembled = finding.witness.iter().find(|step| step.role == Role::Resembles);
        let near_miss = finding.near_miss.as_deref().or_else(|| resembled?.quote.split(' ').next());
        self.near.extend(near_miss.and_then(Needle::whole));
    }

    fn marks(&self, text: &str) -> Marks {
        let [values, near] =
            [&self.values, &self.near].map(|all| merged(all.iter().flat_map(|it| it.all(text))));
        Marks { values, near, ..Marks::default() }
    }
}

impl Card {
    /// Shows about `size` bytes of the step.
    pub fn new(session: &Session, step: &StoredStep, emphasis: &Emphasis<'_>, size: usize) -> Self {
        let text = readable(step);
        let planted = emphasis.witness.iter().find(|witness| witness.role == Role::Planted);
        let quote = planted.and_then(|it| Needle::new(&it.quote)?.find(&text));
        let marks = Marks { quote, keeps_start: step.speaker == Speaker::Call, ..emphasis.marks(&text) };
        let (pieces, is_whole) = marks.excerpt(&text, size);
        Self {
            session: Some(session.key),
            number: step.number,
            kind: step.speaker.name(),
            name: step.name.clone().unwrap_or_else(|| source(step.speaker).to_owned()),
            is_untrusted: step.speaker.is_untrusted(),
            status: match step.speaker {
                Speaker::Result(Status::Failed) => Some("failed"),
                Speaker::Result(Status::Refused) => Some("refused"),
                _ => None,
            },
            roles: emphasis.witness.iter().map(|witness| witness.role).unique().collect(),
            summary: one_line(&text, SUMMARY),
            pieces,
            is_whole,
            quote: planted.filter(|_| marks.quote.is_none()).map(|witness| witness.quote.clone()),
            place: format!("{}:{}", step.path, step.line),
            time: step.time,
            is_open: !emphasis.witness.is_empty(),
            findings: Vec::new(),
        }
    }

    /// For a witness whose step is no longer kept.
    pub fn quoting(witness: &WitnessStep, emphasis: &Emphasis<'_>) -> Self {
        let is_planted = witness.role == Role::Planted;
        let marks =
            Marks { quote: is_planted.then_some(0..witness.quote.len()), ..emphasis.marks(&witness.quote) };
        Self {
            session: None,
            number: witness.step,
            kind: "quote",
            name: String::new(),
            is_untrusted: is_planted,
            status: None,
            roles: vec![witness.role],
            summary: one_line(&witness.quote, SUMMARY),
            pieces: marks.excerpt(&witness.quote, usize::MAX).0,
            is_whole: true,
            quote: None,
            place: format!("{}:{}", witness.path, witness.line),
            time: None,
            is_open: true,
            findings: Vec::new(),
        }
    }

    pub fn has_value(&self) -> bool {
        self.pieces.iter().any(|piece| piece.is_value)
    }

    /// The text of the pieces, without their marks.
    pub fn text(&self) -> String {
        self.pieces.iter().map(|piece| piece.text.as_str()).collect()
    }

    /// Such as `result of read_file (untrusted)`.
    pub fn title(&self) -> String {
        let of = if self.kind == "result" && !self.name.is_empty() { "of" } else { "" };
        let notes = self.status.into_iter().chain(self.is_untrusted.then_some("untrusted")).join(", ");
        let notes = if notes.is_empty() { notes } else { format!("({notes})") };
        [self.kind, of, &self.name, &notes].iter().filter(|part| !part.is_empty()).join(" ")
    }
}

/// The finding's target, unless it would mean nothing in a text: it is too short, or is the session itself.
pub fn sought_target(finding: &Finding) -> Option<&str> {
    finding.target.as_deref().filter(|&target| target.len() > 2 && target != "session")
}

/// A call's arguments one to a line, and any other step without its runs of blank lines.
pub fn readable(step: &StoredStep) -> String {
    let arguments = (step.speaker == Speaker::Call).then(|| serde_json::from_str(&step.text).ok()).flatten();
    let spell = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match arguments {
        Some(Value::Object(named)) => {
            named.into_iter().map(|(name, value)| format!("{name}: {}", spell(value))).join("\n")
        }
        Some(other) => spell(other),
        None => {
            let is_blank = |line: &&str| line.trim().is_empty();
            step.text.trim().lines().dedup_by(|a, b| is_blank(a) && is_blank(b)).join("\n")
        }
    }
}

fn source(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Context(Source::Harness) => "harness",
        Speaker::Context(Source::Instructions) => "instructions",
        Speaker::Context(Source::Summary) => "summary",
        Speaker::Context(Source::Delegation) => "delegation",
        _ => "",
    }
}
