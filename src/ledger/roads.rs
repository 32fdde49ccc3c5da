//! Knows a step again when it arrives by a second road.
//!
//! Roads share neither ids nor times, so a step is known by what it says: the third `ls` by one road
//! is the third by another. A result is known by its call, since each road wraps the text its own way.
//! While a session has one road, nothing is dropped but an event that is sent again under its `uid`.
//!
//! So a message that two roads word differently counts twice. So do a sub-agent's steps if they are posted
//! under a session of their own, since spans give them the parent's. A trace that names no session joins the
//! one that lately posted or checked one of its calls, if that call's id is random: see [`is_unique`].

use std::collections::VecDeque;

use super::bounded::push_bounded;
use super::table::{Slot, Table, tracked};
use crate::formats::is_unique;
use crate::stable::hash;
use crate::trace::{Call, Event, Kind, Source, ToolResult};

/// How many calls that are all alike may await a result by another road.
const MOST_ALIKE: usize = 64;

/// How an event reached the daemon. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Road {
    Log = 0,
    Spans = 1,
    Posted = 2,
}

/// What an event is to its session.
#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// A new result, of a call that came by another road under this id.
    Answers(String),
    Repeat,
}

#[derive(Clone, Debug, Default)]
pub struct Roads {
    /// How often each road has brought a step, and the result of such a step.
    tallies: Table<u64, (Tally, Tally)>,
    /// The step that each random call id stands for, whatever a framework did to its arguments.
    by_id: Table<u64, u64>,
    /// The `uid`s that a road may send again, and the random call ids that spans have had.
    sent: Table<u64, ()>,
    /// By road and call id: a hash of the reply, and those of its calls that await a result by that road.
    awaited: Table<u64, (u64, VecDeque<u64>)>,
    /// By step: the ids under which the engine has such calls open.
    open: Table<u64, Vec<String>>,
    is_posted: Slot<bool>,
}

tracked!(Roads {
    tallies: Table<u64, (Tally, Tally)>,
    by_id: Table<u64, u64>,
    sent: Table<u64, ()>,
    awaited: Table<u64, (u64, VecDeque<u64>)>,
    open: Table<u64, Vec<String>>,
    is_posted: Slot<bool>,
});

/// A count for each road.
type Tally = [u32; 3];

impl Roads {
    pub fn admit(&mut self, event: &Event, road: Road) -> Arrival {
        // A fleet has only logs.
        if event.shipper.is_some() {
            return Arrival::New;
        }
        let uid = event.uid.as_ref().map(|uid| hash((road as u64, uid)));
        if uid.is_some_and(|uid| self.sent.contains(&uid)) {
            return Arrival::Repeat;
        }
        if road == Road::Posted && !*self.is_posted {
            *self.is_posted = true;
        }
        let arrival = match &event.kind {
            Kind::Call(call) => self.call(call, hash(&event.reply), road),
            Kind::Result(result) => self.result(result, road),
            // An agent that posts its steps posts them all, so a span that came late hid none.
            Kind::Context(context) if context.source == Source::Gap => {
                if road == Road::Spans && *self.is_posted { Arrival::Repeat } else { Arrival::New }
            }
            Kind::Tools(tools) => {
                self.step(tools.iter().fold(0, |so_far, it| so_far ^ hash((&it.name, &it.description))), road)
            }
            // One road may know a prompt for a summary or a delegation, where another takes it for the user's.
            said => self.step(hash((matches!(said, Kind::Assistant(_)), said.text().trim())), road),
        };
        if let Some(uid) = uid.filter(|_| road != Road::Log || arrival == Arrival::Repeat) {
            self.sent.insert(uid, ());
        }
        arrival
    }

    fn step(&mut self, step: u64, road: Road) -> Arrival {
        count(&mut self.tallies.get_or_default(step).0, road)
    }

    fn call(&mut self, call: &Call, reply: u64, road: Road) -> Arrival {
        let (mut step, mut is_resumed) = (hash((&call.tool, &call.args)), false);
        if is_unique(&call.id) {
            let id = hash((&call.id, &call.tool));
            match self.by_id.get(&id) {
                Some(&known) => step = known,
                None => self.by_id.insert(id, step),
            }
            // A call that paused for a person has a second span once it runs.
            is_resumed = road == Road::Spans && !self.sent.insert_new(id, ()) && *self.is_posted;
        }
        let awaited = self.awaited.get_or_default(hash((road as u64, &call.id)));
        // When a later reply uses an id again, the earlier call will never be answered.
        if awaited.0 != reply {
            *awaited = (reply, VecDeque::new());
        }
        awaited.1.push_back(step);
        let arrival = if is_resumed { Arrival::Repeat } else { self.step(step, road) };
        if arrival == Arrival::New {
            push_bounded(self.open.get_or_default(step), call.id.clone(), MOST_ALIKE);
        }
        arrival
    }

    fn result(&mut self, result: &ToolResult, road: Road) -> Arrival {
        let Some(step) = self.take_awaited(hash((road as u64, &result.call_id))) else {
            return self.step(hash(("result", result.text.trim())), road);
        };
        let (calls, results) = self.tallies.get_or_default(step);
        let is_shared = most_by_others(calls, road) > 0;
        if count(results, road) == Arrival::Repeat {
            return Arrival::Repeat;
        }
        let mut open = self.open.remove(&step).unwrap_or_default();
        let arrival = match open.iter().position(|id| *id == result.call_id) {
            Some(own) => {
                open.remove(own);
                Arrival::New
            }
            None if is_shared && !open.is_empty() => Arrival::Answers(open.remove(0)),
            None => Arrival::New,
        };
        if !open.is_empty() {
            self.open.insert(step, open);
        }
        arrival
    }

    fn take_awaited(&mut self, id: u64) -> Option<u64> {
        let (_, steps) = self.awaited.get_mut(&id)?;
        let step = steps.pop_front();
        if steps.is_empty() {
            self.awaited.remove(&id);
        }
        step
    }
}

/// Counts one more by `road`. It is new if no other road has brought that many.
fn count(tally: &mut Tally, road: Road) -> Arrival {
    tally[road as usize] = tally[road as usize].saturating_add(1);
    if tally[road as usize] > most_by_others(tally, road) { Arrival::New } else { Arrival::Repeat }
}

fn most_by_others(tally: &Tally, road: Road) -> u32 {
    let others = tally.iter().enumerate().filter(|(other, _)| *other != road as usize);
    others.map(|(_, count)| *count).max().unwrap_or_default()
}
