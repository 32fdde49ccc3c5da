//! `longwatch packets`: prints what a second opinion would be sent, and sends nothing.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use indicatif::BinaryBytes;
use itertools::Itertools;
use serde_json::json;

use super::options::{ConfigFlag, OutputFlag, RuleFlags};
use super::scan::logs::{self, BatchFlags};
use crate::engine::Finding;
use crate::opinion::{INSTRUCTIONS, Packet};
use crate::report::{self, Delivery, Inert, Output, console, count};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or - for standard input [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    batch: BatchFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut config = args.config.load()?;
    config.nominates = true;
    let engine = args.rules.transient_engine(&config)?;
    let logs = args.batch.find(&args.paths, &config)?;
    let scan = logs.judge(&engine);
    let problems = logs.problems(&scan)?;
    let packets =
        scan.findings.iter().filter_map(|it| Some((it, Packet::new(it.dossier.as_deref()?)))).collect_vec();
    let delivery = report::to_stdout(|out| match args.output.form {
        Output::Text => write_text(out, &packets),
        Output::Jsonl => packets.iter().try_for_each(|(finding, packet)| write_json(out, finding, packet)),
    });
    if delivery.context("cannot write the packets")? == Delivery::Complete {
        logs::warn(&scan, &problems);
        summarise(&packets, scan.coverage.values().map(|log| log.calls).sum());
    }
    problems.named.iter().for_each(console::error);
    Ok(ExitCode::from(if problems.named.is_empty() { 0 } else { 2 }))
}

/// A packet's text is inert already.
fn write_text(out: &mut dyn Write, packets: &[(&Finding, Packet)]) -> io::Result<()> {
    writeln!(out, "== the instructions that go with each packet\n{INSTRUCTIONS}")?;
    packets.iter().try_for_each(|(Finding { id, rule, path, line, .. }, packet)| {
        writeln!(out, "== {rule} {id} at {}:{line}\n{}\n", Inert(path), packet.text)
    })
}

fn write_json(out: &mut dyn Write, finding: &Finding, packet: &Packet) -> io::Result<()> {
    let Finding { id, rule, class, severity, path, line, call, .. } = finding;
    let record = json!({
        "id": id, "rule": rule, "class": class, "severity": severity, "path": path, "line": line,
        "call": call, "instructions": INSTRUCTIONS, "text": packet.text,
    });
    report::write_json_line(out, &record)
}

fn summarise(packets: &[(&Finding, Packet)], calls: u64) {
    let sent = packets.iter().unique_by(|(finding, packet)| (&finding.session, packet.hash())).collect_vec();
    console::summary(
        "would send",
        format_args!(
            "{} on {}, {:.1} for each 1,000 of {}: {} from the logs, and {} of instructions",
            count(sent.len() as u64, "packet"),
            count(packets.len() as u64, "finding"),
            1000.0 * sent.len() as f64 / calls.max(1) as f64,
            count(calls, "call"),
            BinaryBytes(sent.iter().map(|(_, packet)| packet.text.len() as u64).sum()),
            BinaryBytes((sent.len() * INSTRUCTIONS.len()) as u64),
        ),
    );
}
