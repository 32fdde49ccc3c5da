//! For tests: which fields a stored value has.

use std::collections::BTreeSet;

use rmpv::Value as Packed;
use serde::Serialize;

/// The path of every field in a MessagePack `value` that holds anything.
pub(super) fn fields(value: &Packed, path: &str) -> BTreeSet<String> {
    let inner =
        |(name, value): &(Packed, Packed)| fields(value, &format!("{path}.{}", name.as_str().unwrap_or("*")));
    match value {
        Packed::Array(items) => items.iter().flat_map(|item| fields(item, path)).collect(),
        Packed::Map(named) => named.iter().flat_map(inner).collect(),
        _ => BTreeSet::from([path.to_owned()]),
    }
}

pub(super) fn unpack(mut bytes: &[u8]) -> Packed {
    rmpv::decode::read_value(&mut bytes).unwrap()
}

/// A renamed field that is optional or has a default would otherwise be dropped without an error.
pub(super) fn assert_no_field_is_lost<T: Serialize>(stored: &[u8], read: &T) {
    let fields = |bytes: &[u8]| fields(&unpack(bytes), "");
    let lost = &fields(stored) - &fields(&rmp_serde::to_vec_named(read).unwrap());
    assert!(lost.is_empty(), "{} no longer reads {lost:?}", std::any::type_name::<T>());
}
