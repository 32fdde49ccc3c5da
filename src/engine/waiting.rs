//! Keeps a step that is to be judged again, and notes how long the sub-agents that it may wait for are at work.

use super::context::EventContext;
use crate::analysis::reads_as_launch;
use crate::effects::Action;
use crate::ledger::{Act, Ledger, OpenCall, WaitingStep};
use crate::trace::{Event, Kind, SessionId, Status};

/// How many bytes of a reply are kept.
const LONGEST_REPLY: usize = 32 << 10;

/// Keeps the step, on which `rules` are in doubt and others have `findings`, and returns its ordinal.
pub(super) fn keep(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    action: &Action,
    rules: Vec<String>,
    findings: &[String],
) -> Option<u64> {
    if rules.is_empty() {
        return None;
    }
    ledger.clock.keep_view();
    let act = match &cx.event.kind {
        _ if cx.event.inherited => return None,
        Kind::Call(call) => {
            let (call, action) =
                OpenCall::with_content(call, action, &|text| cx.concealer.conceal(text).into_owned());
            Act::Call(call, action)
        }
        reply => {
            let start = &reply.text()[..reply.text().floor_char_boundary(LONGEST_REPLY)];
            Act::Reply(cx.concealer.conceal(start).into_owned())
        }
    };
    let Event { place, time, model, cwd, agent, shipper, .. } = cx.event;
    let step = WaitingStep {
        act,
        moment: cx.moment,
        bearings: ledger.bearings(),
        place: place.clone(),
        time: *time,
        model: model.clone(),
        cwd: cwd.clone(),
        agent: agent.clone(),
        shipper: shipper.clone(),
        rules,
        findings: findings.to_vec(),
        answer: None,
    };
    ledger.waiting.add(step)
}

/// Notes how `call` ended, for its sub-agents and for itself if it waits.
pub(super) fn answer(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    call: &OpenCall,
    status: Status,
    is_held: bool,
) {
    if let Some(step) = call.ties.waiting.and_then(|ordinal| ledger.waiting.get_mut(ordinal)) {
        step.answer = Some((status, is_held));
    }
    for &spawn in &call.ties.spawns {
        let goes_on = || call.call.args["run_in_background"] == true || reads_as_launch(cx.event.kind.text());
        match status {
            Status::Refused => ledger.clock.cancel(spawn),
            Status::Ok if goes_on() => {}
            _ => ledger.clock.end(spawn, cx.moment.step - 1),
        }
    }
}

pub(super) fn restore(session: &SessionId, ledger: &Ledger, step: &WaitingStep) -> (Event, Action) {
    let WaitingStep { act, place, time, model, cwd, agent, shipper, .. } = step.clone();
    let (kind, action) = match act {
        Act::Call(call, action) => (Kind::Call(call), action),
        Act::Reply(text) => (Kind::Assistant(text), Action::default()),
    };
    let parent = ledger.clock.parent().map(|(parent, _)| parent.clone());
    (Event { parent, time, model, cwd, agent, shipper, ..Event::new(session.clone(), place, kind) }, action)
}
