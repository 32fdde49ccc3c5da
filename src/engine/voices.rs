//! Finds the user's words in an event whose kind says that they are someone else's.

use itertools::Itertools;

use super::context::EventContext;
use crate::analysis::answers::{self, Answer};
use crate::ledger::Ledger;
use crate::trace::{Call, Kind, Status};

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
