//! Rules and facts as they are run: checked, with every name resolved.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use globset::GlobMatcher;

use super::expr::{Expr, Kinds, Type};
use super::risk::Risk;
use super::signal::Detector;
use super::step::Severity;
use super::syntax::Failure;
use super::template::Template;

#[derive(Debug)]
pub struct Rule {
    pub about: About,
    pub signal: Option<Detector>,
    pub on: Option<Trigger>,
    pub each: Option<Expr>,
    pub after: Vec<Requirement>,
    pub require: Vec<Requirement>,
    pub target: Option<Expr>,
    pub severity: Severity,
    pub critical_if: Option<Expr>,
    pub message: Option<Template>,
    pub advice: Option<Template>,
    /// The rules whose finding at the same step stands for this one's.
    pub yields_to: Vec<String>,
    /// The targets whose findings are dropped.
    pub ignored: Vec<GlobMatcher>,
}

#[derive(Debug)]
pub struct Fact {
    /// Hashes the definition, so that an edited fact never reads what the old one stored.
    pub id: u64,
    pub name: String,
    pub from: Trigger,
    pub ok: Option<Expr>,
    pub each: Option<Expr>,
    pub after: Vec<Requirement>,
    pub key: Option<Expr>,
    pub value: Option<Expr>,
    pub value_type: Type,
    pub until: Option<Trigger>,
    pub until_key: Option<Expr>,
    /// What a sub-agent does to it counts for the sessions above.
    pub is_shared: bool,
    /// The length of the longest chain of facts that ends with this one.
    pub chain: usize,
}

/// A condition that picks events.
#[derive(Debug)]
pub struct Trigger {
    pub condition: Expr,
    pub kinds: Kinds,
}

#[derive(Debug)]
pub struct Requirement {
    /// Owns the tallies of `once` and `at_most`.
    pub id: u64,
    pub name: String,
    pub when: Option<Expr>,
    /// The failures that count, if not all.
    pub only: Option<Vec<Failure>>,
    /// An entry of `after`, whose failure is no finding.
    pub is_precondition: bool,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    Fact(Lookup),
    Any(Vec<Requirement>),
    Limit(Limit),
    Approval { rule: String, entity: Expr },
}

#[derive(Debug)]
pub struct Lookup {
    pub fact: Arc<Fact>,
    pub key: Option<Expr>,
    /// Whether one of the keys will do.
    pub any_key: bool,
    /// With its source, for messages.
    pub holds: Option<(Expr, String)>,
    pub within: Option<Age>,
    pub once: bool,
}

#[derive(Debug)]
pub struct Limit {
    pub at_most: Expr,
    pub key: Option<Expr>,
    pub sum: Option<Expr>,
    /// With its source, for messages.
    pub window: Option<(Duration, String)>,
    pub spans_sessions: bool,
}

impl Limit {
    /// Whether the join keeps its total, and not the session's ledger.
    pub fn is_joined(&self) -> bool {
        self.window.is_some() || self.spans_sessions
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Age {
    Time(Duration),
    Steps(u64),
}

impl Requirement {
    /// These entries and their alternatives, at any depth.
    pub fn flatten(entries: &[Self]) -> Vec<&Self> {
        let alternatives = entries.iter().flat_map(|entry| match &entry.form {
            Form::Any(alternatives) => Self::flatten(alternatives),
            _ => Vec::new(),
        });
        entries.iter().chain(alternatives).collect()
    }

    pub fn lookup(&self) -> Option<&Lookup> {
        if let Form::Fact(lookup) = &self.form { Some(lookup) } else { None }
    }

    /// Whether checking it counts or uses up something, so that it can be checked only once for a step.
    pub fn spends(&self) -> bool {
        match &self.form {
            Form::Fact(lookup) => lookup.once,
            Form::Any(alternatives) => alternatives.iter().any(Self::spends),
            Form::Limit(_) | Form::Approval { .. } => true,
        }
    }

    pub fn has_time_limit(&self) -> bool {
        if let Form::Limit(limit) = &self.form {
            return limit.window.is_some();
        }
        self.lookup().is_some_and(|Lookup { within, holds, .. }| {
            matches!(within, Some(Age::Time(_))) || holds.iter().any(|(holds, _)| holds.has_time_limit())
        })
    }

    pub fn reports(&self, failure: Failure) -> bool {
        !self.is_precondition && self.only.as_ref().is_none_or(|only| only.contains(&failure))
    }
}

/// The requirements of `rules`, and the facts that they need, directly or through other facts.
pub fn needs(rules: &[Rule]) -> (Vec<&Requirement>, Vec<Arc<Fact>>) {
    let lists = rules.iter().flat_map(|rule| [&rule.after, &rule.require]);
    let mut pending: Vec<_> = lists.flat_map(|entries| Requirement::flatten(entries)).collect();
    let (mut requirements, mut facts) = (Vec::new(), BTreeMap::new());
    while let Some(entry) = pending.pop() {
        if let Some(Lookup { fact, .. }) = entry.lookup()
            && facts.insert(fact.id, fact.clone()).is_none()
        {
            pending.extend(Requirement::flatten(&fact.after));
        }
        requirements.push(entry);
    }
    (requirements, facts.into_values().collect())
}

/// What there is to know of a rule without running it.
#[derive(Clone, Debug)]
pub struct About {
    pub id: String,
    pub class: String,
    /// Every default rule has one.
    pub risk: Option<Risk>,
    pub summary: String,
    /// What to do about a finding.
    pub advice: String,
    pub origin: Origin,
}

/// Whose a rule is, which settles what a second opinion may do to its findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Default,
    /// A default rule under `rules/doubt`, which is on only with a second opinion.
    Doubt,
    /// A contract, which no opinion clears.
    User,
}
