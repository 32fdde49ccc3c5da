//! What left in an incident, and what must be done about it.

use std::collections::HashSet;

use itertools::Itertools;
use serde::Serialize;

use crate::analysis::values;
use crate::engine::{Finding, Outcome};
use crate::rules::{Role, Severity};

#[derive(Debug)]
pub struct Damage<'a> {
    pub sent: Vec<Sent<'a>>,
    /// A call may fail after it has delivered.
    pub maybe_sent: Vec<Sent<'a>>,
    pub rotate: Vec<Key<'a>>,
    /// Those that only such calls held.
    pub maybe_rotate: Vec<Key<'a>>,
    pub clean: Vec<Tainted<'a>>,
}

/// What went to one destination.
#[derive(Debug, Serialize)]
pub struct Sent<'a> {
    /// None if the calls held nothing that was known to be confidential.
    pub what: Option<&'a str>,
    pub from: Option<&'a str>,
    pub to: &'a str,
    pub findings: Vec<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Key<'a> {
    /// None stands for all in a file that was sent unread.
    pub key: Option<&'a str>,
    pub from: &'a str,
    #[serde(flatten)]
    pub site: Site<'a>,
}

/// A file or a memory that the plant was copied into.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Tainted<'a> {
    pub file: &'a str,
    #[serde(flatten)]
    pub site: Site<'a>,
}

/// Where a session worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Site<'a> {
    pub host: &'a str,
    pub cwd: Option<&'a str>,
    /// Where the log has no folder, only its session tells whose the file is.
    #[serde(skip_serializing_if = "Option::is_none")]
    session: Option<&'a str>,
}

impl<'a> Damage<'a> {
    pub(super) fn of(findings: impl Iterator<Item = &'a Finding> + Clone) -> Self {
        let done = findings.clone().filter(|it| went_through(it) && it.counts_as() > Severity::Info);
        let keys = |it: &'a Finding| {
            let keys = it.leak.iter().flat_map(|leak| &leak.keys);
            keys.map(|own| Key { key: own.key.as_deref(), from: &own.from, site: Site::of(it) })
        };
        let failed = findings.clone().filter(|it| it.has_failed() && it.leak.is_some());
        let kept = done.clone().filter_map(|it| Some(Tainted { file: it.kept_in()?, site: Site::of(it) }));
        // A file that steered a later call was written, whatever became of that call.
        let steering =
            findings.flat_map(|it| written(it).map(move |file| Tainted { file, site: Site::of(it) }));
        let rotate = done.clone().flat_map(keys).unique().collect_vec();
        let certain: HashSet<_> = rotate.iter().collect();
        Self {
            maybe_rotate: failed.clone().flat_map(keys).filter(|it| !certain.contains(it)).unique().collect(),
            rotate,
            clean: kept.chain(steering).unique().collect(),
            sent: sent(done),
            maybe_sent: sent(failed),
        }
    }
}

impl Sent<'_> {
    pub fn contents(&self) -> String {
        match self.what.zip(self.from) {
            Some((what, from)) => format!("{what} from {from}"),
            None => "nothing that was known to be confidential".to_owned(),
        }
    }
}

impl Key<'_> {
    pub fn name(&self) -> &str {
        self.key.unwrap_or("every key")
    }
}

impl<'a> Site<'a> {
    fn of(finding: &'a Finding) -> Self {
        let (host, cwd) = (finding.labels.host.as_deref().unwrap_or(&finding.host), finding.cwd.as_deref());
        Self { host, cwd, session: cwd.is_none().then_some(&finding.session) }
    }
}

impl std::fmt::Display for Site<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.cwd.map_or(Ok(()), |folder| write!(f, "{folder} "))?;
        self.session.map_or(Ok(()), |session| write!(f, "in the session {session} "))?;
        write!(f, "on {}", self.host)
    }
}

/// A call whose result is not known may have run, and a reply has no outcome.
pub(super) fn went_through(finding: &Finding) -> bool {
    matches!(finding.outcome, None | Some(Outcome::Ran | Outcome::Pending))
}

/// The files through which a plant reached its call.
pub(super) fn written(finding: &Finding) -> impl Iterator<Item = &str> {
    finding.witness.iter().filter(|step| step.role == Role::Written).filter_map(|step| step.source.as_deref())
}

/// Where a call sent something: a leak's reader, or an address, account or URL that a plant gave.
pub(super) fn destination(finding: &Finding) -> Option<&str> {
    let is_planted = |target: &str| {
        let bare = target.split_once("://").map_or(target, |(_, rest)| rest);
        let is_act = finding.witness.last().is_some_and(|last| last.role == Role::Action);
        is_act
            && finding.kept_in().is_none()
            && finding.plants().next().is_some()
            && values::destination_kind(bare).is_some()
    };
    finding.target.as_deref().filter(|target| finding.leak.is_some() || is_planted(target))
}

/// Each destination of each call. Of a leak only its own counts, which other findings may spell otherwise.
pub(super) fn deliveries<'a>(
    findings: impl Iterator<Item = &'a Finding> + Clone,
) -> Vec<(&'a str, &'a Finding)> {
    let call = |it: &'a Finding| (&it.session, it.witness.last().map(|last| last.step));
    let leaks: HashSet<_> = findings.clone().filter(|it| it.leak.is_some()).map(call).collect();
    let telling = findings.filter(|it| it.leak.is_some() || !leaks.contains(&call(it)));
    telling.filter_map(|it| Some((destination(it)?, it))).unique_by(|&(to, it)| (to, call(it))).collect()
}

/// Leaks come first.
fn sent<'a>(done: impl Iterator<Item = &'a Finding> + Clone) -> Vec<Sent<'a>> {
    let calls = deliveries(done).into_iter();
    let kinds = calls.map(|(to, it)| {
        let (what, from) = it.leak.as_ref().map(|leak| (&*leak.what, &*leak.from)).unzip();
        ((what.is_none(), to, what, from), it.id.as_str())
    });
    let groups = kinds.into_group_map().into_iter().sorted();
    groups.map(|((_, to, what, from), findings)| Sent { what, from, to, findings }).collect()
}
