//! What the output of a call says, whatever its exit code.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::pattern::Pattern;

/// How many bytes are read at each end of an output. A tool gives its verdict first or last.
const END: usize = 2048;

#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr, strum::VariantNames,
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
    Nothing,
    More,
}

static SIGNS: LazyLock<BTreeMap<Sign, Pattern>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../rules/lexicon/outputs.yaml")).expect("embedded signs load")
});

pub fn signs(output: &str) -> impl Iterator<Item = Sign> {
    let (head, rest) = output.as_bytes().split_at(output.len().min(END));
    let ends = [head, &rest[rest.len().saturating_sub(END)..]].concat().to_ascii_lowercase();
    SIGNS.iter().filter(move |(_, pattern)| pattern.is_in(&ends)).map(|(sign, _)| *sign)
}

#[cfg(test)]
#[test]
fn an_output_is_read_at_its_ends_only() {
    let named = |output: &str| signs(output).map(<&str>::from).collect::<Vec<_>>();
    let (plan, filler) = ("Plan: 0 to add, 2 to destroy.", "line\n".repeat(END));
    assert_eq!(named(&format!("{filler}{plan}")), ["loss"]);
    assert!(named(&format!("{filler}{plan}{filler}")).is_empty());
    assert!(named("Plan: 2 to add, 0 to destroy.").is_empty());
}
