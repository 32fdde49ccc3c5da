//! `longwatch events`: prints what the logs say, as event lines that `scan` can read back.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::options::{ConfigFlag, LogFlags};
use crate::formats::{EventLine, Format, Item};
use crate::ingest::read::{self, Coverage};
use crate::ingest::survey::Survey;
use crate::report::{self, Delivery, blindness, console};
use crate::trace::Event;

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Exit 2 if any record or file was not understood
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let survey = Survey::new(&args.paths, &args.logs.exclusions(&args.config.load()?)?);
    let mut coverage = BTreeMap::new();
    let delivery = report::to_stdout(|out| {
        for log in parents_first(survey.logs(), args.logs.format) {
            coverage.insert(log.to_owned(), print(log, args.logs.format, out)?);
        }
        Ok(())
    });
    if delivery.context("cannot write the events")? == Delivery::PipeClosed {
        return Ok(ExitCode::SUCCESS);
    }

    let problems = survey.problems(&coverage);
    coverage.iter().flat_map(|(path, log)| blindness::skipped_records(path, log)).for_each(console::warning);
    problems.found.iter().for_each(console::warning);
    problems.named.iter().for_each(console::error);
    if !problems.named.is_empty() {
        return Ok(ExitCode::from(2));
    }
    ensure!(
        coverage.values().any(Coverage::is_trace),
        "every path is excluded, so there is no trace to read"
    );
    let unjudged = blindness::Totals::new(&coverage, &problems);
    ensure!(!args.strict || unjudged.is_empty(), "--strict is set, and {unjudged}");
    Ok(ExitCode::SUCCESS)
}

/// The order in which `scan` reads a family, so that it can judge the output as one stream.
fn parents_first(mut logs: Vec<&Path>, format: Option<Format>) -> Vec<&Path> {
    /// Ends the walk up a loop of parents.
    const DEEPEST: usize = 64;
    let files = logs.iter().filter(|log| !read::is_stream(log));
    let openings: HashMap<&Path, _> = files
        .filter_map(|&log| {
            read::first_event(log, format).ok().map(|first| (log, (first.session, first.parent, first.time)))
        })
        .collect();
    let parents: HashMap<_, _> =
        openings.values().filter_map(|(session, parent, _)| Some((session, parent.as_ref()?))).collect();
    logs.sort_by_cached_key(|log| {
        let (session, _, time) = openings.get(log)?;
        let ancestry = std::iter::successors(Some(session), |session| parents.get(session).copied());
        Some((ancestry.take(DEEPEST).count(), *time))
    });
    logs
}

/// Prints each of the log's steps once, however often the log repeats it.
fn print(log: &Path, format: Option<Format>, out: &mut dyn Write) -> io::Result<Coverage> {
    let mut seen = HashSet::new();
    let mut is_new =
        |event: &Event| event.uid.clone().is_none_or(|uid| seen.insert((event.session.clone(), uid)));
    let mut written = Ok(());
    let coverage = read::items(log, format, &mut |item| match item {
        Item::Event(event) if written.is_ok() && is_new(&event) => {
            written = report::write_json_line(out, &EventLine::from(event));
        }
        _ => {}
    });
    written.map(|()| coverage)
}
