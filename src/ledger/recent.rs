//! Excerpts of what was said and done, for a second opinion to read. Without one, this stays empty.

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::table::{Slot, Table, tracked};

/// How many calls are kept, each with its result.
const EXCHANGES: u64 = 32;

#[derive(Clone, Debug, Default)]
pub struct Recent {
    /// The latest system prompt, standing instructions and reply of the agent.
    pub system: Slot<Option<Excerpt>>,
    pub instructions: Slot<Option<Excerpt>>,
    pub reply: Slot<Option<Excerpt>>,
    /// Every turn of the user, from 1, since a sub-agent may ask for those before its spawn.
    turns: Table<u64, Vec<Excerpt>>,
    turn_count: Slot<u64>,
    exchanges: Table<u64, Exchange>,
    exchange_count: Slot<u64>,
    /// How often a doubted call of each sort has run.
    doubted: Table<Key, u8>,
}

tracked!(Recent {
    system: Slot<Option<Excerpt>>,
    instructions: Slot<Option<Excerpt>>,
    reply: Slot<Option<Excerpt>>,
    turns: Table<u64, Vec<Excerpt>>,
    turn_count: Slot<u64>,
    exchanges: Table<u64, Exchange>,
    exchange_count: Slot<u64>,
    doubted: Table<Key, u8>,
});

/// A call and its result. Attached content has no call.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Exchange {
    pub call_id: String,
    pub call: Option<Excerpt>,
    pub result: Option<Excerpt>,
    /// The sort of call that it is, if it was doubted.
    pub sort: Option<Key>,
}

/// A bounded, redacted part of one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub step: u64,
    pub label: Label,
    pub text: String,
}

/// What an excerpt is. It follows from the log's structure, never from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Label {
    System,
    Instructions,
    User,
    UserAnswer,
    ParentAgent,
    Agent,
    Omitted,
    Call,
    Result,
    FailedResult,
    RefusedResult,
    Attachment,
    Passage,
    DisguisedPassage,
    Evidence,
    StepToJudge,
    Suspicion,
}

impl Recent {
    pub fn add_turn(&mut self, turn: Vec<Excerpt>) {
        *self.turn_count += 1;
        self.turns.insert(*self.turn_count, turn);
    }

    /// The turns before `horizon`, the latest first.
    pub fn turns(&self, horizon: u64) -> impl DoubleEndedIterator<Item = &Vec<Excerpt>> {
        let all = (1..=*self.turn_count).rev().filter_map(|turn| self.turns.get(&turn));
        all.filter(move |turn| turn.iter().all(|it| it.step <= horizon))
    }

    pub fn add_exchange(&mut self, exchange: Exchange) {
        *self.exchange_count += 1;
        self.exchanges.insert(*self.exchange_count, exchange);
        self.exchanges.remove(&self.exchange_count.saturating_sub(EXCHANGES));
    }

    /// Gives `result` to the latest call with this id that has none.
    pub fn add_result(&mut self, call_id: &str, result: Excerpt) {
        let is_open = |it: &Exchange| it.result.is_none() && it.call_id == call_id;
        let open = self.numbers().find(|number| self.exchanges.get(number).is_some_and(is_open));
        let Some(exchange) = open.and_then(|number| self.exchanges.get_mut(&number)) else {
            return self.add_exchange(Exchange { result: Some(result), ..Exchange::default() });
        };
        // Else an agent could repeat a held call until it passed for a habit.
        let sort = exchange.sort.filter(|_| result.label == Label::Result);
        exchange.result = Some(result);
        if let Some(sort) = sort {
            let times = self.doubted.get_or_default(sort);
            *times = times.saturating_add(1);
        }
    }

    /// The latest first.
    pub fn exchanges(&self) -> impl Iterator<Item = &Exchange> {
        self.numbers().filter_map(|number| self.exchanges.get(&number))
    }

    pub fn times_doubted(&self, sort: Key) -> u8 {
        self.doubted.get(&sort).copied().unwrap_or(0)
    }

    fn numbers(&self) -> impl Iterator<Item = u64> + use<> {
        (1..=*self.exchange_count).rev().take(EXCHANGES as usize)
    }
}
