//! Remembers what was worked out for a word, a name or a prompt, since logs use the same few over and over.

use std::cell::RefCell;
use std::collections::VecDeque;

use foldhash::HashMap;

/// With [`LONGEST_KEY`], this bounds the memory that a log of endless new words can take.
const MOST_KEYS: usize = 14_000;
const LONGEST_KEY: usize = 100;

/// The answers of one pure function, for one thread.
pub struct Memo<V>(RefCell<HashMap<Box<str>, V>>);

impl<V: Clone> Memo<V> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn get(&self, key: &str, work_out: impl FnOnce() -> V) -> V {
        if let Some(known) = self.0.borrow().get(key) {
            return known.clone();
        }
        let value = work_out();
        let mut known = self.0.borrow_mut();
        if known.len() == MOST_KEYS {
            known.clear();
        }
        if key.len() <= LONGEST_KEY {
            known.insert(key.into(), value.clone());
        }
        value
    }
}

/// The answers of one pure function for the last few texts, such as a system prompt that every session has.
pub struct Latest<V>(RefCell<VecDeque<(Box<str>, V)>>);

impl<V: Clone> Latest<V> {
    const MOST: usize = 48;
    const LONGEST: usize = 64 << 10;

    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn get(&self, text: &str, work_out: impl FnOnce() -> V) -> V {
        if text.len() > Self::LONGEST {
            return work_out();
        }
        let at = self.0.borrow().iter().position(|(known, _)| **known == *text);
        let known = at.and_then(|at| self.0.borrow_mut().remove(at));
        let (text, value) = known.unwrap_or_else(|| (text.into(), work_out()));
        let mut latest = self.0.borrow_mut();
        latest.truncate(Self::MOST - 1);
        latest.push_front((text, value.clone()));
        value
    }
}
