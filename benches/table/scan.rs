//! `scan` beside mere parsing, and how its cost goes with cores, length, rules and size.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::PathBuf;
use std::process::Output;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use bstr::ByteSlice;
use itertools::Itertools;
use regex::bytes::{Captures, Regex};
use serde_json::json;
use walkdir::WalkDir;

use crate::rig::{self, Cores, Sandbox, findings, scan, tally, workload};
use crate::row::{Figure, Row, Target};
use crate::timing::race;

pub const SETS: &str = "../shared/data";

pub fn against_parsing() -> Result<Vec<Row>> {
    let (sandbox, mut rows) = (rig::sandbox(), Vec::new());
    for (set, most) in [("coding", 3.0), ("injection", 10.0)] {
        let work = format!("`scan` of the {set} logs, one core");
        let Some(logs) = rig::labelled(set) else {
            rows.push(Row::not_measured(&work, SETS));
            continue;
        };
        let [parsing, one, two] = race(|[parsing, one, two]| {
            let parsed = parsing.time(|| parse(&logs))?;
            let alone = one.time(|| scan(&sandbox, Cores::One, &[&logs]))?;
            let together = two.time(|| scan(&sandbox, Cores::Two, &[&logs]))?;
            ensure!(tally(&alone, "log")? == parsed, "not every file was scanned");
            ensure!(
                !alone.stdout.is_empty() && alone.stdout == together.stdout,
                "two cores found other things"
            );
            Ok(())
        })?;
        rows.push(Row::ratio(&work, one.figure(), ("parsing", parsing.figure()), Target::AtMost(most)));
        rows.push(Row::ratio("… two cores", two.figure(), ("one", one.figure()), Target::Faster(1.7)));
    }
    Ok(rows)
}

/// The short sessions are many, or start-up would weigh on them and flatter the long one.
pub fn long_session() -> Result<Vec<Row>> {
    const LONG: usize = 1_000_001;
    const SHORT: usize = 10_001;
    const MANY: usize = 30;
    let sandbox = rig::sandbox();
    sandbox.write("long/0.jsonl", workload::session(0, LONG));
    for seed in 0..MANY {
        sandbox.write(&format!("short/{seed}.jsonl"), workload::session(seed, SHORT));
    }
    let triggered =
        |output| anyhow::Ok(findings(&output)?.into_iter().filter(workload::is_triggered).count());
    let [long, short] = race(|[long, short]| {
        ensure!(triggered(long.time(|| scan(&sandbox, Cores::One, &["long"]))?)? == 1, "the plant was lost");
        ensure!(
            triggered(short.time(|| scan(&sandbox, Cores::One, &["short"]))?)? == MANY,
            "plants were lost"
        );
        Ok(())
    })?;
    let (long, short) =
        (Figure::Seconds(long.0 / LONG as f64), Figure::Seconds(short.0 / (MANY * SHORT) as f64));
    Ok(vec![Row::ratio(
        "An event in a session of 1,000,000",
        long,
        ("of 10,000", short),
        Target::AtMost(1.5),
    )])
}

pub fn many_rules() -> Result<Vec<Row>> {
    const WORK: &str = "The coding logs with 1,000 more rules, on other tools";
    let Some(logs) = rig::labelled("coding") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    let rule = |n| {
        format!(
            "  - id: limits.tool-{n}\n    summary: Tool {n} was given too much.\n    \
             on: call.tool == \"tool_{n}\" && call.args.amount > {n}\n"
        )
    };
    let sandbox = rig::sandbox();
    sandbox.write("rules.yaml", format!("rules:\n{}", (0..1000).map(rule).join("")));
    sandbox
        .write("last.jsonl", rig::asked("Go on.").call("tool_999", json!({"amount": 1000}), "done").chat());
    let [more, default] = race(|[more, default]| {
        let with =
            more.time(|| scan(&sandbox, Cores::One, &[&logs, "last.jsonl", "--rules", "rules.yaml"]))?;
        let without = default.time(|| scan(&sandbox, Cores::One, &[&logs, "last.jsonl"]))?;
        let (added, rest): (Vec<_>, Vec<_>) =
            findings(&with)?.into_iter().partition(|finding| finding.rule == "limits.tool-999");
        ensure!(added.len() == 1 && rest == findings(&without)?, "the rules must add just one finding");
        Ok(())
    })?;
    Ok(vec![Row::ratio(WORK, more.figure(), ("default rules", default.figure()), Target::AtMost(1.2))])
}

pub fn tenfold() -> Result<Vec<Row>> {
    const WORK: &str = "`scan` of ten times the coding logs";
    let Some(logs) = rig::labelled("coding") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    let sandbox = rig::sandbox();
    (0..10).try_for_each(|number| copy_as_other_sessions(&logs, &sandbox, number))?;
    let (mut most, mut least) = (0.0_f64, 0.0_f64);
    let [ten, one] = race(|[ten, one]| {
        let (all, all_peak) = ten.time(|| scan_and_weigh(&sandbox, "logs"))?;
        let (first, first_peak) = one.time(|| scan_and_weigh(&sandbox, "logs/0"))?;
        for noun in ["session", "call"] {
            ensure!(tally(&all, noun)? == 10 * tally(&first, noun)?, "there are not ten times the {noun}s");
        }
        (most, least) = (most.max(all_peak), least.max(first_peak));
        Ok(())
    })?;
    let (most, least) = (Figure::Megabytes(most), Figure::Megabytes(least));
    Ok(vec![
        Row::ratio(WORK, ten.figure(), ("once", one.figure()), Target::AtMost(11.0)),
        Row::ratio("… peak memory", most, ("once", least), Target::AtMost(1.5)),
    ])
}

/// The files under `folder`, in order.
pub fn files(folder: &str) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    Ok(entries
        .filter_ok(|entry| entry.file_type().is_file())
        .map_ok(|entry| entry.into_path())
        .try_collect()?)
}

/// The baseline: reads every file and parses each line to a `Value`. Returns the number of files.
fn parse(folder: &str) -> Result<usize> {
    let files = files(folder)?;
    for file in &files {
        for line in fs::read(file)?.lines() {
            black_box(serde_json::from_slice::<serde_json::Value>(line).ok());
        }
    }
    Ok(files.len())
}

/// A plain copy would be known for one and skipped, so each id gets the copy's number.
pub fn copy_as_other_sessions(logs: &str, sandbox: &Sandbox, number: usize) -> Result<()> {
    let ids = Regex::new(r#"(?-u)(-[0-9a-f]{4}-[0-9a-f]{4}-)[0-9a-f]|(toolu_|call_)[A-Za-z0-9]{2}\B"#)?;
    let renumber = |found: &Captures| match found.get(1) {
        Some(start) => [start.as_bytes(), format!("{number:x}").as_bytes()].concat(),
        None => [&found[0], number.to_string().as_bytes()].concat(),
    };
    for file in files(logs)? {
        let name = ids.replace_all(file.strip_prefix(logs)?.as_os_str().as_encoded_bytes(), renumber);
        let name = format!("logs/{number}/{}", name.to_str()?);
        sandbox.write(&name, ids.replace_all(&fs::read(&file)?, renumber));
    }
    Ok(())
}

/// Also gives the peak of resident memory, in megabytes, which can be read only while the process lives.
fn scan_and_weigh(sandbox: &Sandbox, logs: &str) -> Result<(Output, f64)> {
    let mut command = rig::confined(sandbox, Cores::Two, &rig::BINARY)?;
    command.args(["scan", "--strict", logs]).stdout(File::create(sandbox.path("findings"))?);
    let (mut child, mut peak) = (command.stderr(File::create(sandbox.path("summary"))?).spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        peak = rig::memory(child.id(), "VmHWM").unwrap_or(peak);
        thread::sleep(Duration::from_millis(2));
    }
    let output = Output { stderr: fs::read(sandbox.path("summary"))?, ..child.wait_with_output()? };
    Ok((rig::succeeded(output)?, peak))
}
