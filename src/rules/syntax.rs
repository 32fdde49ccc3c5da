//! A rule file as it is written. `docs/rules.md` describes every key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_saphyr::Spanned;

use super::labels::Label;
use super::risk::Risk;
use super::signal::Detector;
use super::step::Severity;
use crate::effects::ToolEntry;
use crate::trace::Source;

/// An expression, a template or a name, with its line.
pub type Text = Spanned<String>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub tools: Vec<ToolEntry>,
    pub labels: Vec<Label>,
    pub define: BTreeMap<String, Text>,
    pub facts: BTreeMap<String, Fact>,
    pub rules: Vec<Rule>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub from: Text,
    pub ok: Option<Text>,
    pub each: Option<Text>,
    #[serde(default)]
    pub after: Vec<Spanned<Requirement>>,
    pub key: Option<Text>,
    pub value: Option<Text>,
    pub until: Option<Text>,
    pub until_key: Option<Text>,
    /// Left out of the fact's id unless it is set, since stored sessions know the fact by that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sub_agents: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub id: Text,
    pub class: Option<Text>,
    pub risk: Option<Risk>,
    pub summary: String,
    pub advice: Option<Text>,
    pub signal: Option<Detector>,
    pub on: Option<Text>,
    pub each: Option<Text>,
    #[serde(default)]
    pub after: Vec<Spanned<Requirement>>,
    #[serde(default)]
    pub require: Vec<Spanned<Requirement>>,
    pub target: Option<Text>,
    pub severity: Option<Severity>,
    pub critical_if: Option<Text>,
    #[serde(default)]
    pub yields_to: Vec<Text>,
    pub message: Option<Text>,
    #[serde(default)]
    pub tests: Tests,
}

/// Exactly one of `fact`, `any`, `at_most` and `approval`, with the keys that go with it.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    pub fact: Option<Text>,
    pub any: Option<Vec<Spanned<Requirement>>>,
    pub at_most: Option<Text>,
    pub approval: Option<Text>,

    pub key: Option<Text>,
    pub any_key: Option<Text>,
    pub holds: Option<Text>,
    pub within: Option<Text>,
    pub once: Option<bool>,
    pub sum: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub across: Option<Across>,

    pub name: Option<String>,
    pub when: Option<Text>,
    pub only: Option<Vec<Failure>>,
}

/// What a limit counts together besides a session's own steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Across {
    Sessions,
}

/// How a requirement went unmet, from the farthest miss to the nearest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    Missing,
    OtherEntity,
    Stale,
    Failed,
    Contradicted,
}

impl Requirement {
    /// The keys that are given, other than those that every form takes.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        let keys = [
            ("fact", self.fact.is_some()),
            ("any", self.any.is_some()),
            ("at_most", self.at_most.is_some()),
            ("approval", self.approval.is_some()),
            ("key", self.key.is_some()),
            ("any_key", self.any_key.is_some()),
            ("holds", self.holds.is_some()),
            ("within", self.within.is_some()),
            ("once", self.once.is_some()),
            ("sum", self.sum.is_some()),
            ("across", self.across.is_some()),
            ("only", self.only.is_some()),
        ];
        keys.into_iter().filter_map(|(key, given)| given.then_some(key))
    }
}

impl Failure {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    pub failure: Option<Failure>,
    pub severity: Option<Severity>,
    pub target: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tests {
    pub(super) fires: Vec<Vec<Spanned<CaseStep>>>,
    pub(super) quiet: Vec<Vec<Spanned<CaseStep>>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CaseStep {
    pub(super) system: Option<String>,
    pub(super) user: Option<String>,
    pub(super) assistant: Option<String>,
    pub(super) context: Option<String>,
    pub(super) source: Option<Source>,
    pub(super) name: Option<String>,
    pub(super) tools: Option<Vec<Tool>>,
    pub(super) call: Option<String>,
    pub(super) args: Option<Json>,
    pub(super) result: Option<Json>,
    pub(super) error: Option<Json>,
    pub(super) refused: Option<Json>,
    pub(super) parallel: Option<Vec<Spanned<CaseStep>>>,
    pub(super) approval: Option<String>,
    pub(super) wait: Option<String>,
    pub(super) session: Option<String>,
    pub(super) cwd: Option<String>,
    pub(super) parent: Option<String>,
    pub(super) expect: Option<Expected>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tool {
    pub(super) name: String,
    #[serde(default)]
    pub(super) description: String,
    #[serde(default)]
    pub(super) parameters: Json,
}
