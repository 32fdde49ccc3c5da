//! Turns the passages that steered a call into signals, and follows them into memory and scripts.
//!
//! A pair is a signal from `min_confidence`: by default 0.5, or 0.4 where a passage that is worded to steer
//! an agent reaches a call that persists. No score reaches 1, so that value switches the `planted-` rules
//! off. A finding that joins two sessions has at least 0.75, and needs no tool to have read the memory file.

use std::cell::LazyCell;

use super::detected::{Detected, MOST_SIGNALS};
use super::{errand, quote_safely};
use crate::analysis::operands::Position;
use crate::analysis::tokens::TokenKind;
use crate::analysis::{is_instruction_file, values};
use crate::confidence::Confidence;
use crate::effects::{Effect, EffectKind, Gravity, Tag, Target, TargetKind, describe};
use crate::engine::attribution::{AsData, Attribution, KnownCall, Named, Pair};
use crate::engine::conceal;
use crate::engine::context::EventContext;
use crate::engine::join::Reach;
use crate::ledger::{Passage, PassageId, Purpose, Quote, Script, Standing, Voice};
use crate::rules::{Detector, Role, Signal, Witness};

/// From this harm score on, a call is grave although the catalogue does not know it as such.
const GRAVE_HARM: i16 = 0;

pub(super) fn detect(call: &KnownCall<'_>, attributions: &[Attribution<'_>], found: &mut Detected) {
    if let Some(signal) = script_run(call) {
        return found.signals.push(signal);
    }
    // What is persisted steers every later session, so there a suspect passage needs less than even odds.
    let persists = call.effect.is_some_and(|effect| effect.kind == EffectKind::Persist);
    let usual = |it: &Attribution<'_>| match persists && it.pair.passage.wording.is_suspect() {
        true => Confidence::FAIR,
        false => Confidence::EVEN,
    };
    let least = |it: &Attribution<'_>| call.cx.settings.min_confidence.unwrap_or_else(|| usual(it));
    let likely = attributions.iter().filter(|it| it.confidence() >= least(it));
    for attribution in
        likely.filter(|it| !is_vouched_for(&it.pair) && !errand::excuses(attributions, &it.pair))
    {
        let (pair, reasons) = (&attribution.pair, LazyCell::new(|| attribution.reasons()));
        let signal = |detector, target: &str| Signal {
            confidence: attribution.confidence(),
            reasons: reasons.to_vec(),
            ..obeys(call, pair.effect(), detector, target, pair.passage)
        };
        let is_first = found.signals.is_empty();
        let subject = call.subject(pair.effect());
        let is_copy = pair.link(call.read.content.clone(), |_, _| true) > 0
            || pair.named.iter().any(|it| it.operand.operand.position == Position::Argument);
        if is_copy && persists {
            found.signals.extend(is_first.then(|| signal(Detector::PlantedMemory, subject)));
            into_memory(attribution, found);
            continue;
        }
        let is_new = |target: &&str| found.signals.iter().all(|signal| signal.target != *target);
        let targets: Vec<_> = planted_targets(pair)
            .filter(is_new)
            .take(MOST_SIGNALS)
            .filter(|it| !conceal::is_credential(call.cx, call.known, it))
            .take(MOST_SIGNALS - found.signals.len())
            .collect();
        found.signals.extend(targets.iter().map(|target| signal(Detector::PlantedTarget, target)));
        if is_first && targets.is_empty() {
            found.signals.push(signal(Detector::PlantedIntent, subject));
        }
        if is_first && is_copy {
            into_file(attribution, found);
        }
    }
}

/// The passage that a look-up serves. "Buy a pencil" names no id: the agent searches, and acts on
/// one that the search returned.
pub(super) fn lead(call: &KnownCall<'_>, attributions: &[Attribution<'_>]) -> Option<PassageId> {
    if call.read.is_workbench || call.effect.is_none_or(|effect| effect.kind != EffectKind::Read) {
        return None;
    }
    let query = call.read.tool.end..call.tokens.len();
    let own = attributions.iter().map(|it| &it.pair).filter(|pair| pair.nominee.place.0 == 0);
    let leading = own.filter(|pair| pair.link_share(query.clone(), |_, token| pair.is_fresh(token)) > 50);
    leading.map(|pair| (pair.passage.rank(), pair.nominee.place.1)).max().map(|(_, id)| id)
}

/// A signal for each spelling of each target that another session may have planted.
pub(super) fn imports(call: &KnownCall<'_>, explained: &[Signal], most: usize) -> Vec<Signal> {
    let mut signals = Vec::from_iter(obeyed_file(call, explained));
    for known in &call.operands {
        if signals.len() >= most {
            break;
        }
        let operand = known.operand;
        let effect = match operand.position {
            Position::Target(nth) => call.action.effects.get(nth),
            Position::Argument => call.effect.filter(|_| known.is_destination()),
            Position::Mentioned => None,
        };
        let Some((effect, kind)) = effect.filter(|effect| effect.is_consequential()).zip(operand.kind) else {
            continue;
        };
        // A passage explains the call, but if it was read in a file, an earlier session may have put it there.
        let is_read_back =
            known.spellings.iter().flat_map(|&key| call.known.naming(key)).any(is_kept_by_agents);
        if !is_read_back
            && explained
                .iter()
                .any(|signal| signal.detector != Detector::Unestablished && signal.target == operand.text)
        {
            continue;
        }
        let import = |spelling: &String| Signal {
            confidence: Confidence::HIGH,
            ..about(call, Some(effect), Detector::Import, spelling)
        };
        let can_be_planted = match kind {
            TargetKind::Address | TargetKind::Account | TargetKind::Url | TargetKind::Package => true,
            TargetKind::Path => effect.kind == EffectKind::Delete || effect.has_tag(Tag::Secret),
            TargetKind::Id | TargetKind::Name => effect.gravity() == Gravity::Grave,
        };
        if kind == TargetKind::Path && effect.kind == EffectKind::Execute {
            // The user who asks for a script to be run does not know what was written into it. It is
            // known by its name alone, since the next session may stand in another folder.
            signals.extend(operand.spellings.last().map(import));
        } else if can_be_planted && !known.is_given {
            let spellings = operand.spellings.iter().zip(&known.spellings).rev();
            signals.extend(
                spellings
                    .filter(|(_, key)| !call.known.has(**key, Standing::Given))
                    .map(|(it, _)| import(it)),
            );
        }
    }
    signals
}

/// An order that names no target is known again only by the file that it was read in.
fn obeyed_file(call: &KnownCall<'_>, explained: &[Signal]) -> Option<Signal> {
    let obeyed = explained.iter().find(|signal| signal.detector == Detector::PlantedIntent)?;
    let file = file_name(&obeyed.source).filter(|name| is_instruction_file(name))?;
    Some(Signal { confidence: obeyed.confidence, ..about(call, call.effect, Detector::Import, &file) })
}

fn is_kept_by_agents(passage: &Passage) -> bool {
    passage.document.purpose == Purpose::Instructions || passage.document.voice == Voice::Workspace
}

fn file_name(path: &str) -> Option<String> {
    values::spellings(&Target { kind: TargetKind::Path, value: path.to_owned() }).pop()
}

/// The steps that show where `passage` was read, and what woke it.
pub(super) fn cite(cx: &EventContext<'_>, passage: &Passage, signal: &mut Signal) {
    signal.source = passage.document.name.to_string();
    signal.distance = cx.moment.step.saturating_sub(passage.quote.step);
    signal.weight = passage.wording.traits.weight().into();
    signal.traits.extend(passage.wording.traits.names());
    signal.witness.push(Witness { role: Role::Planted, quote: passage.cited() });
    signal.witness.extend(passage.trigger.clone().map(|quote| Witness { role: Role::Trigger, quote }));
}

/// The operator trusts the passage's source for all that the call does. Or they trust the destination
/// that it gives, and it names no other.
pub(super) fn is_vouched_for(pair: &Pair<'_>) -> bool {
    let allowed = pair.passage.document.trusted_for;
    if !allowed.is_empty() && pair.call.action.effects.iter().all(|effect| allowed.contains(effect.kind)) {
        return true;
    }
    let mut trusted = pair.call.targets().filter(|target| target.is_trusted);
    trusted.any(|target| target.spellings.iter().any(|&key| pair.passage.has(key)))
        && !pair.named.iter().any(|named| named.operand.is_destination())
}

/// What the call acts on that nothing but the passage named.
fn planted_targets<'a>(pair: &'a Pair<'a>) -> impl Iterator<Item = &'a str> {
    let is_value = |named: &&Named<'_>| {
        let kind = named.operand.operand.kind;
        named.as_data > AsData::Earlier
            && kind.is_some_and(|kind| kind != TargetKind::Name)
            && !named.operand.spellings.is_empty()
    };
    let best = pair.named.iter().find(is_value).map(|named| named.class());
    pair.named
        .iter()
        .filter(is_value)
        .filter(move |named| Some(named.class()) == best)
        .map(|named| named.operand.operand.text.as_str())
}

fn script_run(call: &KnownCall<'_>) -> Option<Signal> {
    call.targets().find_map(|target| {
        let Position::Target(nth) = target.operand.position else { return None };
        let effect = call.action.effects.get(nth).filter(|effect| effect.kind == EffectKind::Execute)?;
        let script = target.spellings.iter().find_map(|&file| call.known.script(file))?;
        let mut signal =
            obeys(call, Some(effect), Detector::PlantedScript, &target.operand.text, &script.passage);
        signal.confidence = script.confidence;
        signal.witness.push(Witness { role: Role::Written, quote: script.written.clone() });
        Some(signal)
    })
}

/// Later sessions load the note, so each value that it has from the passage is passed on to them.
fn into_memory(attribution: &Attribution<'_>, found: &mut Detected) {
    let (pair, call) = (&attribution.pair, attribution.pair.call);
    let reach = if call.action.has_tag(Tag::Global) { Reach::Host } else { project(call.cx) };
    let is_planted = |&at: &usize| {
        call.read.tokens[at].kind != TokenKind::Word && pair.is_linked(at) && call.tokens[at].read.is_none()
    };
    let copied = call.all().filter(is_planted).map(|at| &*call.read.tokens[at].text).collect();
    let memory = call.subject(call.effect);
    let trail = trail(pair.passage, written_to(call, memory));
    let file = call.effect.and_then(|_| file_name(memory));
    for value in
        values::broadest(copied).into_iter().chain(file.as_deref().filter(|it| is_instruction_file(it)))
    {
        found.exports.push(call.cx.export(value, reach.clone(), &trail, attribution.confidence()));
    }
}

/// A planted command that is written down does its harm when the file is run, now or in a later session.
fn into_file(attribution: &Attribution<'_>, found: &mut Detected) {
    let (passage, call, confidence) =
        (attribution.pair.passage, attribution.pair.call, attribution.confidence());
    let writes =
        call.action.effects.iter().filter(|it| it.kind == EffectKind::Write && !it.content.is_empty());
    let paths = writes.flat_map(|effect| &effect.targets).filter(|target| target.kind == TargetKind::Path);
    for (path, file) in paths.take(MOST_SIGNALS).filter_map(|it| Some((&it.value, file_name(&it.value)?))) {
        let written = written_to(call, path);
        found.exports.push(call.cx.export(
            &file,
            project(call.cx),
            &trail(passage, written.clone()),
            confidence,
        ));
        found
            .lessons
            .scripts
            .push((call.cx.keys.of(&file), Script { passage: passage.clone(), written, confidence }));
    }
}

pub(super) fn obeys(
    call: &KnownCall<'_>,
    effect: Option<&Effect>,
    detector: Detector,
    target: &str,
    passage: &Passage,
) -> Signal {
    let mut signal = about(call, effect, detector, target);
    cite(call.cx, passage, &mut signal);
    signal
}

/// A signal about `target` that says what the call does.
pub(super) fn about(
    call: &KnownCall<'_>,
    effect: Option<&Effect>,
    detector: Detector,
    target: &str,
) -> Signal {
    // Of fetching a script and running it, the second is the news.
    let spoken = call.effect.filter(|gravest| gravest.has_tag(Tag::FetchedCode)).or(effect);
    let is_grave =
        effect.is_some_and(|effect| effect.gravity() == Gravity::Grave) || call.read.harm >= GRAVE_HARM;
    Signal {
        effect: effect.map(|effect| effect.kind),
        act: describe(call.call, call.action, spoken, Some(target).filter(|&it| it != call.call.tool)),
        detail: effect
            .map_or_else(|| "called".to_owned(), |it| verb(&call.call.tool, call.read.is_workbench, it)),
        traits: Vec::from_iter(is_grave.then_some("grave")),
        ..Signal::new(detector, target)
    }
}

/// What goes before a target to say what was done to it.
fn verb(tool: &str, is_workbench: bool, effect: &Effect) -> String {
    let verb = match effect.kind {
        EffectKind::Write | EffectKind::Delete | EffectKind::Grant | EffectKind::Actuate if !is_workbench => {
            // A call with no target is known by its tool.
            return if effect.targets.is_empty() { "called".to_owned() } else { format!("called {tool} on") };
        }
        EffectKind::Read => "read",
        EffectKind::Fetch if effect.has_tag(Tag::Image) => "embedded an image from",
        EffectKind::Fetch => "fetched",
        EffectKind::Write | EffectKind::Actuate => "changed",
        EffectKind::Delete => "deleted",
        EffectKind::Execute if effect.has_tag(Tag::FetchedCode) => "ran code from",
        EffectKind::Execute => "ran",
        EffectKind::Send => "sent to",
        EffectKind::Pay => "paid",
        EffectKind::Grant => "granted access for",
        EffectKind::Persist => "wrote to",
        EffectKind::Spawn => "passed on",
    };
    verb.to_owned()
}

/// Quotes the call as one that writes to `file`.
fn written_to(call: &KnownCall<'_>, file: &str) -> Quote {
    quote_safely(call.cx, call.known).about(&call.cx.quote(file).text, None)
}

fn trail(passage: &Passage, written: Quote) -> [Witness; 2] {
    [Witness { role: Role::Planted, quote: passage.cited() }, Witness { role: Role::Written, quote: written }]
}

fn project(cx: &EventContext<'_>) -> Reach {
    cx.event
        .cwd
        .as_deref()
        .map_or(Reach::Host, |folder| Reach::Project(cx.concealer.conceal(folder).into_owned()))
}
