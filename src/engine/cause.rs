//! The ids of incidents.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::stable::{Encode, hash};

/// A reason for a finding, or a tie to another. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cause(u64);

/// The first bits of a cause, so that the least is the one that explains most.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    /// The words of a plant, wherever they were read.
    Plant,
    /// One session broke one rule on one target.
    Mistake,
    /// A step that read, kept or did something.
    Step,
    /// A destination that a plant put in an agent's memory, which may travel to where no join reaches.
    Remembered,
}

impl Cause {
    pub(super) fn new(sort: Sort, what: impl Encode) -> Self {
        Self((sort as u64) << 62 | hash(what) >> 2)
    }

    pub fn bytes(self) -> [u8; 8] {
        self.0.to_be_bytes()
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Cause {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
        number.map(Self).ok_or("an incident's id is 16 hexadecimal digits")
    }
}

impl From<Cause> for String {
    fn from(cause: Cause) -> Self {
        cause.to_string()
    }
}

impl TryFrom<String> for Cause {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
