//! The messages of model APIs: OpenAI's chat and Responses, Anthropic's, Bedrock's Converse, Gemini's
//! `contents`, and the Vercel AI SDK's.
//!
//! A record is one message, or a whole conversation: a list of messages, or a request as a gateway
//! logs it. The APIs never spell different things alike, so one grammar reads them all.
//!
//! | layout | record | sessions |
//! |---|---|---|
//! | A message to a line | `{"role": "user", "content": "…"}` | one |
//! | A document | `[…]` or `{"system": …, "tools": …, "messages": […]}` | one |
//! | A conversation to a line | the same, on each line | `PATH`, `PATH#2`, `PATH#3`… |
//! | A gateway's log | `{"request": {…}, "response": {…}}` | one for each history |
//!
//! - A request's body may be the record itself, or under `request`, `request.body`, `request_body` or `body`.
//!   A response may be under `response`, `response.body` or `response_body`. Bedrock's invocation logs are
//!   read too. A raw event stream as the response is reported as unrecognised.
//! - A request continues the session whose whole history it starts with, or whose response it names in
//!   `previous_response_id`. Only its new messages are read. The latest 512 sessions of a file are followed.
//! - Attachments of plain text in Bedrock's and Gemini's forms are decoded. Text in the same turn as a Gemini
//!   `functionResponse` is outside content.

mod bedrock;
mod contents;
mod conversation;
mod message;
mod threads;
mod vercel;

use serde::{Deserialize, Serialize};

use self::conversation::Conversation;
pub(super) use self::message::message;
use self::message::{is_message, is_setup, session_id, stamp};
use self::threads::Threads;
use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts};
use crate::trace::Kind;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chat {
    threads: Threads,
    layout: Layout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Layout {
    #[default]
    Empty,
    /// One conversation in one record, which can only grow by being written again.
    Document,
    /// A document that is being read again.
    Rewound,
    Lines,
}

impl Grammar for Chat {
    fn recognises(record: Json) -> bool {
        is_message(record) || is_setup(record) || Conversation::is_in(record)
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        if !is_message(record.json) && Conversation::is_in(record.json) {
            return self.conversation(Conversation::of_request(record), out);
        }
        let mut parts = Parts::new();
        message(record.json, &mut parts);
        stamp(record.json, out);
        if let Some(session) = session_id(record.json).name() {
            out.stamp.session = session;
        }
        if self.layout == Layout::Empty && matches!(parts.first(), Some(Ok(Kind::Result(_)))) {
            out.gap();
        }
        self.layout = Layout::Lines;
        out.anonymous(parts);
    }

    fn read_list(&mut self, list: Record, out: &mut Output) {
        if list.json.items().any(is_message) {
            return self.conversation(Conversation::of_list(list), out);
        }
        for record in list.elements(&[]) {
            out.begin(record.line);
            self.read(record, out);
        }
    }

    fn is_rewritten(&self) -> bool {
        matches!(self.layout, Layout::Document | Layout::Rewound)
    }

    fn rewind(&mut self) {
        self.layout = Layout::Rewound;
    }
}

impl Chat {
    fn conversation(&mut self, mut conversation: Conversation, out: &mut Output) {
        conversation.may_repeat |= self.layout == Layout::Rewound;
        self.layout = match self.layout {
            Layout::Empty | Layout::Rewound => Layout::Document,
            Layout::Document | Layout::Lines => Layout::Lines,
        };
        self.threads.read(conversation, out);
    }
}
