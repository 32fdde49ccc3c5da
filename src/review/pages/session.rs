//! `/sessions/{key}`: one page of a session's steps, under a strip that shows all of it.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::chart::Strip;
use super::link::Link;
use super::respond::{Problem, render, with_client};
use crate::engine::Finding;
use crate::report::{Card, Needle, count, minute, number, one_line};
use crate::review::backend::Handles;
use crate::review::client::ReviewClient;
use crate::review::outline::Outline;
use crate::store::review::{Session, SessionKey};

const STEPS: u64 = 200;

/// How many bytes are shown of each step. The one that was asked for is shown whole.
const STEP_BYTES: usize = 2400;

/// How many sub-agents of one page show their first steps in place, and how many steps.
const NESTED: usize = 12;
const NESTED_STEPS: u64 = 20;

#[derive(Deserialize)]
pub struct Position {
    step: Option<u64>,
    /// A value to mark.
    q: Option<String>,
}

#[derive(Template)]
#[template(path = "session.html")]
struct Page {
    outline: Outline,
    strip: Strip,
    parent: Option<SessionKey>,
    findings: Link,
    first: u64,
    last: u64,
    /// Steps of this page that cannot be read.
    lost: u64,
    rows: Vec<(Card, Vec<SubAgent>)>,
    linked: bool,
}

struct SubAgent {
    session: Session,
    findings: u64,
    cards: Vec<Card>,
}

pub async fn page(
    State(daemon): State<Handles>,
    Path(key): Path<String>,
    Query(position): Query<Position>,
) -> Result<Html<String>, Problem> {
    with_client(daemon, move |client| {
        let session = key.parse().ok().map(|key| client.session(key)).transpose()?.flatten();
        let outline = client.outline(session.ok_or_else(|| Problem::not_found("session"))?)?;
        let session = &outline.session;
        let first = (position.step.unwrap_or(1).min(session.steps).max(1) - 1) / STEPS * STEPS + 1;
        let last = session.steps.min(first + STEPS - 1);
        let rows = rows(client, &outline, first..=last, &position)?;
        render(&Page {
            strip: Strip::new(session, outline.entries.iter()).showing(first, last),
            parent: session.parent.as_deref().map(SessionKey::of),
            findings: Link::default().with("session", &session.id),
            lost: (last + 1 - first).saturating_sub(rows.len() as u64),
            linked: true,
            outline,
            first,
            last,
            rows,
        })
    })
    .await
}

impl Page {
    /// The findings that add to the session's risk score, each with its term.
    fn terms(&self) -> impl Iterator<Item = (&Finding, u32)> {
        let findings = self.outline.entries.iter().map(|entry| entry.finding());
        findings.filter_map(|it| Some((it, it.score.filter(|score| score.term > 0)?.term)))
    }

    fn facts(&self) -> impl Iterator<Item = &String> {
        let Session { model, agent, cwd, .. } = &self.outline.session;
        [model, agent, cwd].into_iter().flatten()
    }
}

fn rows(
    client: &ReviewClient,
    outline: &Outline,
    numbers: std::ops::RangeInclusive<u64>,
    Position { step, q }: &Position,
) -> anyhow::Result<Vec<(Card, Vec<SubAgent>)>> {
    let sought = q.as_deref().and_then(Needle::new);
    let size = |number| if Some(number) == *step { usize::MAX } else { STEP_BYTES };
    let (mut rows, mut nested) = (Vec::new(), 0);
    for (mut card, spawned) in outline.cards(numbers, sought.as_ref(), size) {
        card.is_open |= Some(card.number) == *step;
        let mut sub_agents = Vec::new();
        for session in spawned {
            nested += 1;
            let theirs = client.outline(session.clone())?;
            let cards = (nested <= NESTED).then(|| theirs.cards(1..=NESTED_STEPS, None, |_| STEP_BYTES));
            let cards = cards.into_iter().flatten().map(|(card, _)| card).collect();
            sub_agents.push(SubAgent {
                findings: theirs.entries.len() as u64,
                cards,
                session: theirs.session,
            });
        }
        rows.push((card, sub_agents));
    }
    Ok(rows)
}
