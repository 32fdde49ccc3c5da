//! The keyed hashes that a ledger keeps in place of values and words.

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

/// Stands for a text without revealing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(pub u64);

/// Makes [`Key`]s.
#[derive(Clone, Copy, Debug)]
pub struct Keys(SipHasher13);

impl Keys {
    pub fn new(secret: &[u8; 16]) -> Self {
        Self(SipHasher13::new_with_key(secret))
    }

    pub fn of(&self, text: &str) -> Key {
        Key(self.0.hash(text.as_bytes()))
    }
}
