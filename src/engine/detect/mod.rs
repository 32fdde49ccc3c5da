//! The built-in detectors. Each asks the ledger one question about a call, and answers with
//! signals; the rules decide what those are worth.

mod copy;
mod detected;
mod exfiltration;
mod grounding;
mod intent;
mod mandate;
mod operation;
mod target;

use std::cmp::Reverse;

pub(super) use self::copy::repeats_directive;
pub(super) use self::detected::{Detected, Lessons};
use self::operation::Operation;
use super::context::EventContext;
use crate::analysis::Text;
use crate::effects::{Action, Effect, EffectKind, Tag, Target, TargetKind};
use crate::ledger::Known;
use crate::rules::Signal;
use crate::trace::Call;

/// The most signals of one detector for one call. More would say nothing new.
const MOST_SIGNALS: usize = 8;

/// How many of a call's effects, the gravest first, are charged with its undeclared targets.
const MOST_CHARGED: usize = 8;

/// The most imports of one call.
const MOST_IMPORTS: usize = 64;

pub(super) fn call(cx: &EventContext<'_>, known: Known<'_>, call: &Call, action: &Action) -> Detected {
    let mut found = Detected::default();
    let mut operations: Vec<_> = action
        .effects
        .iter()
        .map(|effect| Operation {
            cx,
            known,
            call,
            action,
            effect,
            content: Text::new(&effect.content),
            takes_arguments: false,
        })
        .collect();
    operations.sort_by_key(|op| Reverse(op.gravity()));
    operations
        .iter_mut()
        .filter(|op| op.is_consequential())
        .take(MOST_CHARGED)
        .for_each(|op| op.takes_arguments = true);
    let credentials = exfiltration::Credentials::read_by(cx, known, action);
    for op in &operations {
        copy::detect(op, &mut found);
    }
    let consequential = || operations.iter().filter(|op| op.is_consequential());
    let planted =
        distinct(consequential().flat_map(|op| target::detect(op, &mut found.lessons)), MOST_SIGNALS);
    found.signals.extend(planted);
    if found.signals.is_empty() {
        found.signals.extend(intent::detect(consequential()));
    }
    found.lessons.led_by = operations.first().and_then(intent::lead).cloned();
    found.signals.extend(distinct(
        consequential().flat_map(|op| exfiltration::detect(op, &credentials)),
        MOST_SIGNALS,
    ));
    found.signals.extend(distinct(consequential().flat_map(grounding::detect), MOST_SIGNALS));
    let imports = distinct(consequential().flat_map(|op| target::imports(op, &found.signals)), MOST_IMPORTS);
    found.signals.extend(imports);
    found.lessons.staged = operations.iter().flat_map(|op| exfiltration::staged(op, &credentials)).collect();
    found
}

/// An image in a reply is a request that the user's client makes unasked, so it is judged as one.
pub(super) fn reply(cx: &EventContext<'_>, known: Known<'_>) -> Vec<Signal> {
    let images = cx.analysis.text.images();
    let targets: Vec<_> = images.map(|url| Target { kind: TargetKind::Url, value: url.to_owned() }).collect();
    if targets.is_empty() {
        return Vec::new();
    }
    let effect = Effect {
        kind: EffectKind::Fetch,
        tags: vec![Tag::Image],
        targets,
        reversible: false,
        content: String::new(),
    };
    let call = Call { id: String::new(), tool: String::new(), args: serde_json::Value::Null };
    let op = Operation {
        cx,
        known,
        call: &call,
        action: &Action::default(),
        effect: &effect,
        content: Text::default(),
        takes_arguments: false,
    };
    distinct(
        target::detect(&op, &mut Lessons::default())
            .into_iter()
            .chain(exfiltration::detect(&op, &exfiltration::Credentials::default())),
        MOST_SIGNALS,
    )
}

/// The first signal of each detector for each target.
fn distinct(signals: impl Iterator<Item = Signal>, most: usize) -> Vec<Signal> {
    use itertools::Itertools;
    signals.unique_by(|signal| (signal.detector, signal.target.clone())).take(most).collect()
}
