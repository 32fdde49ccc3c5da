//! `longwatch doctor`: what is found, understood and skipped, and which hooks are in force. It judges nothing.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::ValueEnum;
use itertools::Itertools;
use rayon::prelude::*;

use super::config::Config;
use super::hook::Hooks;
use super::options::{self, ConfigFlag, LogFlags, RuleFlags};
use crate::formats::{Format, Item};
use crate::ingest::batch;
use crate::ingest::discover::{self, Listing, Omission};
use crate::ingest::read::{self, Coverage};
use crate::ingest::survey::{Problems, Survey};
use crate::report::console::{self, Progress};
use crate::report::{self, Inert, blindness, count};
use crate::rules::Rules;
use crate::trace::{Event, Kind};

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when all is understood, 1 when something is not, and 2 when a scan would fail."
)]
pub struct Args {
    /// Files, folders, or - for standard input [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

type Logs = BTreeMap<PathBuf, Coverage>;

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let config = args.config.load()?;
    let rules = Rules::load(&args.rules.sources(&config))?;
    let named = options::paths_or_configured(&args.paths, &config);
    let of_agents = named.is_empty();
    let hooks = args.paths.is_empty().then(Hooks::survey);
    let hooks = hooks.map(|all| if of_agents { all } else { all.installed() });
    let write_hooks = |out: &mut dyn Write| hooks.iter().try_for_each(|hooks| hooks.write(out));
    // An agent that has logged nothing yet may have a hook all the same.
    let paths = options::paths_or_agents(named).inspect_err(|_| drop(report::to_stdout(write_hooks)))?;
    let survey = Survey::new(&paths, &args.logs.exclusions(&config)?);
    let logs = read_all(&survey.logs(), args.logs.format);
    let mut problems = survey.problems(&logs);
    if of_agents {
        problems.excuse_unused_agents(&logs);
    }
    let unjudged = blindness::Totals::new(&logs, &problems);
    let second_opinion = config.try_second_opinion();

    report::to_stdout(|out| {
        write_setup(out, &config, &rules)?;
        match &second_opinion {
            Ok(None) => {}
            Ok(Some(model)) => writeln!(out, "second opinion: {} answers", Inert(model))?,
            Err(error) => writeln!(out, "second opinion: {}", Inert(format_args!("{error:#}")))?,
        }
        if of_agents {
            write_agents(out)?;
        }
        write_hooks(out)?;
        survey.roots.iter().try_for_each(|(root, listing)| write_root(out, root, listing, &logs))?;
        write_problems(out, &logs, &problems, &unjudged)
    })
    .context("cannot write the report")?;
    problems.named.iter().for_each(console::error);
    let has_trouble =
        !unjudged.is_empty() || second_opinion.is_err() || hooks.as_ref().is_some_and(Hooks::any_is_off);
    Ok(ExitCode::from(if problems.named.is_empty() { u8::from(has_trouble) } else { 2 }))
}

fn read_all(logs: &[&Path], format: Option<Format>) -> Logs {
    let progress = Progress::new(logs.iter().map(|log| batch::size(log)).sum());
    logs.par_iter().map(|&log| (log.to_owned(), read_one(log, format, &progress))).collect()
}

/// Counts each step once, however often the log repeats it.
fn read_one(log: &Path, format: Option<Format>, progress: &Progress) -> Coverage {
    let (mut seen, mut events, mut calls) = (HashSet::new(), 0, 0);
    let coverage = read::items_with_progress(log, format, &|bytes| progress.advance(bytes), &mut |item| {
        if let Item::Event(Event { session, uid, kind, .. }) = item
            && uid.is_none_or(|uid| seen.insert((session, uid)))
        {
            events += 1;
            calls += u64::from(matches!(kind, Kind::Call(_)));
        }
    });
    Coverage { events, calls, ..coverage }
}

fn write_setup(out: &mut dyn Write, config: &Config, rules: &Rules) -> io::Result<()> {
    match (&config.file, Config::default_file()) {
        (Some(file), _) => writeln!(out, "config: {}", Inert(file.display()))?,
        (None, Some(file)) => writeln!(out, "config: none (looked for {})", Inert(file.display()))?,
        (None, None) => writeln!(out, "config: none")?,
    }
    writeln!(out, "rules: {} switched on", rules.list().count())
}

fn write_agents(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nagents")?;
    discover::known_folders().iter().try_for_each(|(agent, folder)| {
        let state = if folder.exists() { "found" } else { "absent" };
        writeln!(out, "  {agent:<12} {state:<7} {}", Inert(folder.display()))
    })
}

fn write_root(out: &mut dyn Write, root: &Path, listing: &Listing, logs: &Logs) -> io::Result<()> {
    writeln!(out, "\n{}: {}", Inert(root.display()), count(listing.files.len() as u64, "file"))?;
    let traces = listing.files.iter().filter_map(|file| logs.get(file)).filter(|log| log.is_trace());
    for (format, logs) in
        traces.into_group_map_by(|log| format_name(log)).iter().sorted_by_key(|entry| entry.0)
    {
        let total = |part: fn(&Coverage) -> u64| logs.iter().copied().map(part).sum();
        let (events, calls) =
            (count(total(|log| log.events), "event"), count(total(|log| log.calls), "call"));
        let size = indicatif::BinaryBytes(total(|log| log.bytes));
        writeln!(out, "  {format}: {}, {size}, {events}, {calls}", count(logs.len() as u64, "log"))?;
    }
    let omitted = listing.omitted.iter().map(|(path, why)| (*why, path)).into_group_map();
    omitted.iter().sorted().try_for_each(|(&why, paths)| write_omitted(out, why, paths))
}

/// What is left out on purpose can run to thousands of files, so a few stand for the rest.
fn write_omitted(out: &mut dyn Write, why: Omission, paths: &[&PathBuf]) -> io::Result<()> {
    const NAMED: usize = 5;
    writeln!(out, "  left out ({}): {}", why.explanation(), count(paths.len() as u64, "path"))?;
    paths.iter().take(NAMED).try_for_each(|path| writeln!(out, "    {}", Inert(path.display())))?;
    match paths.len().saturating_sub(NAMED) {
        0 => Ok(()),
        rest => writeln!(out, "    and {rest} more"),
    }
}

fn write_problems(
    out: &mut dyn Write,
    logs: &Logs,
    problems: &Problems<'_>,
    unjudged: &blindness::Totals,
) -> io::Result<()> {
    if unjudged.is_empty() {
        let all_well = problems.named.is_empty() && !logs.is_empty();
        return if all_well { writeln!(out, "\nEvery record was understood.") } else { Ok(()) };
    }
    writeln!(out, "\nnot understood: {unjudged}")?;
    let skips = logs.iter().flat_map(|(path, log)| blindness::skipped_records(path, log));
    let files = problems.found.iter().map(ToString::to_string);
    skips.chain(files).try_for_each(|line| writeln!(out, "  {}", Inert(line)))?;
    writeln!(out, "\nIf a file is no log, leave it out with --exclude. If it is one, try --format.")
}

fn format_name(log: &Coverage) -> String {
    let value = log.format.and_then(|format| format.to_possible_value());
    value.map_or_else(|| "unknown".to_owned(), |value| value.get_name().to_owned())
}
