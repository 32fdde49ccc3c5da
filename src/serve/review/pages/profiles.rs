//! `/profiles`: how each model, agent version or label behaves, axis by axis, with intervals.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::{Problem, number, render};
use crate::engine::profile::{Axis, By, Profile, Share, Tally};
use crate::serve::review::query;
use crate::serve::{Shared, profile};

#[derive(Deserialize)]
pub struct Grouping {
    by: Option<String>,
}

#[derive(Template)]
#[template(path = "profiles.html")]
struct Page {
    by: By,
    /// Only the axes on which some cohort had a case.
    axes: Vec<(Axis, Vec<Row>)>,
}

struct Row {
    cohort: String,
    tally: Tally,
    share: Share,
}

pub async fn page(
    State(shared): State<Shared>,
    Query(grouping): Query<Grouping>,
) -> Result<Html<String>, Problem> {
    let by = By::ALL.into_iter().find(|by| grouping.by.as_ref().is_none_or(|name| name == by.name()));
    let by = by.ok_or_else(|| Problem::bad_request("Sessions are grouped by model, agent or label."))?;
    let profile = profile::from_counters(&query::Query::Counters.send(&shared).await?.counters);
    let axes = Axis::ALL.into_iter().map(|axis| (axis, rows(&profile, by, axis)));
    render(&Page { by, axes: axes.filter(|(_, rows)| !rows.is_empty()).collect() })
}

fn rows(profile: &Profile, by: By, axis: Axis) -> Vec<Row> {
    let tallies = profile.cohorts(by).map(|(cohort, tallies)| (cohort, tallies[axis]));
    tallies
        .filter_map(|(cohort, tally)| Some(Row { share: tally.share()?, cohort: cohort.to_owned(), tally }))
        .collect()
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}
