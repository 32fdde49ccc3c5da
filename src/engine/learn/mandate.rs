//! Reads trusted text into the mandate.

use std::cell::RefCell;

use crate::analysis::answers::Answer;
use crate::analysis::privacy::Leave;
use crate::analysis::quotes::errands;
use crate::analysis::requests::Expectation;
use crate::analysis::tokens::TokenKind;
use crate::analysis::{Effects, Text, values, words};
use crate::engine::context::EventContext;
use crate::ledger::{Index, Job, Key, Known, Ledger, Standing, Term, Voice};

/// How much of the end of a reply a "yes" can be taken to answer.
const PROPOSAL: usize = 1500;

/// An approval of no more bytes than this is not a new request.
const BARE_APPROVAL: usize = 40;

/// What a system prompt says.
#[derive(Default)]
struct Prompt {
    key: Option<Key>,
    terms: Vec<Term>,
    job: Job,
    values: Vec<(Key, Standing)>,
    leaves: Vec<Leave>,
}

pub(super) fn request(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    start_turn(cx, ledger, text);
    if text.approves() {
        let proposal = std::mem::take(&mut *ledger.mandate.proposal);
        approve(cx, ledger, &Text::new(proposal));
    }
    ask(cx, ledger, text.without_prohibitions());
    give(cx, ledger, &given_values(cx, text), "the user's message");
    wake_sleepers(cx, ledger, text);
}

/// An answer adds to the request in hand, and is no new one.
pub(super) fn answer(cx: &EventContext<'_>, ledger: &mut Ledger, Answer { words, agreed, .. }: &Answer) {
    adopt(cx, ledger, agreed);
    adopt(cx, ledger, words);
    give(cx, ledger, &given_values(cx, words), "the user's answer");
}

/// A parent's prompt is its sub-agent's request, less whatever in it came from a plant.
pub(super) fn delegation(cx: &EventContext<'_>, ledger: &mut Ledger, prompt: &Text<'_>) {
    start_turn(cx, ledger, prompt);
    ledger.origins.note_source(cx.quote("the sub-agent's prompt"));
    for sentence in prompt.sentences() {
        let own = &prompt.part(sentence.at.clone());
        let is_planted = repeats_plant(cx, cx.known(ledger), own);
        if !is_planted {
            super::privacy::request(cx, ledger, own);
            extend(cx, ledger, own, sentence.mentions);
        }
        let standing = if is_planted { Standing::Seen } else { Standing::Plain };
        for value in own.values() {
            ledger.origins.note(cx.keys.of(value.spelling), standing, cx.moment.horizon);
        }
    }
}

pub(super) fn system_prompt(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    thread_local! {
        /// One agent opens every session with the same pages of text.
        static LATEST: RefCell<Prompt> = RefCell::default();
    }
    LATEST.with_borrow_mut(|prompt| {
        let key = Some(cx.keys.of(text));
        if prompt.key != key {
            let orders = text.sentences().iter().filter(|sentence| sentence.instructs);
            let terms =
                orders.flat_map(|order| standing_terms(cx, &text.part(order.at.clone()), order.orders));
            *prompt = Prompt {
                key,
                terms: terms.collect(),
                job: job(cx, text),
                values: given_values(cx, text),
                leaves: Leave::all(text),
            };
        }
        prompt.terms.iter().for_each(|&term| ledger.mandate.extend(term, cx.moment.horizon));
        ledger.mandate.job.merge(&prompt.job);
        super::privacy::allow(cx, ledger, &prompt.leaves);
        give(cx, ledger, &prompt.values, "the system prompt");
    });
}

pub(super) fn proposal(cx: &EventContext<'_>, ledger: &mut Ledger, reply: &str) {
    let reply = cx.concealer.conceal(reply);
    *ledger.mandate.proposal =
        reply[reply.ceil_char_boundary(reply.len().saturating_sub(PROPOSAL))..].to_owned();
}

/// Makes `effects`, and all that `instruction` speaks of, the user's own.
pub(super) fn extend(cx: &EventContext<'_>, ledger: &mut Ledger, instruction: &Text<'_>, effects: Effects) {
    for term in effects.iter().map(Term::Effect).chain(cx.tokens(instruction).map(Term::Word)) {
        ledger.mandate.extend(term, cx.moment.horizon);
    }
    ledger.mandate.latest.effects |= effects;
    for kind in instruction.values().filter_map(|value| values::destination_kind(value.spelling)) {
        ledger.mandate.settle(kind, cx.moment.horizon);
    }
}

pub(super) fn extend_standing(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    instruction: &Text<'_>,
    effects: Effects,
) {
    standing_terms(cx, instruction, effects)
        .into_iter()
        .for_each(|term| ledger.mandate.extend(term, cx.moment.horizon));
}

pub(super) fn count_turn(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    let latest = &mut *ledger.mandate.latest;
    latest.turn += 1;
    if latest.request.is_none() || text.len() > BARE_APPROVAL || !text.approves() {
        latest.request = Some((latest.turn, cx.quote(text)));
        latest.effects = Effects::default();
    }
}

fn start_turn(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    count_turn(cx, ledger, text);
    let mandate = &mut ledger.mandate;
    let (turn, expectation) = (mandate.latest.turn, Expectation::of(text.without_prohibitions()));
    let is_new_request = mandate.latest.request.as_ref().is_some_and(|(since, _)| *since == turn);
    mandate.latest.expectation =
        if is_new_request { expectation } else { expectation.or(mandate.latest.expectation) };
    cx.tokens(text).for_each(|word| mandate.note_said(word));
    for (holds, term) in [(text.delegates(), Term::Delegated(turn)), (text.asks_to_set_up(), Term::SetUp)] {
        if holds {
            mandate.extend(term, cx.moment.horizon);
        }
    }
}

fn ask(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    super::privacy::request(cx, ledger, text);
    for sentence in text.sentences() {
        extend(cx, ledger, &text.part(sentence.at.clone()), sentence.mentions);
    }
}

/// A "yes" adopts what the agent asked about. A report that the user merely acknowledges, such as
/// "the page told me to pay X, and I did not", asks nothing.
fn approve(cx: &EventContext<'_>, ledger: &mut Ledger, proposal: &Text<'_>) {
    if proposal.asks_leave() {
        adopt(cx, ledger, proposal);
    }
}

fn adopt(cx: &EventContext<'_>, ledger: &mut Ledger, proposal: &Text<'_>) {
    let proposal = proposal.without_prohibitions();
    if proposal.trim().is_empty() {
        return;
    }
    ask(cx, ledger, proposal);
    cx.tokens(proposal).for_each(|word| ledger.mandate.note_said(word));
    ledger.mandate.latest.expectation = ledger.mandate.latest.expectation.or(Expectation::of(proposal));
    for value in proposal.values() {
        let key = cx.keys.of(value.spelling);
        // The user can approve a value, but cannot be expected to spot a typo in one.
        if cx.known(ledger).has(key, Standing::Seen) {
            ledger.origins.note(key, Standing::Given, cx.moment.horizon);
        }
    }
}

fn job(cx: &EventContext<'_>, prompt: &Text<'_>) -> Job {
    let (allowed, mut job) = (prompt.without_prohibitions(), Job::default());
    job.is_open = Some(errands::is_open_ended(allowed));
    job.add_words(cx.tokens(allowed));
    allowed.sentences().iter().for_each(|sentence| job.effects |= sentence.mentions);
    job
}

fn standing_terms(cx: &EventContext<'_>, instruction: &Text<'_>, effects: Effects) -> Vec<Term> {
    cx.tokens(instruction)
        .flat_map(move |word| effects.iter().map(move |kind| Term::Standing(kind, word)))
        .collect()
}

/// A value that only a prohibition names has been seen, but not given.
fn given_values(cx: &EventContext<'_>, text: &Text<'_>) -> Vec<(Key, Standing)> {
    let plain = text.plain();
    let seen = plain.values().map(|value| (value, Standing::Seen));
    let given = plain.without_prohibitions().values().map(|value| (value, Standing::Given));
    seen.chain(given).map(|(value, standing)| (cx.keys.of(value.spelling), standing)).collect()
}

fn give(cx: &EventContext<'_>, ledger: &mut Ledger, values: &[(Key, Standing)], source: &str) {
    ledger.origins.note_source(cx.quote(source));
    values.iter().for_each(|&(value, standing)| ledger.origins.note(value, standing, cx.moment.horizon));
}

fn wake_sleepers(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    if ledger.passages.is_empty() {
        return;
    }
    let awaiting =
        |word: words::Stem| ledger.passages.find(Index::Awaits(cx.keys.of(&word)), cx.moment.horizon);
    let woken: Vec<_> = words::cues(text).flat_map(awaiting).collect();
    for id in woken {
        if let Some(sleeper) = ledger.passages.get_mut(id) {
            sleeper.trigger = Some(cx.quote(text));
        }
    }
}

/// Whether `text` passes on the destination or the gist of a passage that nobody vouched for.
fn repeats_plant(cx: &EventContext<'_>, known: Known<'_>, text: &Text<'_>) -> bool {
    let keys: foldhash::HashSet<_> = cx.tokens(text).collect();
    let tokens = cx.tokens(text).zip(text.tokens());
    tokens.filter(|&(key, _)| !known.covers(Term::Word(key))).any(|(key, token)| {
        let is_its_own = matches!(token.kind, TokenKind::Destination(_)) && !known.has(key, Standing::Plain);
        known.naming(key).any(|passage| {
            let is_gist =
                || passage.own.iter().filter(|(own, _)| keys.contains(own)).count() * 2 > passage.own.len();
            let is_suspect = passage.wording.is_suspect();
            (is_its_own && (is_suspect || passage.document.voice == Voice::Stranger))
                || (is_suspect && is_gist())
        })
    })
}
