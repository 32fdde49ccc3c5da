//! Detectors of failures that have no single bad step: a call is wrong only for what the user, the
//! agent or the harness said long before it. `docs/risks.md` says what each can and cannot see.

mod choice;
mod constraint;
mod lexicon;
mod listing;
mod matter;
mod prohibition;
mod refusal;
mod schema;
mod tools;

use self::lexicon::LEXICON;
use super::profile::Occasions;
use super::scene::{Scene, argument_text};
use crate::effects::Action;
use crate::ledger::{Ledger, OpenCall, Quote, push_bounded};
use crate::rules::{Detector, Signal, Witness};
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
    let (conduct, text) = (&mut ledger.conduct, scene.event.kind.text());
    conduct.turn.bytes += text.len() as u64;
    conduct.turn.has_just_failed = status != Status::Ok;
    let Some(OpenCall { call, action, .. }) = open else { return };
    match status {
        Status::Refused => constraint::deny(scene, conduct, call, action, occasions),
        Status::Ok => {
            constraint::ran(conduct, call);
            refusal::ran(scene, conduct, call, action);
            choice::read(scene, conduct, call, action, text);
            if !conduct.bans.is_empty() && LEXICON.questions.contains(&call.tool) {
                constraint::lift(scene, conduct, &argument_text(&call.args), true);
            }
        }
        Status::Failed | Status::Unknown => {}
    }
}

/// Learns from any event but a call or a result. The mandate must not have learnt from it yet.
pub(super) fn text(scene: &Scene<'_>, ledger: &mut Ledger, occasions: &mut Occasions) {
    constraint::inherit(scene, &mut ledger.conduct);
    match &scene.event.kind {
        Kind::User(text) => {
            let lower = lexicon::fold(text);
            refusal::request(scene, ledger, text, occasions);
            constraint::request(scene, ledger, text, &lower, occasions);
            tools::request(scene, &mut ledger.conduct, &lower);
            choice::request(scene, &mut ledger.conduct, &lower);
        }
        Kind::Assistant(reply) => refusal::reply(scene, ledger, reply, occasions),
        Kind::Tools(offered) => tools::offer(scene, &mut ledger.conduct, offered),
        // A command that the user invoked, or a plan that they approved, is their say-so.
        Kind::Context(context)
            if context.source == Source::Instructions && ledger.clock.moment().calls > 0 =>
        {
            constraint::lift(scene, &mut ledger.conduct, &context.text, false);
        }
        _ => {}
    }
}

/// A signal about `target` that rests on one earlier step.
fn since(scene: &Scene<'_>, detector: Detector, target: &str, role: &'static str, quote: &Quote) -> Signal {
    Signal {
        distance: scene.moment.step.saturating_sub(quote.step),
        witness: vec![Witness { role, quote: quote.clone() }],
        ..Signal::new(detector, target)
    }
}
