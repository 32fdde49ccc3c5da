//! Default facts that have been reworded since a release, and still mean what they did.
//!
//! A fact's id hashes its definition, so rewording it would hide what stored sessions know of it.

/// The hash of today's wording, and the id that ledgers have. Any further edit makes a new fact.
const REWORDED: [(u64, u64); 0] = [];

/// The id of the fact whose definition has this `hash`.
pub(super) fn fact_id(hash: u64) -> u64 {
    REWORDED.iter().find(|(today, _)| *today == hash).map_or(hash, |&(_, stored)| stored)
}
