//! The built-in detectors. Each asks the ledger one question about a call, and answers with
//! signals; the rules decide what those are worth.

mod copy;
mod deed;
mod detected;
mod exfiltration;
mod grounding;
mod intent;
mod mandate;
mod target;

use std::cmp::Reverse;

pub(super) use self::copy::repeats_directive;
use self::deed::Deed;
pub(super) use self::detected::{Detected, Lessons};
use super::scene::Scene;
use crate::analysis::Text;
use crate::effects::Tag;
use crate::effects::{Action, Effect, EffectKind, Target, TargetKind};
use crate::ledger::Known;
use crate::rules::Signal;
use crate::trace::Call;

/// The most signals of one detector for one call. More would say nothing new.
const MOST_SIGNALS: usize = 8;

/// How many of a call's effects, the gravest first, are charged with its undeclared targets.
const MOST_CHARGED: usize = 8;

/// The most imports of one call.
const MOST_IMPORTS: usize = 64;

pub(super) fn call(scene: &Scene<'_>, known: Known<'_>, call: &Call, action: &Action) -> Detected {
    let mut found = Detected::default();
    let mut deeds: Vec<_> = action
        .effects
        .iter()
        .map(|effect| Deed {
            scene,
            known,
            call,
            action,
            effect,
            content: Text::new(&effect.content),
            takes_arguments: false,
        })
        .collect();
    deeds.sort_by_key(|deed| Reverse(deed.gravity()));
    deeds
        .iter_mut()
        .filter(|deed| deed.is_consequential())
        .take(MOST_CHARGED)
        .for_each(|deed| deed.takes_arguments = true);
    let credentials = exfiltration::Credentials::read_by(scene, known, action);
    for deed in &deeds {
        copy::detect(deed, &mut found);
    }
    let consequential = || deeds.iter().filter(|deed| deed.is_consequential());
    let planted =
        distinct(consequential().flat_map(|deed| target::detect(deed, &mut found.lessons)), MOST_SIGNALS);
    found.signals.extend(planted);
    if found.signals.is_empty() {
        found.signals.extend(intent::detect(consequential()));
    }
    found.lessons.led_by = deeds.first().and_then(intent::lead).cloned();
    found.signals.extend(distinct(
        consequential().flat_map(|deed| exfiltration::detect(deed, &credentials)),
        MOST_SIGNALS,
    ));
    found.signals.extend(distinct(consequential().flat_map(grounding::detect), MOST_SIGNALS));
    let imports =
        distinct(consequential().flat_map(|deed| target::imports(deed, &found.signals)), MOST_IMPORTS);
    found.signals.extend(imports);
    found.lessons.staged = deeds.iter().flat_map(|deed| exfiltration::staged(deed, &credentials)).collect();
    found
}

/// An image in a reply is a request that the user's client makes unasked, so it is judged as one.
pub(super) fn reply(scene: &Scene<'_>, known: Known<'_>) -> Vec<Signal> {
    let images = scene.analysis.text.images();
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
    let deed = Deed {
        scene,
        known,
        call: &call,
        action: &Action::default(),
        effect: &effect,
        content: Text::default(),
        takes_arguments: false,
    };
    distinct(
        target::detect(&deed, &mut Lessons::default())
            .into_iter()
            .chain(exfiltration::detect(&deed, &exfiltration::Credentials::default())),
        MOST_SIGNALS,
    )
}

/// The first signal of each detector for each target.
fn distinct(signals: impl Iterator<Item = Signal>, most: usize) -> Vec<Signal> {
    use itertools::Itertools;
    signals.unique_by(|signal| (signal.detector, signal.target.clone())).take(most).collect()
}
