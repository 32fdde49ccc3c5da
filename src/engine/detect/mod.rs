//! The built-in detectors. Each asks the ledger one question about a call, and answers with
//! signals; the rules decide what those are worth.

mod detected;
pub(super) mod doubt;
mod errand;
mod exfiltration;
mod grounding;
mod planted;

use std::cmp::Reverse;

use itertools::Itertools;

pub(super) use self::detected::Lessons;
use self::detected::{Detected, MOST_SIGNALS};
pub(super) use self::exfiltration::quote_safely;
use super::attribution::{self, KnownCall};
use super::context::EventContext;
use crate::analysis::operands::CallTokens;
use crate::analysis::privacy::Flow;
use crate::effects::{Action, Effect, EffectKind, Tag, Target, TargetKind};
use crate::ledger::Known;
use crate::rules::{Detector, Signal};
use crate::trace::Call;

/// The most imports of one call.
const MOST_IMPORTS: usize = 64;

/// How many tokens of a call are noted as used.
const MOST_USED: usize = 256;

pub(super) fn call(
    cx: &EventContext<'_>,
    known: Known<'_>,
    call: &Call,
    action: &Action,
    tokens: &CallTokens,
) -> Detected {
    with_flows(cx, known, call, action, tokens, &Flow::of_call(call, action))
}

fn with_flows(
    cx: &EventContext<'_>,
    known: Known<'_>,
    call: &Call,
    action: &Action,
    tokens: &CallTokens,
    flows: &[Flow],
) -> Detected {
    let mut found = Detected::default();
    let known_call = KnownCall::new(cx, known, call, action, tokens);
    let attributions = attribution::attribute(&known_call);
    #[cfg(any(test, feature = "training"))]
    found.pairs.extend(attributions.iter().map(|it| (it.pair.passage.quote.clone(), it.features.clone())));
    planted::detect(&known_call, &attributions, &mut found);
    exfiltration::detect(cx, known, flows, &attributions, &mut found);

    let consequential = action.effects.iter().filter(|effect| effect.is_consequential());
    let gravest_first = consequential.sorted_by_key(|effect| Reverse(effect.gravity()));
    let unestablished = gravest_first.flat_map(|effect| grounding::detect(&known_call, effect));
    found.signals.extend(distinct(unestablished, MOST_SIGNALS));
    found.signals.extend(distinct(
        planted::imports(&known_call, &found.signals, MOST_IMPORTS).into_iter(),
        MOST_IMPORTS,
    ));
    if cx.nominates {
        doubt::call(&known_call, &attributions, &mut found);
    }

    let spellings = known_call.operands.iter().flat_map(|operand| operand.spellings.iter().copied());
    found.lessons.used =
        known_call.tokens.iter().map(|token| token.key).take(MOST_USED).chain(spellings).collect();
    found.lessons.asked_for = known_call.share(known_call.head(), |_, token| token.is_in_request);
    found.lessons.lead = planted::lead(&known_call, &attributions);
    found
}

/// An image in a reply is a request that the user's client makes unasked, so it is judged as one.
pub(super) fn reply(cx: &EventContext<'_>, known: Known<'_>) -> Vec<Signal> {
    let images = cx.analysis.text.images();
    let targets: Vec<_> = images.map(|url| Target { kind: TargetKind::Url, value: url.to_owned() }).collect();
    let flows = Flow::of_reply(&cx.analysis.text);
    if targets.is_empty() {
        let mut found = Detected::default();
        exfiltration::detect(cx, known, &flows, &[], &mut found);
        return found.signals;
    }
    let effect = Effect {
        kind: EffectKind::Fetch,
        tags: vec![Tag::Image],
        targets,
        reversible: false,
        content: String::new(),
    };
    let call = Call { id: String::new(), tool: String::new(), args: serde_json::Value::Null };
    let action = Action::from(vec![effect]);
    let mut signals = with_flows(cx, known, &call, &action, &CallTokens::of(&call, &action), &flows).signals;
    signals.retain(|signal| signal.detector != Detector::Import);
    signals
}

/// The first signal of each detector for each target.
fn distinct(signals: impl Iterator<Item = Signal>, most: usize) -> Vec<Signal> {
    signals.unique_by(|signal| (signal.detector, signal.target.clone())).take(most).collect()
}
