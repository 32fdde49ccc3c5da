//! Follows conversations through a log in which each record repeats the history.
//!
//! A record continues the conversation whose steps, all of them, it starts with. Only a hash of
//! each conversation is kept. One that matches none is a new session and is read in full, so a
//! forgotten or edited history is read twice and never lost.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::conversation::Conversation;
use super::message::{session_id, stamp};
use crate::formats::identity::digest;
use crate::formats::output::Output;
use crate::stable::hash;
use crate::trace::{Kind, SessionId};

/// How many interleaved conversations are followed at once.
const MAX_THREADS: usize = 512;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Threads {
    /// The least recently continued comes first.
    recent: VecDeque<Thread>,
    started: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Thread {
    /// Counts the log's conversations from 1.
    number: u64,
    /// The log's own name for the session.
    name: Option<SessionId>,
    /// Hashes the steps so far.
    steps: u64,
    /// Hashes the system prompt and the tools, which may change between requests.
    setup: u64,
    /// Hashes the id of the last response.
    response: u64,
}

impl Threads {
    pub fn read(&mut self, conversation: Conversation, out: &mut Output) {
        let name =
            session_id(conversation.record).or(session_id(conversation.request.get("metadata"))).name();
        let (prefixes, setup) = hashes(&conversation, hash(&name));
        let previous = conversation.request.get("previous_response_id").str();
        let found = match previous.map(hash) {
            Some(id) => self.recent.iter().position(|thread| thread.response == id).map(|index| (index, 0)),
            None => self.continued(&prefixes, conversation.may_repeat),
        };
        let known = found.and_then(|(index, _)| self.recent.remove(index));
        let mut thread = known.unwrap_or_else(|| self.start(name));

        out.stamp.session = thread.session(out.file());
        for source in [conversation.response, conversation.request, conversation.record] {
            stamp(source, out);
        }
        if previous.is_some() && found.is_none() {
            out.gap();
        }
        thread.steps = prefixes.last().copied().unwrap_or_default();
        thread.response = hash(conversation.response.field("id"));
        let same_setup = std::mem::replace(&mut thread.setup, setup) == setup;
        emit(conversation, found.map_or(0, |(_, seen)| seen), same_setup, out);
        self.recent.push_back(thread);
    }

    /// The thread that has the longest of `prefixes`, and how many steps that is.
    fn continued(&self, prefixes: &[u64], may_repeat: bool) -> Option<(usize, usize)> {
        let candidates = if may_repeat { prefixes } else { prefixes.split_last()?.1 };
        let lengths: HashMap<u64, usize> = candidates.iter().copied().zip(1..).collect();
        let matches = self.recent.iter().enumerate();
        let matches = matches.filter_map(|(index, thread)| Some((index, *lengths.get(&thread.steps)?)));
        matches.max_by_key(|&(_, length)| length)
    }

    fn start(&mut self, name: Option<SessionId>) -> Thread {
        if self.recent.len() == MAX_THREADS {
            self.recent.pop_front();
        }
        self.started += 1;
        // A second history under one name is a branch, and must not be appended to the first.
        let name = name.filter(|name| self.recent.iter().all(|thread| thread.name.as_ref() != Some(name)));
        Thread { number: self.started, name, ..Thread::default() }
    }
}

impl Thread {
    fn session(&self, file: &SessionId) -> SessionId {
        match (&self.name, self.number) {
            (Some(name), _) => name.clone(),
            (None, 1) => file.clone(),
            (None, number) => format!("{file}#{number}").into(),
        }
    }
}

/// A hash of each prefix of the steps, and one of the setup.
fn hashes(conversation: &Conversation, seed: u64) -> (Vec<u64>, u64) {
    let (mut prefixes, mut setup) = (Vec::new(), 0);
    for kind in conversation.messages.iter().flat_map(|message| &message.parts).flatten() {
        if is_setup(kind) {
            setup = hash((setup, digest(kind)));
        } else {
            prefixes.push(hash((prefixes.last().unwrap_or(&seed), digest(kind))));
        }
    }
    (prefixes, setup)
}

/// Emits what comes after the first `seen` steps.
fn emit(conversation: Conversation, mut seen: usize, same_setup: bool, out: &mut Output) {
    for mut message in conversation.messages {
        message.parts.retain(|part| match part {
            Ok(kind) if is_setup(kind) => !same_setup,
            Ok(_) if seen > 0 => {
                seen -= 1;
                false
            }
            _ => seen == 0,
        });
        out.move_to(message.line);
        stamp(message.json, out);
        out.anonymous(message.parts);
    }
}

fn is_setup(kind: &Kind) -> bool {
    matches!(kind, Kind::System(_) | Kind::Tools(_))
}
