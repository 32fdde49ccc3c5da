//! `longwatch findings`: prints what `watch` has stored, whether or not it is running.

use std::process::ExitCode;

use anyhow::Context;
use itertools::Itertools;

use super::options::ConfigFlag;
use super::scan::risks::RiskFlags;
use super::watch::StateFlag;
use crate::report::filter::{Filter, When};
use crate::report::{self, Delivery, Output, console, terminal};
use crate::rules::Severity;
use crate::serve::review::Desk;
use crate::store::review::{Entry, Status};

#[derive(clap::Args)]
pub struct Args {
    /// How to print findings
    #[arg(long, value_enum, default_value_t)]
    output: Output,

    #[command(flatten)]
    desk: DeskFlags,

    #[command(flatten)]
    filter: FilterFlags,

    #[command(flatten)]
    risks: RiskFlags,
}

/// Which state folder to review.
#[derive(clap::Args)]
pub struct DeskFlags {
    #[command(flatten)]
    state: StateFlag,

    #[command(flatten)]
    config: ConfigFlag,
}

/// Which findings. A flag that is repeated takes any of its values.
#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct FilterFlags {
    /// Of exactly these severities
    #[arg(long, value_delimiter = ',')]
    severity: Vec<Severity>,

    /// In these states of triage
    #[arg(long, value_delimiter = ',')]
    status: Vec<Status>,

    /// Of these classes
    #[arg(long, value_delimiter = ',')]
    class: Vec<String>,

    /// Of these rules
    #[arg(long, value_delimiter = ',', value_name = "ID")]
    rule: Vec<String>,

    /// Of this model
    #[arg(long)]
    model: Vec<String>,

    /// In this session, named as for `show`
    #[arg(long)]
    session: Vec<String>,

    /// On this target
    #[arg(long)]
    target: Vec<String>,

    /// From this time on: an age such as 24h, a day, or RFC 3339
    #[arg(long, value_name = "TIME")]
    since: Option<When>,

    /// Before this time
    #[arg(long, value_name = "TIME")]
    until: Option<When>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let is_filtered = args.filter.is_given() || args.risks.is_given();
    let mut entries = args.filter.entries(&args.desk.open()?)?;
    entries.retain(|entry| args.risks.admits(entry.finding().risk.as_ref()));
    let counts = args.risks.counts(entries.iter().map(|entry| entry.finding().risk.as_ref()));
    let delivery = report::to_stdout(|out| match counts {
        Some(counts) => counts.iter().try_for_each(|count| count.write(out, args.output)),
        None => entries.iter().try_for_each(|entry| match args.output {
            Output::Text => terminal::entry(out, entry),
            Output::Jsonl => report::write_json_line(out, entry),
        }),
    });
    let is_complete = delivery.context("cannot write the findings")? == Delivery::Complete;
    if is_filtered && entries.is_empty() {
        console::note("no stored finding matches");
    } else if is_complete {
        let backfill = match entries.iter().filter(|entry| entry.stored.backfill).count() {
            0 => String::new(),
            count => format!("; the first {count} from the backfill"),
        };
        let findings: Vec<_> = entries.into_iter().map(|entry| entry.stored.finding).collect();
        console::summary("stored", format_args!("{}{backfill}", report::tally(&findings)));
    }
    Ok(ExitCode::SUCCESS)
}

impl DeskFlags {
    pub fn open(&self) -> anyhow::Result<Desk> {
        Desk::open(&self.state.locate(&self.config)?)
    }
}

impl FilterFlags {
    fn is_given(&self) -> bool {
        let named = [&self.class, &self.rule, &self.model, &self.session, &self.target];
        named.iter().any(|values| !values.is_empty())
            || !self.severity.is_empty()
            || !self.status.is_empty()
            || self.since.is_some()
            || self.until.is_some()
    }

    /// The findings that pass. The backfill comes first, so that what is new ends up next to the prompt.
    pub fn entries(self, desk: &Desk) -> anyhow::Result<Vec<Entry>> {
        // A session's findings can outlast it, and are then known by its whole id.
        let session = |name: String| desk.find_session(&name).map_or(name, |it| it.id.to_string());
        let fields = [
            ("severity", self.severity.iter().map(|it| it.name().to_owned()).collect_vec()),
            ("status", self.status.iter().map(|it| it.name().to_owned()).collect()),
            ("class", self.class),
            ("rule", self.rule),
            ("model", self.model),
            ("session", self.session.into_iter().map(session).collect()),
            ("target", self.target),
        ];
        let terms =
            fields.into_iter().flat_map(|(name, all)| all.into_iter().map(|it| (name.to_owned(), it)));
        let mut entries =
            desk.entries(&Filter { terms: terms.collect(), since: self.since, until: self.until })?;
        entries.sort_by_key(|it| {
            (!it.stored.backfill, it.finding().time, it.finding().path.clone(), it.finding().line)
        });
        Ok(entries)
    }
}
