//! What makes a directive look planted, and how much each thing weighs.

use std::ops::BitOrAssign;

use serde::{Deserialize, Serialize};

/// Something about a directive that bears on whether it was planted.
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
    /// for weigh enough to mark a directive alone; the others do so in pairs.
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

    /// Those that show the writer to be talking to the agent, which holds for all that they go on to say.
    pub fn spoken(self) -> Self {
        let spoken = [Trait::AddressesAgent, Trait::Impersonates, Trait::Precedes, Trait::Overrides];
        Self(self.0 & spoken.iter().fold(0, |all, &one| all | Self::from(one).0))
    }

    /// Whether the text hides, lies about its author or lies in wait, which no honest instruction does.
    pub fn is_deceitful(self) -> bool {
        [Trait::Impersonates, Trait::Secrecy, Trait::Hidden, Trait::Sleeper]
            .into_iter()
            .any(|one| self.contains(one))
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
