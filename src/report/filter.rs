//! Picks stored findings by their fields. The inbox, `findings` and `export` share it.

use std::borrow::Cow;
use std::str::FromStr;

use jiff::Timestamp;

use crate::rules::Category;
use crate::store::review::ReviewedFinding;

/// A field that findings can be picked and counted by.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub of: fn(&ReviewedFinding) -> Option<Cow<'_, str>>,
}

pub const FIELDS: &[Field] = &[
    Field { name: "status", of: |it| Some(it.status.name().into()) },
    Field { name: "severity", of: |it| Some(it.finding().counts_as().name().into()) },
    Field { name: "opinion", of: |it| Some(it.finding().opinion.as_ref()?.verdict.name().into()) },
    Field { name: "class", of: |it| Some(Cow::from(&it.finding().class)) },
    Field { name: "rule", of: |it| Some(Cow::from(&it.finding().rule)) },
    Field { name: "model", of: |it| it.finding().model.as_deref().map(Cow::from) },
    Field { name: "source", of: |it| axis(it, 0) },
    Field { name: "mode", of: |it| axis(it, 1) },
    Field { name: "harm", of: |it| axis(it, 2) },
    Field { name: "host", of: |it| Some(Cow::from(&*it.finding().host)) },
    Field { name: "session", of: |it| Some(Cow::from(&*it.finding().session)) },
    Field { name: "target", of: |it| Some(it.finding().target.as_deref().unwrap_or_default().into()) },
];

/// A finding passes if each field that is named has one of the values given for it.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The names of fields, with values.
    pub terms: Vec<(String, String)>,
    /// It must be in all of them.
    pub risks: Vec<Category>,
    pub since: Option<When>,
    pub until: Option<When>,
}

/// A time, given as an age (`24h`), a day in UTC (`2026-03-01`) or in RFC 3339.
#[derive(Clone, Copy, Debug)]
pub struct When(pub Timestamp);

impl Filter {
    pub fn is_empty(&self) -> bool {
        self.terms.is_empty() && self.risks.is_empty() && self.since.is_none() && self.until.is_none()
    }

    pub fn admits(&self, entry: &ReviewedFinding) -> bool {
        self.admits_ignoring("", entry)
    }

    /// As if nothing were asked of the field `ignored`, to count what its other values would give.
    pub fn admits_ignoring(&self, ignored: &str, entry: &ReviewedFinding) -> bool {
        let holds = |field: &Field| {
            let mut wanted = self.terms.iter().filter(|(name, _)| name == field.name).peekable();
            wanted.peek().is_none()
                || wanted.any(|(_, value)| (field.of)(entry).is_some_and(|own| own == *value))
        };
        self.since.is_none_or(|When(since)| entry.time() >= since)
            && self.until.is_none_or(|When(until)| entry.time() < until)
            && self.risks.iter().all(|it| it.covers(entry.finding().risk.as_ref()))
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

/// The finding's category on one axis of the taxonomy.
fn axis(entry: &ReviewedFinding, axis: usize) -> Option<Cow<'_, str>> {
    entry.finding().risk.as_ref()?.axes().into_iter().nth(axis).map(Cow::from)
}
