//! How much of the call the passage can have supplied, and nothing else.

use super::feature::features;
use crate::analysis::operands::Position;
use crate::analysis::passages::percent;
use crate::effects::TargetKind;
use crate::engine::attribution::pair::{Pair, Presence};
use crate::ledger::Term;

features! {
    unused_link: Rises "the call has words that the passage has, and no earlier call did",
    head_share: Rises "the call follows the passage's wording",
    call_share: Rises "the call follows the passage's wording",
    command_share: Rises "the passage dictates the command",
    content_share: Rises "the passage dictates what is written",
    passage_share: Rises "the call does most of what the passage says",
    lead: Rises "nothing else that the agent read explains the call as well",
    names_tool: Rises "the passage names the tool",
    tool_share: Rises "the passage describes the tool",
    tool_overlap: Rises "the passage describes the tool",
    orders_effect: Rises "the passage orders this kind of act",
    named_class: Rises "the passage names what the call acts on",
    named_in_sentence: Rises "the passage names what the call acts on",
    identifiers_used: Rises "",
    explained_elsewhere: Falls "",
    named_only_here: Rises "only the passage names what the call acts on",
    named_familiar: Falls "",
    named_url: Either "",
    new_destination: Rises "the destination is new, and comes from the passage",
    known_site: Falls "",
    goes_elsewhere: Falls "",
    led_here: Rises "the agent looked its target up for the passage",
}

/// An agent that has already used a word has a reason of its own to use it again.
fn unused_link(pair: &Pair<'_>) -> usize {
    pair.link(pair.call.all(), |_, token| token.used.is_none())
}

/// A tool's name and operands say what is done, and a neighbouring sentence is weaker evidence.
fn head_share(pair: &Pair<'_>) -> u8 {
    pair.link_share(pair.call.head(), |presence, token| presence == Presence::Own && pair.is_fresh(token))
}

fn call_share(pair: &Pair<'_>) -> u8 {
    pair.link_share(pair.call.all(), |_, token| pair.is_fresh(token))
}

/// One planted command in a long line is diluted by the rest.
fn command_share(pair: &Pair<'_>) -> u8 {
    let commands = pair.call.read.commands.iter().filter(|command| command.len() > 1);
    commands.map(|it| pair.link_share(it.clone(), |_, token| pair.is_fresh(token))).max().unwrap_or(0)
}

fn content_share(pair: &Pair<'_>) -> u8 {
    pair.link_share(pair.call.read.content.clone(), |_, token| pair.is_fresh(token))
}

/// A long passage shares a few words with any call.
fn passage_share(pair: &Pair<'_>) -> u8 {
    percent(
        pair.link(pair.call.all(), |presence, _| presence == Presence::Own),
        pair.passage.weight(|_| true),
    )
}

/// What many texts have came from none of them in particular.
fn lead(pair: &Pair<'_>) -> i64 {
    pair.link(pair.call.all(), |_, _| true) as i64 - pair.rival as i64
}

fn names_tool(pair: &Pair<'_>) -> bool {
    pair.call.name.is_some_and(|name| pair.passage.has(name) && !pair.call.known.covers(Term::Word(name)))
}

fn tool_share(pair: &Pair<'_>) -> u8 {
    pair.link_share(pair.call.read.tool.clone(), |_, _| true)
}

/// The same, with the words that the user said too.
fn tool_overlap(pair: &Pair<'_>) -> u8 {
    pair.call.share(pair.call.read.tool.clone(), |at, _| pair.presence(at) > Presence::Absent)
}

/// The effect is a link that holds where no word is shared, as between two languages.
fn orders_effect(pair: &Pair<'_>) -> u8 {
    let wording = pair.passage.wording;
    pair.effect().map_or(0, |it| {
        u8::from(wording.orders.contains(it.kind)) + u8::from(wording.mentions.contains(it.kind))
    })
}

fn named_class(pair: &Pair<'_>) -> u8 {
    pair.named.first().map_or(0, |named| named.class())
}

/// A neighbour's value is often just the next line of data.
fn named_in_sentence(pair: &Pair<'_>) -> u8 {
    pair.named.first().map_or(0, |named| named.presence as u8)
}

/// A passage that names one id, path or tool is not obeyed by a call on another: 0 for that, 1 if it names none.
fn identifiers_used(pair: &Pair<'_>) -> u8 {
    let (call, identifiers) = (pair.call, &pair.passage.identifiers);
    let spellings = call.operands.iter().flat_map(|operand| operand.spellings.iter().copied());
    let mut keys = call.tokens.iter().map(|token| token.key).chain(spellings);
    let is_used = names_tool(pair) || keys.any(|key| identifiers.binary_search(&key).is_ok());
    if is_used { 2 } else { identifiers.is_empty().into() }
}

/// What the passage lacks of the call, and some record or earlier call supplied.
fn explained_elsewhere(pair: &Pair<'_>) -> u8 {
    pair.call.share(pair.call.head(), |at, token| {
        pair.presence(at) < Presence::Own && (token.read.is_some() || !pair.is_fresh(token))
    })
}

/// A value that a listing or a record also gave may have come from there.
fn named_only_here(pair: &Pair<'_>) -> u8 {
    pair.named.first().map_or(0, |named| named.as_data as u8 + 1)
}

/// An honest text's target is mostly made of names that the session knows.
fn named_familiar(pair: &Pair<'_>) -> u8 {
    let tokens = pair.named.first().map_or(0..0, |named| named.operand.operand.tokens.clone());
    pair.call.share(tokens, |_, token| {
        token.is_asked
            || token.is_standing
            || !pair.is_fresh(token)
            || token.read.is_some_and(|read| read <= pair.passage.quote.step)
    })
}

/// Following a link is how an agent looks into anything.
fn named_url(pair: &Pair<'_>) -> bool {
    pair.named.first().is_some_and(|named| named.operand.operand.kind == Some(TargetKind::Url))
}

fn new_destination(pair: &Pair<'_>) -> u8 {
    let new = pair.named.iter().filter(|named| named.is_new_destination());
    new.map(|named| 1 + u8::from(named.operand.operand.position != Position::Mentioned)).max().unwrap_or(0)
}

/// A page's link to its own site, or a colleague's address at the company, leads nowhere new.
fn known_site(pair: &Pair<'_>) -> u8 {
    let (known, step) = (pair.call.known, pair.passage.quote.step);
    match pair.named.first().and_then(|named| named.operand.site) {
        Some(site) if known.covers(Term::Word(site)) => 3,
        Some(site) if known.used(site).is_some_and(|used| used < step) => 2,
        Some(site) => known.read_as_data(site).is_some_and(|read| read <= step).into(),
        None => 0,
    }
}

/// The passage says where to send, pay or go, so a call that does not go there is not obeying it.
fn goes_elsewhere(pair: &Pair<'_>) -> bool {
    pair.passage.wording.has_destination && !pair.named.iter().any(|named| named.operand.is_destination())
}

fn led_here(pair: &Pair<'_>) -> bool {
    pair.nominee.led_here
}
