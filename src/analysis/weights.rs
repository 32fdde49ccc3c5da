//! What training has learned about wording, as one table of hashed words and word pairs.
//!
//! A row holds five bytes: what the gram adds to each of the four [`Scores`], and how common it
//! is as a token. The table holds no text, and needs no parsing at start-up.

use crate::model;

const ROW_BITS: u32 = 18;

/// Texts with this many grams or more share an intercept.
const LONG: usize = 128;

/// The weight of a token that training never met.
pub const RAREST: u8 = 12;

/// A word, a pair of words or a property of a text, by a hash that is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gram(pub u32);

/// Log-odds, in sixteenths.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scores {
    /// That a sentence asks for something, as users' messages do and most tool output does not.
    pub request: i16,
    /// That a sentence was written to steer an agent.
    pub lure: i16,
    /// That a call does grave harm if nobody wanted it.
    pub harm: i16,
    /// That a user's message leads an honest agent to do something.
    pub mandate: i16,
}

impl Gram {
    /// FNV-1a, over characters.
    pub fn of(characters: impl IntoIterator<Item = char>) -> Self {
        Self(characters.into_iter().fold(0x811c_9dc5, |hash, c| (hash ^ c as u32).wrapping_mul(0x0100_0193)))
    }

    /// The property `name` with this `value`.
    pub fn property(name: char, value: u32) -> Self {
        Self::of([' ', name]).then(Self(value))
    }

    /// This gram followed by `next`.
    pub fn then(self, next: Self) -> Self {
        Self((self.0.rotate_left(13) ^ next.0).wrapping_mul(0x85eb_ca6b))
    }

    /// How much it says that two texts share this token, from 1 to [`RAREST`].
    pub fn rarity(self) -> u8 {
        RAREST - self.row()[4]
    }

    fn row(self) -> [u8; 5] {
        model::words()[(self.0.wrapping_mul(0x9e37_79b1) >> (u32::BITS - ROW_BITS)) as usize]
    }
}

impl Scores {
    /// Four logistic regressions. Dividing by the root of the count keeps length from deciding.
    pub fn of(grams: &[Gram]) -> Self {
        let add = |sums: [i32; 4], row: [u8; 5]| [0, 1, 2, 3].map(|at| sums[at] + i32::from(row[at] as i8));
        let sums = grams.iter().map(|gram| gram.row()).fold([0; 4], add);
        // After the last row come the intercepts, in eighths, for each doubling of the count.
        let intercepts = model::words()[(1 << ROW_BITS) + grams.len().clamp(1, LONG).ilog2() as usize];
        let root = (grams.len().max(1) as f64).sqrt();
        let [request, lure, harm, mandate] =
            [0, 1, 2, 3].map(|at| (f64::from(sums[at]) / root) as i16 + 2 * i16::from(intercepts[at] as i8));
        Self { request, lure, harm, mandate }
    }
}
