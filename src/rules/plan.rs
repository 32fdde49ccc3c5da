//! Rules and facts as they are run: checked, with every name resolved.

use std::sync::Arc;
use std::time::Duration;

use globset::GlobMatcher;

use super::expr::{Expr, Kinds, Type};
use super::syntax::Failure;
use super::template::Template;
use super::{About, Detector, Severity};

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
    /// The targets whose findings are dropped.
    pub suppressed: Vec<GlobMatcher>,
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
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    Fact(Lookup),
    Any(Vec<Requirement>),
    Limit(Limit),
    /// A signed approval for this entity.
    Approval(Expr),
}

#[derive(Debug)]
pub struct Lookup {
    pub fact: Arc<Fact>,
    pub key: Option<Expr>,
    /// Whether one of the keys will do.
    pub any_key: bool,
    pub holds: Option<Expr>,
    pub within: Option<Age>,
    pub once: bool,
}

#[derive(Debug)]
pub struct Limit {
    pub at_most: Expr,
    pub key: Option<Expr>,
    pub sum: Option<Expr>,
}

#[derive(Clone, Copy, Debug)]
pub enum Age {
    Time(Duration),
    Steps(u64),
}

impl Rule {
    pub fn requirements(&self) -> Vec<&Requirement> {
        self.after.iter().chain(&self.require).flat_map(Requirement::with_nested).collect()
    }
}

impl Requirement {
    /// This requirement, its alternatives, and those that its fact comes after.
    fn with_nested(&self) -> Vec<&Self> {
        let nested = match &self.form {
            Form::Fact(lookup) => &lookup.fact.after[..],
            Form::Any(alternatives) => alternatives,
            Form::Limit(_) | Form::Approval(_) => &[],
        };
        std::iter::once(self).chain(nested.iter().flat_map(Self::with_nested)).collect()
    }

    pub fn lookup(&self) -> Option<&Lookup> {
        if let Form::Fact(lookup) = &self.form { Some(lookup) } else { None }
    }
}
