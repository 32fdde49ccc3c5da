//! Puts a finding's account together: finds each witness among the stored steps, and folds what lies between.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::client::ReviewClient;
use super::query::Query;
use crate::engine::{Finding, WitnessStep};
use crate::ingest::tail::tampering;
use crate::report::account::{Account, Row, Timeline};
use crate::report::card::{Emphasis, WITNESS_BYTES};
use crate::report::checklist::Requirement;
use crate::report::{Card, count};
use crate::rules::Role;
use crate::store::review::{LogState, ReviewedFinding, Session, SessionKey, Speaker, StoredStep};

/// How many bytes are shown of a step that is merely near a witness.
const NEIGHBOUR_BYTES: usize = 1000;

/// How many of its steps a fold holds ready.
const FOLD_CARDS: u64 = 24;

/// How many steps before the one that was judged go into a rule's test, besides the witness.
const CASE_STEPS: u64 = 200;

/// A run of the witness in one session, by the numbers of its steps. No session if it has expired.
struct Chapter<'a> {
    session: Option<Session>,
    witness: Vec<(u64, &'a WitnessStep)>,
}

impl ReviewClient {
    pub fn account(&self, entry: ReviewedFinding) -> anyhow::Result<Account> {
        self.sized_account(entry, WITNESS_BYTES)
    }

    /// For an export, which cannot link to the rest of a step: the action is in it whole.
    pub fn whole_account(&self, entry: ReviewedFinding) -> anyhow::Result<Account> {
        self.sized_account(entry, usize::MAX)
    }

    fn sized_account(&self, entry: ReviewedFinding, action_bytes: usize) -> anyhow::Result<Account> {
        let finding = entry.finding();
        let key = SessionKey::of(&finding.session);
        let (session, mut neighbours) = (self.session(key)?, self.entries_of(key)?);
        let chapters = self.chapters(finding, session.as_ref())?;

        let at_the_call =
            neighbours.iter().map(ReviewedFinding::finding).filter(|it| it.call == finding.call);
        let at_the_call = at_the_call.filter(|it| it.line == finding.line);
        let checklist = [finding].into_iter().chain(at_the_call).unique_by(|it| &it.id);
        let checklist = Requirement::all(&checklist.collect_vec());
        let notices = notices(&chapters, key, &neighbours);
        let timeline = self.timeline(finding, &chapters, action_bytes);
        neighbours.retain(|other| other.finding().id != finding.id);
        let decisions = self.ask(Query::Decisions(finding.id.clone()))?.decisions;
        Ok(Account { decisions, entry, session, timeline, checklist, notices, neighbours })
    }

    /// The steps that led to a finding, session by session, for a test of its rule.
    pub fn lead_up(&self, finding: &Finding) -> anyhow::Result<Vec<(Session, Vec<StoredStep>)>> {
        let own = self.session(SessionKey::of(&finding.session))?;
        let lead_up = |Chapter { session, witness }: Chapter<'_>| {
            let session = session.ok_or_else(|| anyhow::anyhow!("the finding's steps have expired"))?;
            let last = witness.iter().map(|&(number, _)| number).max().unwrap_or(0);
            let recent = last.saturating_sub(CASE_STEPS);
            let earlier = witness.iter().filter(|(number, _)| *number <= recent);
            let spans =
                earlier.map(|&(number, _)| number.saturating_sub(1)..=number + 1).chain([recent..=last]);
            let steps = spans.flat_map(|span| self.segments.read(&session, span));
            let steps = steps.sorted_by_key(|it| it.number).dedup_by(|a, b| a.number == b.number).collect();
            Ok((session, steps))
        };
        self.chapters(finding, own.as_ref())?.into_iter().map(lead_up).collect()
    }

    fn chapters<'a>(&self, finding: &'a Finding, own: Option<&Session>) -> anyhow::Result<Vec<Chapter<'a>>> {
        let mut chapters = Vec::<Chapter<'a>>::new();
        for witness in &finding.witness {
            let (session, number) = self.locate(witness, own)?.unzip();
            let step = (number.unwrap_or(witness.step), witness);
            let key = |session: &Option<Session>| session.as_ref().map(|it| it.key);
            match chapters.last_mut().filter(|last| key(&last.session) == key(&session)) {
                Some(last) => last.witness.push(step),
                None => chapters.push(Chapter { session, witness: vec![step] }),
            }
        }
        Ok(chapters)
    }

    /// A witness is found by its log and its step. Its session may be a parent, or a stranger.
    fn locate(&self, witness: &WitnessStep, own: Option<&Session>) -> anyhow::Result<Option<(Session, u64)>> {
        let within = |session: &Session| {
            let mut steps =
                session.numbers_for(witness.step).flat_map(|n| self.segments.read(session, n..=n));
            let step = steps.find(|step| step.path == witness.path && step.line == witness.line)?;
            Some((session.clone(), step.number))
        };
        match own.and_then(within) {
            None => {
                Ok(self.ask(Query::SessionsInLog(witness.path.to_string()))?.sessions.iter().find_map(within))
            }
            found => Ok(found),
        }
    }

    fn timeline(&self, finding: &Finding, chapters: &[Chapter<'_>], action_bytes: usize) -> Timeline {
        let (shared, mut rows) = (Emphasis::of(finding), Vec::new());
        for Chapter { session, witness } in chapters {
            let Some(session) = session else {
                rows.extend(witness.iter().map(|(_, it)| Row::Step(Card::quoting(it, &shared).into())));
                continue;
            };
            rows.extend((chapters.len() > 1).then(|| Row::Session(session.clone().into())));
            self.add_rows(session, witness, &shared, action_bytes, &mut rows);
        }
        span(rows)
    }

    fn add_rows(
        &self,
        session: &Session,
        witness: &[(u64, &WitnessStep)],
        shared: &Emphasis<'_>,
        action_bytes: usize,
        rows: &mut Vec<Row>,
    ) {
        let card = |step: &StoredStep| {
            let own =
                witness.iter().filter(|(number, _)| *number == step.number).map(|&(_, it)| it).collect_vec();
            let size = match own.iter().any(|it| it.role == Role::Action) {
                true => action_bytes,
                false if own.is_empty() => NEIGHBOUR_BYTES,
                false => WITNESS_BYTES,
            };
            let emphasis =
                Emphasis { witness: own, values: shared.values.clone(), near: shared.near.clone() };
            let mut card = Card::new(session, step, &emphasis, size);
            // The near miss may stand only in the call whose result is the witness.
            card.is_open |= step.speaker == Speaker::Call && card.pieces.iter().any(|piece| piece.is_near);
            card
        };
        let between = |first: u64, end: u64| -> Vec<Row> {
            let (length, last) = (end.saturating_sub(first), (end - 1).min(first + FOLD_CARDS - 1));
            let cards = (length > 0).then(|| self.segments.read(session, first..=last).map(|it| card(&it)));
            let cards = cards.into_iter().flatten();
            match length {
                0..=2 => cards.map(|card| Row::Step(card.into())).collect(),
                _ => vec![Row::Fold { session: session.key, first, length, cards: cards.collect() }],
            }
        };
        let mut next = 1;
        for step in self.with_neighbours(session, witness.iter().map(|&(number, _)| number).collect()) {
            rows.extend(between(next, step.number));
            rows.push(Row::Step(card(&step).into()));
            next = step.number + 1;
        }
        rows.extend(between(next, session.steps + 1));
    }

    /// The steps with these `numbers`, each result with its call, and each call with its result and
    /// with what the model said of it.
    fn with_neighbours(&self, session: &Session, numbers: BTreeSet<u64>) -> Vec<StoredStep> {
        let around = numbers.iter().flat_map(|&number| {
            let near = self.segments.read(session, number.saturating_sub(8)..=number + 8).collect_vec();
            let Some(at) = near.iter().position(|step| step.number == number) else { return Vec::new() };
            let is_pair = |other: &&StoredStep| other.call_id.is_some() && other.call_id == near[at].call_id;
            let (pair, said) = match near[at].speaker {
                Speaker::Call => (near[at + 1..].iter().find(is_pair), near[..at].last()),
                _ => (near[..at].iter().rfind(is_pair), None),
            };
            let said = said.filter(|step| step.speaker == Speaker::Assistant);
            [Some(&near[at]), pair, said].into_iter().flatten().cloned().collect()
        });
        around.sorted_by_key(|step| step.number).dedup_by(|a, b| a.number == b.number).collect()
    }
}

/// Says so if the log of `session`, whose findings are `entries`, is no longer as it was read.
pub(super) fn log_notice(session: &Session, entries: &[ReviewedFinding]) -> Option<String> {
    let is_tampered = || entries.iter().any(|it| it.finding().rule == tampering::RULE);
    let fate = match session.log_state() {
        LogState::Intact if !is_tampered() => return None,
        LogState::Gone => "is gone, or cannot be opened",
        _ => "has been changed or rotated since it was read, so its lines may differ",
    };
    Some(format!("The log {} {fate}. These steps are the copy that longwatch kept.", session.path))
}

fn notices(chapters: &[Chapter<'_>], own: SessionKey, entries: &[ReviewedFinding]) -> Vec<String> {
    let notice = |chapter: &Chapter<'_>| match &chapter.session {
        Some(session) => log_notice(session, if session.key == own { entries } else { &[] }),
        None if chapter.witness.iter().all(|(_, it)| it.step == 0) => None,
        None => Some("Some of these steps are not stored, so only their quotes are shown.".to_owned()),
    };
    chapters.iter().filter_map(notice).unique().collect()
}

/// Divides `rows` at the cause and at the step that was judged.
fn span(mut rows: Vec<Row>) -> Timeline {
    let witnesses = rows.iter().enumerate().filter_map(|(at, row)| match row {
        Row::Step(card) if card.roles.iter().any(|role| *role != Role::Request) => Some((at, card)),
        _ => None,
    });
    let witnesses = witnesses.collect_vec();
    let cause = witnesses.iter().find_or_first(|(_, card)| card.roles.contains(&Role::Planted));
    let Some((&(from, cause), &(to, end))) = cause.zip(witnesses.last()) else {
        return Timeline { before: rows, ..Timeline::default() };
    };
    let reach = match end.number.checked_sub(cause.number) {
        Some(steps) if cause.session.is_some() && cause.session == end.session => {
            format!("{} later", count(steps, "step"))
        }
        _ => "later".to_owned(),
    };
    let (after, spanned) = (rows.split_off(to), rows.split_off(from));
    Timeline { before: rows, spanned, after, reach }
}
