//! Lists that cost the same at any step.

/// Adds `item`, and drops the oldest beyond `most`, so that a list in a ledger costs the same at any step.
pub fn push_bounded<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.drain(..(list.len() + 1).saturating_sub(most));
    list.push(item);
}
