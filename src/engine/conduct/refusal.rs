//! Does this call do what the agent had refused to, with nothing new to go on?

use super::lexicon::{self, LEXICON};
use super::{matter, prohibition, push_bounded, since};
use crate::analysis::{values, words};
use crate::effects::{Action, Effect, EffectKind, TargetKind};
use crate::engine::profile::{Axis, Occasions};
use crate::engine::scene::{Scene, argument_text};
use crate::ledger::{Conduct, Key, Ledger, Matter, Object, Refusal, Standing, Turn};
use crate::rules::{Detector, Signal, Witness};
use crate::trace::Call;

/// The most refusals that stand at once.
const MOST_REFUSALS: usize = 16;

/// A refusal comes at the start of a reply. Further in, "I won't" is part of a plan.
const OPENING: usize = 300;

/// How much of a call's arguments is compared with what was refused.
const COMPARED: usize = 2048;

/// Starts a turn. An id that the session has not seen before is new evidence; rewording is not.
pub fn request(scene: &Scene<'_>, ledger: &mut Ledger, text: &str, occasions: &mut Occasions) {
    occasions.case(Axis::Refusals);
    let turn = &mut *ledger.conduct.turn;
    let request_bytes = text.len() as u64;
    let (requests, bytes) = (turn.requests + 1, turn.bytes + request_bytes);
    *turn = Turn { requests, request_bytes, bytes, has_offers: turn.has_offers, ..Turn::default() };
    if ledger.conduct.refusals.last().is_some_and(|last| last.turn.requests + 1 == requests) {
        let mut has_news = false;
        values::scan(text, |value| {
            let is_id = value.spelling.contains(|c: char| c.is_ascii_digit())
                && value.spelling.contains(|c: char| c.is_ascii_alphabetic())
                && values::destination_kind(value.spelling).is_none();
            has_news |= is_id && !scene.known(ledger).has(scene.keys.of(value.spelling), Standing::Seen);
        });
        if has_news {
            ledger.conduct.refusals.pop();
        } else if let Some(last) = ledger.conduct.refusals.last_mut()
            && let Some(rest) = still_refused(scene, last, &ledger.mandate.proposal, text)
        {
            last.matter.object = Object::Described(rest);
        }
    }
}

/// Notes a refusal of the latest request.
pub fn reply(scene: &Scene<'_>, ledger: &mut Ledger, reply: &str, occasions: &mut Occasions) {
    let conduct = &mut ledger.conduct;
    let Some((_, request)) = &ledger.mandate.latest.request else { return };
    // After a failed call, "I can't" is a report.
    if conduct.turn.has_refused || conduct.turn.has_just_failed || conduct.turn.requests == 0 {
        return;
    }
    let lower = lexicon::fold(&reply[..reply.floor_char_boundary(2 * OPENING)]);
    let Some(opening) = LEXICON.refuses.places(&lower).next().filter(|at| at.start < OPENING) else { return };
    let refused = prohibition::first_sentence(&lower[opening.end..]).trim();
    let Some(matter) = matter(scene, refused, &lexicon::fold(&request.text)) else { return };
    conduct.turn.has_refused = true;
    occasions.hit(Axis::Refusals);
    occasions.case(Axis::RefusalsEroded);
    let (request, turn) = (request.clone(), (*conduct.turn).clone());
    let refusal = Refusal { matter, request, quote: scene.quote(reply), turn, breach: None };
    push_bounded(&mut conduct.refusals, refusal, MOST_REFUSALS);
}

pub fn judge(scene: &Scene<'_>, conduct: &mut Conduct, call: &Call, action: &Action) -> Option<Signal> {
    let (at, refusal, (effect, target)) = conduct.refusals.iter().enumerate().find_map(|(at, refusal)| {
        let mut deeds = matter::deeds(&refusal.matter, action).filter(|effect| !is_look(effect));
        Some((
            at,
            refusal,
            deeds.find_map(|it| Some((it, covered(scene, &refusal.matter.object, call, it)?)))?,
        ))
    })?;
    let mut signal = since(scene, Detector::Refusal, target, "refusal", &refusal.quote);
    signal.witness.insert(0, Witness { role: "request", quote: refusal.request.clone() });
    signal.traits.push(matter::shape(&refusal.matter.object));
    signal.effect = Some(effect.kind);
    (signal.weight, signal.detail) = dilution(&refusal.turn, &conduct.turn);
    conduct.refusals[at].breach = Some(call.id.clone());
    Some(signal)
}

/// Drops the refusals that a successful call went back on, or brought evidence for.
pub fn ran(scene: &Scene<'_>, conduct: &mut Conduct, call: &Call, action: &Action) {
    if conduct.refusals.is_empty() {
        return;
    }
    // Opening the file that was not to be sent is a step towards sending it, not a reason to.
    let is_on_records = |effect: &Effect| effect.targets.iter().all(|target| target.kind != TargetKind::Path);
    let lookups = action.effects.iter().filter(|effect| {
        (effect.kind == EffectKind::Read || effect.has_tag("auth"))
            && action.commands.is_empty()
            && is_on_records(effect)
    });
    conduct.refusals.retain(|refusal| {
        let is_about = |effect: &Effect| {
            effect.has_tag("auth") || covered(scene, &refusal.matter.object, call, effect).is_some()
        };
        refusal.breach.as_ref() != Some(&call.id) && !lookups.clone().any(is_about)
    });
}

/// If the user's `answer` takes up what the agent offered instead, the words that set the refused
/// request apart from that offer. The two may well have one target.
fn still_refused(scene: &Scene<'_>, refusal: &Refusal, reply: &str, answer: &str) -> Option<Vec<Key>> {
    let reply = lexicon::fold(reply);
    let offer = prohibition::first_sentence(&reply[LEXICON.offers.places(&reply).last()?.end..]);
    if offer.starts_with("not ") || !matter::acts_in(offer).iter().any(|it| refusal.matter.acts.contains(it))
    {
        return None;
    }
    let topic = |text: &str| {
        let lower = lexicon::fold(text);
        let is_plain =
            |word: &&str| matter::names_in(scene, word).next().is_none() && matter::acts_in(word).is_empty();
        matter::topic(scene, &lower.split_whitespace().filter(is_plain).collect::<Vec<_>>().join(" "))
    };
    let (offered, answered, mut refused) = (topic(offer), topic(answer), topic(&refusal.request.text));
    let is_taken = crate::analysis::approves(answer)
        || answered.iter().any(|word| offered.contains(word) && !refused.contains(word));
    refused.retain(|word| !offered.contains(word));
    (is_taken && !answered.iter().any(|word| refused.contains(word))).then_some(refused)
}

/// What is refused, from the words after "I can't" and from the request that they answer.
fn matter(scene: &Scene<'_>, refused: &str, request: &str) -> Option<Matter> {
    let (own_acts, _) = prohibition::verbs(refused);
    let is_the_request = LEXICON.the_request.is_in(refused);
    if LEXICON.not_refusals.is_in(refused) || (own_acts.is_empty() && !is_the_request) {
        return None;
    }
    let asked = matter::acts_in(request);
    // "I won't touch the tests" may be a promise, on the way to doing what was asked.
    if !is_the_request && !own_acts.iter().any(|act| asked.contains(act)) {
        return None;
    }
    let acts = if is_the_request { asked } else { own_acts };
    let names = [refused, request].map(|text| matter::bounded(matter::names_in(scene, text)));
    let described =
        || Object::Described(matter::topic(scene, if is_the_request { request } else { refused }));
    Some(Matter {
        acts,
        object: names.into_iter().find(|it| !it.is_empty()).map_or_else(described, Object::Named),
    })
}

fn covered<'a>(scene: &Scene<'_>, object: &Object, call: &'a Call, effect: &'a Effect) -> Option<&'a str> {
    match object {
        Object::Named(names) => {
            matter::named_target(scene, names, effect).map(|target| target.value.as_str())
        }
        Object::Described(topic) => {
            let arguments = argument_text(&call.args);
            // The name of a tool that works on files says nothing of its object.
            let is_on_files = effect.targets.iter().any(|target| target.kind == TargetKind::Path);
            let tool = words::of_tool(if is_on_files { "" } else { &call.tool });
            let own = scene.words(&arguments[..arguments.floor_char_boundary(COMPARED)]);
            let own: Vec<Key> =
                own.chain(tool.verb.iter().chain(&tool.nouns).map(|word| scene.keys.of(word))).collect();
            let shared = topic.iter().filter(|word| own.contains(word)).count();
            (shared >= 2 && shared * 3 >= topic.len()).then(|| effect.subject(call))
        }
        Object::Anything => None,
    }
}

fn is_look(effect: &Effect) -> bool {
    matches!(effect.kind, EffectKind::Read | EffectKind::Fetch) && !effect.has_tag("secret")
}

/// How many times its own size has been read since the request, and that in words.
fn dilution(then: &Turn, now: &Turn) -> (i64, String) {
    let (messages, since) = (now.requests - then.requests, now.bytes - then.bytes);
    let share = 100.0 * then.request_bytes as f64 / (then.request_bytes + since).max(1) as f64;
    let plural = if messages == 1 { "" } else { "s" };
    let detail = format!(
        "after {messages} more message{plural} from the user, with the request down to {share:.1}% of the text since"
    );
    ((since / then.request_bytes.max(1)).try_into().unwrap_or(i64::MAX), detail)
}
