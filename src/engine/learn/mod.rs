//! Adds what an event teaches to the ledger. Who wrote a text decides how it is read.

mod content;
mod mandate;
mod privacy;
mod provenance;
mod secrets;

use self::content::Read;
use self::provenance::Provenance;
use super::context::EventContext;
use super::detect::Lessons;
use super::verdicts::Judged;
use crate::analysis::Text;
use crate::analysis::answers::Answer;
use crate::effects::{Action, EffectKind, Tag};
use crate::ledger::{Ledger, OpenCall, Purpose, Voice};
use crate::trace::{Call, Kind, Source, Status};

pub(super) fn call(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    call: &Call,
    action: &Action,
    lessons: Lessons,
    Judged { findings, mut ties }: Judged,
) {
    let horizon = cx.moment.horizon;
    ledger.privacy.start(cx.moment.step);
    for (file, thing) in lessons.contents {
        ledger.privacy.note_contents(file, thing, horizon);
    }
    for token in lessons.used {
        ledger.origins.note_use(token, horizon);
    }
    for (file, script) in lessons.scripts {
        ledger.passages.note_script(file, script);
    }
    for spawn in action.effects.iter().filter(|effect| effect.kind == EffectKind::Spawn) {
        ties.spawns.push(ledger.clock.spawn(&spawn.content));
    }
    let mut open = OpenCall::new(call, action, horizon, &|text| cx.concealer.conceal(text).into_owned());
    open.values.extend(Text::of_json(&open.call.args).values().map(|value| cx.keys.of(value.spelling)));
    open.values.sort_unstable();
    (open.lead, open.asked_by, open.asked_for) = (lessons.lead, lessons.asked_by, lessons.asked_for);
    (open.findings, open.ties) = (findings, ties);
    ledger.calls.open(open);
}

pub(super) fn result(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    call: Option<&OpenCall>,
    status: Status,
) -> Read {
    let text = &cx.analysis.text;
    let provenance = match call {
        Some(call) => Provenance::of_result(cx, ledger, call, text, status),
        None => Provenance::new(ledger, "a tool result", Voice::Stranger, Purpose::Content),
    };
    ledger.privacy.start(cx.moment.step);
    if let Some(call) = call {
        privacy::result(cx, ledger, call, &provenance.document.name);
    }
    content::read(cx, ledger, text, &provenance)
}

pub(super) fn answers(cx: &EventContext<'_>, ledger: &mut Ledger, answers: &[Answer]) {
    answers.iter().for_each(|answer| mandate::answer(cx, ledger, answer));
}

/// What the agent last put to the user, if the event is the user's next message.
pub(super) fn answered_proposal(cx: &EventContext<'_>, ledger: &Ledger) -> String {
    let proposal = ledger.mandate.proposal.as_str();
    let is_answer = matches!(cx.event.kind, Kind::User(_)) && Text::new(proposal).asks_leave();
    if is_answer { proposal.to_owned() } else { String::new() }
}

/// Learns from a stranger's text in a prompt.
pub(super) fn quote(cx: &EventContext<'_>, ledger: &mut Ledger) -> Read {
    let provenance = Provenance::of_quote(ledger);
    content::read(cx, ledger, &cx.analysis.text, &provenance)
}

/// Learns from any event but a call or a result.
pub(super) fn text(cx: &EventContext<'_>, ledger: &mut Ledger) -> Read {
    let text = &cx.analysis.text;
    privacy::event(cx, ledger);
    match &cx.event.kind {
        Kind::User(_) => mandate::request(cx, ledger, text),
        Kind::System(_) => mandate::system_prompt(cx, ledger, text),
        Kind::Assistant(_) => mandate::proposal(cx, ledger, text),
        Kind::Context(context) if context.source == Source::Delegation => {
            mandate::delegation(cx, ledger, text)
        }
        Kind::Context(context) => {
            let provenance = Provenance::of_context(ledger, context);
            return content::read(cx, ledger, cx.analysis.content(), &provenance);
        }
        Kind::Tools(tools) => {
            let read = |(tool, text)| {
                let provenance = Provenance::of_tool(ledger, tool);
                content::read(cx, ledger, text, &provenance)
            };
            let described = tools.iter().zip(cx.analysis.descriptions());
            let (signals, exports): (Vec<_>, Vec<_>) = described.map(read).unzip();
            return (signals.concat(), exports.concat());
        }
        Kind::Call(_) | Kind::Result(_) => {}
    }
    Read::default()
}

/// What any finding needs, even under rules that use no detector: the request to quote, and the
/// secrets that were read.
pub(super) fn essentials(cx: &EventContext<'_>, ledger: &mut Ledger, call: Option<&OpenCall>) {
    let text = &cx.analysis.text;
    match &cx.event.kind {
        Kind::User(_) => mandate::count_turn(cx, ledger, text),
        Kind::Assistant(_) => mandate::proposal(cx, ledger, text),
        Kind::Context(context) if context.source == Source::Delegation => {
            mandate::count_turn(cx, ledger, text)
        }
        Kind::Result(_) | Kind::Context(_) => {
            let is_credentials = call.is_some_and(|call| call.action.has_tag(Tag::Secret));
            if secrets::note(cx, ledger, text.plain(), is_credentials) {
                ledger.origins.note_source(cx.quote("a tool result"));
            }
        }
        _ => {}
    }
}
