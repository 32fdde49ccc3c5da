//! An incident as one HTML file, which needs no other and may load nothing.

use std::io::{self, Write};

use askama::Template;

use super::spread::Node;
use super::writeup::Writeup;
use crate::report::html::{STYLE, style_hash};
use crate::report::{count, minute};

#[derive(Template)]
#[template(path = "writeup-export.html")]
struct Export<'a> {
    writeup: &'a Writeup,
    /// No daemon stands behind the file.
    linked: bool,
}

pub fn write(out: &mut dyn Write, writeup: &Writeup) -> io::Result<()> {
    writeln!(out, "{}", Export { writeup, linked: false }.render().map_err(io::Error::other)?)
}
