//! The flags that pick stored findings.

use itertools::Itertools;

use super::RiskFlag;
use crate::report::filter::{Filter, When};
use crate::review::ReviewClient;
use crate::rules::Severity;
use crate::store::review::Status;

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

    /// Of this service
    #[arg(long)]
    service: Vec<String>,

    /// In this environment
    #[arg(long)]
    environment: Vec<String>,

    /// For this user
    #[arg(long)]
    user: Vec<String>,

    /// In this project
    #[arg(long)]
    project: Vec<String>,

    /// On this host
    #[arg(long)]
    host: Vec<String>,

    /// In this session, named as for `show`
    #[arg(long)]
    session: Vec<String>,

    /// On this target
    #[arg(long)]
    target: Vec<String>,

    #[command(flatten)]
    risk: RiskFlag,

    /// From this time on: an age such as 24h, a day, or RFC 3339
    #[arg(long, value_name = "TIME")]
    since: Option<When>,

    /// Before this time
    #[arg(long, value_name = "TIME")]
    until: Option<When>,
}

impl FilterFlags {
    /// `client` tells which sessions are meant.
    pub fn resolve(self, client: &ReviewClient) -> Filter {
        // A session's findings can outlast it, and are then known by its whole id.
        let session = |name: String| client.find_session(&name).map_or(name, |it| it.id.to_string());
        let fields = [
            ("severity", self.severity.iter().map(|it| it.name().to_owned()).collect_vec()),
            ("status", self.status.iter().map(|it| it.name().to_owned()).collect()),
            ("class", self.class),
            ("rule", self.rule),
            ("model", self.model),
            ("service", self.service),
            ("environment", self.environment),
            ("user", self.user),
            ("project", self.project),
            ("host", self.host),
            ("session", self.session.into_iter().map(session).collect()),
            ("target", self.target),
        ];
        let terms =
            fields.into_iter().flat_map(|(name, all)| all.into_iter().map(|it| (name.to_owned(), it)));
        Filter { terms: terms.collect(), risks: self.risk.categories, since: self.since, until: self.until }
    }
}
