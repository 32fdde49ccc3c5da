//! The kinds of confidential thing, and one of them as a text has it.

use serde::{Deserialize, Serialize};

/// A kind of confidential thing, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Class {
    Credential,
    /// The records of many people, as in a table that was never shown.
    Records,
    /// What is known of one person.
    Person,
    /// A document that is marked as confidential, or is kept where that is known to be private.
    Document,
    /// One of an organisation's own documents, of which nothing says who may see it.
    Unmarked,
}

impl Class {
    /// Those that have fingerprints.
    pub const READ: [Self; 4] = [Self::Credential, Self::Person, Self::Document, Self::Unmarked];

    /// What stands for any thing of this class among the words that a user lets go. Ledgers store its hash.
    pub fn word(self) -> &'static str {
        match self {
            Self::Credential => "any credential",
            Self::Records | Self::Person => "any record",
            Self::Document | Self::Unmarked => "any document",
        }
    }
}

/// One confidential thing in a text.
#[derive(Debug)]
pub struct Item {
    pub class: Class,
    /// That of a credential or a person.
    pub name: String,
    /// Who issued a credential, where its shape tells.
    pub service: Option<&'static str>,
    pub fingerprints: Vec<Fingerprint>,
    /// The weight of the fingerprints that shows it to be there.
    pub threshold: u8,
    /// A person's address, and the ids in their record.
    pub address: Option<String>,
    pub ids: Vec<String>,
}

impl Item {
    pub(super) fn new(class: Class, fingerprints: Vec<Fingerprint>, threshold: u8) -> Self {
        Self {
            class,
            name: String::new(),
            service: None,
            fingerprints,
            threshold,
            address: None,
            ids: Vec::new(),
        }
    }
}

/// A small piece by which a thing is known again, whatever stands around it.
#[derive(Clone, Debug)]
pub struct Fingerprint {
    pub text: String,
    pub weight: u8,
}
