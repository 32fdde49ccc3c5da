//! The logs that a command was given, judged once: what `scan`, `backtest`, `packets` and `profile` share.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::cli::config::Config;
use crate::cli::options::{self, LogFlags};
use crate::engine::Engine;
use crate::formats::Format;
use crate::ingest::batch::{self, Relation, Scan, Scanner};
use crate::ingest::read::Coverage;
use crate::ingest::survey::{Problems, Survey};
use crate::report::console::{self, Progress};
use crate::report::{blindness, count};

/// Past this, a list is noise; `doctor` prints all of it.
pub const LISTED: usize = 50;

/// How to read finished logs.
#[derive(clap::Args)]
pub struct BatchFlags {
    /// Take the logs to be from unrelated sandboxes: join no sessions, and judge each copy
    #[arg(long)]
    isolate: bool,

    #[command(flatten)]
    logs: LogFlags,
}

pub struct Logs {
    survey: Survey,
    /// Nobody named them.
    of_agents: bool,
    format: Option<Format>,
    relation: Relation,
}

impl BatchFlags {
    pub fn is_given(&self) -> bool {
        self.isolate || self.logs.format.is_some() || !self.logs.exclude.is_empty()
    }

    /// The logs under `paths`, or else under those of the config file, or else the installed agents'.
    pub fn find(&self, paths: &[PathBuf], config: &Config) -> anyhow::Result<Logs> {
        let named = options::paths_or_configured(paths, config);
        Ok(Logs {
            of_agents: named.is_empty(),
            survey: Survey::new(&options::paths_or_agents(named)?, &self.logs.exclusions(config)?),
            format: self.logs.format,
            relation: if self.isolate { Relation::Isolated } else { Relation::Shared },
        })
    }
}

impl Logs {
    pub fn paths(&self) -> Vec<&Path> {
        self.survey.logs()
    }

    pub fn judge(&self, engine: &Engine) -> Scan {
        let paths = self.paths();
        let progress = Progress::new(paths.iter().map(|path| batch::size(path)).sum());
        let advance = |bytes| progress.advance(bytes);
        Scanner { engine, format: self.format, relation: self.relation, progress: &advance }.scan(&paths)
    }

    /// What `scan` could not read. It is an error if nothing was read and no problem says why.
    pub fn problems<'a>(&'a self, scan: &'a Scan) -> anyhow::Result<Problems<'a>> {
        let mut problems = self.survey.problems(&scan.coverage);
        if self.of_agents {
            problems.excuse_unused_agents(&scan.coverage);
        }
        ensure!(
            scan.coverage.values().any(Coverage::is_trace) || !problems.named.is_empty(),
            "every path is excluded, so there is no trace to scan"
        );
        Ok(problems)
    }
}

/// Says what was skipped, and what could not be checked.
pub fn warn(scan: &Scan, problems: &Problems<'_>) {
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
