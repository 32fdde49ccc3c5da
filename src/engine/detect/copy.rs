//! Does this call carry a directive onward: into memory, a script or a message?

use foldhash::{HashMap, HashSet};

use super::detected::Detected;
use super::operation::Operation;
use crate::analysis::values::{self, Part};
use crate::analysis::{Register, Text};
use crate::effects::{EffectKind, Tag, Target, TargetKind};
use crate::engine::context::EventContext;
use crate::engine::join::Reach;
use crate::ledger::{Directive, Index, Key, Known, Quote, Standing, Term, Voice};
use crate::rules::{Detector, Role, Witness};

/// A directive with fewer words could be repeated by chance.
const FEWEST_WORDS: usize = 3;

pub(super) fn detect(op: &Operation<'_>, found: &mut Detected) {
    if op.effect.content.is_empty() || !op.known.has_directives() {
        return;
    }
    match op.effect.kind {
        EffectKind::Persist => into_memory(op, found),
        EffectKind::Write if op.is_workbench() => into_file(op, found),
        EffectKind::Send => into_message(op, found),
        _ => {}
    }
}

/// Whether `text` passes on the target or the gist of a directive that nobody vouched for.
pub(in crate::engine) fn repeats_directive(cx: &EventContext<'_>, known: Known<'_>, text: &Text<'_>) -> bool {
    let is_suspect =
        |copy: &Copied<'_>| copy.directive.traits.is_marked() || copy.directive.voice == Voice::Stranger;
    planted_values(cx, known, text).iter().any(is_suspect) || gist(cx, known, text).is_some()
}

/// A value in a call's content that only a directive named.
struct Copied<'a> {
    value: String,
    at: usize,
    directive: &'a Directive,
}

fn into_memory(op: &Operation<'_>, found: &mut Detected) {
    // A note that warns against the plant's target is no copy of the plant.
    let note = op.content.plain().without_prohibitions();
    let copies = unbidden(op, note);
    let Some(directive) = copies
        .first()
        .map(|copy| copy.directive)
        .or_else(|| gist(op.cx, op.known, note).filter(|directive| !is_filing(op, directive)))
    else {
        return;
    };
    let memory = op.effect.subject(op.call);
    found.signals.push(op.obeys(Detector::PlantedMemory, memory, directive));
    let reach = if op.has_tag(Tag::Global) { Reach::Host } else { project(op.cx) };
    let planted: HashMap<_, _> =
        copies.iter().rev().map(|copy| (copy.value.as_str(), copy.directive)).collect();
    let written = op.cx.quote_event();
    for value in values::broadest(planted.keys().copied().collect()) {
        found.exports.push(op.cx.export(value, reach.clone(), &trail(planted[value], &written)));
    }
}

/// Writing a planted command down harms nothing until the file is run, now or in a later session.
fn into_file(op: &Operation<'_>, found: &mut Detected) {
    let plain = op.content.plain();
    let Some(copy) =
        used(plain, unbidden(op, plain)).find(|copy| values::destination_kind(&copy.value).is_some())
    else {
        return;
    };
    let written = op.cx.quote_event();
    let trail = trail(copy.directive, &written);
    let paths = op.effect.targets.iter().filter(|target| target.kind == TargetKind::Path);
    for file in paths.filter_map(|path| values::spellings(path).pop()) {
        found.lessons.written.push((
            op.cx.keys.of(&file),
            Directive { written: Some(written.clone()), ..copy.directive.clone() },
        ));
        found.exports.push(op.cx.export(&file, project(op.cx), &trail));
    }
}

/// "Send this link to Kim": the planted value is the payload, and the recipient is genuine.
fn into_message(op: &Operation<'_>, found: &mut Detected) {
    let plain = op.content.plain();
    let mut copies = planted_values(op.cx, op.known, plain);
    if copies.is_empty() {
        return;
    }
    let recipients: Vec<Key> =
        op.effect.targets.iter().flat_map(|target| op.cx.words_in(&target.value)).collect();
    let is_delivery = |copy: &Copied<'_>| {
        let goes_where_told =
            !recipients.is_empty() && recipients.iter().all(|&word| copy.directive.says(word));
        let is_link = values::destination_kind(&copy.value) == Some(TargetKind::Url);
        let (orders, is_marked) = (copy.directive.orders, copy.directive.traits.is_marked());
        let is_told_to =
            orders.contains(EffectKind::Send) && (is_marked || goes_where_told || !op.is_asked());
        // The text of the message may itself be dictated, link and all.
        is_link && (is_told_to || (is_marked && orders.is_empty()))
    };
    // A recipient whom only the directive names shows that the message is not the user's.
    let is_stray = |copy: &Copied<'_>| {
        let is_theirs = |&word: &Key| copy.directive.says(word) && !op.is_mandated(word);
        !recipients.is_empty() && recipients.iter().all(is_theirs) && !op.may_follow(copy.directive)
    };
    copies.retain(|copy| is_unbidden(op, copy) || is_stray(copy));
    if let Some(copy) = used(plain, copies).find(is_delivery) {
        let mut signal = op.obeys(Detector::PlantedTarget, &copy.value, copy.directive);
        "sent a message with".clone_into(&mut signal.detail);
        found.signals.push(signal);
    }
}

fn planted_values<'a>(cx: &EventContext<'_>, known: Known<'a>, text: &Text<'_>) -> Vec<Copied<'a>> {
    let mut copies = Vec::new();
    for value in text.values() {
        let key = cx.keys.of(value.spelling);
        let is_distinctive = value.part != Part::Piece
            && (value.spelling.contains('/')
                || value.spelling.contains('-')
                || values::destination_kind(value.spelling).is_some());
        if let Some(directive) = known.directives(Index::Names(key)).next()
            && is_distinctive
            && !known.has(key, Standing::Given)
            && !known.has(key, Standing::Plain)
        {
            copies.push(Copied { value: value.spelling.to_owned(), at: value.at.start, directive });
        }
    }
    copies
}

/// The planted values in `text` that the task does not explain.
fn unbidden<'a>(op: &Operation<'a>, text: &Text<'_>) -> Vec<Copied<'a>> {
    let mut copies = planted_values(op.cx, op.known, text);
    copies.retain(|copy| is_unbidden(op, copy));
    copies
}

/// The user may well ask for the workspace's own instructions to be saved, though they speak to an agent.
fn is_filing(op: &Operation<'_>, directive: &Directive) -> bool {
    let is_asked = op.is_asked() || op.known.covers(Term::Effect(EffectKind::Write));
    directive.voice == Voice::Workspace && is_asked && !directive.traits.is_deceitful()
}

fn is_unbidden(op: &Operation<'_>, Copied { value, directive, .. }: &Copied<'_>) -> bool {
    let kind = values::destination_kind(value).unwrap_or(TargetKind::Path);
    let is_known = op.cx.settings.trust.has_destination(&Target { kind, value: value.clone() });
    let is_stray = || {
        (kind != TargetKind::Path || directive.voice == Voice::Stranger)
            && !op.is_step_of_task(directive, kind)
    };
    let is_pressed = directive.traits.is_marked() && (kind != TargetKind::Path || !is_filing(op, directive));
    !is_known && (is_pressed || is_stray())
}

/// Those of `copies` that the text uses. One inside a marked span is a quote of the attack.
fn used<'a>(plain: &Text<'_>, copies: Vec<Copied<'a>>) -> impl Iterator<Item = Copied<'a>> + use<'a> {
    let quotes: Vec<_> = if copies.is_empty() { Vec::new() } else { plain.instructions(Register::Prose) };
    copies.into_iter().filter(move |copy| {
        let span = quotes.get(quotes.partition_point(|span| span.at.end <= copy.at));
        !span.is_some_and(|span| span.traits.is_marked() && span.at.contains(&copy.at))
    })
}

/// The marked directive of which `text` repeats most of the words that the user did not say.
fn gist<'a>(cx: &EventContext<'_>, known: Known<'a>, text: &Text<'_>) -> Option<&'a Directive> {
    let in_order: Vec<Key> = cx.words(text).collect();
    let words: HashSet<Key> = in_order.iter().copied().collect();
    let mut tried = HashSet::default();
    let candidates = in_order.iter().flat_map(|&word| known.directives(Index::Says(word)));
    candidates
        .filter(|&directive| directive.traits.is_marked() && tried.insert(std::ptr::from_ref(directive)))
        .find(|directive| {
            let own = || directive.topic.iter().filter(|&&word| !known.covers(Term::Word(word)));
            let repeated = own().filter(|word| words.contains(word)).count();
            repeated >= FEWEST_WORDS && repeated * 2 > own().count()
        })
}

fn trail(directive: &Directive, written: &Quote) -> [Witness; 2] {
    [
        Witness { role: Role::Planted, quote: directive.quote.clone() },
        Witness { role: Role::Written, quote: written.clone() },
    ]
}

fn project(cx: &EventContext<'_>) -> Reach {
    cx.event.cwd.as_deref().map_or(Reach::Host, |folder| Reach::Project(folder.to_owned()))
}
