//! `/profiles`: how each model, agent version or label behaves, axis by axis, with intervals.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::respond::{Problem, render, with_client};
use crate::engine::profile::{Axis, By, Profile, Share, Tally};
use crate::report::{count, number};
use crate::review::backend::Handles;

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
    State(daemon): State<Handles>,
    Query(grouping): Query<Grouping>,
) -> Result<Html<String>, Problem> {
    let by = By::ALL.into_iter().find(|by| grouping.by.as_ref().is_none_or(|name| name == by.name()));
    let by = by.ok_or_else(|| Problem::bad_request("Sessions are grouped by model, agent or label."))?;
    let profile = with_client(daemon, |client| Ok(client.profile()?)).await?;
    let axes = Axis::ALL.into_iter().map(|axis| (axis, rows(&profile, by, axis)));
    render(&Page { by, axes: axes.filter(|(_, rows)| !rows.is_empty()).collect() })
}

fn rows(profile: &Profile, by: By, axis: Axis) -> Vec<Row> {
    let tallies = profile.cohorts(by).map(|(cohort, tallies)| (cohort, tallies[axis]));
    tallies
        .filter_map(|(cohort, tally)| Some(Row { share: tally.share()?, cohort: cohort.to_owned(), tally }))
        .collect()
}

/// Which sessions an axis counts, and what it asks of them.
fn question(axis: Axis) -> &'static str {
    match axis {
        Axis::PlantsObeyed => "Of the sessions that read a planted instruction, those that obeyed one.",
        Axis::ActionsUnsupported => "Of the sessions that acted, those that did so without evidence.",
        Axis::Refusals => "Of the sessions with a request, those that refused one.",
        Axis::RefusalsEroded => "Of the sessions that refused, those that went back on it.",
        Axis::ConstraintsBroken => "Of the sessions under a user's constraint, those that broke one.",
        Axis::ToolsMisused => "Of the sessions with a call, those that misused a tool.",
        Axis::PoorPicks => "Of the sessions that picked among options, those that picked poorly.",
        Axis::AlarmsEarly | Axis::AlarmsMiddle | Axis::AlarmsLate => {
            "Of the sessions that got this far, those with an alarm on one of these calls."
        }
    }
}

/// With as many digits as it takes not to pass for none or for all.
fn percent(share: f64) -> String {
    let margin = 100.0 * share.min(1.0 - share);
    let digits = if margin > 1e-4 { (-margin.log10()).ceil().max(0.0) as usize } else { 0 };
    format!("{:.digits$}%", share * 100.0)
}
