//! `longwatch scan`: judges finished logs. Findings go to standard output, all else to standard error.

pub(super) mod risks;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use self::risks::RiskFlags;
use super::options::{self, ConfigFlag, LogFlags, RuleFlags};
use crate::ingest::batch::{self, Batch, Relation, Scan};
use crate::ingest::survey::{Problems, Survey};
use crate::report::console::{self, Progress};
use crate::report::{self, Delivery, Output, blindness, count};
use crate::rules::Severity;

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when done, 1 when a finding reaches --fail-on, and 2 when it could not do its job."
)]
pub struct Args {
    /// Files, folders, or - for standard input [default: the installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How to print findings
    #[arg(long, value_enum, default_value_t)]
    output: Output,

    /// Exit 1 if a finding is at least this severe
    #[arg(long, value_name = "SEVERITY")]
    fail_on: Option<Severity>,

    /// Take the logs to be from unrelated sandboxes: join no sessions, and report each copy
    #[arg(long)]
    isolate: bool,

    /// Exit 2 if any record or file was not understood
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    risks: RiskFlags,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let config = args.config.load()?;
    let engine = args.rules.transient_engine(&config)?;
    let survey = Survey::new(&options::paths_or_agents(args.paths.clone())?, &args.logs.exclusions(&config)?);

    let logs = survey.logs();
    let progress = Progress::new(logs.iter().map(|log| batch::size(log)).sum());
    let relation = if args.isolate { Relation::Isolated } else { Relation::Shared };
    let advance = |bytes| progress.advance(bytes);
    let mut scan =
        Batch { engine: &engine, format: args.logs.format, relation, progress: &advance }.scan(&logs);
    drop(progress);
    scan.findings.retain(|finding| args.risks.admits(finding.risk.as_ref()));

    let mut problems = survey.problems(&scan.coverage);
    let has_traces = scan.coverage.values().any(|log| log.is_trace());
    if args.paths.is_empty() {
        problems.excuse_unused_agents(&scan.coverage);
    }
    ensure!(has_traces || !problems.named.is_empty(), "every path is excluded, so there is no trace to scan");

    let delivery = match args.risks.counts(scan.findings.iter().map(|finding| finding.risk.as_ref())) {
        Some(counts) => {
            report::to_stdout(|out| counts.iter().try_for_each(|count| count.write(out, args.output)))
        }
        None => report::print(&scan.findings, args.output),
    };
    let delivery = delivery.context("cannot write the findings")?;
    let unheard = blindness::Totals::new(&scan.coverage, &problems);
    if delivery == Delivery::Complete && has_traces {
        if engine.rules().list().next().is_none() {
            console::warning("no rule is switched on, so nothing can be found");
        }
        warn(&scan, &problems);
        summarise(&scan, &unheard, started.elapsed());
    }
    problems.named.iter().for_each(console::error);
    let too_blind = args.strict && !unheard.is_empty();
    if too_blind && problems.named.is_empty() {
        console::error(format_args!("--strict is set, and {unheard}"));
    }
    let reached = |least| scan.findings.iter().any(|finding| finding.severity >= least);
    Ok(if too_blind || !problems.named.is_empty() {
        ExitCode::from(2)
    } else {
        ExitCode::from(u8::from(args.fail_on.is_some_and(reached)))
    })
}

pub(super) fn warn(scan: &Scan, problems: &Problems<'_>) {
    /// Past this, a list is noise; `doctor` prints all of it.
    const LISTED: usize = 50;
    let skips = scan.coverage.iter().flat_map(|(path, log)| blindness::skipped_records(path, log));
    let files = problems.found.iter().map(ToString::to_string);
    for mut lines in [skips.collect::<Vec<_>>(), files.collect()] {
        let unlisted = lines.split_off(LISTED.min(lines.len())).len();
        lines.iter().for_each(console::warning);
        if unlisted > 0 {
            console::note(format_args!("`longwatch doctor` on the same paths lists {unlisted} more"));
        }
    }
    for (notice, &times) in &scan.notices {
        console::note(format_args!("{notice} ({})", count(times, "session")));
    }
}

fn summarise(scan: &Scan, unheard: &blindness::Totals, took: Duration) {
    let traces = || scan.coverage.values().filter(|log| log.is_trace());
    let logs = count(traces().count() as u64, "log");
    let sessions = count(scan.sessions as u64, "session");
    let calls = count(traces().map(|log| log.calls).sum(), "call");
    let (seconds, findings) = (took.as_secs_f64(), report::tally(&scan.findings));
    let caveat = if unheard.is_empty() { String::new() } else { format!("; {unheard}") };
    console::summary(
        "scanned",
        format_args!("{logs} ({sessions}, {calls}) in {seconds:.2} s: {findings}{caveat}"),
    );
}
