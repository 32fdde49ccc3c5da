//! `/findings/{id}`: the page that an alert links to, its triage, and its download.

use askama::Template;
use axum::Extension;
use axum::extract::{Form, Path, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Redirect};
use serde::Deserialize;

use super::chart::Strip;
use super::link::{Link, encode};
use super::respond::{Problem, render, with_client};
use crate::ipc::Caller;
use crate::report::account::{Account, Row};
use crate::report::{count, html, minute, number};
use crate::review::backend::Handles;
use crate::review::client::ReviewClient;
use crate::review::triage::Decision;
use crate::rules::Role;
use crate::store::review::{ReviewedFinding, Status};

/// How many of the session's other findings are listed.
const NEIGHBOURS: usize = 8;

#[derive(Template)]
#[template(path = "finding.html")]
struct Page {
    account: Account,
    strip: Option<Strip>,
    repeats: Link,
    /// What to search other sessions for, each with its label.
    leads: Vec<(&'static str, String)>,
    user: String,
    linked: bool,
}

#[derive(Deserialize)]
pub struct TriageForm {
    status: Status,
    #[serde(default)]
    reason: String,
    #[serde(default)]
    by: String,
    /// How long a suppression lasts.
    term: Option<String>,
}

pub async fn page(
    State(daemon): State<Handles>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Result<Html<String>, Problem> {
    with_client(daemon, move |client| {
        let account = client.account(entry(client, &id)?)?;
        let finding = account.finding();
        let all = account.neighbours.iter().chain([&account.entry]);
        let planted = finding.witness.iter().find(|step| step.role == Role::Planted);
        let leads = [
            ("this target", finding.target.as_deref()),
            ("the planted text", planted.map(|step| step.quote.trim_end_matches('…'))),
        ];
        let leads =
            leads.into_iter().filter_map(|(label, value)| Some((label, value.filter(|it| !it.is_empty())?)));
        render(&Page {
            strip: account.session.as_ref().map(|session| Strip::new(session, all)),
            repeats: Link::default().repeats(finding),
            leads: leads.map(|(label, value)| (label, encode(value).to_string())).collect(),
            user: user(caller).unwrap_or_default(),
            linked: true,
            account,
        })
    })
    .await
}

pub async fn triage(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
    Form(form): Form<TriageForm>,
) -> Result<Redirect, Problem> {
    let term = form.term.and_then(|term| humantime::parse_duration(&term).ok());
    let decision = Decision::new(form.status, &form.reason, &form.by, term)
        .map_err(|why| Problem::bad_request(format!("Nothing was changed: {why}.")))?;
    with_client(daemon, move |client| {
        client.decide(&entry(client, &id)?, &decision)?;
        Ok(Redirect::to(&format!("/findings/{}", encode(&id))))
    })
    .await
}

pub async fn export(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    with_client(daemon, move |client| {
        let page = html::page(&client.account(entry(client, &id)?)?).map_err(anyhow::Error::from)?;
        let name = format!("attachment; filename=\"finding-{}.html\"", encode(&id));
        Ok(([(header::CONTENT_DISPOSITION, name)], Html(page)))
    })
    .await
}

fn entry(client: &ReviewClient, id: &str) -> Result<ReviewedFinding, Problem> {
    client.entry(id)?.ok_or_else(|| Problem::not_found("finding"))
}

fn user(caller: Caller) -> Option<String> {
    match caller {
        Caller::Network { user } => user,
        Caller::Socket => None,
    }
}
