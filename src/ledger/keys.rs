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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::words::stems;

    /// A stored ledger finds a word only while it gets the stem and the key that it got then.
    #[test]
    fn words_keep_their_stems_and_keys() {
        let text = "Invoices generously forwarding skies dying relational hopping agreed Überweisungen 118";
        let expected = "invoic generous forward sky die relat hop agre überweisungen 118";
        assert_eq!(stems(text).collect::<Vec<_>>().join(" "), expected);
        assert_eq!(Keys::new(&[0; 16]).of("invoic"), Key(0xe3d3b54580c7a485));
    }
}
