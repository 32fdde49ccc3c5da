//! Finds a few hundred keywords in a text, in any case.
//!
//! Every byte that an agent reads passes through here several times. An Aho-Corasick automaton waits
//! at each byte for the table look-up of the one before, and takes milliseconds to build. This is
//! shift-and over the keywords' first bytes, whose look-ups do not wait for each other.

use std::ops::Range;

use itertools::Itertools;

/// How many bytes of a keyword are matched before all of it is compared.
const HEAD: usize = 4;

/// A shorter keyword would start too many other words.
const SHORTEST_PREFIX: usize = 4;

/// Keywords, each with what it stands for.
pub struct Keywords<T> {
    /// For each byte, the buckets in which it can stand before a keyword, and at each place in one.
    masks: Box<[[u64; 1 + HEAD]; 256]>,
    buckets: Vec<Vec<(Box<[u8]>, T)>>,
    fit: Fit,
}

/// Where a keyword counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Anywhere,
    /// At the start of a word, or as a whole word if it is short.
    Word,
}

impl<T> Keywords<T> {
    pub fn new<'k>(keywords: impl IntoIterator<Item = (&'k str, T)>, fit: Fit) -> Self {
        let keywords = keywords.into_iter().map(|(word, means)| (word.to_ascii_lowercase(), means));
        // Keywords that start alike share a bucket, so that few other words look like one of them.
        let keywords = keywords.sorted_by(|a, b| a.0.cmp(&b.0));
        let (count, mut masks) = (keywords.len(), Box::new([[0; 1 + HEAD]; 256]));
        let mut buckets = (0..u64::BITS).map(|_| Vec::new()).collect_vec();
        for (nth, (word, means)) in keywords.enumerate() {
            let (word, bucket) = (word.into_bytes(), nth * buckets.len() / count);
            for (byte, places) in (0..=u8::MAX).zip(masks.iter_mut()) {
                places[0] |= u64::from(fit.allows_before(&word, byte)) << bucket;
                for (at, place) in places[1..].iter_mut().enumerate() {
                    let fits = match word.get(at) {
                        Some(own) => *own == byte.to_ascii_lowercase(),
                        None => at > word.len() || fit.allows_after(&word, byte),
                    };
                    *place |= u64::from(fits) << bucket;
                }
            }
            buckets[bucket].push((word.into(), means));
        }
        Self { masks, buckets, fit }
    }

    /// Calls `each` with every keyword in `text`, in order of their starts. They may overlap.
    pub fn find(&self, text: &[u8], mut each: impl FnMut(Range<usize>, &T)) {
        // The buckets that the last one, two, three and four bytes fit.
        let mut live = [u64::MAX, 0, 0, 0];
        for at in 0..text.len() + HEAD - 1 {
            let [before, first, second, third, fourth] = self.masks[usize::from(byte_at(text, at))];
            let fitting = live[3] & fourth;
            live = [before, live[0] & first, live[1] & second, live[2] & third];
            if fitting != 0 {
                self.compare(text, at + 1 - HEAD, fitting, &mut each);
            }
        }
    }

    #[cold]
    fn compare(&self, text: &[u8], start: usize, mut buckets: u64, each: &mut dyn FnMut(Range<usize>, &T)) {
        while buckets != 0 {
            for (word, means) in &self.buckets[buckets.trailing_zeros() as usize] {
                let at = start..start + word.len();
                if text.get(at.clone()).is_some_and(|found| found.eq_ignore_ascii_case(word))
                    && self.fit.allows_before(word, byte_at(text, start.wrapping_sub(1)))
                    && self.fit.allows_after(word, byte_at(text, at.end))
                {
                    each(at, means);
                }
            }
            buckets &= buckets - 1;
        }
    }
}

impl Fit {
    fn allows_before(self, keyword: &[u8], byte: u8) -> bool {
        self == Self::Anywhere || !is_joined(keyword.first(), byte)
    }

    fn allows_after(self, keyword: &[u8], byte: u8) -> bool {
        self == Self::Anywhere || keyword.len() >= SHORTEST_PREFIX || !is_joined(keyword.last(), byte)
    }
}

fn is_joined(own: Option<&u8>, neighbour: u8) -> bool {
    own.is_some_and(u8::is_ascii_alphabetic) && neighbour.is_ascii_alphabetic()
}

fn byte_at(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found(keywords: &[&str], fit: Fit, text: &str) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        Keywords::new(keywords.iter().copied().zip(0..), fit)
            .find(text.as_bytes(), |at, &nth| found.push((at.start, nth)));
        found.sort_unstable();
        found
    }

    #[test]
    fn a_word_is_found_at_its_start_and_a_short_one_only_whole() {
        let text = "AI said: ignored, unignored, aim<!--ai";
        assert_eq!(found(&["ai", "ignor", "<!--"], Fit::Word, text), [(0, 0), (9, 1), (32, 2), (36, 0)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            cases: 50,
            ..ProptestConfig::default()
        })]

        #[test]
        fn finds_what_trying_each_keyword_at_each_byte_finds(
            keywords in prop::collection::vec("[ab_é]{1,6}", 1..150),
            text in "[abAB_é ]{0,60}",
        ) {
            let lower = text.to_ascii_lowercase();
            let places = (0..text.len()).cartesian_product(0..keywords.len());
            let expected = places.filter(|&(at, nth)| lower.as_bytes()[at..].starts_with(keywords[nth].as_bytes()));
            let given = keywords.iter().map(String::as_str).collect_vec();
            prop_assert_eq!(found(&given, Fit::Anywhere, &text), expected.collect_vec());
        }
    }
}
