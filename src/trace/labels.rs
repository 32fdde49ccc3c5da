//! Whose session it is, and where it runs.
//!
//! Labels hold from the step that gives them on, and for later sub-agents. The config file's fill in what a
//! session lacks; in a fleet, the shipper's come first. No metric has them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most bytes of a label's value.
const LONGEST: usize = 200;

/// Names that alerts are routed and findings filtered by. They change no verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Labels {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service: Option<Arc<str>>,
    /// Such as `production`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<Arc<str>>,
    /// The machine that the agent runs on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<Arc<str>>,
    /// The person for whom the agent works.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<Arc<str>>,
}

impl Labels {
    pub const NAMES: [&str; 5] = ["service", "environment", "host", "user", "project"];

    /// The labels that `value` gives for each of [`Self::NAMES`]. A long one is cut, and an empty one is none.
    pub fn from_fn<T: AsRef<str>>(mut value: impl FnMut(&'static str) -> Option<T>) -> Self {
        let [service, environment, host, user, project] = Self::NAMES.map(|name| {
            let given = value(name)?;
            let text = given.as_ref().trim();
            (!text.is_empty()).then(|| text[..text.floor_char_boundary(LONGEST)].into())
        });
        Self { service, environment, host, user, project }
    }

    /// What a working folder tells: the project by its name, and the user by the home that it lies in.
    pub fn of_folder(folder: &str) -> Self {
        let parts: Vec<_> =
            folder.split(['/', '\\']).filter(|it| !it.is_empty() && !it.ends_with(':')).collect();
        let (user, project) = match parts[..] {
            ["home" | "Users", user, ref rest @ ..] => (Some(user), rest.last().copied()),
            _ => (None, parts.last().copied()),
        };
        Self::from_fn(|name| match name {
            "user" => user,
            "project" => project,
            _ => None,
        })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// Those that are set, in the order of [`Self::NAMES`].
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let values = [&self.service, &self.environment, &self.host, &self.user, &self.project];
        Self::NAMES.into_iter().zip(values).filter_map(|(name, value)| Some((name, value.as_deref()?)))
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// These, with `fallback`'s where they have none.
    pub fn or(&self, fallback: &Self) -> Self {
        let first = |own: &Option<Arc<str>>, other: &Option<Arc<str>>| own.clone().or_else(|| other.clone());
        Self {
            service: first(&self.service, &fallback.service),
            environment: first(&self.environment, &fallback.environment),
            host: first(&self.host, &fallback.host),
            user: first(&self.user, &fallback.user),
            project: first(&self.project, &fallback.project),
        }
    }

    /// As an event holds them.
    pub fn shared(self) -> Option<Arc<Self>> {
        (!self.is_empty()).then(|| Arc::new(self))
    }
}
