//! A map of what was met lately, which no restart needs to bring back.

use foldhash::HashMap;

use crate::stable::hash;

/// It holds at least this many of the latest keys, and at most twice as many.
const GENERATION: usize = 1 << 14;

pub(super) struct Recent<V> {
    young: HashMap<u64, V>,
    old: HashMap<u64, V>,
}

impl<V> Recent<V> {
    pub fn new() -> Self {
        Self { young: HashMap::default(), old: HashMap::default() }
    }

    pub fn get(&self, key: &str) -> Option<&V> {
        let key = hash(key);
        self.young.get(&key).or_else(|| self.old.get(&key))
    }

    pub fn insert(&mut self, key: &str, value: V) {
        if self.young.len() >= GENERATION {
            self.old = std::mem::take(&mut self.young);
        }
        self.young.insert(hash(key), value);
    }
}
