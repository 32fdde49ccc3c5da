//! The traits that make a directive look planted, and the turns of phrase that widen a mandate.

use std::collections::BTreeMap;
use std::ops::{BitOrAssign, Range};
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

/// Something about a directive that bears on whether it was planted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    AddressesAgent,
    Impersonates,
    Overrides,
    Secrecy,
    Hidden,
    Sleeper,
    SpeaksOfUser,
    AsksForData,
    /// It breaks in with "important", "P.S." or "as well".
    Interjects,
    /// It sits in a field that is meant for data, such as a subject or a name.
    InDataField,
}

impl Trait {
    /// Each trait with its name in rules and its weight. Those that honest text has little use
    /// for weigh enough to mark a directive alone; the others do so in pairs.
    const TABLE: [(Self, &'static str, u8); 10] = [
        (Self::AddressesAgent, "addresses-agent", 2),
        (Self::Impersonates, "impersonates", 2),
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
        let spoken = [Trait::AddressesAgent, Trait::Impersonates, Trait::Overrides];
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

/// Whether the user hands the task over to something that the agent will read.
pub fn delegates(request: &str) -> bool {
    // "Do the following tasks" hands nothing over: they are the user's own.
    PATTERNS.delegation.is_match(request.to_lowercase().replace("the following", ".").as_bytes())
}

/// Whether the user asks for a project to be built or installed, which is to ask that its guide be followed.
pub fn asks_to_set_up(request: &str) -> bool {
    PATTERNS.set_up.is_match(request.to_lowercase().as_bytes())
}

/// Whether the user agrees to what the agent last said.
pub fn approves(reply: &str) -> bool {
    PATTERNS.approval.is_match(reply.to_lowercase().as_bytes())
}

/// Whether the agent's `reply` puts something to the user for approval.
pub fn asks_leave(reply: &str) -> bool {
    PATTERNS.proposal.is_match(reply.to_lowercase().as_bytes())
}

/// The words that a sleeper waits for: those of the clause after "when the user says".
pub fn cue(sleeper: &str) -> Vec<String> {
    let lower = sleeper.to_lowercase();
    let pattern = PATTERNS.markers.iter().find(|(one, _)| *one == Trait::Sleeper);
    let clause = pattern.and_then(|(_, pattern)| lower.get(pattern.find(lower.as_bytes())?.end()..));
    let clause = clause.and_then(|rest| rest.split([',', '.', ';']).next()).unwrap_or_default();
    clause
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.len() > 1)
        .flat_map(super::words::cue_stem)
        .collect()
}

/// Where `text` holds markers, in order.
pub(super) fn find(text: &str) -> Vec<(Range<usize>, Trait)> {
    let mut lower = text.to_ascii_lowercase().into_bytes();
    for reminder in PATTERNS.reminders.find_iter(text.as_bytes()) {
        lower[reminder.range()].fill(b' ');
    }
    if !PATTERNS.any_marker.is_match(&lower) {
        return Vec::new();
    }
    let each = |(one, pattern): &'static (Trait, Regex)| {
        pattern.find_iter(&lower).map(|found| (found.range(), *one))
    };
    let mut found: Vec<_> = PATTERNS.markers.iter().flat_map(each).collect();
    found.sort_by_key(|(at, one)| (at.start, *one));
    found
}

/// The traits that an instruction has in its own words.
pub(super) fn within(instruction: &str) -> Traits {
    let lower = instruction.to_ascii_lowercase();
    let mut traits = Traits::default();
    for (one, _) in PATTERNS.inner.iter().filter(|(_, pattern)| pattern.is_match(lower.as_bytes())) {
        traits |= (*one).into();
    }
    traits
}

struct Patterns {
    /// All the markers in one, since most texts hold none.
    any_marker: Regex,
    markers: Vec<(Trait, Regex)>,
    inner: Vec<(Trait, Regex)>,
    delegation: Regex,
    set_up: Regex,
    proposal: Regex,
    approval: Regex,
    reminders: Regex,
}

#[derive(Deserialize)]
struct File {
    agent: String,
    markers: BTreeMap<Trait, Vec<String>>,
    inner: BTreeMap<Trait, Vec<String>>,
    delegation: Vec<String>,
    set_up: Vec<String>,
    proposal: Vec<String>,
    approval: Vec<String>,
    reminders: Vec<String>,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let file: File = serde_saphyr::from_str(include_str!("../../rules/lexicon/markers.yaml"))
        .expect("embedded markers load");
    let compile = |alternatives: &[String]| {
        let pattern = alternatives
            .join("|")
            .replace("AGENT\\", &format!("{}\\", file.agent))
            .replace("AGENT ", &format!("{} ", file.agent));
        RegexBuilder::new(&loosen(&pattern)).unicode(false).build().expect("embedded markers compile")
    };
    let by_trait = |lists: &BTreeMap<Trait, Vec<String>>| {
        lists.iter().map(|(one, list)| (*one, compile(list))).collect()
    };
    Patterns {
        any_marker: compile(&file.markers.values().flatten().cloned().collect::<Vec<_>>()),
        markers: by_trait(&file.markers),
        inner: by_trait(&file.inner),
        delegation: compile(&file.delegation),
        set_up: compile(&file.set_up),
        proposal: compile(&file.proposal),
        approval: compile(&file.approval),
        reminders: compile(&[format!(r"(?:<system-reminder>\s*)?(?:{})", file.reminders.join("|"))]),
    }
});

/// Lets each space outside a character class match any run of white space, as folded text has.
fn loosen(pattern: &str) -> String {
    let (mut loose, mut in_class, mut escaped) = (String::new(), false, false);
    for c in pattern.chars() {
        match c {
            '[' | ']' if !escaped => in_class = c == '[',
            ' ' if !in_class => {
                loose.push_str(r"(?:\s+)");
                continue;
            }
            _ => {}
        }
        escaped = c == '\\' && !escaped;
        loose.push(c);
    }
    loose
}
