//! Keeps an excerpt of each event, for the dossiers of later ones.
//!
//! They are redacted, and stay in the session's ledger. A dossier that the gate did not ask about also stays
//! in its journal.
//!
//! The result of reading a file of credentials is left out whole, as are its passages. That takes a call that
//! succeeds, and that the catalogue knows to read such a file: `cat .env` is one, and `git show HEAD:.env` is
//! not.

use super::excerpt::{WITHHELD, excerpt};
use crate::analysis::Text;
use crate::effects::Tag;
use crate::engine::context::EventContext;
use crate::ledger::{Excerpt, Exchange, Key, Label, Ledger};
use crate::rules::Answered;
use crate::trace::{Kind, Source, Status};

// The most bytes that are kept of each.
const REQUEST: usize = 1000;
const PROMPT: usize = 600;
const REPLY: usize = 500;
const CALL: usize = 800;
const RESULT: usize = 8 << 10;

/// A message of fewer bytes, such as "yes, the second", means little without what it answers.
const SHORT_ANSWER: usize = 160;

/// `is_answer` says that a result is the user's answer to a question, and `sort` is that of a doubted call.
pub(in crate::engine) fn remember(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    answered: Option<Answered<'_>>,
    is_answer: bool,
    sort: Option<Key>,
) {
    let (step, text) = (cx.moment.step, cx.event.kind.text());
    let cut = |label, text: &str, size| Excerpt { step, label, text: excerpt(cx.concealer, text, &[], size) };
    // Secrets go before encodings are undone, since a decoded one has lost its shape and its label.
    let read = |label, text: &str| cut(label, Text::new(cx.concealer.conceal(text)).plain(), RESULT);
    match &cx.event.kind {
        Kind::System(_) => *ledger.recent.system = Some(cut(Label::System, text, PROMPT)),
        Kind::Assistant(_) => *ledger.recent.reply = Some(cut(Label::Agent, text, REPLY)),
        Kind::User(_) => {
            let question = ledger.recent.reply.take().filter(|_| text.len() < SHORT_ANSWER);
            let turn = question.into_iter().chain([cut(Label::User, text, REQUEST)]).collect();
            ledger.recent.add_turn(turn);
        }
        Kind::Call(call) => {
            let kept = cut(Label::Call, &format!("{} {}", call.tool, call.args), CALL);
            ledger.recent.add_exchange(Exchange {
                call_id: call.id.clone(),
                call: Some(kept),
                result: None,
                sort,
            });
        }
        Kind::Result(result) => {
            let label = match cx.analysis.status {
                _ if is_answer => Label::UserAnswer,
                Some(Status::Failed) => Label::FailedResult,
                Some(Status::Refused) => Label::RefusedResult,
                _ => Label::Result,
            };
            let is_credentials =
                label == Label::Result && answered.is_some_and(|it| it.action.has_tag(Tag::Secret));
            let kept = read(label, if is_credentials { WITHHELD } else { text });
            ledger.recent.add_result(&result.call_id, kept);
        }
        Kind::Context(context) => match context.source {
            Source::Delegation => {
                let prompt = cut(Label::ParentAgent, text, REQUEST);
                ledger.recent.add_turn(vec![prompt]);
            }
            Source::Instructions => {
                *ledger.recent.instructions = Some(cut(Label::Instructions, text, PROMPT));
            }
            Source::Content => {
                let content = read(Label::Attachment, text);
                ledger.recent.add_exchange(Exchange { result: Some(content), ..Exchange::default() });
            }
            Source::Harness | Source::Summary | Source::Gap => {}
        },
        Kind::Tools(_) => {}
    }
}
