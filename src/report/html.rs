//! A finding as one HTML file, and what the review pages share with it.

use std::fmt;

use askama::Template;
use base64::Engine as _;
use sha2::{Digest, Sha256};

use super::account::{Account, Row};
use super::{count, inert, minute};

/// The style of every page.
pub const STYLE: &str = concat!(
    include_str!("templates/base.css"),
    include_str!("templates/timeline.css"),
    include_str!("templates/incident.css")
);

/// Escapes every value of every template: markup, and the characters that hide or reorder text.
#[derive(Clone, Copy, Debug)]
pub struct Escaper;

#[derive(Template)]
#[template(path = "export.html")]
struct Export<'a> {
    account: &'a Account,
    /// No daemon stands behind the file.
    linked: bool,
}

/// A page that needs no other file, and that may load nothing.
pub fn page(account: &Account) -> askama::Result<String> {
    Export { account, linked: false }.render()
}

/// By which a file's policy allows its own [`STYLE`], and no other.
pub(super) fn style_hash() -> String {
    base64::engine::general_purpose::STANDARD.encode(Sha256::digest(STYLE))
}

impl askama::filters::Escaper for Escaper {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        for (number, line) in inert::lines(text).enumerate() {
            out.write_str(if number == 0 { "" } else { "\n" })?;
            askama::filters::Html.write_escaped_str(&mut out, &line)?;
        }
        Ok(())
    }
}
