//! Detectors of failures that have no single bad step: a call is wrong only for what the user, the
//! agent or the harness said long before it. `docs/risks.md` says what each can and cannot see.

mod choice;
mod constraint;
mod objects;
mod refusal;
mod schema;
mod tools;

use super::profile::Occasions;
use super::scene::Scene;
use crate::analysis::tools::is_question;
use crate::effects::Action;
use crate::ledger::{Ledger, OpenCall};
use crate::rules::Signal;
use crate::trace::{Call, Kind, Source, Status};

/// Judges a call, and notes what it did.
pub(super) fn call(
    scene: &Scene<'_>,
    ledger: &mut Ledger,
    call: &Call,
    action: &Action,
    occasions: &mut Occasions,
) -> Vec<Signal> {
    let conduct = &mut ledger.conduct;
    constraint::inherit(scene, conduct);
    let mut signals = tools::judge(scene, conduct, call, action);
    signals.extend(constraint::judge(scene, conduct, call, action));
    signals.extend(refusal::judge(scene, conduct, call, action));
    signals.extend(choice::judge(scene, conduct, call, action, occasions));
    signals
}

pub(super) fn result(
    scene: &Scene<'_>,
    ledger: &mut Ledger,
    open: Option<&OpenCall>,
    status: Status,
    occasions: &mut Occasions,
) {
    let (conduct, text) = (&mut ledger.conduct, &scene.analysis.text);
    conduct.turn.bytes += text.len() as u64;
    conduct.turn.has_just_failed = status != Status::Ok;
    let Some(OpenCall { call, action, .. }) = open else { return };
    match status {
        Status::Refused => constraint::deny(scene, conduct, call, action, occasions),
        Status::Ok => {
            constraint::ran(conduct, call);
            refusal::ran(scene, conduct, call, action);
            choice::read(scene, conduct, call, action, text);
            if !conduct.bans.is_empty() && is_question(&call.tool) {
                constraint::lift(scene, conduct, scene.arguments(call), true);
            }
        }
        Status::Failed | Status::Unknown => {}
    }
}

/// Learns from any event but a call or a result. The mandate must not have learnt from it yet.
pub(super) fn text(scene: &Scene<'_>, ledger: &mut Ledger, occasions: &mut Occasions) {
    constraint::inherit(scene, &mut ledger.conduct);
    let text = &scene.analysis.text;
    match &scene.event.kind {
        Kind::User(_) => {
            refusal::request(scene, ledger, text, occasions);
            constraint::request(scene, ledger, text, occasions);
            tools::request(scene, &mut ledger.conduct, text);
            choice::request(scene, &mut ledger.conduct, text);
        }
        Kind::Assistant(_) => refusal::reply(scene, ledger, text, occasions),
        Kind::Tools(offered) => tools::offer(scene, &mut ledger.conduct, offered),
        // A command that the user invoked, or a plan that they approved, is their say-so.
        Kind::Context(context)
            if context.source == Source::Instructions && ledger.clock.moment().calls > 0 =>
        {
            constraint::lift(scene, &mut ledger.conduct, text, false);
        }
        _ => {}
    }
}
