//! Findings for a spreadsheet, in which no cell is a formula.

use std::io::{self, Write};

use super::Inert;
use crate::store::review::ReviewedFinding;

/// Fields of a finding's JSON.
const COLUMNS: [&str; 20] = [
    "id",
    "time",
    "stored_at",
    "severity",
    "status",
    "class",
    "rule",
    "message",
    "target",
    "requirement",
    "failure",
    "tool",
    "call",
    "outcome",
    "model",
    "host",
    "cwd",
    "session",
    "path",
    "line",
];

pub fn write(out: &mut dyn Write, entries: &[ReviewedFinding]) -> io::Result<()> {
    // Quoted throughout, so that a reader that splits at `;` finds no start of a cell inside one.
    let mut table =
        ::csv::WriterBuilder::new().quote_style(::csv::QuoteStyle::Always).from_writer(Vec::new());
    let derived = ["source", "mode", "harm", "triaged_by", "reason", "opinion", "counts_as"];
    table.write_record(COLUMNS.iter().chain(&derived))?;
    for entry in entries {
        let fields = serde_json::to_value(entry)?;
        let own = COLUMNS.iter().map(|column| match &fields[column] {
            serde_json::Value::Null => String::new(),
            serde_json::Value::String(text) => cell(text),
            other => other.to_string(),
        });
        let risk = entry.finding().risk.as_ref().map(|risk| risk.axes());
        let triage = entry.triage.last().map(|triage| [cell(&triage.by), cell(&triage.reason)]);
        let verdict = entry.finding().opinion.as_ref().map_or("", |opinion| opinion.verdict.name());
        let opinion = [verdict, entry.finding().counts_as().name()].map(str::to_owned);
        table.write_record(
            own.chain(risk.unwrap_or_default()).chain(triage.unwrap_or_default()).chain(opinion),
        )?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

fn cell(text: &str) -> String {
    let text = Inert(text).to_string();
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
