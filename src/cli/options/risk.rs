//! The flags that filter and count findings by the taxonomy.

use std::cmp::Reverse;
use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use crate::engine::Finding;
use crate::report::{self, Output};
use crate::rules::{Category, Risk};

#[derive(clap::Args)]
pub struct RiskFlag {
    /// Only those of this risk source, failure mode, harm, or OWASP or ATLAS id; repeat to narrow further
    #[arg(long = "risk", value_name = "CATEGORY")]
    pub categories: Vec<Category>,
}

#[derive(clap::Args)]
pub struct CountFlag {
    /// Print only how many findings there are for each value of this key of their risk
    #[arg(long, value_name = "KEY")]
    count_by: Option<Key>,
}

/// How many findings are in one category. That of those with none is null.
#[derive(Serialize)]
pub struct Count {
    category: Option<String>,
    count: usize,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Key {
    Source,
    Mode,
    Harm,
    Refs,
}

impl RiskFlag {
    pub fn admits(&self, finding: &Finding) -> bool {
        self.categories.iter().all(|category| category.covers(finding.risk.as_ref()))
    }
}

impl CountFlag {
    pub fn is_given(&self) -> bool {
        self.count_by.is_some()
    }

    /// The counts, largest first, if they were asked for.
    pub fn counts<'a>(&self, findings: impl Iterator<Item = &'a Finding>) -> Option<Vec<Count>> {
        let key = self.count_by?;
        let categories = findings.flat_map(|finding| match finding.risk.as_ref().map(|risk| key.of(risk)) {
            Some(names) if !names.is_empty() => names.into_iter().map(Some).collect(),
            _ => vec![None],
        });
        let counts = categories.counts().into_iter().map(|(category, count)| Count { category, count });
        Some(counts.sorted_by_key(|it| (Reverse(it.count), it.category.clone())).collect())
    }
}

impl Count {
    pub fn write(&self, out: &mut dyn Write, output: Output) -> io::Result<()> {
        match output {
            Output::Text => {
                writeln!(out, "{:6}  {}", self.count, self.category.as_deref().unwrap_or("(none)"))
            }
            Output::Jsonl => report::write_json_line(out, self),
        }
    }
}

impl Key {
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
