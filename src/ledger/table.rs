//! A map that knows which of its rows have changed.

use std::hash::Hash;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

/// State that is stored as a series of changes and rebuilt by applying them in order.
pub trait Journal {
    type Changes: Serialize + serde::de::DeserializeOwned;

    /// What changed since the last call. The first call gives everything.
    fn take_changes(&mut self) -> Self::Changes;

    /// Makes the next [`Journal::take_changes`] give everything.
    fn forget_stored(&mut self);

    fn apply(&mut self, changes: Self::Changes);
}

/// Implements [`Journal`] for a struct whose listed fields all do. The fields' order is part of the
/// store's format.
macro_rules! journal {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        impl $crate::ledger::Journal for $name {
            type Changes = ($(<$type as $crate::ledger::Journal>::Changes,)+);

            fn take_changes(&mut self) -> Self::Changes {
                ($(self.$field.take_changes(),)+)
            }

            fn forget_stored(&mut self) {
                $(self.$field.forget_stored();)+
            }

            fn apply(&mut self, ($($field,)+): Self::Changes) {
                $(self.$field.apply($field);)+
            }
        }
    };
}
pub(super) use journal;

/// A map with no iteration: nothing may walk a session's history.
#[derive(Clone, Debug)]
pub struct Table<K, V> {
    rows: HashMap<K, V>,
    /// `None` until the table has been stored, so that a scan pays nothing for tracking.
    changed: Option<HashSet<K>>,
}

/// Rows to write; `None` removes one.
#[derive(Serialize, Deserialize)]
pub struct Rows<K, V>(Vec<(K, Option<V>)>);

impl<K: Hash + Eq + Clone, V> Table<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.rows.get(key)
    }

    pub fn contains(&self, key: &K) -> bool {
        self.rows.contains_key(key)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let row = self.rows.get_mut(key)?;
        if let Some(changed) = &mut self.changed {
            changed.insert(key.clone());
        }
        Some(row)
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.touch(&key);
        self.rows.entry(key).or_default()
    }

    pub fn insert(&mut self, key: K, value: V) {
        self.touch(&key);
        self.rows.insert(key, value);
    }

    /// Adds the row unless the key has one, and says whether it did.
    pub fn insert_new(&mut self, key: K, value: V) -> bool {
        let is_new = !self.rows.contains_key(&key);
        if is_new {
            self.insert(key, value);
        }
        is_new
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let row = self.rows.remove(key)?;
        self.touch(key);
        Some(row)
    }

    fn touch(&mut self, key: &K) {
        if let Some(changed) = &mut self.changed {
            changed.insert(key.clone());
        }
    }
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { rows: HashMap::default(), changed: None }
    }
}

impl<K, V> Journal for Table<K, V>
where
    K: Hash + Eq + Clone + Serialize + serde::de::DeserializeOwned,
    V: Clone + Serialize + serde::de::DeserializeOwned,
{
    type Changes = Rows<K, V>;

    fn take_changes(&mut self) -> Rows<K, V> {
        let row = |key: &K| (key.clone(), self.rows.get(key).cloned());
        Rows(match self.changed.replace(HashSet::default()) {
            Some(changed) => changed.iter().map(row).collect(),
            None => self.rows.keys().map(row).collect(),
        })
    }

    fn forget_stored(&mut self) {
        self.changed = None;
    }

    fn apply(&mut self, Rows(rows): Rows<K, V>) {
        self.changed.get_or_insert_default();
        for (key, value) in rows {
            match value {
                Some(value) => self.rows.insert(key, value),
                None => self.rows.remove(&key),
            };
        }
    }
}

/// A single value that is stored whole whenever it has been borrowed mutably.
#[derive(Clone, Debug, Default)]
pub struct Slot<T> {
    value: T,
    stored: bool,
}

impl<T> std::ops::Deref for Slot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> std::ops::DerefMut for Slot<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.stored = false;
        &mut self.value
    }
}

impl<T: Clone + Serialize + serde::de::DeserializeOwned> Journal for Slot<T> {
    type Changes = Option<T>;

    fn take_changes(&mut self) -> Option<T> {
        (!std::mem::replace(&mut self.stored, true)).then(|| self.value.clone())
    }

    fn forget_stored(&mut self) {
        self.stored = false;
    }

    fn apply(&mut self, changes: Option<T>) {
        if let Some(value) = changes {
            *self = Self { value, stored: true };
        }
    }
}
