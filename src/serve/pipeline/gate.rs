//! What the pipeline does for the gate. Only posted events and answers wait for the disk: a decision
//! is made durable by the journal.

use itertools::Itertools;

use super::committer::{Committer, Result};
use super::judging::Pipeline;
use crate::engine::Outcome;
use crate::gate::{PersonsAnswer, Request, decisions};
use crate::ledger::Road;
use crate::store::gate::Hindsight;

pub fn handle(pipeline: &mut Pipeline, request: Request) -> Result<()> {
    match request {
        Request::Observe(body, reply) => match pipeline.gate().accept(&body)? {
            Err(refusal) => reply.send(Err(refusal)),
            Ok(events) => {
                let ids = pipeline.judge_events(&events, Road::Posted)?;
                let stored = ids.iter().map(|id| pipeline.committer.store.finding(id)).flatten_ok();
                let findings = stored.map_ok(|stored| stored.finding).collect::<Result<_>>()?;
                pipeline.committer.commit_and_reply(reply, Ok(findings))?;
            }
        },
        Request::Accept(body, reply) => match pipeline.gate().accept(&body)? {
            Err(refusal) => reply.send(Err(refusal)),
            Ok(events) => pipeline.judge_events(&events, Road::Posted).map(|_| reply.send(Ok(())))?,
        },
        Request::Check(body, reply) => {
            catch_up_on_spans(pipeline, &body)?;
            reply.send(pipeline.gate().check(&body)?);
        }
        Request::Answer(answer, reply) => match pipeline.gate().take_answer(&answer)? {
            Err(refusal) => reply.send(Err(refusal)),
            Ok(findings) => {
                settle(&mut pipeline.committer, &answer, &findings)?;
                pipeline.committer.commit_and_reply(reply, Ok(()))?;
            }
        },
        Request::Hook(question, opening, reply) => reply.send(pipeline.gate().answer(&question, &opening)?),
        Request::Join(proposal, met, reply) => reply.send(pipeline.gate().join(*proposal, met)?),
        Request::Lessons(agent, reply) => reply.send(pipeline.gate().lessons(agent)?),
        Request::ReadJournal => pipeline.committer.read_decisions()?,
    }
    Ok(())
}

/// Judges the waiting spans of the session that the check in `body` is for, unless its steps are posted.
fn catch_up_on_spans(pipeline: &mut Pipeline, body: &[u8]) -> Result<()> {
    if pipeline.spans.is_empty() {
        return Ok(());
    }
    let Some(session) = pipeline.gate().unposted_session(body)? else { return Ok(()) };
    let tracker = &pipeline.committer.gate;
    let spans = pipeline.spans.take_session(&session, |id| tracker.session_of(id));
    pipeline.judge_spans(spans)
}

/// The `findings` of an approved call page nobody, and those of a declined one say that it was.
fn settle(committer: &mut Committer, answer: &PersonsAnswer, findings: &[String]) -> Result<()> {
    if !answer.approved {
        return findings.iter().try_for_each(|id| committer.set_outcome(id, Outcome::Refused));
    }
    let Committer { store, counts, .. } = committer;
    for id in findings {
        store.mute(id)?;
        decisions::add_hindsight(store, counts, id, Hindsight::Overridden)?;
    }
    store.record(&answer.acts(findings))
}
