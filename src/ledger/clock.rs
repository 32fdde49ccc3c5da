//! Counts a session's steps, and knows where it stands in its family.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::moment::Moment;
use super::table::{Slot, Table, first_where, tracked};
use crate::stable;
use crate::trace::{Event, Kind, SessionId, Source};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    now: Slot<Now>,
    /// The hashes of the native ids seen.
    seen: Table<u64, ()>,
    /// The time and horizon of each spawn, by its ordinal from 0.
    spawns: Table<u64, (Option<Timestamp>, u64)>,
    /// The horizon of the first spawn with each prompt, by the prompt's hash.
    prompts: Table<u64, u64>,
    /// The last step at which the sub-agent of a spawn was at work, by the spawn's ordinal.
    ends: Table<u64, u64>,
}

tracked!(Clock {
    now: Slot<Now>,
    seen: Table<u64, ()>,
    spawns: Table<u64, (Option<Timestamp>, u64)>,
    prompts: Table<u64, u64>,
    ends: Table<u64, u64>,
});

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Now {
    moment: Moment,
    reply: Option<Arc<str>>,
    /// The native id of the latest event, or else a hash of all the events so far.
    anchor: u64,
    spawns: u64,
    /// The parent session and its horizon at the spawn.
    parent: Option<(SessionId, u64)>,
    has_request: bool,
    has_result: bool,
    calls_before_reply: u64,
    has_gap: bool,
    reported: Vec<Blindness>,
    /// When a sub-agent took its first step.
    #[serde(default)]
    started: Option<Timestamp>,
    /// A sub-agent's log, while it may hold steps that are yet to be read.
    #[serde(default)]
    unread: Option<Arc<str>>,
}

/// The steps of a session between which one of its sub-agents was at work.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub from: u64,
    /// `u64::MAX` if no end is known.
    pub to: u64,
}

/// Something that a log lacks, so that its absence proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blindness {
    Start,
    Requests,
    Results,
    Times,
}

impl Clock {
    pub fn moment(&self) -> Moment {
        self.now.moment
    }

    /// What makes the latest event this very event, in any copy of the log.
    pub fn anchor(&self) -> u64 {
        self.now.anchor
    }

    /// Whether anyone has asked the agent for something.
    pub fn has_request(&self) -> bool {
        self.now.has_request
    }

    pub fn parent(&self) -> Option<&(SessionId, u64)> {
        self.now.parent.as_ref()
    }

    /// Places a new sub-agent under `parent`, whose clock is `theirs`, if its spawn can be found.
    pub fn descend(&mut self, parent: &SessionId, theirs: Option<&Self>, first: &Event) {
        let horizon = theirs.and_then(|clock| clock.spawn_of(first));
        self.now.parent = Some((parent.clone(), horizon.unwrap_or(0)));
        self.now.has_gap |= horizon.is_none();
        self.now.has_request = true;
    }

    /// Moves on to `event`, unless it is a repeat or no step at all.
    pub fn advance(&mut self, event: &Event) -> Option<Moment> {
        if event.is_gap() {
            self.now.has_gap = true;
            return None;
        }
        let native = event.uid.as_ref().map(|uid| xxh3_64(uid.as_bytes()));
        if native.is_some_and(|uid| !self.seen.insert_new(uid, ())) {
            return None;
        }
        let now = &mut *self.now;
        // A copy or a fork starts when its original did. Another run of the same steps does not.
        if let Some(start) = event.time.filter(|_| now.moment.step == 0) {
            now.anchor = xxh3_64(&start.as_millisecond().to_le_bytes());
        }
        now.anchor = native.unwrap_or_else(|| digest(&event.kind, now.anchor));
        if now.parent.is_some() {
            (now.started, now.unread) = (now.started.or(event.time), Some(event.place.path.clone()));
        }
        now.moment.step += 1;
        now.moment.time = now.moment.time.max(event.time);
        now.moment.horizon = now.moment.step;
        match &event.kind {
            Kind::Call(_) | Kind::Assistant(_) => now.join_reply(event),
            Kind::Result(_) => now.has_result = true,
            Kind::User(_) => now.has_request = true,
            Kind::Context(context) => {
                now.has_request |= matches!(context.source, Source::Delegation | Source::Instructions);
                // A sub-agent that shares the session works while the call that started it is open.
                now.has_result |= context.source == Source::Delegation && now.moment.calls > 0;
            }
            Kind::System(_) | Kind::Tools(_) => {}
        }
        now.moment.calls += u64::from(matches!(event.kind, Kind::Call(_)));
        now.moment.partial = now.blindness().is_some();
        Some(now.moment)
    }

    /// Notes that the latest call starts a sub-agent with `prompt`, and returns the spawn's ordinal.
    pub fn spawn(&mut self, prompt: &str) -> u64 {
        let Moment { time, horizon, .. } = self.now.moment;
        self.spawns.insert(self.now.spawns, (time, horizon));
        self.prompts.insert_new(xxh3_64(prompt.trim().as_bytes()), horizon);
        self.now.spawns += 1;
        self.keep_view();
        self.now.spawns - 1
    }

    /// Has the ledger keep what is known at this step, for whoever asks later.
    pub fn keep_view(&mut self) {
        self.now.moment.last_spawn = self.now.moment.horizon;
    }

    /// Notes that the sub-agent of a spawn did nothing after `step`.
    pub fn end(&mut self, spawn: u64, step: u64) {
        self.ends.insert(spawn, step);
    }

    /// Notes that a spawn never ran.
    pub fn cancel(&mut self, spawn: u64) {
        self.end(spawn, 0);
    }

    /// The spawns before `horizon`, the latest first.
    pub fn spawns(&self, horizon: u64) -> impl Iterator<Item = Span> {
        let span = |spawn| {
            Some(Span { from: self.spawns.get(&spawn)?.1, to: *self.ends.get(&spawn).unwrap_or(&u64::MAX) })
        };
        let end =
            first_where(self.now.spawns, |spawn| self.spawns.get(&spawn).is_none_or(|it| it.1 >= horizon));
        (0..end).rev().filter_map(span)
    }

    /// Notes that a sub-agent's log holds no more for now.
    pub fn reach_end(&mut self) {
        self.now.unread = None;
    }

    /// Whether all that this sub-agent did before its ancestor's step at `moment` is known, given the
    /// `log` of that step and the `span` of its work. What shares a log with the step was read before it.
    pub fn is_known_at(&self, moment: &Moment, log: &str, span: Span) -> bool {
        let is_placed = match self.now.started.zip(moment.time) {
            Some((started, time)) => started <= time,
            None => span.to < moment.step,
        };
        is_placed && !self.now.has_gap && self.now.unread.as_deref().is_none_or(|unread| unread == log)
    }

    /// Why the session is partial, if it is.
    pub fn blindness(&self) -> Option<Blindness> {
        self.now.blindness()
    }

    /// Whether `blindness` is yet to be reported. It then counts as reported.
    pub fn report(&mut self, blindness: Blindness) -> bool {
        let is_new = !self.now.reported.contains(&blindness);
        if is_new {
            self.now.reported.push(blindness);
        }
        is_new
    }

    /// The horizon of the spawn that led to `first`: the later of the one with its prompt and the
    /// last one before its time. Neither depends on how far past it this session has been read.
    fn spawn_of(&self, first: &Event) -> Option<u64> {
        let by_prompt = self.prompts.get(&xxh3_64(first.kind.text().trim().as_bytes())).copied();
        let low = first_where(self.now.spawns, |spawn| {
            self.spawns.get(&spawn).is_none_or(|(time, _)| first.time.is_some() && *time > first.time)
        });
        let by_time = low.checked_sub(1).and_then(|last| self.spawns.get(&last)).map(|&(_, horizon)| horizon);
        if first.time.is_none() { by_prompt.or(by_time) } else { by_prompt.max(by_time) }
    }
}

impl Now {
    fn join_reply(&mut self, event: &Event) {
        if event.reply.is_none() || event.reply != self.reply {
            self.reply.clone_from(&event.reply);
            self.moment.last_reply = self.moment.step;
            self.calls_before_reply = self.moment.calls;
        }
        self.moment.horizon = self.moment.last_reply;
    }

    fn blindness(&self) -> Option<Blindness> {
        if self.has_gap {
            Some(Blindness::Start)
        } else if !self.has_request {
            Some(Blindness::Requests)
        } else {
            (self.calls_before_reply > 0 && !self.has_result).then_some(Blindness::Results)
        }
    }
}

fn digest(kind: &Kind, so_far: u64) -> u64 {
    let seed = xxh3_64_with_seed(kind.name().as_bytes(), so_far);
    match kind {
        Kind::Call(call) => {
            xxh3_64_with_seed(format!("{} {}", call.tool, stable::json(&call.args)).as_bytes(), seed)
        }
        _ => xxh3_64_with_seed(kind.text().as_bytes(), seed),
    }
}
