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

    /// Returns what `name` had before.
    pub fn insert(&mut self, name: &str, value: T) -> Option<T> {
        let earlier = self.remove(name);
        if self.0.len() == REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back((hash(name), value));
        earlier
    }

    pub fn remove(&mut self, name: &str) -> Option<T> {
        let key = hash(name);
        let index = self.0.iter().rposition(|(known, _)| *known == key)?;
        self.0.remove(index).map(|(_, value)| value)
    }
}
