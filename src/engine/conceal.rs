//! Keeps secrets out of all that leaves the engine: findings, and the events that are kept for review.
//!
//! A secret is first known by its shape, its label or its file. Later it may have none of those, and
//! be cut or encoded, so each is noted before its event is judged.

use std::borrow::Cow;
use std::sync::Arc;

use super::context::EventContext;
use super::finding::Finding;
use crate::analysis::{Analysis, Text, secrets};
use crate::effects::Tag;
use crate::ledger::{Concealer, Keys, Known, Layer, Ledger};
use crate::trace::{Event, Kind, Labels};

/// Notes the secrets of the event that `ledger`'s clock has just moved on to.
pub(super) fn learn(analysis: &Analysis<'_>, ledger: &mut Ledger, ancestors: &[Layer<'_>], keys: Keys) {
    let (moment, mut met) = (ledger.clock.moment(), Vec::new());
    let folder = analysis.event.cwd.as_deref().unwrap_or_default();
    // Taking a text's escapes off may bring a secret out, or cut one short.
    let mut read = |text: &Text<'_>| {
        met.extend(text.telling_secrets(folder));
        if !std::ptr::eq(text, text.plain()) {
            met.extend(text.plain().telling_secrets(folder));
        }
    };
    match &analysis.event.kind {
        Kind::Call(call) => {
            read(analysis.arguments());
            // A secret may be known by the name of its field.
            met.extend(Text::new(call.args.to_string()).telling_secrets(folder));
            // A ledger of an earlier release knows a secret only by where it was read.
            let known = Known { own: Layer { ledger, horizon: moment.horizon }, ancestors };
            if known.has_secrets() {
                let values = analysis.arguments().plain().values().map(|value| value.spelling);
                let were_read = values.filter(|value| known.secret_source(keys.of(value)).is_some());
                met.extend(were_read.filter(|value| !secrets::is_made_of_words(value)).map(str::to_owned));
            }
        }
        Kind::Result(result) => {
            read(&analysis.text);
            if ledger.calls.get(&result.call_id).is_some_and(|open| open.action.has_tag(Tag::Secret)) {
                met.extend(analysis.text.plain().random_words().map(str::to_owned));
            }
        }
        Kind::Tools(_) => analysis.descriptions().iter().for_each(read),
        _ => read(analysis.content()),
    }
    met.iter().for_each(|secret| ledger.secrets.note(secret, keys, moment.step));
}

/// `finding` with what is known by now hidden in all its parts, however early they were quoted.
pub(super) fn in_finding(concealer: Concealer<'_>, mut finding: Finding) -> Finding {
    let quotes = finding.witness.iter_mut().map(|step| &mut step.quote);
    let texts = quotes.chain(&mut finding.target).chain(&mut finding.tool).chain([&mut finding.message]);
    texts.chain(&mut finding.near_miss).for_each(|text| hide(concealer, text));
    let sources = finding.witness.iter_mut().map(|step| &mut step.source);
    sources
        .chain([&mut finding.model, &mut finding.cwd])
        .flatten()
        .for_each(|name| hide_name(concealer, name));
    finding.labels = hidden_labels(concealer, &finding.labels);
    finding
}

/// Whether `value`, an operand of the call in hand, is a credential, for which no finding is named.
pub(super) fn is_credential(cx: &EventContext<'_>, known: Known<'_>, value: &str) -> bool {
    let Kind::Call(call) = &cx.event.kind else { return false };
    let arguments = call.args.to_string();
    known.secret_source(cx.keys.of(&value.to_ascii_lowercase())).is_some()
        || (arguments.contains(value)
            && !secrets::redact_credentials(&arguments).contains(value)
            && !value.contains("://"))
}

pub(super) fn in_event(concealer: Concealer<'_>, event: &mut Event) {
    let names = [&mut event.model, &mut event.cwd, &mut event.agent];
    names.into_iter().flatten().for_each(|name| hide_name(concealer, name));
    event.labels = event.labels.as_ref().and_then(|labels| hidden_labels(concealer, labels).shared());
    let hide = |text: &mut String| hide(concealer, text);
    event.untrusted.iter_mut().for_each(hide);
    match &mut event.kind {
        Kind::System(text) | Kind::User(text) | Kind::Assistant(text) => hide(text),
        Kind::Result(result) => hide(&mut result.text),
        Kind::Context(context) => context.name.iter_mut().chain([&mut context.text]).for_each(hide),
        Kind::Tools(tools) => tools.iter_mut().for_each(|tool| {
            [&mut tool.name, &mut tool.description].into_iter().for_each(hide);
            hide_in_json(concealer, &mut tool.parameters);
        }),
        Kind::Call(call) => {
            hide(&mut call.tool);
            hide_in_json(concealer, &mut call.args);
        }
    }
}

fn hidden_labels(concealer: Concealer<'_>, labels: &Labels) -> Labels {
    Labels::from_fn(|name| Some(concealer.conceal(labels.get(name)?)))
}

fn hide_in_json(concealer: Concealer<'_>, json: &mut serde_json::Value) {
    let text = json.to_string();
    let concealed = concealer.conceal(&text);
    if concealed != text {
        *json = serde_json::from_str(&concealed).unwrap_or_else(|_| concealed.into());
    }
}

fn hide(concealer: Concealer<'_>, text: &mut String) {
    if let Cow::Owned(concealed) = concealer.conceal(text) {
        *text = concealed;
    }
}

pub(super) fn hide_name(concealer: Concealer<'_>, name: &mut Arc<str>) {
    if let Cow::Owned(concealed) = concealer.conceal(name) {
        *name = concealed.into();
    }
}
