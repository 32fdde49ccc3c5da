//! `longwatch scan`: judges finished logs. Findings go to standard output, all else to standard error.

pub(super) mod logs;
mod opinions;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use self::logs::BatchFlags;
use super::options::{ConfigFlag, CountFlag, RiskFlag, RuleFlags};
use crate::ingest::batch::Scan;
use crate::report::{self, Delivery, Output, blindness, console, count, ocsf, sarif};
use crate::rules::Severity;

#[derive(clap::Args)]
#[command(after_help = "--output also takes sarif, for CI, and ocsf, for a SIEM.\n\n\
                  Exits 0 when done, 1 when a finding reaches --fail-on, and 2 when it could not do its job.")]
pub struct Args {
    /// Files, folders, or - for standard input [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print text for people, or a JSON object on each line
    #[arg(long, value_name = "text|jsonl", value_enum, default_value = "text", hide_possible_values = true)]
    output: Form,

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

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Form {
    Text,
    Jsonl,
    Sarif,
    Ocsf,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    ensure!(
        matches!(args.output, Form::Text | Form::Jsonl) || !args.count.is_given(),
        "--count-by prints only text or jsonl"
    );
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

    let unjudged = blindness::Totals::new(&scan.coverage, &problems);
    let mut errors: Vec<_> = problems.named.iter().map(ToString::to_string).collect();
    if args.strict && !unjudged.is_empty() && errors.is_empty() {
        errors.push(format!("--strict is set, and {unjudged}"));
    }

    let (findings, counts) = (&scan.findings, args.count.counts(scan.findings.iter()));
    let output = if args.output == Form::Text { Output::Text } else { Output::Jsonl };
    let delivery = report::to_stdout(|out| match (args.output, counts) {
        (_, Some(counts)) => counts.iter().try_for_each(|count| count.write(out, output)),
        (Form::Text | Form::Jsonl, _) => findings.iter().try_for_each(|it| report::write(out, it, output)),
        (Form::Ocsf, _) => {
            findings.iter().try_for_each(|it| report::write_json_line(out, &ocsf::event(it, None, None)))
        }
        (Form::Sarif, _) => {
            let warnings = Vec::from_iter((!unjudged.is_empty()).then(|| unjudged.to_string()));
            let folder = &std::env::current_dir()?;
            let run =
                sarif::Run { rules: engine.rules(), findings, errors: &errors, warnings: &warnings, folder };
            report::write_json_line(out, &run.log())
        }
    });
    let delivery = delivery.context("cannot write the findings")?;
    if delivery == Delivery::Complete && scan.coverage.values().any(|log| log.is_trace()) {
        if engine.rules().list().next().is_none() {
            console::warning("no rule is switched on, so nothing can be found");
        }
        logs::warn(&scan, &problems);
        summarise(&scan, filtered, &unjudged, started.elapsed());
    } else if delivery == Delivery::Complete {
        problems.unreadable().take(logs::LISTED).for_each(console::warning);
    }
    errors.iter().for_each(console::error);
    let reached = |least| scan.findings.iter().any(|it| !it.is_cleared() && it.counts_as() >= least);
    Ok(if !errors.is_empty() {
        ExitCode::from(2)
    } else {
        ExitCode::from(u8::from(args.fail_on.is_some_and(reached)))
    })
}

/// `filtered` is how many findings the filters have taken out of `scan`.
fn summarise(scan: &Scan, filtered: usize, unjudged: &blindness::Totals, took: Duration) {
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
    let caveat = if unjudged.is_empty() { String::new() } else { format!("; {unjudged}") };
    console::summary(
        "scanned",
        format_args!("{logs} ({sessions}, {calls}) in {seconds:.2} s: {findings}{hidden}{caveat}"),
    );
}
