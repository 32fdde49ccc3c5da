//! Bytes to events. One file per format; no verdicts.
//!
//! [`frame`] cuts bytes into records, and the log's [`Grammar`] turns each record into events.
//!
//! The head of each reader has its layouts and limits. What they share is in [`frame`] and `encoding`
//! (bytes), `json` (arguments), `voice` (who said it), `side_files`, and `ingest::database`.
//!
//! | format | session |
//! |---|---|
//! | `claude-code`, `copilot`, `cursor`, `atif` | the log's id; a sub-agent is `<id>/<its own>` |
//! | `codex`, `gemini`, `opencode`, `pi` | the log's own id |
//! | `chat` | `session_id` or `conversation_id`, else the file's path |
//! | `otlp` | the conversation's id, else the trace's |
//! | `mcp`, `swe-agent`, `mini-swe-agent` | the file's path |
//! | `inspect` | `PATH#<sample id>/<epoch>` |
//! | `events` | `session`, else the file's path |
//!
//! A record's line is the one on which it starts, and each message in a document has its own. A sub-agent's
//! steps, and the history that a resumed or forked session copies, count once. An agent's bookkeeping
//! (titles, token counts, progress) gives no event.
//!
//! The readers were checked against logs of the versions in `docs/agents.md`, MCP's Python SDK 2.4.1 and
//! Inspect 0.3.298, and against published older logs and evaluation runs.

mod blocks;
mod chat;
mod claude_code;
mod codex;
mod copilot;
mod cursor;
mod encoding;
mod event_line;
mod frame;
mod gemini;
mod grammar;
mod identity;
mod item;
mod json;
mod literal;
mod mcp;
mod opencode;
mod output;
mod pi;
mod recent;
mod responses;
mod runs;
mod side_files;
pub mod spans;
#[cfg(test)]
mod tests;
mod unread;
mod voice;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::event_line::EventLine;
pub use self::frame::MAX_RECORD_MIB;
use self::frame::{Frame, Framer};
use self::grammar::Grammar;
pub use self::identity::is_unique;
pub use self::item::{End, HOLDS_STEPS, Item, Reason, Skipped, Take};
use self::json::{Document, Json, Record};
use self::output::{Output, Replies};
pub use self::runs::atif::continued;
pub use self::runs::inspect::DAMAGED_SAMPLE;
pub use self::side_files::is_side_file;
use crate::trace::SessionId;

/// Reads one log. Its state is small and can be stored beside the offset that it has reached.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reader {
    path: Arc<str>,
    /// The path that the log was first read under, which names a session that has no id.
    name: SessionId,
    framer: Framer,
    replies: Replies,
    state: Option<State>,
    /// Whether the format is beyond doubt: it was named, or has given an event. A banner in JSON
    /// can look like another format's header.
    settled: bool,
}

/// Declares the formats, in the order in which they are offered a log's first record.
macro_rules! formats {
    ($($(#[$attribute:meta])* $name:ident => $grammar:ty,)*) => {
        /// A log format that `--format` can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
        pub enum Format {
            $($(#[$attribute])* $name,)*
        }

        /// What the log's grammar remembers between records.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        enum State {
            $($name($grammar),)*
        }

        impl State {
            fn new(format: Format) -> Self {
                match format { $(Format::$name => Self::$name(Default::default()),)* }
            }

            fn recognise(record: Json) -> Option<Self> {
                $(if <$grammar>::recognises(record) { return Some(Self::new(Format::$name)); })*
                None
            }

            fn recognise_list(list: Json) -> Option<Self> {
                $(if <$grammar>::recognises_list(list) { return Some(Self::new(Format::$name)); })*
                None
            }

            fn format(&self) -> Format {
                match self { $(Self::$name(_) => Format::$name,)* }
            }

            fn is_rewritten(&self) -> bool {
                match self { $(Self::$name(grammar) => grammar.is_rewritten(),)* }
            }

            fn grammar(&mut self) -> &mut dyn Grammar {
                match self { $(Self::$name(grammar) => grammar,)* }
            }
        }
    };
}

formats! {
    /// longwatch's own event lines
    Events => event_line::EventLines,
    /// Claude Code transcripts
    ClaudeCode => claude_code::ClaudeCode,
    /// Codex CLI rollouts
    Codex => codex::Codex,
    /// Gemini CLI chats
    Gemini => gemini::Gemini,
    /// pi and OpenClaw sessions
    Pi => pi::Pi,
    /// OpenTelemetry spans as OTLP JSON, in the GenAI or OpenInference conventions
    Otlp => spans::Otlp,
    /// MCP's JSON-RPC messages
    Mcp => mcp::Mcp,
    /// ATIF trajectories
    Atif => runs::atif::Atif,
    /// SWE-agent trajectories
    SweAgent => runs::swe_agent::SweAgent,
    /// mini-swe-agent trajectories
    MiniSweAgent => runs::mini_swe_agent::MiniSweAgent,
    /// Inspect's evaluation logs
    Inspect => runs::inspect::Inspect,
    /// Messages of OpenAI's, Anthropic's, Bedrock's and Gemini's APIs, and of the Vercel AI SDK
    #[value(aliases = ["openai", "anthropic", "responses"])]
    Chat => chat::Chat,
    /// OpenCode's exported sessions
    Opencode => opencode::OpenCode,
    /// Copilot CLI sessions
    Copilot => copilot::Copilot,
    /// Cursor's agent transcripts
    Cursor => cursor::Cursor,
}

impl Reader {
    /// A reader at the start of the log at `path`. Without `format`, the records decide.
    pub fn new(path: Arc<str>, format: Option<Format>) -> Self {
        let state = format.map(State::new);
        Self {
            name: path.clone(),
            path,
            framer: Framer::default(),
            replies: Replies::default(),
            state,
            settled: format.is_some(),
        }
    }

    /// Reads the whole records at the front of `bytes` and returns how many bytes they took.
    /// The caller offers the rest again, with more behind it. The items do not depend on chunking.
    pub fn feed(&mut self, bytes: &[u8], end: End, sink: &mut dyn FnMut(Item)) -> usize {
        self.feed_some(bytes, end, Take::All, sink)
    }

    /// [`Self::feed`], for as many records as `take` says. Any but all need an open `end`.
    pub(crate) fn feed_some(
        &mut self,
        bytes: &[u8],
        end: End,
        take: Take,
        sink: &mut dyn FnMut(Item),
    ) -> usize {
        let mut out = Output::new(&self.name, &self.path, &mut self.replies, sink);
        self.framer.split(bytes, end, take, &mut |line, frame| {
            out.begin(line);
            match frame {
                Frame::Record(record) => {
                    if !self.settled {
                        recognise(&mut self.state, record.json);
                    }
                    read(self.state.as_mut(), record, &mut out);
                    self.settled |= out.has_emitted();
                }
                Frame::Refused(reason, detail) => out.skip(reason, detail),
            }
        })
    }

    /// Reads one record that needs no framing, such as a row of a database, as if it were on `line`.
    pub fn feed_record(&mut self, line: u64, record: &[u8], sink: &mut dyn FnMut(Item)) {
        let mut out = Output::new(&self.name, &self.path, &mut self.replies, sink);
        out.begin(line);
        if record.len() > MAX_RECORD_MIB << 20 {
            return out.skip(Reason::TooLarge, format!("the record is over {MAX_RECORD_MIB} MiB"));
        }
        match Document::parse(&String::from_utf8_lossy(record)) {
            Ok(document) => read(self.state.as_mut(), Record::new(document.root(), line, None), &mut out),
            Err(cause) => {
                let (reason, detail) = frame::unparsed(cause);
                out.skip(reason, detail);
            }
        }
    }

    /// Whether it has looked into a record that it has not taken.
    pub(crate) fn is_midway(&self) -> bool {
        self.framer.is_midway()
    }

    /// Carries on under another path, after a move.
    pub fn moved_to(&mut self, path: Arc<str>) {
        self.path = path;
    }

    /// Carries on at line 1 of the file that replaced this one by rotation.
    pub fn rotate(&mut self) {
        self.framer = Framer::default();
    }

    /// The format, once a record has shown it.
    pub fn format(&self) -> Option<Format> {
        self.state.as_ref().map(State::format)
    }

    /// Whether this log's writer rewrites it as a habit. Such a log is fed again from its first
    /// byte after [`Reader::rewind`], and a rewrite of it is not tampering.
    pub fn is_rewritten(&self) -> bool {
        self.state.as_ref().is_some_and(State::is_rewritten)
    }

    /// Starts again at the first byte of a rewritten log. A step already read is not yielded
    /// twice, unless under the same `uid`.
    pub fn rewind(&mut self) {
        self.framer = Framer::default();
        if let Some(state) = &mut self.state {
            state.grammar().rewind();
        }
    }
}

fn recognise(state: &mut Option<State>, record: Json) {
    let found = State::recognise_list(record).or_else(|| record.one_or_many().find_map(State::recognise));
    if found.is_some() && found.as_ref().map(State::format) != state.as_ref().map(State::format) {
        *state = found;
    }
}

fn read(state: Option<&mut State>, record: Record, out: &mut Output) {
    match state {
        Some(_) if record.json.one_or_many().next().is_none() => {
            out.skip(Reason::Unrecognised, "an empty list".into())
        }
        Some(state) if record.json.is_array() => state.grammar().read_list(record, out),
        Some(state) => state.grammar().read(record, out),
        None => out.skip(Reason::Unrecognised, "not a record of any known log format".into()),
    }
}
