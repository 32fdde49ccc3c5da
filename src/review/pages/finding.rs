//! `/findings/{id}`: the page that an alert links to, its triage, and its download.

use askama::Template;
use axum::Extension;
use axum::extract::{Form, Path, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Redirect};

use super::chart::Strip;
use super::link::{Link, encode};
use super::respond::{Problem, render, with_client};
use super::triage::{Panel, Submission};
use crate::ipc::Caller;
use crate::report::account::{Account, Row};
use crate::report::{card, count, html, minute, number};
use crate::review::backend::Handles;
use crate::review::client::ReviewClient;
use crate::rules::Role;
use crate::store::review::ReviewedFinding;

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
    /// The names and values of its identity, each with the findings that share it.
    identity: Vec<(&'static str, String, Link)>,
    triage: Panel,
    linked: bool,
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
            ("this target", card::sought_target(finding)),
            ("the planted text", planted.map(|step| step.quote.as_str())),
        ];
        let leads =
            leads.into_iter().filter_map(|(label, value)| Some((label, value.filter(|it| !it.is_empty())?)));
        render(&Page {
            strip: account.session.as_ref().map(|session| Strip::new(session, all)),
            repeats: Link::default().repeats(finding),
            leads: leads.map(|(label, value)| (label, encode(value).to_string())).collect(),
            identity: finding
                .identity()
                .map(|(name, it)| (name, it.to_owned(), Link::default().with(name, it)))
                .collect(),
            triage: Panel::new(client, address(&id), caller, std::slice::from_ref(&account.entry))?,
            linked: true,
            account,
        })
    })
    .await
}

pub async fn triage(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
    Form(submission): Form<Submission>,
) -> Result<Redirect, Problem> {
    with_client(daemon, move |client| {
        submission.apply(client, &[entry(client, &id)?]).map(|()| Redirect::to(&address(&id)))
    })
    .await
}

pub async fn export(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    with_client(daemon, move |client| {
        let page = html::page(&client.whole_account(entry(client, &id)?)?).map_err(anyhow::Error::from)?;
        let name = format!("attachment; filename=\"finding-{}.html\"", encode(&id));
        Ok(([(header::CONTENT_DISPOSITION, name)], Html(page)))
    })
    .await
}

fn entry(client: &ReviewClient, id: &str) -> Result<ReviewedFinding, Problem> {
    client.entry(id)?.ok_or_else(|| Problem::not_found("finding"))
}

fn address(id: &str) -> String {
    format!("/findings/{}", encode(id))
}
