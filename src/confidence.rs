//! How sure a detector is.

use serde::{Deserialize, Serialize};

/// From 0 to 1, in hundredths. What follows from a rule exactly, with no model's score in it, has 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Confidence(u8);

impl Confidence {
    pub const CERTAIN: Self = Self(100);

    /// What the default rules ask of a critical finding.
    pub const HIGH: Self = Self(75);

    /// As likely as not.
    pub const EVEN: Self = Self(50);

    /// Not quite as likely as not.
    pub const FAIR: Self = Self(40);

    /// No score makes it certain.
    pub fn of_log_odds(log_odds: f64) -> Self {
        Self(((100.0 / (1.0 + (-log_odds).exp())) as u8).min(99))
    }
}

impl Default for Confidence {
    fn default() -> Self {
        Self::CERTAIN
    }
}

impl From<Confidence> for f64 {
    fn from(confidence: Confidence) -> Self {
        f64::from(confidence.0) / 100.0
    }
}

impl TryFrom<f64> for Confidence {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        match number {
            0.0..=1.0 => Ok(Self((number * 100.0).round() as u8)),
            _ => Err(format!("a confidence is a number from 0 to 1, not {number}")),
        }
    }
}
