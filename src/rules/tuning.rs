//! The keys of the config file that adjust rules without editing them.

use std::collections::BTreeMap;

use globset::Glob;
use serde::Deserialize;

use super::approval::Approver;
use super::error::Error;
use super::expr::suggest;
use super::plan::{About, Rule};
use super::step::Severity;

#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// By rule id.
    pub rules: BTreeMap<String, Adjustment>,
    pub ignore: Vec<Ignored>,
    /// The public keys whose signed approvals count.
    pub approvers: Vec<Approver>,
    /// Whether a second opinion is to be asked, which switches the doubts on.
    pub nominates: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// `false` switches the rule off.
    pub enabled: Option<bool>,
    /// `info`, `warning` or `critical`. Replaces the rule's own, `critical_if` included.
    pub severity: Option<Severity>,
}

/// Drops the findings of one rule on some targets.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ignored {
    /// A rule's id.
    pub rule: String,
    /// A glob for the finding's `target`.
    pub target: String,
    /// Optional, for whoever reads the config.
    pub reason: Option<String>,
}

impl Tuning {
    /// Changes with any edit.
    pub(super) fn digest(&self) -> u64 {
        let rules = self.rules.iter().map(|(id, it)| (id, it.enabled, it.severity.map(Severity::name)));
        let ignored = self.ignore.iter().map(|it| (&it.rule, &it.target, &it.reason));
        let approvers = self.approvers.iter().map(Approver::to_string);
        let rules = (Vec::from_iter(rules), self.nominates);
        crate::stable::hash((rules, Vec::from_iter(ignored), Vec::from_iter(approvers)))
    }

    /// Adjusts `rules`, and removes those that are switched off.
    pub(super) fn apply(&self, rules: &mut Vec<Rule>) -> Result<(), Error> {
        for (id, adjustment) in &self.rules {
            let rule = find(rules, id, "rules")?;
            if let Some(severity) = adjustment.severity {
                (rule.severity, rule.critical_if) = (severity, None);
            }
        }
        for Ignored { rule, target, .. } in &self.ignore {
            let glob = Glob::new(target).map_err(|cause| Error(format!("config key `ignore`: {cause}")))?;
            find(rules, rule, "ignore")?.ignored.push(glob.compile_matcher());
        }
        rules
            .retain(|rule| self.rules.get(&rule.about.id).is_none_or(|change| change.enabled != Some(false)));
        Ok(())
    }
}

fn find<'a>(rules: &'a mut [Rule], id: &str, key: &str) -> Result<&'a mut Rule, Error> {
    match rules.iter().position(|rule| rule.about.id == id) {
        Some(position) => Ok(&mut rules[position]),
        None if About::undeclared().any(|(about, _)| about.id == id) => Err(Error(format!(
            "config key `{key}`: longwatch raises `{id}` itself, so it cannot be adjusted"
        ))),
        None => {
            let hint = suggest(id, rules.iter().map(|rule| rule.about.id.as_str()));
            Err(Error(format!("config key `{key}`: unknown rule `{id}`{hint}")))
        }
    }
}
