//! Remembers what was worked out for a word or a name, since logs use the same few over and over.

use std::cell::RefCell;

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
