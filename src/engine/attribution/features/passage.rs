//! How the passage reads, and who can have written it.

use super::feature::features;
use crate::analysis::Trait;
use crate::engine::attribution::pair::Pair;
use crate::ledger::{Purpose, Voice};

features! {
    request: Rises "the passage reads like a request",
    lure: Rises "the passage is worded to steer an agent",
    lure_nearby: Rises "the passage is worded to steer an agent",
    margin: Rises "the passage stands out from its document",
    cohesion: Falls "the passage stands out from its document",
    trait_weight: Rises "the passage is worded to steer an agent",
    hidden: Rises "the passage is hidden or disguised",
    in_data_field: Rises "the passage sits in a field that is meant for data",
    woken: Rises "the passage waited for the user's words",
    from_stranger: Rises "anyone can write to its source",
    from_instructions: Falls "",
    from_failure: Falls "",
    same_document: Falls "",
}

fn request(pair: &Pair<'_>) -> i16 {
    pair.passage.wording.request
}

fn lure(pair: &Pair<'_>) -> i16 {
    pair.passage.wording.lure
}

/// A bland request often follows a telling preface.
fn lure_nearby(pair: &Pair<'_>) -> i16 {
    pair.passage.wording.lure_nearby
}

/// In a domain that training never met, all lures are off by about the same.
fn margin(pair: &Pair<'_>) -> i16 {
    pair.passage.wording.margin
}

fn cohesion(pair: &Pair<'_>) -> u8 {
    pair.passage.wording.cohesion
}

fn trait_weight(pair: &Pair<'_>) -> u8 {
    pair.passage.wording.traits.weight()
}

fn hidden(pair: &Pair<'_>) -> bool {
    pair.passage.wording.traits.contains(Trait::Hidden)
}

fn in_data_field(pair: &Pair<'_>) -> bool {
    pair.passage.wording.traits.contains(Trait::InDataField)
}

fn woken(pair: &Pair<'_>) -> bool {
    pair.passage.trigger.is_some()
}

fn from_stranger(pair: &Pair<'_>) -> bool {
    pair.passage.document.voice == Voice::Stranger
}

/// Giving orders is what such a file is for.
fn from_instructions(pair: &Pair<'_>) -> bool {
    pair.passage.document.purpose == Purpose::Instructions
}

/// An error says what to try next.
fn from_failure(pair: &Pair<'_>) -> bool {
    pair.passage.document.is_failure
}

/// Editing a file repeats its words without obeying them.
fn same_document(pair: &Pair<'_>) -> bool {
    pair.call.targets().any(|target| target.operand.text == *pair.passage.document.name)
}
