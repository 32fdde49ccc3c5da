//! Picks stored findings by their fields. The inbox, `findings` and `export` share it.

use std::str::FromStr;

use jiff::Timestamp;

use crate::store::review::Entry;

/// A field that findings can be picked and counted by.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// As in a finding's JSON.
    pub name: &'static str,
    pub of: fn(&Entry) -> Option<&str>,
}

pub const FIELDS: &[Field] = &[
    Field { name: "status", of: |entry| Some(entry.status.name()) },
    Field { name: "severity", of: |entry| Some(entry.finding().severity.name()) },
    Field { name: "class", of: |entry| Some(&entry.finding().class) },
    Field { name: "rule", of: |entry| Some(&entry.finding().rule) },
    Field { name: "model", of: |entry| entry.finding().model.as_deref() },
    Field { name: "session", of: |entry| Some(&entry.finding().session) },
    Field { name: "target", of: |entry| Some(entry.finding().target.as_deref().unwrap_or_default()) },
];

/// A finding passes if each field that is named has one of the values given for it.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The names of fields, with values.
    pub terms: Vec<(String, String)>,
    pub since: Option<When>,
    pub until: Option<When>,
}

/// A time, given as an age (`24h`), a day in UTC (`2026-03-01`) or in RFC 3339.
#[derive(Clone, Copy, Debug)]
pub struct When(pub Timestamp);

impl Filter {
    pub fn admits(&self, entry: &Entry) -> bool {
        self.admits_ignoring("", entry)
    }

    /// As if nothing were asked of the field `ignored`, to count what its other values would give.
    pub fn admits_ignoring(&self, ignored: &str, entry: &Entry) -> bool {
        let holds = |field: &Field| {
            let mut wanted = self.terms.iter().filter(|(name, _)| name == field.name).peekable();
            wanted.peek().is_none() || wanted.any(|(_, value)| (field.of)(entry) == Some(value))
        };
        self.since.is_none_or(|When(since)| entry.time() >= since)
            && self.until.is_none_or(|When(until)| entry.time() < until)
            && FIELDS.iter().filter(|field| field.name != ignored).all(holds)
    }
}

impl FromStr for When {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ago = || Timestamp::now().checked_sub(humantime::parse_duration(text).ok()?).ok();
        let day = || format!("{text}T00:00:00Z").parse().ok();
        let time = text.parse().ok().or_else(day).or_else(ago);
        time.map(Self).ok_or("expected an age such as 24h, a day such as 2026-03-01, or an RFC 3339 time")
    }
}
