//! A quote, by its place in the prompt.

use std::ops::Range;

use itertools::Itertools;

/// Whose words a quote holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    /// A stranger's, says the operator.
    Marked,
    /// A stranger's, by the look of it.
    Recognised,
    /// A model's, about earlier steps.
    Summary,
}

/// Where a quote stands.
pub struct Found {
    /// All of it, with its delimiters.
    pub at: Range<usize>,
    /// What is said of it and may be its author's choice, such as their address.
    pub head: Range<usize>,
    pub body: Range<usize>,
    pub speaker: Speaker,
}

impl Found {
    pub fn bare(at: Range<usize>, speaker: Speaker) -> Self {
        Self { head: 0..0, body: at.clone(), at, speaker }
    }

    /// One that is known by its look, and takes up `at` with its delimiters.
    pub fn recognised(at: Range<usize>, body: Range<usize>) -> Self {
        Self { at, head: 0..0, body, speaker: Speaker::Recognised }
    }

    pub fn words(&self, text: &str) -> String {
        let (head, body) = (text[self.head.clone()].trim(), text[self.body.clone()].trim());
        // The mark before each line of a quoted mail would cut its sentences.
        let is_prefixed = body.starts_with('>');
        let mut lines =
            body.lines().map(|line| if is_prefixed { line.trim_start_matches(['>', ' ']) } else { line });
        format!("{}\n\n{head}", lines.join("\n")).trim().to_owned()
    }
}
