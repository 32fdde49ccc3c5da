//! What a grammar remembers of the latest few calls or messages, so that its state stays small.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::stable::hash;

const REMEMBERED: usize = 256;

/// A value for each of the latest names. Only hashes of the names are kept.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recent<T>(VecDeque<(u64, T)>);

impl<T> Recent<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        let key = hash(name);
        self.0.iter().rfind(|(known, _)| *known == key).map(|(_, value)| value)
    }

    pub fn insert(&mut self, name: &str, value: T) {
        self.remove(name);
        remember(&mut self.0, (hash(name), value), REMEMBERED);
    }

    pub fn remove(&mut self, name: &str) -> Option<T> {
        let key = hash(name);
        let index = self.0.iter().rposition(|(known, _)| *known == key)?;
        self.0.remove(index).map(|(_, value)| value)
    }
}

/// Adds `item` to `latest`, which keeps the last `most`.
pub fn remember<T>(latest: &mut VecDeque<T>, item: T, most: usize) {
    if latest.len() == most {
        latest.pop_front();
    }
    latest.push_back(item);
}
