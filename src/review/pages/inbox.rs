//! `/findings`: what needs a look, the gravest first, with repeats as one row.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;

use super::chart::Histogram;
use super::link::Link;
use super::respond::{Problem, page_of, render, with_client};
use super::view::View;
use crate::engine::Finding;
use crate::report::incident::Writeup;
use crate::report::{count, minute, number};
use crate::review::backend::Handles;
use crate::review::inbox::{Group, Inbox};
use crate::review::incidents::{Effort, GLANCE};
use crate::review::query::PAGE;
use crate::rules::Severity;
use crate::store::review::{Rank, Status};

const ROWS: usize = 50;

/// How many values of a field are offered before the fold.
const CHOICES: usize = 8;

/// The incidents that stand above the findings.
const FOREMOST: Effort = Effort { wanted: 5, tried: 25, findings: GLANCE };

const AGES: [(&str, &str); 4] =
    [("1h", "last hour"), ("24h", "last day"), ("7d", "last week"), ("30d", "last 30 days")];

#[derive(Template)]
#[template(path = "inbox.html")]
struct Page {
    view: Link,
    notices: Vec<String>,
    incidents: Vec<Writeup>,
    inbox: Inbox,
    histogram: Option<Histogram>,
    /// Those of this page.
    groups: Vec<Group>,
    suppressions: u64,
    previous: Option<(&'static str, Link)>,
    next: Option<Link>,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(pairs): Query<Vec<(String, String)>>,
) -> Result<Html<String>, Problem> {
    let engine = daemon.engine();
    with_client(daemon, move |client| {
        let view = View::new(client, &engine, pairs, "page")?;
        let page = view.number("page", PAGE / ROWS)?.unwrap_or(1);
        let View { link, filter, after, notices } = view;
        let mut inbox = client.inbox(&filter, after.clone(), page * ROWS)?;
        let (groups, has_more) = page_of(std::mem::take(&mut inbox.groups), page, ROWS)?;
        let first = link.without("page");
        let turn = |page: usize| first.turned(after.as_ref().map(Rank::as_str), page);
        let previous = match page {
            1 => after.is_some().then(|| ("⇤ First", first.clone())),
            _ => Some(("← Previous", turn(page - 1))),
        };
        let next = match has_more {
            true => Some(turn(page + 1)),
            false => inbox.next.as_ref().map(|next| first.with("after", next.as_str())),
        };
        let mut incidents = match previous {
            None => client.incidents(&filter, Vec::new(), FOREMOST)?.writeups,
            Some(_) => Vec::new(),
        };
        incidents
            .retain(|it| it.incident.status() == Status::Open && it.incident.severity() > Severity::Info);
        render(&Page {
            incidents,
            histogram: Histogram::new(&inbox.times, &first),
            groups,
            suppressions: client.suppressions()?.len() as u64,
            view: first,
            notices,
            inbox,
            previous,
            next,
        })
    })
    .await
}

impl Page {
    fn is_chart_whole(&self) -> bool {
        self.inbox.times.len() as u64 >= self.inbox.total
    }
}

/// What a row says of its findings' statuses: nothing while all are open.
fn statuses(group: &Group) -> Vec<(&'static str, String)> {
    match group.statuses[..] {
        [(Status::Open, _)] => Vec::new(),
        [(status, _)] => vec![(status.name(), status.name().to_owned())],
        _ => group
            .statuses
            .iter()
            .map(|&(it, n)| (it.name(), format!("{} {}", number(n), it.name())))
            .collect(),
    }
}

/// The target is what tells one row of a rule from the next, and not every message names it.
fn unsaid_target(finding: &Finding) -> Option<&str> {
    finding.target.as_deref().filter(|target| !finding.message.contains(target))
}
