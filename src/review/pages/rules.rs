//! `/rules`: how often each rule was right, by the word of those who triaged, and what is suppressed.

use std::collections::BTreeMap;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::response::Html;
use itertools::Itertools;

use super::link::Link;
use super::respond::{Problem, render, with_client};
use super::triage::user;
use crate::ipc::Caller;
use crate::report::{count, minute, number};
use crate::review::backend::Handles;
use crate::store::review::{Status, Suppression};

#[derive(Template)]
#[template(path = "rules.html")]
struct Page {
    rules: Vec<(String, RuleRow)>,
    /// Each with how many findings it holds.
    suppressions: Vec<(Suppression, u64)>,
    user: String,
    all: Link,
}

#[derive(Default)]
struct RuleRow {
    summary: String,
    /// In the order of [`Status::ALL`].
    findings: [u64; 4],
}

pub async fn page(
    State(daemon): State<Handles>,
    Extension(caller): Extension<Caller>,
) -> Result<Html<String>, Problem> {
    let engine = daemon.engine();
    let all = engine.rules().list_with_undeclared();
    let mut rules: BTreeMap<_, _> =
        all.map(|it| (it.id, RuleRow { summary: it.summary, findings: [0; 4] })).collect();
    with_client(daemon, move |client| {
        for tally in client.tallies("rule")? {
            rules.entry(tally.value.clone()).or_default().findings =
                Status::ALL.map(|it| tally.with_status(it));
        }
        let mut suppressions = Vec::new();
        for it in client.suppressions()? {
            let held = client.tally(it.shelf())?.with_status(Status::Suppressed);
            suppressions.push((it, held));
        }
        let busiest =
            rules.into_iter().sorted_by_key(|(_, it)| std::cmp::Reverse(it.findings.iter().sum::<u64>()));
        render(&Page { rules: busiest.collect(), suppressions, user: user(caller), all: Link::default() })
    })
    .await
}

impl RuleRow {
    fn counts(&self) -> impl Iterator<Item = (&'static str, u64)> {
        Status::ALL.map(Status::name).into_iter().zip(self.findings)
    }

    /// The confirmed findings, and all that were judged. A suppression says nothing of who was right.
    fn precision(&self) -> Option<(u64, u64)> {
        let [confirmed, dismissed] =
            [Status::Confirmed, Status::Dismissed].map(|it| self.findings[it as usize]);
        (confirmed + dismissed > 0).then_some((confirmed, confirmed + dismissed))
    }
}
