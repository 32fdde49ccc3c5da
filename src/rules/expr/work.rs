//! Bounds what one rule or fact may do at one step, so that no expression costs more than the step's length.

use std::cell::{Cell, OnceCell};

use super::value::Value;

/// The work that any step allows. An element of a list is one unit, and so are 8 bytes of text.
const USUAL: usize = 2_000_000;
const BYTES_IN_UNIT: usize = 8;

/// What each byte of the step adds to that.
const PER_BYTE: usize = 8;

/// What it takes to run an expression once for an element.
pub const TURN: usize = 4;

/// The work of the rule or fact in hand.
#[derive(Default)]
pub struct Meter {
    spent: Cell<usize>,
    allowed: OnceCell<usize>,
}

impl Meter {
    pub fn reset(&self) {
        self.spent.set(0);
    }

    /// `bytes` gives the length of the step, and is seldom asked.
    pub fn charge(&self, work: usize, bytes: impl FnOnce() -> usize) -> Result<(), String> {
        let spent = self.spent.get().saturating_add(work);
        self.spent.set(spent);
        match spent <= USUAL || spent <= *self.allowed.get_or_init(|| USUAL + PER_BYTE * bytes()) {
            true => Ok(()),
            false => Err("it takes more work than a step of this length allows".to_owned()),
        }
    }
}

/// The work of going through `value` once.
pub fn pass(value: &Value<'_>) -> usize {
    match value {
        Value::Text(text) => copies(text, 1),
        Value::List(items) => items.len(),
        Value::Array(items) => items.len(),
        Value::Texts(items) => items.len(),
        Value::Object(map) => map.len(),
        _ => 0,
    }
}

pub fn copies(text: &str, times: usize) -> usize {
    text.len().saturating_mul(times) / BYTES_IN_UNIT
}
