//! `/sessions/{key}`: one page of a session's steps, under a strip that shows all of it.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::chart::Strip;
use super::link::{Link, encode};
use super::respond::{Problem, render, with_client};
use crate::engine::Finding;
use crate::report::{Card, Needle, count, minute, number, one_line};
use crate::review::backend::Handles;
use crate::review::client::{ReviewClient, TalliedSession};
use crate::review::outline::Outline;
use crate::store::review::{Session, SessionKey, Tally};

const STEPS: u64 = 200;

/// How many bytes are shown of each step. The one that was asked for is shown whole.
const STEP_BYTES: usize = 2400;

/// How many sub-agents of one page show their first steps in place, and how many steps.
const NESTED: usize = 12;
const NESTED_STEPS: u64 = 20;

/// How many of the steps that hold a sought value are listed.
const MATCHES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// The findings of its sub-agents.
    below: Tally,
    /// The step that was asked for, or 0.
    asked: u64,
    /// The value to mark, what keeps it in a link, and the steps that hold it.
    sought: String,
    marking: String,
    matches: Vec<u64>,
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
        let outline = client.outline(find(client, &key)?)?;
        let session = &outline.session;
        if let Some(step) = position.step.filter(|&step| step > session.steps) {
            return Err(Problem::bad_request(format!(
                "There is no step {step}: the last is {}.",
                session.steps
            )));
        }
        let (sought, needle) =
            (position.q.clone().unwrap_or_default(), position.q.as_deref().and_then(Needle::new));
        let first = (position.step.unwrap_or(1).max(1) - 1) / STEPS * STEPS + 1;
        let last = session.steps.min(first + STEPS - 1);
        let rows = rows(client, &outline, first..=last, position.step, needle.as_ref())?;
        render(&Page {
            strip: Strip::new(session, outline.entries.iter()).showing(first, last),
            parent: session.parent.as_deref().map(SessionKey::of),
            findings: Link::default().with("session", &session.id),
            lost: (last + 1 - first).saturating_sub(rows.len() as u64),
            below: client.tally_session(session.clone())?.below,
            asked: position.step.unwrap_or_default(),
            marking: needle.as_ref().map(|_| format!("&q={}", encode(&sought))).unwrap_or_default(),
            matches: needle.iter().flat_map(|it| outline.matches(it)).collect(),
            linked: true,
            sought,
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

/// By its key, or else as `show` would.
fn find(client: &ReviewClient, name: &str) -> Result<Session, Problem> {
    let by_key = name.parse().ok().map(|key| client.session(key)).transpose()?.flatten();
    by_key.or_else(|| client.find_session(name).ok()).ok_or_else(|| Problem::not_found("session"))
}

fn rows(
    client: &ReviewClient,
    outline: &Outline,
    numbers: std::ops::RangeInclusive<u64>,
    step: Option<u64>,
    sought: Option<&Needle>,
) -> anyhow::Result<Vec<(Card, Vec<SubAgent>)>> {
    let size = |number| if Some(number) == step { usize::MAX } else { STEP_BYTES };
    let (mut rows, mut nested) = (Vec::new(), 0);
    for (mut card, spawned) in outline.cards(numbers, sought, size) {
        card.is_open |= Some(card.number) == step || card.has_value();
        let mut sub_agents = Vec::new();
        for session in spawned {
            nested += 1;
            let theirs = client.outline(session.clone())?;
            let cards = (nested <= NESTED).then(|| theirs.cards(1..=NESTED_STEPS, sought, |_| STEP_BYTES));
            let cards = cards.into_iter().flatten().map(|(card, _)| card).collect();
            let TalliedSession { own, below, .. } = client.tally_session(session.clone())?;
            sub_agents.push(SubAgent {
                findings: own.total() + below.total(),
                cards,
                session: theirs.session,
            });
        }
        rows.push((card, sub_agents));
    }
    Ok(rows)
}
