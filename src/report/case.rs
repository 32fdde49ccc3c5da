//! A triaged finding as a test for its rule, in the syntax of `docs/rules.md`.
//!
//! It holds the witness and the 200 steps before the action, without tool definitions. Leave out its `fires:`
//! or `quiet:` line if the rule has one. Run `longwatch rules test` before you change the rule: a `quiet`
//! case should fail then, and if it does not, the cause lies in a step that was left out.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Value, json};

use super::inert::Yaml;
use crate::store::review::{ReviewedFinding, Session, Speaker, Status, StoredStep};
use crate::{analysis, trace};

/// Writes a `fires` test for a confirmed finding, and a `quiet` one for any other. `sessions` holds
/// the steps that led to it, ending with the one that was judged.
pub fn write(
    out: &mut dyn Write,
    entry: &ReviewedFinding,
    sessions: &[(Session, Vec<StoredStep>)],
) -> io::Result<()> {
    let (finding, fires) = (entry.finding(), entry.status == Status::Confirmed);
    let (id, rule) = (super::Inert(&finding.id), super::Inert(&finding.rule));
    writeln!(out, "# From the {} finding {id}. It goes under `tests` of {rule}.", entry.status.name())?;
    writeln!(out, "{}:", if fires { "fires" } else { "quiet" })?;
    let mut script = Vec::new();
    for (number, (session, steps)) in sessions.iter().enumerate() {
        if sessions.len() > 1 || session.cwd.is_some() {
            script.push(json!({"session": format!("session-{}", number + 1), "cwd": session.cwd}));
        }
        script.extend(turns(steps));
    }
    script.extend(fires.then(|| json!({"expect": {"failure": finding.failure, "target": finding.target}})));
    script.iter().enumerate().try_for_each(|(at, step)| {
        writeln!(out, "  {} - {}", if at == 0 { '-' } else { ' ' }, Yaml(&flow(step)))
    })
}

fn turns(steps: &[StoredStep]) -> Vec<Value> {
    let (mut script, mut clock, mut done) = (Vec::new(), None, 0);
    for run in steps.chunk_by(|a, b| a.speaker == Speaker::Call && b.speaker == Speaker::Call) {
        done += run.len();
        let waited = run[0].time.zip(clock).map_or(0, |(now, then)| now.duration_since(then).as_secs());
        // Short waits add up until they are worth a line.
        if waited >= 60 || clock.is_none() {
            script.extend((waited > 0).then(|| json!({"wait": format!("{waited}s")})));
            clock = run[0].time;
        }
        script.extend(match run {
            [step] => turn(step, &steps[done..]),
            calls => {
                let calls = calls.iter().filter_map(|call| turn(call, &steps[done..]));
                Some(json!({"parallel": calls.collect_vec()}))
            }
        });
    }
    script
}

fn turn(step: &StoredStep, later: &[StoredStep]) -> Option<Value> {
    Some(match step.speaker {
        Speaker::System | Speaker::User | Speaker::Assistant => json!({step.speaker.name(): step.text}),
        Speaker::Context(source) => json!({"context": step.text, "source": source, "name": step.name}),
        Speaker::Call => {
            let args = serde_json::from_str(&step.text).unwrap_or_else(|_| json!(step.text));
            let is_answer =
                |it: &&StoredStep| matches!(it.speaker, Speaker::Result(_)) && it.call_id == step.call_id;
            match later.iter().find(is_answer) {
                Some(result) => json!({"call": step.name, "args": args, answer(result): result.text}),
                None => json!({"call": step.name, "args": args}),
            }
        }
        // A result goes with its call, and too little is kept of tools to offer them again.
        Speaker::Result(_) | Speaker::Tools => return None,
    })
}

/// A test says outright what the engine made of a result with no error flag.
fn answer(result: &StoredStep) -> &'static str {
    match result.speaker {
        Speaker::Result(trace::Status::Refused) => "refused",
        Speaker::Result(trace::Status::Failed) => "error",
        Speaker::Result(trace::Status::Unknown) if analysis::reads_as_failure(&result.text) => "error",
        _ => "result",
    }
}

/// A step as a flow mapping, with its kind first and without the keys that have no value.
fn flow(step: &Value) -> String {
    let fields = step.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let fields = fields.sorted_by_key(|(key, _)| !["call", "context", "session"].contains(&key.as_str()));
    format!("{{{}}}", fields.map(|(key, value)| format!("{key}: {value}")).join(", "))
}
