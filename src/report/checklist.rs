//! An unmet requirement as the checks that it passed, and the one at which it stopped.

use itertools::Itertools;

use crate::engine::Finding;

/// How far one requirement got.
#[derive(Debug)]
pub struct Requirement {
    pub rule: String,
    pub name: String,
    pub target: Option<String>,
    pub failure: String,
    pub checks: Vec<(Mark, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Met,
    Unmet,
    /// An earlier check failed.
    NotReached,
}

/// What a fact must pass, in order, each with the failure that stops there.
const CHECKS: [(&str, &str); 5] = [
    ("missing", "was sought"),
    ("other-entity", "for this entity"),
    ("failed", "with success"),
    ("stale", "is still current"),
    ("contradicted", "allows the call"),
];

impl Requirement {
    /// The requirement that `finding` says was unmet, if it is about one.
    pub fn of(finding: &Finding) -> Option<Self> {
        let (name, failure) = (finding.requirement.clone()?, finding.failure.clone()?);
        let stop = CHECKS.iter().position(|(stops, _)| *stops == failure)?;
        // A limit is contradicted by a count, and not by a fact that passed the earlier checks.
        let is_limit =
            stop == CHECKS.len() - 1 && finding.witness.iter().all(|step| step.role.name() != failure);
        let checks = CHECKS.iter().enumerate().map(|(at, &(_, check))| match at.cmp(&stop) {
            std::cmp::Ordering::Less => (Mark::Met, check),
            std::cmp::Ordering::Equal => (Mark::Unmet, check),
            std::cmp::Ordering::Greater => (Mark::NotReached, check),
        });
        let checks = if is_limit { vec![(Mark::Unmet, "is within its limit")] } else { checks.collect_vec() };
        Some(Self { rule: finding.rule.clone(), name, target: finding.target.clone(), failure, checks })
    }

    /// The checks on one line.
    pub fn line(&self) -> String {
        self.checks.iter().map(|(mark, check)| format!("{} {check}", mark.sign())).join("  ")
    }
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Met => "met",
            Self::Unmet => "unmet",
            Self::NotReached => "unreached",
        }
    }

    pub fn sign(self) -> char {
        match self {
            Self::Met => '✓',
            Self::Unmet => '✗',
            Self::NotReached => '–',
        }
    }
}
