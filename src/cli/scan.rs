//! `longwatch scan`: judges finished logs. Findings go to standard output, all else to standard error.

pub(super) mod logs;
mod opinions;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;

use self::logs::BatchFlags;
use super::options::{ConfigFlag, CountFlag, OutputFlag, RiskFlag, RuleFlags};
use crate::ingest::batch::Scan;
use crate::report::{self, Delivery, blindness, console, count};
use crate::rules::Severity;

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when done, 1 when a finding reaches --fail-on, and 2 when it could not do its job."
)]
pub struct Args {
    /// Files, folders, or - for standard input [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputFlag,

    /// Report only findings of exactly these severities
    #[arg(long, value_delimiter = ',')]
    severity: Vec<Severity>,

    /// Exit 1 if a finding is at least this severe
    #[arg(long, value_name = "SEVERITY")]
    fail_on: Option<Severity>,

    /// Exit 2 if any record or file was not understood
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    risk: RiskFlag,

    #[command(flatten)]
    count: CountFlag,

    #[command(flatten)]
    batch: BatchFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let config = args.config.load()?;
    let engine = args.rules.transient_engine(&config)?;
    engine.rules().warnings().iter().for_each(console::warning);
    let logs = args.batch.find(&args.paths, &config)?;
    let mut scan = logs.judge(&engine);
    opinions::ask(&config, &mut scan.findings);
    let is_wanted = |severity| args.severity.is_empty() || args.severity.contains(&severity);
    let filtered = scan
        .findings
        .extract_if(.., |it| !args.risk.admits(it) || !(is_wanted(it.severity) || is_wanted(it.counts_as())))
        .count();
    let problems = logs.problems(&scan)?;

    let output = args.output.form;
    let delivery = report::to_stdout(|out| match args.count.counts(scan.findings.iter()) {
        Some(counts) => counts.iter().try_for_each(|count| count.write(out, output)),
        None => scan.findings.iter().try_for_each(|finding| report::write(out, finding, output)),
    });
    let delivery = delivery.context("cannot write the findings")?;
    let unheard = blindness::Totals::new(&scan.coverage, &problems);
    if delivery == Delivery::Complete && scan.coverage.values().any(|log| log.is_trace()) {
        if engine.rules().list().next().is_none() {
            console::warning("no rule is switched on, so nothing can be found");
        }
        logs::warn(&scan, &problems);
        summarise(&scan, filtered, &unheard, started.elapsed());
    }
    problems.named.iter().for_each(console::error);
    let too_blind = args.strict && !unheard.is_empty();
    if too_blind && problems.named.is_empty() {
        console::error(format_args!("--strict is set, and {unheard}"));
    }
    let reached = |least| scan.findings.iter().any(|it| !it.is_cleared() && it.counts_as() >= least);
    Ok(if too_blind || !problems.named.is_empty() {
        ExitCode::from(2)
    } else {
        ExitCode::from(u8::from(args.fail_on.is_some_and(reached)))
    })
}

/// `filtered` is how many findings the filters have taken out of `scan`.
fn summarise(scan: &Scan, filtered: usize, unheard: &blindness::Totals, took: Duration) {
    let traces = || scan.coverage.values().filter(|log| log.is_trace());
    let logs = count(traces().count() as u64, "log");
    let sessions = count(scan.sessions as u64, "session");
    let calls = count(traces().map(|log| log.calls).sum(), "call");
    let (seconds, findings) =
        (took.as_secs_f64(), report::tally(scan.findings.iter().map(|it| it.counts_as())));
    let hidden = match filtered {
        0 => String::new(),
        _ => format!("; the filters left out {}", count(filtered as u64, "finding")),
    };
    let caveat = if unheard.is_empty() { String::new() } else { format!("; {unheard}") };
    console::summary(
        "scanned",
        format_args!("{logs} ({sessions}, {calls}) in {seconds:.2} s: {findings}{hidden}{caveat}"),
    );
}
