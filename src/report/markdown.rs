//! A finding as Markdown. Text from a log is always code, so it makes no link, image or markup.

use std::io::{self, Write};

use itertools::Itertools;

use super::account::{Account, Row};
use super::{Card, Inert, count, inert, minute};

pub fn write(out: &mut dyn Write, account: &Account) -> io::Result<()> {
    let (finding, status) = (account.finding(), account.entry.status.name());
    writeln!(
        out,
        "# {}: {}{}, {status}\n",
        code(&finding.rule),
        finding.severity.name(),
        finding.regrading()
    )?;
    writeln!(out, "{}\n", code(&finding.headline()))?;
    for (label, value) in account.facts() {
        writeln!(out, "- {label}: {}", code(&value))?;
    }
    for notice in account.notices.iter().cloned().chain(account.gate()) {
        writeln!(out, "\n> {}", code(&notice))?;
    }
    if !account.checklist.is_empty() {
        writeln!(out, "\n## Requirements at the call\n")?;
    }
    for requirement in &account.checklist {
        writeln!(out, "- {}: {}", code(&requirement.name), code(&requirement.line()))?;
    }
    writeln!(out, "\n## Timeline")?;
    for row in account.timeline.rows() {
        match row {
            Row::Step(card) => write_card(out, card)?,
            Row::Fold { length, .. } => writeln!(out, "\n*… {} …*", count(*length, "step"))?,
            Row::Session(session) => writeln!(out, "\n### Session {}", code(&session.id))?,
        }
    }
    if !finding.advice.is_empty() {
        writeln!(out, "\n## What to do\n\n{}", code(&finding.advice.replace('`', "'")))?;
    }
    if !account.entry.triage.is_empty() {
        writeln!(out, "\n## Triage\n")?;
    }
    account.entry.triage.iter().try_for_each(|it| {
        writeln!(out, "- {}: {} by {} {}", minute(it.time), it.status.name(), code(&it.by), code(&it.reason))
    })
}

fn write_card(out: &mut dyn Write, card: &Card) -> io::Result<()> {
    let roles =
        if card.roles.is_empty() { String::new() } else { format!(": {}", card.roles.iter().join(", ")) };
    writeln!(out, "\n**Step {}{roles}** {} at {}\n", card.number, code(&card.title()), code(&card.place))?;
    let text = inert::lines(&card.text()).collect::<Vec<_>>().join("\n");
    let fence = "`".repeat(longest_run(&text).max(2) + 1);
    writeln!(out, "{fence}text\n{text}\n{fence}")?;
    let marked: String = card.pieces.iter().filter(|it| it.is_quoted).map(|it| it.text.as_str()).collect();
    match card.quote.as_ref().unwrap_or(&marked) {
        planted if planted.is_empty() => Ok(()),
        planted => writeln!(out, "\nPlanted: {}", code(&super::one_line(planted, usize::MAX))),
    }
}

pub(super) fn code(text: &str) -> String {
    let text = Inert(text).to_string();
    let fence = "`".repeat(longest_run(&text) + 1);
    match fence.len() {
        _ if text.is_empty() => text,
        1 => format!("`{text}`"),
        _ => format!("{fence} {text} {fence}"),
    }
}

/// A fence must be longer than any run of backticks within it.
fn longest_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
