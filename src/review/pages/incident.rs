//! `/incidents/{id}`: the page that a pager links to, its triage, and its downloads.

use askama::Template;
use axum::Extension;
use axum::extract::{Form, Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::link::encode;
use super::respond::{Problem, render, with_client};
use super::triage::{Panel, Submission};
use crate::ipc::Caller;
use crate::report::incident::spread::Node;
use crate::report::incident::{Writeup, html, markdown};
use crate::report::{count, minute};
use crate::review::backend::Handles;
use crate::review::client::ReviewClient;
use crate::review::query::PAGE;
use crate::store::Incident;

#[derive(Template)]
#[template(path = "incident.html")]
struct Page {
    writeup: Writeup,
    /// What to search all sessions for, since one that ignored a plant may have no finding.
    planted: Option<String>,
    triage: Panel,
    linked: bool,
}

#[derive(Deserialize)]
pub struct Shown {
    /// How many findings the page knew of. A decision is not on those that came since.
    findings: Option<usize>,
}

#[derive(Deserialize)]
pub struct Download {
    #[serde(default)]
    format: Format,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Html,
    Markdown,
}

pub async fn page(
    State(daemon): State<Handles>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Result<Response, Problem> {
    with_client(daemon, move |client| {
        let incident = find(client, &id)?;
        let address = format!("/incidents/{}", incident.id);
        if incident.id.to_string() != id {
            return Ok(Redirect::to(&address).into_response());
        }
        let action = format!("{address}?findings={}", incident.findings());
        let writeup = client.write_up(incident, PAGE)?;
        let page = Page {
            planted: writeup.arrivals().first().map(|it| encode(&it.step.quote).to_string()),
            triage: Panel::new(client, action, caller, &writeup.entries)?,
            linked: true,
            writeup,
        };
        Ok(render(&page)?.into_response())
    })
    .await
}

pub async fn triage(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
    Query(shown): Query<Shown>,
    Form(submission): Form<Submission>,
) -> Result<Redirect, Problem> {
    with_client(daemon, move |client| {
        let Writeup { incident, mut entries } = client.write_up(find(client, &id)?, usize::MAX)?;
        entries.sort_by_key(|entry| entry.stored.stored_at);
        entries.truncate(shown.findings.unwrap_or(usize::MAX));
        submission.apply(client, &entries).map(|()| Redirect::to(&format!("/incidents/{}", incident.id)))
    })
    .await
}

pub async fn export(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
    Query(Download { format }): Query<Download>,
) -> Result<impl IntoResponse, Problem> {
    with_client(daemon, move |client| {
        let (writeup, mut body) = (client.write_up(find(client, &id)?, usize::MAX)?, Vec::new());
        let (kind, extension, written) = match format {
            Format::Html => ("text/html; charset=utf-8", "html", html::write(&mut body, &writeup)),
            Format::Markdown => ("text/markdown; charset=utf-8", "md", markdown::write(&mut body, &writeup)),
        };
        written.map_err(anyhow::Error::from)?;
        let name = format!("attachment; filename=\"incident-{}.{extension}\"", writeup.incident.id);
        Ok(([(header::CONTENT_TYPE, kind.to_owned()), (header::CONTENT_DISPOSITION, name)], body))
    })
    .await
}

fn find(client: &ReviewClient, id: &str) -> Result<Incident, Problem> {
    client.incident(id)?.ok_or_else(|| Problem::not_found("incident"))
}
