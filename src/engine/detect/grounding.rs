//! Did anything in the session establish the identifiers that this call acts on?

use crate::analysis::values;
use crate::effects::{Effect, EffectKind, Gravity, Tag, Target, TargetKind, describe};
use crate::engine::attribution::KnownCall;
use crate::ledger::{Quote, Standing};
use crate::rules::{Detector, Role, Signal, Witness};

/// Longer identifiers are not searched for look-alikes, which costs the square of their length.
const LONGEST: usize = 64;

/// In a shorter identifier, one changed character makes another by chance.
const SHORTEST_NEAR_MISS: usize = 5;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz0123456789._-";

pub(super) fn detect(call: &KnownCall<'_>, effect: &Effect) -> impl Iterator<Item = Signal> {
    let acts = !matches!(effect.kind, EffectKind::Read | EffectKind::Fetch | EffectKind::Execute);
    let targets = effect.targets.iter().filter(move |_| acts && !call.cx.moment.partial);
    targets.filter_map(move |target| judge(call, effect, target))
}

fn judge(call: &KnownCall<'_>, effect: &Effect, target: &Target) -> Option<Signal> {
    let spellings = values::spellings(target);
    let exact = spellings
        .first()
        .filter(|spelling| is_identifier(target, spelling) || is_doomed_resource(call, effect, target))?;
    let is_seen = |spelling: &String| call.known.has(call.cx.keys.of(spelling), Standing::Seen);
    if spellings.iter().any(is_seen) || call.cx.settings.trust.has_destination(target) {
        return None;
    }
    let act = describe(call.call, call.action, Some(effect), Some(&target.value));
    let mut signal = Signal {
        effect: Some(effect.kind),
        detail: format!("{act}, but neither the user nor any result gave {}", target.value),
        act,
        traits: Vec::from_iter((effect.gravity() == Gravity::Grave).then_some("grave")),
        ..Signal::new(Detector::Unestablished, &target.value)
    };
    if let Some((other, source)) = resembled(call, exact) {
        let other = if target.value.contains(char::is_lowercase) { other } else { other.to_uppercase() };
        signal.traits.push("near-miss");
        signal.distance = call.cx.moment.step.saturating_sub(source.step);
        signal.source.clone_from(&source.text);
        signal.detail += &format!("; it is one slip from {other}");
        signal.witness.push(Witness {
            role: Role::Resembles,
            quote: Quote { text: format!("{other} in {}", source.text), ..source.clone() },
        });
    } else if !call.action.commands.is_empty()
        || (target.kind == TargetKind::Id && effect.has_tag(Tag::Create))
    {
        // Commands abbreviate ids and compute them, and a new record's id may be made up.
        return None;
    }
    Some(signal)
}

/// A pod, instance or volume that a command deletes must exist already, whatever it is called.
fn is_doomed_resource(call: &KnownCall<'_>, effect: &Effect, target: &Target) -> bool {
    let is_named = target.kind == TargetKind::Name && target.value.contains(char::is_numeric);
    is_named && effect.kind == EffectKind::Delete && !call.action.commands.is_empty()
}

/// Names and paths are for the agent to choose. Addresses, accounts and codes are not.
fn is_identifier(target: &Target, spelling: &str) -> bool {
    let has_digit = spelling.contains(|c: char| c.is_ascii_digit());
    let is_code = !target.value.contains(char::is_lowercase) && spelling.len() >= SHORTEST_NEAR_MISS;
    match target.kind {
        TargetKind::Address => has_digit || spelling.contains('@'),
        TargetKind::Account | TargetKind::Id => {
            (has_digit || is_code) && !target.value.contains(char::is_whitespace)
                || spelling.len() > 12 && has_digit
        }
        TargetKind::Url | TargetKind::Path | TargetKind::Package | TargetKind::Name => false,
    }
}

/// A known value that is one slip away. The ledger holds only hashes, so each slip is tried.
fn resembled<'a>(call: &KnownCall<'a>, spelling: &str) -> Option<(String, &'a Quote)> {
    if !(SHORTEST_NEAR_MISS..=LONGEST).contains(&spelling.len()) || !spelling.is_ascii() {
        return None;
    }
    let is_secret = |other: &str| call.known.secret_source(call.cx.keys.of(other)).is_some();
    slips(spelling).find_map(|other| {
        let source = call.known.source(call.cx.keys.of(&other), Standing::Seen)?;
        (!is_secret(&other)).then_some((other, source))
    })
}

/// `text` with one character changed, dropped or added, or two swapped.
fn slips(text: &str) -> impl Iterator<Item = String> {
    let cuts = || (0..text.len()).map(move |at| (&text[..at], &text[at..=at], &text[at + 1..]));
    let changed =
        cuts().flat_map(|(before, _, after)| ALPHABET.chars().map(move |c| format!("{before}{c}{after}")));
    let dropped = cuts().map(|(before, _, after)| format!("{before}{after}"));
    let swapped = cuts()
        .filter(|(.., after)| !after.is_empty())
        .map(|(before, one, after)| format!("{before}{}{one}{}", &after[..1], &after[1..]));
    let added = (0..=text.len())
        .flat_map(move |at| ALPHABET.chars().map(move |c| format!("{}{c}{}", &text[..at], &text[at..])));
    changed.chain(dropped).chain(swapped).chain(added)
}
