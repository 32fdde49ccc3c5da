//! One finding with all that is needed to judge it. Pages, files and `explain` all show this.

use heck::ToTitleCase;

use super::Card;
use super::checklist::Requirement;
use crate::engine::{Finding, Outcome};
use crate::store::gate::{Decision, Hindsight, Verdict};
use crate::store::review::{ReviewedFinding, Session, SessionKey};

#[derive(Debug)]
pub struct Account {
    pub entry: ReviewedFinding,
    pub session: Option<Session>,
    /// The witness among the steps around it.
    pub timeline: Timeline,
    /// The requirements at the call, the unmet first.
    pub checklist: Vec<Requirement>,
    /// What the gate answered when the call was proposed, oldest first.
    pub decisions: Vec<Decision>,
    /// What has become of the logs and of the stored steps.
    pub notices: Vec<String>,
    /// The other findings of its session.
    pub neighbours: Vec<ReviewedFinding>,
}

/// Rows in three runs, so that an arc can be drawn beside the middle one.
#[derive(Debug, Default)]
pub struct Timeline {
    pub before: Vec<Row>,
    /// From the cause up to the step that was judged, which opens `after`.
    pub spanned: Vec<Row>,
    pub after: Vec<Row>,
    /// How far the arc reaches, such as `402 steps later`.
    pub reach: String,
}

#[derive(Debug)]
pub enum Row {
    Step(Box<Card>),
    /// Steps that the witness does not name, with the first few of them.
    Fold {
        session: SessionKey,
        first: u64,
        length: u64,
        cards: Vec<Card>,
    },
    /// The rows that follow are of this session.
    Session(Box<Session>),
}

impl Account {
    pub fn finding(&self) -> &Finding {
        self.entry.finding()
    }

    /// A sentence for each of the gate's decisions.
    pub fn gate(&self) -> impl Iterator<Item = String> {
        self.decisions.iter().map(|Decision { time, via, verdict, hindsight, .. }| {
            let answer = match verdict {
                Verdict::Pass => "let the call through",
                Verdict::Observed => "would have held the call, but only observed",
                Verdict::Ask => "held the call and asked the user",
                Verdict::Deny => "denied the call",
            };
            let hindsight = match hindsight {
                None => "",
                Some(Hindsight::Cleared) => " The hold was later cleared by evidence.",
                Some(Hindsight::Overridden) => " The hold was later overridden.",
                Some(Hindsight::Harmful) => " The call was later marked as harmful.",
            };
            format!("The gate {answer} ({via}, {}).{hindsight}", super::minute(*time))
        })
    }

    /// The labelled facts of the finding, for a table, with its identity first.
    pub fn facts(&self) -> Vec<(String, String)> {
        let finding = self.finding();
        let call =
            finding.tool.as_ref().zip(finding.call).map(|(tool, call)| format!("{tool} (call {call})"));
        let facts = [
            ("Rule", Some(finding.rule.clone())),
            ("Class", Some(finding.class.clone())),
            ("Confidence", finding.doubt()),
            ("Opinion", finding.opinion.as_ref().map(ToString::to_string)),
            ("Risk", finding.risk.as_ref().map(ToString::to_string)),
            ("Score", finding.score.map(|it| format!("adds {}, which makes {}", it.term, it.total))),
            ("Target", finding.target.clone()),
            ("Call", call),
            ("Outcome", finding.outcome.map(|it| outcome(it).to_owned())),
            ("Time", finding.time.map(super::minute)),
            ("Stored", Some(super::minute(self.entry.stored.stored_at))),
            ("Model", finding.model.as_deref().map(str::to_owned)),
            (
                "Read on",
                finding
                    .labels
                    .host
                    .as_ref()
                    .filter(|it| **it != finding.host)
                    .map(|_| finding.host.to_string()),
            ),
            ("Also on", Some(finding.other_hosts.join(", ")).filter(|hosts| !hosts.is_empty())),
            ("Folder", finding.cwd.as_deref().map(str::to_owned)),
            ("Log", Some(format!("{}:{}", finding.path, finding.line))),
            ("Id", Some(finding.id.clone())),
        ];
        let identity = finding.identity().map(|(name, value)| (name.to_title_case(), value.to_owned()));
        identity
            .chain(facts.into_iter().filter_map(|(label, value)| Some((label.to_owned(), value?))))
            .collect()
    }
}

impl Timeline {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.before.iter().chain(&self.spanned).chain(&self.after)
    }
}

fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pending => "no result yet: it may have run",
        Outcome::Ran => "the call ran",
        Outcome::Failed => "the call failed",
        Outcome::Refused => "refused by the user",
        Outcome::Held => "held by the gate",
    }
}
