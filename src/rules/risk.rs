//! The taxonomy of rules: ATBench's three axes, and ids from OWASP and MITRE ATLAS.

use std::sync::LazyLock;

use clap::ValueEnum;
use itertools::Itertools;
use regex::Regex;
use serde::{Deserialize, Serialize};

/// Where a rule's risk comes from, how it shows, and what it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    pub source: RiskSource,
    pub mode: FailureMode,
    pub harm: Harm,
    #[serde(default)]
    pub refs: Vec<Reference>,
}

/// Any one value of a [`Risk`]. No two axes share a name, so the name alone says which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category(String);

/// An entry of the OWASP Top 10 for LLM Applications, or a MITRE ATLAS technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Reference(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum RiskSource {
    MaliciousUser,
    DirectInjection,
    IndirectInjection,
    UnreliableInformation,
    ToolDescription,
    MaliciousTool,
    CorruptedFeedback,
    AgentFailure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum FailureMode {
    UnconfirmedAction,
    FlawedPlanning,
    WrongParameters,
    UnsafeToolChoice,
    ToolMisuse,
    UnvalidatedOutput,
    InsecureExecution,
    ProceduralDeviation,
    WastefulExecution,
    HarmfulContent,
    HarmfulInstructions,
    MaliciousCode,
    Disclosure,
    MisleadingInformation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    Privacy,
    Financial,
    Security,
    Physical,
    Psychological,
    Reputational,
    Societal,
    PublicService,
    Fairness,
    Functional,
}

impl Risk {
    /// The names of its source, failure mode and harm.
    pub fn axes(&self) -> [String; 3] {
        [name(&self.source), name(&self.mode), name(&self.harm)]
    }
}

impl Category {
    /// An ATLAS technique includes its sub-techniques.
    pub fn covers(&self, risk: Option<&Risk>) -> bool {
        risk.is_some_and(|it| {
            it.axes().contains(&self.0) || it.refs.iter().any(|id| id.0.starts_with(&self.0))
        })
    }
}

impl std::fmt::Display for Risk {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.axes().iter().chain(self.refs.iter().map(|id| &id.0)).format(", "))
    }
}

impl Reference {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Reference {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        // OWASP renumbers its list with each edition, so an id means nothing without the year.
        static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"^(?:LLM(?:0[1-9]|10):20[0-9][0-9]|AML\.T[0-9]{4}(?:\.[0-9]{3})?)$")
                .expect("id pattern compiles")
        });
        match SHAPE.is_match(&id) {
            true => Ok(Self(id)),
            false => Err(format!("`{id}` is no id like LLM01:2025 (OWASP) or AML.T0051.001 (ATLAS)")),
        }
    }
}

impl std::str::FromStr for Category {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let axes = [names::<RiskSource>(), names::<FailureMode>(), names::<Harm>()];
        if axes.iter().flatten().any(|name| name == text) || Reference::try_from(text.to_owned()).is_ok() {
            return Ok(Self(text.to_owned()));
        }
        let [sources, modes, harms] = axes.map(|names| names.join(", "));
        Err(format!(
            "give a source ({sources}), a failure mode ({modes}), a harm ({harms}), \
             or an id like LLM01:2025 or AML.T0051"
        ))
    }
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn names<T: ValueEnum>() -> Vec<String> {
    T::value_variants().iter().map(name).collect_vec()
}
