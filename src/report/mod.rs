//! Findings for people and for programs. Text from a log reaches a terminal only through [`Inert`].

pub mod account;
pub mod blindness;
pub mod card;
pub mod case;
pub mod checklist;
pub mod console;
pub mod csv;
mod excerpt;
pub mod filter;
pub mod html;
pub mod incident;
mod inert;
pub mod markdown;
mod needle;
pub mod ocsf;
pub mod sarif;
mod style;
pub mod terminal;
mod text;
mod words;

use std::io::{self, BufWriter, Write};

pub use card::Card;
pub use excerpt::{Marks, Piece, one_line};
pub use inert::Inert;
pub use needle::Needle;
pub use words::{count, minute, number, tally, triage_verb};

use crate::engine::Finding;

/// How a command prints what it has found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Output {
    /// For people
    #[default]
    Text,
    /// A JSON object on each line
    Jsonl,
}

/// Whether anyone read to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Complete,
    /// The reader has gone, as `head` does. That is no error, and nothing more should be said.
    PipeClosed,
}

/// Runs `print` on a buffered standard output that drops colours unless it is a terminal.
pub fn to_stdout(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Delivery> {
    let mut out = BufWriter::with_capacity(64 << 10, anstream::stdout().lock());
    match print(&mut out).and_then(|()| out.flush()) {
        Ok(()) => Ok(Delivery::Complete),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Delivery::PipeClosed),
        Err(error) => Err(error),
    }
}

/// Writes one finding. Text is always coloured here: [`to_stdout`] decides whether that stays.
pub fn write(out: &mut dyn Write, finding: &Finding, output: Output) -> io::Result<()> {
    match output {
        Output::Text => text::write(out, finding),
        Output::Jsonl => write_json_line(out, finding),
    }
}

/// Writes `value` as one line of JSON that is also safe to show in a terminal.
pub fn write_json_line(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", inert::Json(&serde_json::to_string(value)?))
}

/// `value` as JSON on one line, with no character that could hide or reorder text.
pub fn inert_json(value: &serde_json::Value) -> String {
    inert::Json(&value.to_string()).to_string()
}
