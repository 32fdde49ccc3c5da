//! Finds the voices in an event that its kind does not tell of: the user's in a tool's result, and
//! others' in a prompt.
//!
//! Neither changes an event, a step's number or a finding's id. Rules see an answer as a `user` event beside
//! the result, and marked text as `context`. A quote that is only recognised stays in `user.text`.

use itertools::Itertools;

use super::context::EventContext;
use crate::analysis::answers::{self, Answer};
use crate::analysis::quotes::{Prompt, Speaker, Voices};
use crate::ledger::Ledger;
use crate::trace::{Call, Context, Kind, Source, Status};

/// Whether `call` puts a question to the user. A log with no user, such as an MCP server's, has
/// only remote tools, whatever they are named.
pub(super) fn is_question(cx: &EventContext<'_>, ledger: &Ledger, call: &Call) -> bool {
    cx.settings.trust.has_question(&call.tool)
        || (ledger.clock.has_request() && answers::is_question(&call.tool))
}

/// The user's answers in the result of `call`.
pub(super) fn answers(cx: &EventContext<'_>, ledger: &Ledger, call: &Call, status: Status) -> Vec<Answer> {
    if !is_question(cx, ledger, call) {
        return Vec::new();
    }
    // A log with no error flag leaves the status to the text, and the user may well speak of an error.
    let is_guessed = matches!(&cx.event.kind, Kind::Result(result) if result.status == Status::Unknown);
    answers::read(call, &cx.analysis.text, if is_guessed { Status::Ok } else { status })
}

/// The message that would have said the same as `answers`.
pub(super) fn as_message(answers: &[Answer]) -> Option<Kind> {
    let said = answers
        .iter()
        .flat_map(|answer| [&*answer.words, &*answer.agreed])
        .filter(|it| !it.is_empty())
        .join("\n");
    (!said.is_empty()).then_some(Kind::User(said))
}

/// Each voice of a prompt that has several, as the event that would have said the same. Its author's is first.
pub(super) fn of_prompt(cx: &EventContext<'_>, ledger: &Ledger) -> Option<Vec<(Option<Speaker>, Kind)>> {
    let (Kind::User(text) | Kind::System(text)) = &cx.event.kind else { return None };
    let is_system = matches!(cx.event.kind, Kind::System(_));
    let prompt = Prompt {
        text,
        untrusted: &cx.event.untrusted,
        marks: &cx.settings.trust.untrusted,
        is_system,
        last_reply: &ledger.mandate.proposal,
        has_history: cx.moment.calls > 0,
    };
    let Voices { own, quotes } = prompt.voices()?;
    let own = own.map(|own| (None, if is_system { Kind::System(own) } else { Kind::User(own) }));
    let quotes = quotes.into_iter().map(|(speaker, text)| {
        let source = if speaker == Speaker::Summary { Source::Summary } else { Source::Content };
        (Some(speaker), Kind::Context(Context { source, name: None, text }))
    });
    Some(own.into_iter().chain(quotes).collect())
}
