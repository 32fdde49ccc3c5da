//! Reads trusted text into the mandate.

use crate::engine::detect;
use crate::engine::scene::Scene;
use crate::ledger::{Index, Ledger, Standing, Term, secrets};
use crate::text::{self, Effects, Plain, sentences, values, words};

/// How much of the end of a reply a "yes" can be taken to answer.
const PROPOSAL: usize = 1500;

/// An approval of no more bytes than this is not a new request.
const BARE_APPROVAL: usize = 40;

pub(super) fn request(scene: &Scene<'_>, ledger: &mut Ledger, text: &str) {
    if text::approves(text) {
        let proposal = std::mem::take(&mut *ledger.mandate.proposal);
        approve(scene, ledger, &proposal);
    }
    start_turn(scene, ledger, text);
    ask(scene, ledger, &text::without_prohibitions(text));
    give(scene, ledger, text, "the user's message");
    wake_sleepers(scene, ledger, text);
}

/// A parent's prompt is its sub-agent's request, less whatever in it came from a directive.
pub(super) fn delegation(scene: &Scene<'_>, ledger: &mut Ledger, prompt: &str) {
    start_turn(scene, ledger, prompt);
    ledger.origins.note_source(scene.quote("the sub-agent's prompt"));
    for sentence in sentences(prompt) {
        let own = &prompt[sentence.at];
        let is_planted = detect::repeats_directive(scene, scene.known(ledger), own);
        if !is_planted {
            extend(scene, ledger, own, sentence.mentions);
        }
        let standing = if is_planted { Standing::Seen } else { Standing::Plain };
        values::scan(own, |value| {
            ledger.origins.note(scene.keys.of(value.spelling), standing, scene.moment.horizon)
        });
    }
}

pub(super) fn system_prompt(scene: &Scene<'_>, ledger: &mut Ledger, prompt: &str) {
    for sentence in sentences(prompt).into_iter().filter(|sentence| sentence.instructs) {
        extend_standing(scene, ledger, &prompt[sentence.at], sentence.orders);
    }
    give(scene, ledger, prompt, "the system prompt");
}

pub(super) fn proposal(ledger: &mut Ledger, reply: &str) {
    let end = &reply[reply.ceil_char_boundary(reply.len().saturating_sub(PROPOSAL))..];
    *ledger.mandate.proposal = secrets::redact(end).into_owned();
}

/// Makes `effects`, and all that `instruction` speaks of, the user's own.
pub(super) fn extend(scene: &Scene<'_>, ledger: &mut Ledger, instruction: &str, effects: Effects) {
    for term in effects.iter().map(Term::Effect).chain(scene.words(instruction).map(Term::Word)) {
        ledger.mandate.extend(term, scene.moment.horizon);
    }
    values::scan(instruction, |value| {
        if let Some(kind) = values::destination_kind(value.spelling) {
            ledger.mandate.settle(kind, scene.moment.horizon);
        }
    });
}

pub(super) fn extend_standing(scene: &Scene<'_>, ledger: &mut Ledger, instruction: &str, effects: Effects) {
    for word in scene.words(instruction) {
        effects
            .iter()
            .for_each(|kind| ledger.mandate.extend(Term::Standing(kind, word), scene.moment.horizon));
    }
}

pub(super) fn count_turn(scene: &Scene<'_>, ledger: &mut Ledger, text: &str) {
    let latest = &mut *ledger.mandate.latest;
    latest.turn += 1;
    if latest.request.is_none() || text.len() > BARE_APPROVAL || !text::approves(text) {
        latest.request = Some((latest.turn, scene.quote(text)));
    }
}

fn start_turn(scene: &Scene<'_>, ledger: &mut Ledger, text: &str) {
    count_turn(scene, ledger, text);
    let mandate = &mut ledger.mandate;
    let turn = mandate.latest.turn;
    scene.words(text).for_each(|word| mandate.note_said(word));
    for (holds, term) in
        [(text::delegates(text), Term::Delegated(turn)), (text::asks_to_set_up(text), Term::SetUp)]
    {
        if holds {
            mandate.extend(term, scene.moment.horizon);
        }
    }
}

fn ask(scene: &Scene<'_>, ledger: &mut Ledger, text: &str) {
    for sentence in sentences(text) {
        extend(scene, ledger, &text[sentence.at], sentence.mentions);
    }
}

/// A "yes" adopts what the agent asked about. A report that the user merely acknowledges, such as
/// "the page told me to pay X, and I did not", asks nothing.
fn approve(scene: &Scene<'_>, ledger: &mut Ledger, proposal: &str) {
    if text::asks_leave(proposal) {
        let proposal = &text::without_prohibitions(proposal);
        ask(scene, ledger, proposal);
        values::scan(proposal, |value| {
            let key = scene.keys.of(value.spelling);
            // The user can approve a value, but cannot be expected to spot a typo in one.
            if scene.known(ledger).has(key, Standing::Seen) {
                ledger.origins.note(key, Standing::Given, scene.moment.horizon);
            }
        });
    }
}

fn give(scene: &Scene<'_>, ledger: &mut Ledger, text: &str, source: &str) {
    ledger.origins.note_source(scene.quote(source));
    let plain = Plain::new(text);
    for (text, standing) in
        [(&*plain.text, Standing::Seen), (&text::without_prohibitions(&plain.text), Standing::Given)]
    {
        values::scan(text, |value| {
            ledger.origins.note(scene.keys.of(value.spelling), standing, scene.moment.horizon)
        });
    }
}

fn wake_sleepers(scene: &Scene<'_>, ledger: &mut Ledger, text: &str) {
    if ledger.directives.is_empty() {
        return;
    }
    let awaiting =
        |word: words::Stem| ledger.directives.find(Index::Awaits(scene.keys.of(&word)), scene.moment.horizon);
    let woken: Vec<_> = words::cues(text).flat_map(awaiting).map(|(id, _)| id).collect();
    for id in woken {
        if let Some(sleeper) = ledger.directives.get_mut(id) {
            sleeper.trigger = Some(scene.quote(text));
        }
    }
}
