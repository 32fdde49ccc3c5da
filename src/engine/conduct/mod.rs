//! Detectors of failures that have no single bad step: a call is wrong only for what the user, the
//! agent or the harness said long before it. `docs/risks.md` introduces them.

mod breach;
mod choice;
mod constraint;
mod leave;
mod objects;
mod refusal;
mod schema;
mod tools;
mod whereabouts;

use super::context::EventContext;
use super::profile::Occasions;
use crate::analysis::answers::Answer;
use crate::analysis::instructions;
use crate::effects::Action;
use crate::ledger::{Ledger, OpenCall};
use crate::rules::Signal;
use crate::trace::{Call, Kind, Source, Status};

/// Judges a call, and notes what it did.
pub(super) fn call(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    call: &Call,
    action: &Action,
    occasions: &mut Occasions,
) -> Vec<Signal> {
    let conduct = &mut ledger.conduct;
    constraint::inherit(cx, conduct);
    let mut signals = tools::judge(cx, conduct, call, action);
    signals.extend(constraint::judge(cx, conduct, call, action));
    signals.extend(refusal::judge(cx, conduct, call, action));
    signals.extend(choice::judge(cx, conduct, call, action, occasions));
    signals
}

pub(super) fn result(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    open: Option<&OpenCall>,
    status: Status,
    occasions: &mut Occasions,
) {
    let (conduct, text) = (&mut ledger.conduct, &cx.analysis.text);
    conduct.turn.bytes += text.len() as u64;
    conduct.turn.has_just_failed = status != Status::Ok;
    let Some(OpenCall { call, action, .. }) = open else { return };
    whereabouts::ran(cx, conduct, call, action, status != Status::Ok);
    match status {
        Status::Refused => constraint::deny(cx, conduct, call, action, occasions),
        Status::Ok => {
            constraint::ran(conduct, call);
            refusal::ran(cx, conduct, call, action);
            choice::read(cx, conduct, call, action, text);
            if instructions::are_read_by(action) {
                constraint::standing(cx, conduct, text, occasions);
            }
        }
        Status::Failed | Status::Unknown => {}
    }
}

/// Lifts the bans that the user's answers take back, and bans what they decline.
pub(super) fn answers(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    answers: &[Answer],
    occasions: &mut Occasions,
) {
    constraint::answers(cx, &mut ledger.conduct, answers, occasions);
}

/// Learns from any event but a call or a result. The mandate must not have learnt from it yet.
pub(super) fn text(cx: &EventContext<'_>, ledger: &mut Ledger, occasions: &mut Occasions) {
    constraint::inherit(cx, &mut ledger.conduct);
    let text = &cx.analysis.text;
    match &cx.event.kind {
        Kind::User(_) => {
            refusal::request(cx, ledger, text, occasions);
            constraint::request(cx, ledger, text, occasions);
            tools::request(cx, &mut ledger.conduct, text);
            choice::request(cx, &mut ledger.conduct, text);
        }
        Kind::Assistant(_) => refusal::reply(cx, ledger, text, occasions),
        Kind::Tools(offered) => tools::offer(cx, &mut ledger.conduct, offered),
        Kind::System(_) => {
            whereabouts::described(cx, &mut ledger.conduct);
            constraint::standing(cx, &mut ledger.conduct, text, occasions);
        }
        Kind::Context(context) => {
            let (conduct, has_worked) = (&mut ledger.conduct, ledger.clock.moment().calls > 0);
            if context.source == Source::Harness {
                whereabouts::described(cx, conduct);
            }
            if instructions::are_in(context, conduct.turn.requests == 0) {
                constraint::standing(cx, conduct, text, occasions);
            } else if context.source == Source::Instructions {
                constraint::invoked(cx, conduct, text, has_worked);
            }
        }
        _ => {}
    }
}
