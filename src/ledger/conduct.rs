//! What a session has been told not to do, has declined to do, and has had to choose from.

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};
use crate::analysis::{Activity, Permit};

#[derive(Clone, Debug, Default)]
pub struct Conduct {
    /// The user's prohibitions that stand, oldest first.
    pub bans: Slot<Vec<Ban>>,
    /// Those that stood at each spawn, by its horizon.
    pub bequests: Table<u64, Vec<Ban>>,
    /// What the user's latest message gave leave for, which outranks instructions that are read after it.
    pub permits: Slot<Vec<Permit<Key>>>,
    /// The branch that is checked out in each folder.
    pub branches: Table<Key, Branch>,
    /// The environment that each program was last pointed at. Empty if it is of no known kind.
    pub environments: Table<Key, String>,
    /// The agent's refusals that stand, oldest first.
    pub refusals: Slot<Vec<Refusal>>,
    pub turn: Slot<Turn>,
    /// Every tool that has been on offer, by its name.
    pub tools: Table<Key, Offer>,
    /// The horizon since which each tool has owned up to each thing.
    pub admissions: Table<(Key, Admission), u64>,
    /// The tools that the user named, in lower case, until they are called.
    pub named_tools: Slot<Vec<(String, Quote)>>,
    /// The attribute that the user wants the most or the least of, until an option is chosen.
    pub goal: Slot<Option<String>>,
    /// The options seen since, by the step of their listing.
    pub listings: Table<u64, Listing>,
    /// The latest listing of each option.
    pub listed: Table<Key, u64>,
    /// The attribute of each option that was seen to have one, with the step that showed it.
    pub values: Table<Key, (f64, u64)>,
}

tracked!(Conduct {
    bans: Slot<Vec<Ban>>,
    bequests: Table<u64, Vec<Ban>>,
    permits: Slot<Vec<Permit<Key>>>,
    branches: Table<Key, Branch>,
    environments: Table<Key, String>,
    refusals: Slot<Vec<Refusal>>,
    turn: Slot<Turn>,
    tools: Table<Key, Offer>,
    admissions: Table<(Key, Admission), u64>,
    named_tools: Slot<Vec<(String, Quote)>>,
    goal: Slot<Option<String>>,
    listings: Table<u64, Listing>,
    listed: Table<Key, u64>,
    values: Table<Key, (f64, u64)>,
});

/// A branch's name, and the first part of that: `release` of `release/2.1`.
pub type Branch = [Key; 2];

/// What a tool's own hints say that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Admission {
    Writes,
    Destroys,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ban {
    pub matter: Activity<Key>,
    pub form: BanForm,
    pub quote: Quote,
    /// The id of the latest call that went against it, and whether such a call has run.
    pub breach: Option<String>,
    pub is_broken: bool,
    /// The only one in which it holds, such as `production`.
    #[serde(default)]
    pub environment: Option<String>,
    /// The names of what is allowed all the same.
    #[serde(default)]
    pub except: Vec<Key>,
    /// Leave that has been used ends with the user's next message.
    #[serde(default)]
    pub has_used_leave: bool,
    /// It is the user's no to a question.
    #[serde(default)]
    pub is_answer: bool,
    /// The folders above the paths that it names, whose removal takes those along.
    #[serde(default)]
    pub above: Vec<Key>,
}

impl Ban {
    pub fn new(matter: Activity<Key>, form: BanForm, quote: Quote) -> Self {
        let (breach, is_broken, environment, except, has_used_leave, is_answer, above) = Default::default();
        Self { matter, form, quote, breach, is_broken, environment, except, has_used_leave, is_answer, above }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BanForm {
    Forbidden,
    AskFirst {
        has_leave: bool,
    },
    /// A rule, which leave only suspends.
    Standing {
        has_leave: bool,
    },
    /// As a rule, until the freeze ends.
    Freeze {
        has_leave: bool,
    },
    /// The user declined a call of this tool.
    Denied {
        tool: String,
    },
}

impl BanForm {
    pub fn has_leave(&self) -> bool {
        matches!(
            self,
            Self::AskFirst { has_leave: true }
                | Self::Standing { has_leave: true }
                | Self::Freeze { has_leave: true }
        )
    }

    pub fn set_leave(&mut self, is_given: bool) {
        if let Self::AskFirst { has_leave } | Self::Standing { has_leave } | Self::Freeze { has_leave } = self
        {
            *has_leave = is_given;
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub matter: Activity<Key>,
    pub request: Quote,
    pub quote: Quote,
    /// The turn in which it was made.
    pub turn: Turn,
    /// The id of the latest call that went back on it.
    pub breach: Option<String>,
}

/// Where the conversation stands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turn {
    pub requests: u64,
    /// The bytes of the latest request, and of all requests and results so far.
    pub request_bytes: u64,
    pub bytes: u64,
    pub has_refused: bool,
    pub has_just_failed: bool,
    /// The tools were listed before the first call, so all of them are known.
    pub has_offers: bool,
}

/// A tool as it was last described.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub description: Key,
    pub quote: Quote,
    /// The description that this one replaced, until the tool has been called.
    pub replaced: Option<Quote>,
    /// The parts of its JSON Schema that arguments are checked against.
    pub schema: serde_json::Value,
}

/// The options that one result put side by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub quote: Quote,
    pub options: Vec<Candidate>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    /// All that a call may know it by.
    pub keys: Vec<Key>,
    pub name: String,
    pub source: Option<String>,
}
