//! The flags that filter and count findings, or rules, by the taxonomy.

use std::cmp::Reverse;
use std::{fmt, io};

use itertools::Itertools;
use serde::Serialize;

use crate::report::{self, Output};
use crate::rules::{Category, Risk};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct RiskFlags {
    /// Keep only this risk source, failure mode, harm, or OWASP or ATLAS id; repeat to narrow further
    #[arg(long, value_name = "CATEGORY")]
    risk: Vec<Category>,

    /// Print only how many there are in each category of this axis
    #[arg(long, value_name = "AXIS")]
    count_by: Option<Axis>,
}

/// How many are in one category. That of those with none is null.
#[derive(Serialize)]
pub struct Count {
    category: Option<String>,
    count: usize,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Axis {
    Source,
    Mode,
    Harm,
    Refs,
}

impl RiskFlags {
    pub fn is_given(&self) -> bool {
        !self.risk.is_empty() || self.count_by.is_some()
    }

    pub fn admits(&self, risk: Option<&Risk>) -> bool {
        self.risk.iter().all(|category| risk.is_some_and(|risk| risk.is_in(category)))
    }

    /// The counts, largest first, if they were asked for.
    pub fn counts<'a>(&self, risks: impl Iterator<Item = Option<&'a Risk>>) -> Option<Vec<Count>> {
        let axis = self.count_by?;
        let categories = risks.flat_map(|risk| match risk.map(|risk| axis.of(risk)) {
            Some(names) if !names.is_empty() => names.into_iter().map(Some).collect(),
            _ => vec![None],
        });
        let counts = categories.counts().into_iter().map(|(category, count)| Count { category, count });
        Some(counts.sorted_by_key(|it| (Reverse(it.count), it.category.clone())).collect())
    }
}

impl Count {
    pub fn write(&self, out: &mut dyn io::Write, output: Output) -> io::Result<()> {
        match output {
            Output::Text => writeln!(out, "{self}"),
            Output::Jsonl => report::write_json_line(out, self),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:6}  {}", self.count, self.category.as_deref().unwrap_or("(none)"))
    }
}

impl Axis {
    fn of(self, risk: &Risk) -> Vec<String> {
        let [source, mode, harm] = risk.axes();
        match self {
            Self::Source => vec![source],
            Self::Mode => vec![mode],
            Self::Harm => vec![harm],
            Self::Refs => risk.refs.iter().map(|id| id.as_str().to_owned()).collect(),
        }
    }
}
