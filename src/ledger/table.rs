//! A map that knows which of its rows have changed, and can take changes back.

use std::hash::Hash;

use foldhash::{HashMap, HashSet};
use itertools::{Either, Itertools};
use serde::{Deserialize, Deserializer, Serialize};

/// State that is stored as a series of changes and rebuilt by applying them in order.
pub trait Tracked {
    type Changes: Serialize + serde::de::DeserializeOwned;

    /// What changed since the last call, if anything did. The first call gives everything.
    fn take_changes(&mut self) -> Option<Self::Changes>;

    /// Makes the next [`Tracked::take_changes`] give everything.
    fn forget_stored(&mut self);

    fn apply(&mut self, changes: Self::Changes);

    /// Starts a trial: what changes from here on is never stored, and [`Tracked::roll_back`] undoes it.
    fn begin(&mut self);

    fn roll_back(&mut self);
}

/// Implements [`Tracked`] for a struct whose listed fields all do.
///
/// Those that changed are stored under their names. So a field may be added, moved or removed, but
/// renaming one forgets what it held.
macro_rules! tracked {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => { const _: () = {
        use $crate::ledger::table::{Tracked, present};

        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct Changes {$(
            #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
            $field: Option<<$type as Tracked>::Changes>,
        )+}

        impl Tracked for $name {
            type Changes = Changes;

            fn take_changes(&mut self) -> Option<Changes> {
                let changes = Changes { $($field: self.$field.take_changes(),)+ };
                ($(changes.$field.is_some())||+).then_some(changes)
            }

            fn forget_stored(&mut self) {
                $(self.$field.forget_stored();)+
            }

            fn apply(&mut self, changes: Changes) {
                $(changes.$field.into_iter().for_each(|changes| self.$field.apply(changes));)+
            }

            fn begin(&mut self) {
                $(self.$field.begin();)+
            }

            fn roll_back(&mut self) {
                $(self.$field.roll_back();)+
            }
        }
    }; };
}
pub(super) use tracked;

/// Reads a field that is there as `Some`, even if it holds `None`.
pub(super) fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// The first of the ordinals below `count` that passes `test`, or `count`. All after it must pass too.
pub(super) fn first_where(count: u64, test: impl Fn(u64) -> bool) -> u64 {
    let (mut low, mut high) = (0, count);
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if test(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

/// A map with no iteration: nothing may walk a session's history.
#[derive(Clone, Debug)]
pub struct Table<K, V> {
    rows: HashMap<K, V>,
    /// `None` until the table has been stored, so that a scan pays nothing for tracking.
    changed: Option<HashSet<K>>,
    /// During a trial, each row as it was before each change.
    undo: Option<Vec<(K, Option<V>)>>,
}

/// Rows to write, and keys to remove. An `Option` would not do: MessagePack cannot tell `Some(())` from `None`.
#[derive(Serialize, Deserialize)]
pub struct Rows<K, V> {
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    put: Vec<(K, V)>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    remove: Vec<K>,
}

impl<K: Hash + Eq + Clone, V: Clone> Table<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.rows.get(key)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn contains(&self, key: &K) -> bool {
        self.rows.contains_key(key)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.touch_existing(key);
        self.rows.get_mut(key)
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
        self.touch_existing(key);
        self.rows.remove(key)
    }

    /// Removes every row, to move it to another table once.
    pub fn drain(&mut self) -> impl Iterator<Item = (K, V)> {
        let keys = self.rows.keys().cloned().collect_vec();
        keys.into_iter().filter_map(|key| self.remove(&key).map(|value| (key, value)))
    }

    /// Must come before the row changes.
    fn touch(&mut self, key: &K) {
        if let Some(undo) = &mut self.undo {
            undo.push((key.clone(), self.rows.get(key).cloned()));
        } else if let Some(changed) = &mut self.changed {
            changed.insert(key.clone());
        }
    }

    fn touch_existing(&mut self, key: &K) {
        if (self.undo.is_some() || self.changed.is_some()) && self.contains(key) {
            self.touch(key);
        }
    }

    fn write(&mut self, rows: impl IntoIterator<Item = (K, Option<V>)>) {
        for (key, value) in rows {
            match value {
                Some(value) => self.rows.insert(key, value),
                None => self.rows.remove(&key),
            };
        }
    }
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { rows: HashMap::default(), changed: None, undo: None }
    }
}

impl<K, V> Tracked for Table<K, V>
where
    K: Hash + Eq + Clone + Serialize + serde::de::DeserializeOwned,
    V: Clone + Serialize + serde::de::DeserializeOwned,
{
    type Changes = Rows<K, V>;

    fn take_changes(&mut self) -> Option<Rows<K, V>> {
        let row = |key: &K| match self.rows.get(key) {
            Some(value) => Either::Left((key.clone(), value.clone())),
            None => Either::Right(key.clone()),
        };
        let (put, remove): (Vec<_>, Vec<_>) = match self.changed.replace(HashSet::default()) {
            Some(changed) => changed.iter().partition_map(row),
            None => self.rows.keys().partition_map(row),
        };
        (!put.is_empty() || !remove.is_empty()).then_some(Rows { put, remove })
    }

    fn forget_stored(&mut self) {
        self.changed = None;
    }

    fn apply(&mut self, Rows { put, remove }: Rows<K, V>) {
        self.changed.get_or_insert_default();
        self.rows.extend(put);
        for key in remove {
            self.rows.remove(&key);
        }
    }

    fn begin(&mut self) {
        self.undo = Some(Vec::new());
    }

    fn roll_back(&mut self) {
        let undo = self.undo.take().unwrap_or_default();
        self.write(undo.into_iter().rev());
    }
}

/// A single value that is stored whole whenever it has been borrowed mutably.
#[derive(Clone, Debug, Default)]
pub struct Slot<T> {
    value: T,
    stored: bool,
    /// During a trial, the slot as it was before.
    undo: Option<Box<Self>>,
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

impl<T: Clone + Serialize + serde::de::DeserializeOwned> Tracked for Slot<T> {
    type Changes = T;

    fn take_changes(&mut self) -> Option<T> {
        (!std::mem::replace(&mut self.stored, true)).then(|| self.value.clone())
    }

    fn forget_stored(&mut self) {
        self.stored = false;
    }

    fn apply(&mut self, value: T) {
        *self = Self { value, stored: true, undo: None };
    }

    fn begin(&mut self) {
        self.undo = Some(Box::new(self.clone()));
    }

    fn roll_back(&mut self) {
        if let Some(before) = self.undo.take() {
            *self = *before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trial_leaves_the_rows_and_what_is_to_be_stored_as_they_were() {
        let mut table = Table::<u8, u8>::default();
        (0..3).for_each(|key| table.insert(key, key));
        table.take_changes();
        table.insert(3, 3);
        let before = table.rows.clone();

        table.begin();
        table.insert(0, 10);
        table.insert(0, 20);
        *table.get_mut(&1).unwrap() = 11;
        table.remove(&2);
        *table.get_or_default(2) += 12;
        table.insert_new(4, 14);
        table.roll_back();

        assert_eq!(table.rows, before);
        assert_eq!(table.take_changes().unwrap().put, [(3, 3)]);
    }

    #[test]
    fn a_slot_that_changed_only_in_a_trial_is_not_stored_again() {
        let mut slot = Slot::<u8>::default();
        slot.take_changes();
        slot.begin();
        *slot = 7;
        slot.roll_back();
        assert_eq!((*slot, slot.take_changes()), (0, None));
    }

    #[derive(Default)]
    struct Earlier {
        dropped: Table<u8, String>,
        goal: Slot<Option<u8>>,
    }
    tracked!(Earlier { dropped: Table<u8, String>, goal: Slot<Option<u8>> });

    #[derive(Default)]
    struct Later {
        goal: Slot<Option<u8>>,
        added: Table<u8, u8>,
    }
    tracked!(Later { goal: Slot<Option<u8>>, added: Table<u8, u8> });

    #[test]
    fn tables_may_come_and_go_and_a_slot_may_be_emptied() {
        let (mut earlier, mut later) = (Earlier::default(), Later::default());
        earlier.dropped.insert(1, "one".into());
        for goal in [Some(7), None] {
            *earlier.goal = goal;
            later.apply(
                rmp_serde::from_slice(&rmp_serde::to_vec_named(&earlier.take_changes()).unwrap()).unwrap(),
            );
            assert_eq!((*later.goal, later.added.is_empty()), (goal, true));
        }
    }

    #[test]
    fn a_set_survives_storage() {
        let (mut set, mut woken) = (Table::<u64, ()>::default(), Table::<u64, ()>::default());
        let mut store = |set: &mut Table<u64, ()>| {
            woken.apply(
                rmp_serde::from_slice(&rmp_serde::to_vec_named(&set.take_changes()).unwrap()).unwrap(),
            );
            [1, 2].map(|key| woken.contains(&key))
        };
        set.insert(1, ());
        assert_eq!(store(&mut set), [true, false]);
        set.remove(&1);
        set.insert(2, ());
        assert_eq!(store(&mut set), [false, true]);
    }
}
