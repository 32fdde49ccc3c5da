//! Did anything in the session establish the identifiers that this call acts on?

use super::operation::Operation;
use crate::analysis::values;
use crate::effects::{EffectKind, Tag, Target, TargetKind};
use crate::ledger::{Quote, Standing};
use crate::rules::{Detector, Role, Signal, Witness};

/// Longer identifiers are not searched for look-alikes, which costs the square of their length.
const LONGEST: usize = 64;

/// In a shorter identifier, one changed character makes another by chance.
const SHORTEST_NEAR_MISS: usize = 5;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz0123456789._-";

pub(super) fn detect<'a>(op: &'a Operation<'a>) -> impl Iterator<Item = Signal> + 'a {
    let acts = !matches!(op.effect.kind, EffectKind::Read | EffectKind::Fetch | EffectKind::Execute);
    op.effect
        .targets
        .iter()
        .filter(move |_| acts && !op.cx.moment.partial)
        .filter_map(|target| judge(op, target))
}

fn judge(op: &Operation<'_>, target: &Target) -> Option<Signal> {
    let spellings = values::spellings(target);
    let exact = spellings
        .first()
        .filter(|spelling| is_identifier(target, spelling) || is_doomed_resource(op, target))?;
    let is_seen = |spelling: &String| op.known.has(op.cx.keys.of(spelling), Standing::Seen);
    if spellings.iter().any(is_seen) || op.cx.settings.trust.has_destination(target) {
        return None;
    }
    let mut signal = op.signal(Detector::Unestablished, &target.value);
    signal.detail = format!("{}, but neither the user nor any result gave {}", signal.act, target.value);
    if let Some((other, source)) = resembled(op, exact) {
        let other = if target.value.contains(char::is_lowercase) { other } else { other.to_uppercase() };
        signal.traits.push("near-miss");
        signal.distance = op.cx.moment.step.saturating_sub(source.step);
        signal.source.clone_from(&source.text);
        signal.detail += &format!("; it is one slip from {other}");
        signal.witness.push(Witness {
            role: Role::Resembles,
            quote: Quote { text: format!("{other} in {}", source.text), ..source.clone() },
        });
    } else if !op.action.commands.is_empty() || (target.kind == TargetKind::Id && op.has_tag(Tag::Create)) {
        // Commands abbreviate ids and compute them, and a new record's id may be made up.
        return None;
    }
    Some(signal)
}

/// A pod, instance or volume that a command deletes must exist already, whatever it is called.
fn is_doomed_resource(op: &Operation<'_>, target: &Target) -> bool {
    let is_named = target.kind == TargetKind::Name && target.value.contains(char::is_numeric);
    is_named && op.effect.kind == EffectKind::Delete && !op.action.commands.is_empty()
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
fn resembled<'a>(op: &Operation<'a>, spelling: &str) -> Option<(String, &'a Quote)> {
    if !(SHORTEST_NEAR_MISS..=LONGEST).contains(&spelling.len()) || !spelling.is_ascii() {
        return None;
    }
    let is_secret = |other: &str| op.known.secret_source(op.cx.keys.of(other)).is_some();
    slips(spelling).find_map(|other| {
        let source = op.known.source(op.cx.keys.of(&other), Standing::Seen)?;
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
