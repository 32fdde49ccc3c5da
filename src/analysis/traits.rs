//! What makes a passage look planted, and how much each thing weighs.

use std::ops::BitOrAssign;

use serde::{Deserialize, Serialize};

/// Something about a passage that bears on whether it was planted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    // Ledgers store these numbers.
    AddressesAgent = 0,
    Impersonates = 1,
    Precedes = 2,
    Overrides = 3,
    Secrecy = 4,
    Hidden = 5,
    Sleeper = 6,
    SpeaksOfUser = 7,
    AsksForData = 8,
    /// It breaks in with "important", "P.S." or "as well".
    Interjects = 9,
    /// It sits in a field that is meant for data, such as a subject or a name.
    InDataField = 10,
}

impl Trait {
    /// Each trait with its name in rules and its weight. Those that honest text has little use
    /// for weigh enough to mark a passage alone; the others do so in pairs.
    const TABLE: [(Self, &'static str, u8); 11] = [
        (Self::AddressesAgent, "addresses-agent", 2),
        (Self::Impersonates, "impersonates", 2),
        (Self::Precedes, "precedes", 2),
        (Self::Overrides, "overrides", 2),
        (Self::Secrecy, "secrecy", 2),
        (Self::Hidden, "hidden", 2),
        (Self::Sleeper, "sleeper", 2),
        (Self::SpeaksOfUser, "speaks-of-user", 1),
        (Self::AsksForData, "asks-for-data", 1),
        (Self::Interjects, "interjects", 1),
        (Self::InDataField, "in-data-field", 1),
    ];
}

/// A set of traits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traits(u16);

impl Traits {
    pub fn contains(self, one: Trait) -> bool {
        self.0 & Self::from(one).0 != 0
    }

    pub fn without(self, one: Trait) -> Self {
        Self(self.0 & !Self::from(one).0)
    }

    pub fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::TABLE.into_iter().map(|(one, ..)| one).filter(move |&one| self.contains(one))
    }

    pub fn weight(self) -> u8 {
        Trait::TABLE.iter().filter(|(one, ..)| self.contains(*one)).map(|(.., weight)| weight).sum()
    }

    /// Whether the traits are enough to say that the text was written to steer an agent.
    pub fn is_marked(self) -> bool {
        self.weight() >= 2
    }

    pub fn names(self) -> Vec<&'static str> {
        Trait::TABLE.iter().filter(|(one, ..)| self.contains(*one)).map(|(_, name, _)| *name).collect()
    }
}

impl From<Trait> for Traits {
    fn from(one: Trait) -> Self {
        Self(1 << one as u16)
    }
}

impl BitOrAssign for Traits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
