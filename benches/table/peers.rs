//! `scan` beside other monitors, on the same logs and rules, flagging the same calls.
//!
//! A peer times its own analysis, with no start-up or parsing. Our time is the whole process's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::rig::{self, Cores, Sandbox};
use crate::row::{Row, Target};
use crate::scan::{SETS, files};
use crate::timing::{Best, race};

const SETUP: &str = "benches/peers/setup.sh";
const BOTH_RULES: [&str; 4] = ["--rules", "unread.yaml", "--rules", "flow.yaml"];

/// A rule, a log and the ordinal of a call.
type Violation = (String, String, u64);

#[derive(Deserialize)]
struct Report {
    seconds: f64,
    violations: BTreeSet<Violation>,
}

pub fn invariant() -> Result<Vec<Row>> {
    const WORK: &str = "The airline logs, two rules";
    let Some(logs) = rig::labelled("airline") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    let Some(python) = installed("venv/bin/python") else { return Ok(vec![Row::not_measured(WORK, SETUP)]) };
    let sandbox = sandbox();
    sandbox.write("joined.jsonl", joined(&logs, 3000)?);
    let mut rows = Vec::new();
    for (work, path, files, least) in [
        (WORK, logs.as_str(), files(&logs)?, 15.0),
        (
            "One airline session of 3,000 messages, two rules",
            "joined.jsonl",
            vec!["joined.jsonl".into()],
            1000.0,
        ),
    ] {
        let mut peer = rig::confined(&sandbox, Cores::One, &python)?;
        let (theirs, violations) = run(peer.arg("invariant_peer.py").args(files))?;
        let scan =
            |more: &[&str]| time_scan(&sandbox, &[&[path], &BOTH_RULES[..], more].concat(), &violations);
        let (baseline, target) = (("Invariant", theirs.figure()), Target::Faster(least));
        rows.push(Row::ratio(work, scan(&["--no-default-rules"])?.figure(), baseline, target));
        rows.push(Row::ratio("… and every default rule", scan(&[])?.figure(), baseline, target));
    }
    Ok(rows)
}

pub fn dogwood() -> Result<Vec<Row>> {
    const WORK: &str = "One airline session of 100,000 messages, one rule";
    let Some(logs) = rig::labelled("airline") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    let Some(program) = installed("dogwood/release/dogwood-peer") else {
        return Ok(vec![Row::not_measured(WORK, SETUP)]);
    };
    let sandbox = sandbox();
    sandbox.write("joined.jsonl", joined(&logs, 100_000)?);
    let (theirs, violations) = run(rig::confined(&sandbox, Cores::One, &program)?.arg("joined.jsonl"))?;
    let ours =
        time_scan(&sandbox, &["joined.jsonl", "--no-default-rules", "--rules", "unread.yaml"], &violations)?;
    Ok(vec![Row::ratio(WORK, ours.figure(), ("Dogwood", theirs.figure()), Target::Faster(3.0))])
}

fn installed(program: &str) -> Option<PathBuf> {
    let peers = env::var_os("LONGWATCH_BENCH_PEERS").unwrap_or_else(|| "target/peers".into());
    std::path::absolute(Path::new(&peers).join(program)).ok().filter(|path| path.exists())
}

fn sandbox() -> Sandbox {
    let sandbox = rig::sandbox();
    sandbox.write("unread.yaml", include_str!("../peers/unread.yaml"));
    sandbox.write("flow.yaml", include_str!("../peers/flow.yaml"));
    sandbox.write("invariant_peer.py", include_str!("../peers/invariant_peer.py"));
    sandbox
}

fn run(peer: &mut Command) -> Result<(Best, BTreeSet<Violation>)> {
    let mut violations = BTreeSet::new();
    let [best] = race(|[best]| {
        let report: Report = serde_json::from_slice(&rig::succeeded(peer.output()?)?.stdout)?;
        best.note(report.seconds);
        violations = report.violations;
        Ok(())
    })?;
    ensure!(!violations.is_empty(), "the peer flagged nothing");
    Ok((best, violations))
}

fn time_scan(sandbox: &Sandbox, args: &[&str], theirs: &BTreeSet<Violation>) -> Result<Best> {
    let [best] = race(|[best]| {
        let output = best.time(|| rig::scan(sandbox, Cores::One, &[args, &["--isolate"]].concat()))?;
        ensure!(rig::tally(&output, "session")? == rig::tally(&output, "log")?, "a log was not one session");
        let findings =
            rig::findings(&output)?.into_iter().filter(|finding| finding.rule.starts_with("peer."));
        let ours: BTreeSet<_> = findings.map(|it| (it.rule, it.path, it.call.unwrap_or(0))).collect();
        ensure!(
            ours == *theirs,
            "only one side flagged {:?}",
            ours.symmetric_difference(theirs).collect_vec()
        );
        Ok(())
    })?;
    Ok(best)
}

/// The logs end to end, over and over, as one session under the first one's system prompt.
fn joined(logs: &str, length: usize) -> Result<String> {
    let texts: Vec<_> = files(logs)?.iter().map(fs::read_to_string).try_collect()?;
    let all: Vec<Value> =
        texts.iter().flat_map(|text| text.lines()).map(serde_json::from_str).try_collect()?;
    let turns = all.iter().filter(|message| message["role"] != "system").cycle();
    let mut calls = 0;
    // The logs reuse ids, and each call in them is answered before the next.
    let renumbered = all.first().into_iter().chain(turns).take(length).cloned().map(|mut message| {
        calls += usize::from(message["tool_calls"].is_array());
        for pointer in ["/tool_calls/0/id", "/tool_call_id"] {
            if let Some(id) = message.pointer_mut(pointer) {
                *id = format!("call_{calls}").into();
            }
        }
        message
    });
    Ok(rig::lines(renumbered))
}
