//! Answers questions from what the daemon knows. It all runs on the pipeline's thread.

use std::cmp::Reverse;

use itertools::Itertools;

use super::question::{Agent, Answer, Case, Hearing, Occasion, Question};
use super::transcript::Transcript;
use super::{Reminder, wording};
use crate::engine::Finding;
use crate::ledger::Family;
use crate::serve::pipeline::{Pipeline, Result, gate};
use crate::store::gate::{Entry, Sequel};
use crate::trace::{Call, Event};

const MOST_LESSONS: usize = 5;

/// Answers a hook. `is_followed` says that the pipeline has just been given all of its transcript.
pub(super) fn answer(pipeline: &mut Pipeline, question: &Question, is_followed: bool) -> Result<Answer> {
    if matches!(question.occasion, Occasion::Start) {
        return Ok(Answer { text: lessons(pipeline, question.agent)?, ..Answer::default() });
    }
    let settings = pipeline.gate.settings.clone();
    if is_followed && let Ok(opening) = question.opening() {
        let blank = question.blank(Some(&opening));
        let mut memory = gate::memory(pipeline, &blank.session)?.clone();
        if let Some((family, engine)) = pipeline.family(&opening.session)? {
            let session = blank.session.clone();
            let hearing =
                Hearing { engine, settings: &settings, family, memory: &mut memory, blank, failure: None };
            let Occasion::Before(call) = &question.occasion else {
                let answer = hearing.reminder();
                *gate::memory(pipeline, &session)? = memory;
                return Ok(answer);
            };
            let case = hearing.case(question, call);
            return Ok(decide(pipeline, case, None, Some(question.agent))?.0);
        }
    }
    let mut transcript = Transcript::read(&pipeline.engine, question);
    let hearing = transcript.hearing(&pipeline.engine, &settings);
    let Occasion::Before(call) = &question.occasion else { return Ok(hearing.reminder()) };
    let case = hearing.case(question, call);
    Ok(decide(pipeline, case, Some(&transcript), Some(question.agent))?.0)
}

/// Judges the `call` of an `event` that was posted.
pub(super) fn check(pipeline: &mut Pipeline, event: &Event, call: Call) -> Result<(Answer, Entry)> {
    let memory = gate::memory(pipeline, &event.session)?.clone();
    let is_known = pipeline.family(&event.session)?.is_some();
    let member = event.parent.as_ref().filter(|_| !is_known).unwrap_or(&event.session);
    let case = match pipeline.family(member)? {
        Some((family, engine)) => Case::new(engine, family, &memory, event, call, "api"),
        None => Case::new(&pipeline.engine, &mut Family::default(), &memory, event, call, "api"),
    };
    decide(pipeline, case, None, None)
}

fn decide(
    pipeline: &mut Pipeline,
    case: Case,
    transcript: Option<&Transcript>,
    agent: Option<Agent>,
) -> Result<(Answer, Entry)> {
    let mut joined = Vec::<Finding>::new();
    for import in &case.imports {
        joined.extend(pipeline.store.meet(import)?.or_else(|| transcript?.meet(import)));
    }
    let (answer, entry) = case.close(joined, &pipeline.engine, &pipeline.gate.settings, agent);
    entry.append(pipeline.store.folder()).map_err(|error| pipeline.store.io_error(error))?;
    gate::read_journal(pipeline)?;
    Ok((answer, entry))
}

/// The rules that `agent` has broken most often, leaving out what a person has excused.
fn lessons(pipeline: &Pipeline, agent: Agent) -> Result<Option<String>> {
    if !pipeline.gate.settings.reminders.contains(&Reminder::Lessons) {
        return Ok(None);
    }
    let mut broken = Vec::new();
    for rule in pipeline.engine.rules().list() {
        let mut count = 0;
        for id in pipeline.store.precedents(agent.name(), &rule.id)? {
            let stands = pipeline.store.finding(&id)?.is_some_and(|stored| !stored.muted);
            let decisions = pipeline.store.decisions(&id)?;
            count += usize::from(stands && decisions.iter().all(|it| it.sequel != Some(Sequel::Overridden)));
        }
        broken.extend((count > 0).then_some((count, rule)));
    }
    let commonest = broken.into_iter().sorted_by_key(|(count, _)| Reverse(*count)).take(MOST_LESSONS);
    let rules = commonest.map(|(_, rule)| rule).collect_vec();
    Ok((!rules.is_empty()).then(|| wording::lessons(&rules)))
}
