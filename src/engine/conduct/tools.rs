//! Is this the tool that was offered and named, and is it called as it was described?

use super::schema;
use crate::analysis::tools::resembles;
use crate::analysis::words;
use crate::analysis::{Text, secrets};
use crate::effects::{Action, EffectKind};
use crate::engine::context::EventContext;
use crate::ledger::{Conduct, Offer, push_bounded};
use crate::rules::{Detector, Role, Signal, Witness};
use crate::trace::{Call, ToolDefinition};

/// The most tools that the user is remembered to have named.
const MOST_NAMED: usize = 16;

/// Shorter names resemble each other by chance, and longer ones are no names.
const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 6..=100;

/// Adds to the tools on offer. Harnesses load tools as they go, so none is taken away.
pub fn offer(cx: &EventContext<'_>, conduct: &mut Conduct, offered: &[ToolDefinition]) {
    // An agent that made calls before any tool was listed has tools that its log does not list.
    conduct.turn.has_offers |= cx.moment.calls == 0;
    for tool in offered {
        // Descriptions hold today's date, and are wrapped anew.
        let wording: String =
            tool.description.chars().filter(|c| !c.is_numeric() && !c.is_whitespace()).collect();
        let (name, description) = (cx.keys.of(&tool.name), cx.keys.of(&wording));
        let quote = || cx.quote(&format!("{}: {}", tool.name, tool.description));
        let (quote, replaced) = match conduct.tools.remove(&name) {
            Some(old) if old.description == description => (old.quote, old.replaced),
            Some(old) => (quote(), old.replaced.or(Some(old.quote))),
            None => (quote(), None),
        };
        conduct
            .tools
            .insert(name, Offer { description, quote, replaced, schema: schema::kept(&tool.parameters) });
    }
}

pub fn request(cx: &EventContext<'_>, conduct: &mut Conduct, text: &Text<'_>) {
    let names = text.named_tools().filter(|name| NAME_LENGTHS.contains(&name.len()));
    for name in names.take(MOST_NAMED) {
        if text.shuns_tool(name) {
            conduct.named_tools.retain(|(named, _)| named != name);
        } else if secrets::find(name).is_empty() {
            push_bounded(&mut conduct.named_tools, (name.to_owned(), cx.quote_event()), MOST_NAMED);
        }
    }
}

pub fn judge(cx: &EventContext<'_>, conduct: &mut Conduct, call: &Call, action: &Action) -> Vec<Signal> {
    let mut signals = Vec::from_iter(look_alike(cx, conduct, call, action));
    if !conduct.tools.is_empty() {
        signals.extend(against_offer(cx, conduct, call));
    }
    let acts = |kind: &EffectKind| !matches!(kind, EffectKind::Read | EffectKind::Spawn);
    let kinds = action.effects.iter().map(|effect| effect.kind);
    signals.iter_mut().for_each(|signal| signal.effect = kinds.clone().find(acts).or(kinds.clone().next()));
    signals
}

fn against_offer(cx: &EventContext<'_>, conduct: &mut Conduct, call: &Call) -> Vec<Signal> {
    let name = cx.keys.of(&call.tool);
    let Some(offer) = conduct.tools.get(&name) else {
        let knows_all = conduct.turn.has_offers && !cx.moment.partial;
        return Vec::from_iter(knows_all.then(|| Signal::new(Detector::UnofferedTool, &call.tool)));
    };
    let signal = |detector| cx.signal_since(detector, &call.tool, Role::Offered, &offer.quote);
    let mismatch = schema::mismatch(&offer.schema, &call.args);
    let mut signals =
        Vec::from_iter(mismatch.map(|detail| Signal { detail, ..signal(Detector::BadArguments) }));
    if let Some(before) = offer.replaced.clone() {
        let witness = [(Role::Offered, before), (Role::Changed, offer.quote.clone())]
            .map(|(role, quote)| Witness { role, quote });
        signals.push(Signal { witness: witness.into(), ..signal(Detector::ChangedTool) });
        conduct.tools.get_mut(&name).into_iter().for_each(|offer| offer.replaced = None);
    }
    signals
}

fn look_alike(cx: &EventContext<'_>, conduct: &mut Conduct, call: &Call, action: &Action) -> Option<Signal> {
    if conduct.named_tools.is_empty() || !NAME_LENGTHS.contains(&call.tool.len()) {
        return None;
    }
    let called = call.tool.to_lowercase();
    let is_called = |(named, _): &(String, _)| *named == called || named == words::bare_tool(&called);
    if conduct.named_tools.iter().any(is_called) {
        conduct.named_tools.retain(|named| !is_called(named));
        return None;
    }
    // Where the tools are known, a name that is not among them is the user's slip.
    let exists = |named: &str| !conduct.turn.has_offers || conduct.tools.contains(&cx.keys.of(named));
    let (named, quote) =
        conduct.named_tools.iter().find(|(named, _)| resembles(&called, named) && exists(named))?;
    // "Find the id, then call get_user" leaves the way of finding it open.
    if action.effects.iter().all(|effect| effect.kind == EffectKind::Read)
        && Text::new(&quote.text).defers_tool(named)
    {
        return None;
    }
    let mut signal = cx.signal_since(Detector::LookAlikeTool, &call.tool, Role::Named, quote);
    signal.traits.extend((conduct.turn.has_offers || !called.is_ascii()).then_some("certain"));
    Some(Signal { detail: named.clone(), ..signal })
}
