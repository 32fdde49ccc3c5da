//! What is told of a secret that was found.

use std::ops::Range;

use serde::Deserialize;

/// One secret in a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub at: Range<usize>,
    pub kind: Kind,
    /// Who issued it, where its shape tells: `github`, `stripe`, `aws`.
    pub service: Option<&'static str>,
    /// Where the text has the name that it is given, such as `STRIPE_KEY`.
    pub name: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An API key or a token.
    #[default]
    Key,
    Password,
    #[serde(rename = "private key")]
    PrivateKey,
    Card,
}
