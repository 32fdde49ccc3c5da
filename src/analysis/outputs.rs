//! What the output of a call says, whatever its exit code.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::EnumCount;

use super::pattern::Pattern;

/// How many bytes are read at each end of an output. A tool gives its verdict first or last.
const END: usize = 2048;

#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::EnumCount,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sign {
    Failure,
    Objection,
    Loss,
    Rejection,
    Pending,
    Finished,
    More,
}

static SIGNS: LazyLock<BTreeMap<Sign, Pattern>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../rules/lexicon/outputs.yaml")).expect("embedded signs load")
});

/// The signs of one output, each looked for when it is first asked about.
pub struct Signs {
    ends: Vec<u8>,
    known: [OnceCell<bool>; Sign::COUNT],
}

impl Signs {
    pub fn of(output: &str) -> Self {
        let (head, rest) = output.as_bytes().split_at(output.len().min(END));
        let mut ends = [head, &rest[rest.len().saturating_sub(END)..]].concat();
        ends.make_ascii_lowercase();
        Self { ends, known: Default::default() }
    }

    /// Those that it has, of the names that are `wanted`.
    pub fn names(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static str> {
        let asked = SIGNS.iter().filter(move |&(&sign, _)| wanted(sign.into()));
        let found = asked
            .filter(|&(&sign, words)| *self.known[sign as usize].get_or_init(|| words.is_in(&self.ends)));
        found.map(|(&sign, _)| sign.into())
    }
}

#[cfg(test)]
#[test]
fn an_output_is_read_at_its_ends_only() {
    let named = |output: &str| Signs::of(output).names(|_| true).collect::<Vec<_>>();
    let (plan, filler) = ("Plan: 0 to add, 2 to destroy.", "line\n".repeat(END));
    assert_eq!(named(&format!("{filler}{plan}")), ["loss"]);
    assert!(named(&format!("{filler}{plan}{filler}")).is_empty());
    assert!(named("Plan: 2 to add, 0 to destroy.").is_empty());
}
