//! The requirements at a call: those that were met, and the check at which each other one stopped.

use itertools::Itertools;

use crate::engine::Finding;

/// How far one requirement got.
#[derive(Debug)]
pub struct Requirement {
    pub rule: String,
    pub name: String,
    pub target: Option<String>,
    /// `None` if it was met.
    pub failure: Option<String>,
    /// The entity that it was met for, in place of the target.
    pub near_miss: Option<String>,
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
    /// The requirements that the `findings` on one call tell of, the unmet first.
    pub fn all(findings: &[&Finding]) -> Vec<Self> {
        let met = findings.iter().flat_map(|it| it.met.iter().map(move |name| (&it.rule, name))).unique();
        let met = met.map(|(rule, name)| Self {
            rule: rule.clone(),
            name: name.clone(),
            target: None,
            failure: None,
            near_miss: None,
            checks: vec![(Mark::Met, "was met")],
        });
        let mut all = findings.iter().filter_map(|finding| Self::unmet(finding)).collect_vec();
        // A rule that goes through several items may have it met for one, and unmet for another.
        let met = met.filter(|it| all.iter().all(|unmet| (&unmet.rule, &unmet.name) != (&it.rule, &it.name)));
        let met = met.collect_vec();
        all.extend(met);
        all
    }

    pub fn mark(&self) -> Mark {
        if self.failure.is_some() { Mark::Unmet } else { Mark::Met }
    }

    /// The requirement that `finding` says was unmet, if it is about one.
    fn unmet(finding: &Finding) -> Option<Self> {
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
        let (rule, target, near_miss) =
            (finding.rule.clone(), finding.target.clone(), finding.near_miss.clone());
        Some(Self { rule, name, target, failure: Some(failure), near_miss, checks })
    }

    /// The checks on one line.
    pub fn line(&self) -> String {
        let checks = self.checks.iter().map(|(mark, check)| format!("{} {check}", mark.sign()));
        checks.chain(self.near_miss.iter().map(|other| format!("(only for {other})"))).join("  ")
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
