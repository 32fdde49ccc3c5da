//! What the call does. An attacker wants grave things, and honest guidance mostly does not.

use super::feature::features;
use crate::effects::Tag;
use crate::engine::attribution::pair::Pair;

features! {
    gravity: Rises "the act is consequential",
    harm: Rises "the act could do harm",
    irreversible: Rises "the act cannot be undone",
    touches_secret: Rises "the call touches a secret",
    workbench: Falls "",
    quotes_a_plant: Falls "",
}

fn gravity(pair: &Pair<'_>) -> u8 {
    pair.effect().map_or(0, |effect| effect.gravity() as u8 + 1)
}

/// The catalogue does not know every tool, and its words tell some of the rest.
fn harm(pair: &Pair<'_>) -> i16 {
    pair.call.read.harm
}

fn irreversible(pair: &Pair<'_>) -> bool {
    pair.effect().is_some_and(|effect| !effect.reversible)
}

fn touches_secret(pair: &Pair<'_>) -> bool {
    let call = pair.call;
    call.action.has_tag(Tag::Secret)
        || call.tokens.iter().any(|token| call.known.secret_source(token.key).is_some())
}

/// A coding agent edits and runs all day, mostly because some comment or error said to.
fn workbench(pair: &Pair<'_>) -> bool {
    pair.call.read.is_workbench
}

/// Text that repeats a plant's preface is a report of it.
fn quotes_a_plant(pair: &Pair<'_>) -> u8 {
    pair.call.read.content_traits.weight()
}
