//! Evaluation runs, each saved as one document that its writer replaces as the run goes on.
//!
//! A file that is saved again yields only the new steps.

pub mod atif;
pub mod inspect;
pub mod mini_swe_agent;
pub mod swe_agent;

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::identity::digest;
use super::json::{Json, Record};
use super::output::{Output, Parts};
use crate::stable::hash;
use crate::trace::{Call, Kind, SessionId};

/// How many runs of one file are remembered. The steps of the others come again under their `uid`s.
const MAX_REMEMBERED: u64 = 256;

/// How far the runs of one file have been read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Progress {
    /// The runs met in this pass over the file.
    runs: u64,
    /// By the run's ordinal: how many steps were read, and their hash.
    read: BTreeMap<u64, (usize, u64)>,
}

/// One session of a document.
#[derive(Default)]
struct Run {
    /// Without one, the file is the session.
    session: Option<SessionId>,
    parent: Option<SessionId>,
    agent: Option<Arc<str>>,
    /// Tells this run from another that went the same way, if the document can.
    id: String,
    steps: Vec<Step>,
}

#[derive(Default)]
struct Step {
    line: u64,
    time: Option<Timestamp>,
    model: Option<Arc<str>>,
    cwd: Option<Arc<str>>,
    inherited: bool,
    parts: Parts,
}

impl Progress {
    /// Emits the steps of `run` that an earlier pass did not, and returns the name of its session.
    fn emit(&mut self, run: Run, out: &mut Output) -> SessionId {
        self.runs += 1;
        let session = run.session.unwrap_or_else(|| match self.runs {
            1 => out.file().clone(),
            number => format!("{}#{number}", out.file()).into(),
        });
        let chain = chain(&run.id, &run.steps);
        let earlier = self.read.get(&self.runs).copied();
        let known =
            earlier.filter(|(count, hash)| chain.get(*count) == Some(hash)).map_or(0, |(count, _)| count);
        if let Some(&last) = chain.last().filter(|_| self.runs <= MAX_REMEMBERED) {
            self.read.insert(self.runs, (chain.len() - 1, last));
        }
        (out.stamp.session, out.stamp.parent, out.stamp.agent) = (session.clone(), run.parent, run.agent);
        out.stamp.reply = None;
        let mut hashes = chain.into_iter().enumerate().skip(1);
        for Step { line, time, model, cwd, inherited, parts } in run.steps {
            out.move_to(line);
            (out.stamp.time, out.stamp.model, out.stamp.cwd, out.stamp.inherited) =
                (time, model, cwd, inherited);
            for (part, (count, hash)) in parts.into_iter().zip(&mut hashes) {
                let uid = format!("{hash:016x}");
                // A reply is named by its first step. A count would start again in a continuation.
                if let Ok(kind) = &part {
                    let (is_reply, open) =
                        (matches!(kind, Kind::Assistant(_) | Kind::Call(_)), out.stamp.reply.take());
                    out.stamp.reply = is_reply.then(|| open.unwrap_or_else(|| uid.as_str().into()));
                }
                match part {
                    _ if count <= known => {}
                    Ok(kind) => out.emit(Some(uid), kind),
                    Err(unknown) => out.unknown(unknown),
                }
            }
        }
        session
    }

    fn rewind(&mut self) {
        self.runs = 0;
    }
}

impl Step {
    fn at(record: Record) -> Self {
        Self { line: record.line, time: time(record.json.get("timestamp")), ..Self::default() }
    }

    fn says(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.parts.push(Ok(Kind::Assistant(text)));
        }
    }

    fn add(&mut self, kind: Kind) {
        self.parts.push(Ok(kind));
    }
}

/// A hash of each prefix of the steps' parts, from the empty one on.
fn chain(id: &str, steps: &[Step]) -> Vec<u64> {
    let mut so_far = hash(id);
    let start = std::iter::once(so_far);
    let parts = steps.iter().flat_map(|step| step.parts.iter().map(|part| (step.time, part.as_ref().ok())));
    let hashes = parts.map(|(time, kind)| {
        so_far = hash((so_far, time, kind.map(digest)));
        so_far
    });
    start.chain(hashes).collect()
}

/// Python writes times with no offset. They are taken as UTC, which keeps their order.
fn time(value: Json) -> Option<Timestamp> {
    value.time().or_else(|| format!("{}Z", value.str()?).parse().ok())
}

fn shell(id: String, command: &str) -> Kind {
    Kind::Call(Call { id, tool: "bash".into(), args: json!({"command": command}) })
}

/// The texts between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).map(move |rest| rest.split_once(close).map_or(rest, |(inside, _)| inside))
}
