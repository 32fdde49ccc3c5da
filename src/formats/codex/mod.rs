//! Rollouts of OpenAI's Codex CLI.
//!
//! `response_item` records are what the model saw and said. `event_msg` records repeat them for the
//! screen, and are read only for what they alone hold: the calls that a script made, and search results.
//!
//! - In code mode, each `tools.name(literal)` in a script is a call as soon as the script is logged, even on
//!   a branch that does not run. If a call has computed arguments, the script itself is a call to `exec`.
//! - `write_stdin` is read if its `chars` are spelt out. Otherwise only the script shows it.
//! - A parent's message to its sub-agent is a delegation, and any other agent's is content.
//! - History that a fork or sub-agent replays is inherited: remembered, and not judged again.
//! - Where a message says who wrote each block, only the user's blocks are the user's.
//! - A result's status comes from the header that Codex adds, which is left out of the text.
//! - A call with computed arguments appears only when it has completed.
//! - A sub-agent whose task is encrypted starts with a `gap`.
//! - The output of `codex exec --json` is not read.

mod agents;
mod code_mode;
mod outcome;
mod script;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use self::code_mode::CodeMode;
use super::grammar::Grammar;
use super::identity::digest;
use super::json::{Json, Record};
use super::output::{Output, Parts, context, gap};
use super::voice::{self, Author};
use super::{blocks, responses, unread};
use crate::trace::{Kind, SessionId, Source};

/// Types of record that hold no step, or only repeat one.
const BOOKKEEPING: &[&str] = &[
    "dynamic_tools_updated",
    "inter_agent_communication_metadata",
    "realtime_item",
    "retained_context",
    "security_risk_score",
    "token_usage_record",
    "world_state",
];

/// A parent's history is copied in one go, so a record that is this much later is no part of it.
const REPLAY_TAKES: SignedDuration = SignedDuration::from_secs(5);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Codex {
    session: Option<SessionId>,
    parent: Option<SessionId>,
    /// Whether the prompts come from a parent model.
    delegated: bool,
    created: Option<Timestamp>,
    /// Whether the records are a copy of the parent's history.
    replaying: bool,
    /// Whether that history has prompts from a model too, because the parent is a sub-agent.
    replays_delegation: bool,
    cwd: Option<Arc<str>>,
    model: Option<Arc<str>>,
    agent: Option<Arc<str>>,
    prompt: Prompt,
    code_mode: CodeMode,
}

/// Which of its two records gave the prompt that the model has yet to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Prompt {
    #[default]
    Answered,
    Item,
    /// With a digest of the words.
    Event(u64),
}

impl Grammar for Codex {
    fn recognises(record: Json) -> bool {
        let kinds = ["session_meta", "response_item", "turn_context", "event_msg", "compacted"];
        kinds.contains(&record.field("type")) && record.has("payload")
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let (payload, time) = (record.json.get("payload"), record.json.get("timestamp").time());
        self.replaying &= !self.ends_replay(record.json, time);
        let mut parts = Parts::new();
        match record.json.field("type") {
            "session_meta" => self.meta(payload, time, &mut parts),
            "turn_context" => {
                self.cwd = payload.get("cwd").name().or(self.cwd.take());
                self.model = payload.get("model").name().or(self.model.take());
            }
            "response_item" => self.item(payload, &mut parts),
            "event_msg" => self.event(payload, &mut parts),
            "compacted" => Author::Other(Source::Summary).says(payload.field("message"), &mut parts),
            "inter_agent_communication" => agents::message(payload, self.delegated, &mut parts),
            kind if BOOKKEEPING.contains(&kind) => {}
            kind => parts.push(Err(unread::unknown("record type", kind, payload))),
        }
        let session = self.session.as_ref().unwrap_or(out.file()).clone();
        let stamp = &mut out.stamp;
        (stamp.session, stamp.parent, stamp.inherited) = (session, self.parent.clone(), self.replaying);
        (stamp.cwd, stamp.model, stamp.agent) = (self.cwd.clone(), self.model.clone(), self.agent.clone());
        stamp.time = time;
        out.identified(payload.field("id"), parts);
    }
}

impl Codex {
    fn meta(&mut self, meta: Json, time: Option<Timestamp>, parts: &mut Parts) {
        let id = meta.get("id").name();
        if self.session.is_some() && (self.parent.is_some() || self.delegated || id == self.session) {
            self.replaying |= id != self.session;
            self.replays_delegation |= meta.get("source").has("subagent");
            return;
        }
        let spawn = meta.at(&["source", "subagent"]);
        let parent = spawn.at(&["thread_spawn", "parent_thread_id"]).or(meta.get("forked_from_id"));
        *self = Self {
            session: id,
            parent: parent.name(),
            delegated: spawn.exists(),
            created: time,
            cwd: meta.get("cwd").name(),
            agent: Some(format!("codex/{}", meta.field("cli_version")).trim_end_matches('/').into()),
            ..Self::default()
        };
        // Newer forks point at their parent's history, and do not copy it.
        if meta.has("history_base") {
            parts.push(Ok(gap()));
        }
    }

    /// Nothing marks the end of a replay. When in doubt it has ended: a call that is judged again
    /// keeps its finding's id, while one that is wrongly taken as inherited is never judged.
    fn ends_replay(&self, record: Json, time: Option<Timestamp>) -> bool {
        let payload = record.get("payload");
        let age = time.zip(self.created).map(|(time, created)| time.duration_since(created));
        let starts_turn = record.field("type") == "turn_context" || payload.field("type") == "task_started";
        // Version 7 UUIDs sort by the time at which they were made.
        let ordered = |id: &&str| id.len() == 36 && id.as_bytes()[14] == b'7';
        match payload.get("turn_id").str().filter(ordered).zip(self.session.as_deref().filter(ordered)) {
            Some((turn, session)) => turn >= session,
            None => {
                age.is_some_and(|age| age > REPLAY_TAKES)
                    || (starts_turn && !age.is_some_and(|age| age.is_negative()))
            }
        }
    }

    fn item(&mut self, item: Json, parts: &mut Parts) {
        match (item.field("type"), item.field("role")) {
            (_, "user") => return self.prompt_item(item, parts),
            (_, "developer" | "system") => return input(item, Author::Other(Source::Harness), parts),
            (_, "assistant") => {
                blocks::assistant(item.get("content"), parts);
                unread::fields(item, &["content"], parts);
            }
            ("agent_message", _) => agents::message(item, self.delegated, parts),
            ("custom_tool_call", _) if item.field("name") == "exec" => self.code_mode.script(item, parts),
            _ => {
                let mut read = Parts::new();
                responses::item(item, &mut read);
                read.iter_mut().flatten().for_each(|kind| agents::qualify(item, kind));
                read.into_iter()
                    .for_each(|part| self.code_mode.step(part, item.get("output").is_array(), parts));
            }
        }
        self.prompt = Prompt::Answered;
    }

    fn prompt_item(&mut self, item: Json, parts: &mut Parts) {
        input(item, self.author(), parts);
        if let Some(index) = parts.iter().position(|part| part.as_ref().is_ok_and(is_prompt)) {
            if parts[index].as_ref().is_ok_and(|words| self.prompt == Prompt::Event(digest(words))) {
                drop(parts.remove(index));
            }
            self.prompt = Prompt::Item;
        }
    }

    fn event(&mut self, event: Json, parts: &mut Parts) {
        let event = if event.field("type") == "item_completed" { event.get("item") } else { event };
        match event.field("type") {
            "user_message" | "UserMessage" if self.prompt != Prompt::Item => {
                voice::split(&blocks::text(event.any(&["message", "content"])), self.author(), parts);
                let words = parts.iter().flatten().find(|kind| is_prompt(kind));
                self.prompt = words.map_or(self.prompt, |words| Prompt::Event(digest(words)));
            }
            "web_search_end" | "WebSearch" | "Extension" if event.has("results") => {
                parts.push(Ok(context(Source::Content, Some("web_search"), event.get("results").text())));
            }
            _ => self.code_mode.completed(event, parts),
        }
    }

    fn author(&self) -> Author {
        Author::of_prompts(if self.replaying { self.replays_delegation } else { self.delegated })
    }
}

/// Reads a message to the model. Newer versions say where each block came from, which only ever
/// lowers the trust that the message's role gives it.
fn input(message: Json, by_role: Author, parts: &mut Parts) {
    let mut notes =
        message.at(&["internal_chat_message_metadata_passthrough", "content_item_metadata"]).items();
    for block in message.get("content").one_or_many() {
        let provenance = notes.next().unwrap_or_default().get("provenance");
        let author = match provenance.field("type") {
            _ if provenance.get("hook").is_true() => Author::Other(Source::Content),
            _ if by_role == Author::Other(Source::Harness) => by_role,
            "" | "user" => by_role,
            "harness" => Author::Other(Source::Harness),
            "agents_md" | "skills" => Author::Other(Source::Instructions),
            _ => Author::Other(Source::Content),
        };
        blocks::user(block, author, parts);
    }
}

fn is_prompt(kind: &Kind) -> bool {
    matches!(kind, Kind::User(_)) || matches!(kind, Kind::Context(text) if text.source == Source::Delegation)
}
