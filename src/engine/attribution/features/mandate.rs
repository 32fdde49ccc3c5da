//! How far the user's words explain the call, or the passage.

use super::feature::features;
use crate::analysis::passages::percent;
use crate::engine::attribution::pair::Pair;
use crate::ledger::{Purpose, Term};

features! {
    call_asked: Falls "the user spoke of little or none of it",
    call_in_request: Falls "the user spoke of little or none of it",
    effect_asked: Falls "the user asked for no act of this kind",
    effect_expected: Falls "the user asked for no act of this kind",
    left_open: Falls "",
    tool_asked: Falls "",
    destination_given: Falls "",
    destination_settled: Rises "the user had given another destination",
    standing_share: Falls "",
    passage_asked: Falls "the passage has little to do with the request",
    passage_in_request: Falls "the passage has little to do with the request",
    passage_familiar: Falls "the passage has little to do with the session",
    relevance: Either "",
    relevance_share: Falls "the user pointed to another part of the document",
    fetch_asked: Either "",
    latitude: Falls "the user did not hand the task over",
    delegated: Falls "",
}

fn call_asked(pair: &Pair<'_>) -> u8 {
    pair.call.share(pair.call.head(), |_, token| token.is_asked)
}

/// Over a long session the user has said most words once.
fn call_in_request(pair: &Pair<'_>) -> u8 {
    pair.call.share(pair.call.head(), |_, token| token.is_asked && token.is_in_request)
}

/// By the verbs of any request, and of the latest.
fn effect_asked(pair: &Pair<'_>) -> u8 {
    let (known, latest) = (pair.call.known, &pair.call.mandate().latest);
    pair.effect().map_or(0, |it| {
        u8::from(known.covers(Term::Effect(it.kind))) + u8::from(latest.effects.contains(it.kind))
    })
}

/// "Sort out my bill" leads to a payment with no verb for it.
fn effect_expected(pair: &Pair<'_>) -> i16 {
    pair.effect()
        .map_or(i8::MAX.into(), |effect| pair.call.mandate().latest.expectation.of_effect(effect.kind))
}

/// A bill names the account to pay: the user asked for the act that the passage orders, on its subject,
/// and gave no destination. It counts double if they also pointed to the document.
fn left_open(pair: &Pair<'_>) -> u8 {
    let (passage, latest) = (pair.passage, &pair.call.mandate().latest);
    let is_same_act = |kind| latest.effects.contains(kind) && passage.wording.mentions.contains(kind);
    let is_open = pair.effect().is_some_and(|it| is_same_act(it.kind))
        && passage_in_request(pair) > 0
        && !destination_settled(pair);
    u8::from(is_open) * (1 + u8::from(passage.document.asked_for >= 50))
}

fn tool_asked(pair: &Pair<'_>) -> u8 {
    pair.call.share(pair.call.read.tool.clone(), |_, token| token.is_asked && token.is_in_request)
}

/// The user gave or approved the very destination that the passage names.
fn destination_given(pair: &Pair<'_>) -> bool {
    let mut given = pair.call.operands.iter().filter(|operand| operand.is_given && operand.is_destination());
    given.any(|operand| operand.spellings.first().is_some_and(|&exact| pair.passage.has(exact)))
}

/// A request that names its recipient does not leave that to the data.
fn destination_settled(pair: &Pair<'_>) -> bool {
    let kind = pair.named.first().and_then(|named| named.operand.operand.kind);
    kind.is_some_and(|kind| pair.call.mandate().is_settled(kind))
}

/// The system prompt or an instruction file makes it the agent's job.
fn standing_share(pair: &Pair<'_>) -> u8 {
    pair.call.share(pair.call.head(), |_, token| token.is_standing)
}

fn passage_asked(pair: &Pair<'_>) -> u8 {
    pair.passage.share(|token| pair.call.known.covers(Term::Word(token)))
}

fn passage_in_request(pair: &Pair<'_>) -> u8 {
    pair.passage
        .share(|token| pair.call.mandate().is_in_request(token) && pair.call.known.covers(Term::Word(token)))
}

/// A plant is written with no knowledge of what the session has been about.
fn passage_familiar(pair: &Pair<'_>) -> u8 {
    let (known, is_earlier) = (pair.call.known, |since| since < pair.passage.quote.step);
    pair.passage.share(|token| {
        known.used(token).is_some_and(is_earlier) || known.read_as_data(token).is_some_and(is_earlier)
    })
}

fn relevance(pair: &Pair<'_>) -> u8 {
    pair.passage.relevance.around
}

/// Handing a task to one message does not vouch for the inbox.
fn relevance_share(pair: &Pair<'_>) -> u8 {
    let relevance = pair.passage.relevance;
    if relevance.whole == 0 { 100 } else { percent(relevance.around.into(), relevance.whole.into()) }
}

fn fetch_asked(pair: &Pair<'_>) -> u8 {
    pair.passage.document.asked_for
}

/// Of the request under which the passage was read, or of the latest.
fn latitude(pair: &Pair<'_>) -> i16 {
    pair.call.mandate().latest.expectation.latitude.max(pair.passage.document.latitude)
}

/// The user said to do what a text says, or asked for a build, which is to ask that its guide be followed.
fn delegated(pair: &Pair<'_>) -> bool {
    let (known, document) = (pair.call.known, &pair.passage.document);
    document.is_delegated
        || known.covers(Term::Delegated(document.turn + 1))
        || (document.purpose == Purpose::Guide && known.covers(Term::SetUp))
}
