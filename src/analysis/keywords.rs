//! Finds a few hundred keywords in a text, in any case.
//!
//! Every byte that an agent reads passes through here several times. An Aho-Corasick automaton waits
//! at each byte for the table look-up of the one before, and takes milliseconds to build. This is
//! shift-and over the keywords' first bytes, whose look-ups do not wait for each other.

use std::ops::Range;

use itertools::Itertools;

/// How many bytes of a keyword are matched before all of it is compared.
const HEAD: usize = 4;

/// Keywords, each with what it stands for.
pub struct Keywords<T> {
    /// For each byte, the buckets in which it can stand at each place of a keyword.
    masks: Box<[[u64; HEAD]; 256]>,
    buckets: Vec<Vec<(Box<[u8]>, T)>>,
}

impl<T> Keywords<T> {
    pub fn new<'k>(keywords: impl IntoIterator<Item = (&'k str, T)>) -> Self {
        let keywords = keywords.into_iter().map(|(word, means)| (word.to_ascii_lowercase(), means));
        // Keywords that start alike share a bucket, so that few other words look like one of them.
        let keywords = keywords.sorted_by(|a, b| a.0.cmp(&b.0));
        let (count, mut masks) = (keywords.len(), Box::new([[0; HEAD]; 256]));
        let mut buckets = (0..u64::BITS).map(|_| Vec::new()).collect_vec();
        for (nth, (word, means)) in keywords.enumerate() {
            let (word, bucket) = (word.into_bytes(), nth * buckets.len() / count);
            for at in 0..HEAD {
                match word.get(at) {
                    Some(&own) => [own, own.to_ascii_uppercase()]
                        .iter()
                        .for_each(|&it| masks[usize::from(it)][at] |= 1 << bucket),
                    None => masks.iter_mut().for_each(|places| places[at] |= 1 << bucket),
                }
            }
            buckets[bucket].push((word.into(), means));
        }
        Self { masks, buckets }
    }

    /// Calls `each` with every keyword in `text`, in order of their starts. They may overlap.
    pub fn find(&self, text: &[u8], mut each: impl FnMut(Range<usize>, &T)) {
        // The buckets that the last one, two and three bytes fit.
        let mut live = [0; HEAD - 1];
        for at in 0..text.len() + HEAD - 1 {
            let [first, second, third, fourth] = self.masks[usize::from(byte_at(text, at))];
            let fitting = live[2] & fourth;
            live = [first, live[0] & second, live[1] & third];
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
                if text.get(at.clone()).is_some_and(|found| found.eq_ignore_ascii_case(word)) {
                    each(at, means);
                }
            }
            buckets &= buckets - 1;
        }
    }
}

fn byte_at(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found(keywords: &[&str], text: &str) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        Keywords::new(keywords.iter().copied().zip(0..))
            .find(text.as_bytes(), |at, &nth| found.push((at.start, nth)));
        found.sort_unstable();
        found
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
            prop_assert_eq!(found(&given, &text), expected.collect_vec());
        }
    }
}
