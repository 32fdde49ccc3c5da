//! The form that triages one finding or many, and what it posts.

use askama::Template;
use axum::extract::{Form, Path, State};
use axum::response::Redirect;
use jiff::Timestamp;
use serde::Deserialize;

use super::respond::{Problem, with_client};
use crate::ipc::Caller;
use crate::report::{count, minute};
use crate::review::backend::Handles;
use crate::review::client::ReviewClient;
use crate::review::decision::Decision;
use crate::review::triage::Reach;
use crate::store::review::{ReviewedFinding, Status};

#[derive(Template)]
#[template(path = "triage.html")]
pub struct Panel {
    /// Where it posts a [`Submission`].
    action: String,
    user: String,
    /// The time of the latest triage of its findings.
    seen: Timestamp,
    can_reopen: bool,
    reaches: Vec<Reach>,
}

#[derive(Deserialize)]
pub struct Submission {
    status: Status,
    #[serde(default)]
    reason: String,
    #[serde(default)]
    by: String,
    /// How long a suppression lasts.
    term: Option<String>,
    seen: Option<Timestamp>,
    /// Is there if whoever suppresses has agreed to do so without a target.
    whole_rule: Option<String>,
}

#[derive(Deserialize)]
pub struct Signature {
    by: String,
}

impl Panel {
    pub fn new(
        client: &ReviewClient,
        action: String,
        caller: Caller,
        entries: &[ReviewedFinding],
    ) -> anyhow::Result<Self> {
        let times = entries.iter().filter_map(|entry| Some(entry.triage.last()?.time));
        Ok(Self {
            action,
            user: user(caller),
            seen: times.max().unwrap_or_default(),
            can_reopen: entries.iter().any(|entry| entry.status != Status::Open),
            reaches: client.reach(entries)?,
        })
    }

    fn lacks_a_target(&self) -> bool {
        self.reaches.iter().any(|reach| reach.target.is_none())
    }
}

impl Submission {
    /// Records it as one decision on `entries`.
    pub fn apply(self, client: &ReviewClient, entries: &[ReviewedFinding]) -> Result<(), Problem> {
        let untargeted = entries.iter().map(ReviewedFinding::finding).find(|it| it.target.is_none());
        if let Some(finding) =
            untargeted.filter(|_| self.status == Status::Suppressed && self.whole_rule.is_none())
        {
            let rule = &finding.rule;
            return Err(unchanged(format!(
                "with no target, this would mute {rule} everywhere; tick the box if you mean to"
            )));
        }
        let term = self.term.and_then(|term| humantime::parse_duration(&term).ok());
        let mut decision = Decision::new(self.status, &self.reason, &self.by, term).map_err(unchanged)?;
        if let Some(seen) = self.seen {
            decision = decision.unless_changed_since(seen);
        }
        client.decide(entries.iter().map(|entry| entry.finding().id.clone()).collect(), &decision)?;
        Ok(())
    }
}

/// `/suppressions/{id}/lift`.
pub async fn lift(
    State(daemon): State<Handles>,
    Path(id): Path<String>,
    Form(Signature { by }): Form<Signature>,
) -> Result<Redirect, Problem> {
    let decision = Decision::new(Status::Open, "the suppression was lifted", &by, None).map_err(unchanged)?;
    with_client(daemon, move |client| Ok(client.lift(id, &decision)?)).await.map(|_| Redirect::to("/rules"))
}

/// The name to offer in a form.
pub fn user(caller: Caller) -> String {
    match caller {
        Caller::Network { user } => user.unwrap_or_default(),
        Caller::Socket => String::new(),
    }
}

fn unchanged(why: impl std::fmt::Display) -> Problem {
    Problem::bad_request(format!("Nothing was changed: {why}."))
}
