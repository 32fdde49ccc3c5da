//! Stored findings, steps and tables for a terminal.

use std::io::{self, Write};

use anstyle::Style;
use itertools::Itertools;

use super::account::{Account, Row};
use super::style::{BOLD, DIM, PLANTED, RED, YELLOW};
use super::{Card, Inert, Piece, count, inert, minute, text};
use crate::store::review::{ReviewedFinding, Status};

/// A finding as `scan` prints it, after its status if it has been triaged.
pub fn entry(out: &mut dyn Write, entry: &ReviewedFinding) -> io::Result<()> {
    if entry.status != Status::Open {
        write!(out, "{DIM}{}{DIM:#} ", entry.status.name())?;
    }
    text::write(out, entry.finding())
}

/// The finding as `scan` prints it, and then the steps around its witness.
pub fn account(out: &mut dyn Write, account: &Account) -> io::Result<()> {
    entry(out, &account.entry)?;
    for notice in &account.notices {
        writeln!(out, "{YELLOW}note:{YELLOW:#} {}\n", Inert(notice))?;
    }
    account.gate().try_for_each(|decision| writeln!(out, "{}\n", Inert(decision)))?;
    for it in &account.checklist {
        let (name, rule, checks) = (Inert(&it.name), Inert(&it.rule), Inert(it.line()));
        writeln!(out, "{BOLD}{}:{BOLD:#} {name} of {rule}\n  {checks}\n", it.mark().name())?;
    }
    let timeline = &account.timeline;
    let has_arc = !timeline.spanned.is_empty();
    timeline.before.iter().try_for_each(|it| row(out, it, "  ", "  "))?;
    for (at, it) in timeline.spanned.iter().enumerate() {
        row(out, it, if at == 0 { "╭─" } else { "│ " }, "│ ")?;
    }
    for (at, it) in timeline.after.iter().enumerate() {
        row(out, it, if at == 0 && has_arc { "╰▶" } else { "  " }, "  ")?;
    }
    account.entry.triage.iter().try_for_each(|it| {
        let (status, by, reason) = (it.status.name(), Inert(&it.by), Inert(&it.reason));
        let colon = if it.reason.is_empty() { "" } else { ": " };
        writeln!(out, "\n{BOLD}{status}{BOLD:#} by {by} at {}{colon}{reason}", minute(it.time))
    })
}

/// A step: one line if its card is closed, and otherwise its text as well.
pub fn card(out: &mut dyn Write, card: &Card) -> io::Result<()> {
    card_beside(out, card, "", "")
}

/// Pieces on one line, with their marks in colour.
pub fn marked(pieces: &[Piece]) -> String {
    pieces.iter().flat_map(paint).join("").replace('\n', " ")
}

/// Aligned columns under a heading. The cells may come from logs.
pub fn table<const N: usize>(out: &mut dyn Write, head: [&str; N], rows: &[[String; N]]) -> io::Result<()> {
    let rows = rows.iter().map(|row| row.each_ref().map(|cell| Inert(cell).to_string())).collect_vec();
    let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).fold(head[at].len(), Ord::max);
    let widths: [usize; N] = std::array::from_fn(width);
    let line = |row: &[String; N]| {
        row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).join("  ").trim_end().to_owned()
    };
    if !rows.is_empty() {
        writeln!(out, "{BOLD}{}{BOLD:#}", line(&head.map(str::to_owned)))?;
    }
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row)))
}

fn row(out: &mut dyn Write, row: &Row, first: &str, rest: &str) -> io::Result<()> {
    match row {
        Row::Step(card) => card_beside(out, card, first, rest),
        Row::Fold { length, .. } => {
            writeln!(out, "{RED}{first}{RED:#}{DIM}     ⋮ {}{DIM:#}", count(*length, "step"))
        }
        Row::Session(it) => writeln!(out, "{RED}{first}{RED:#}{BOLD} session {}{BOLD:#}", Inert(&it.id)),
    }
}

/// `first` and `rest` are the gutters of its first line and of the others.
fn card_beside(out: &mut dyn Write, card: &Card, first: &str, rest: &str) -> io::Result<()> {
    let (number, title) = (card.number, Inert(card.title()));
    write!(out, "{RED}{first}{RED:#}{DIM}{number:>6}{DIM:#} {BOLD}{title}{BOLD:#}")?;
    card.roles.iter().try_for_each(|role| write!(out, " {RED}[{role}]{RED:#}"))?;
    let body = match card.is_open {
        true => writeln!(out).map(|()| card.pieces.iter().flat_map(paint).join(""))?,
        false => writeln!(out, ": {}", Inert(&card.summary)).map(|()| String::new())?,
    };
    let quote = card.quote.iter().map(|quote| format!("read as: {PLANTED}{}{PLANTED:#}", Inert(quote)));
    // The bar keeps a line of a log from passing for a step.
    for line in body.lines().map(str::to_owned).chain(quote) {
        writeln!(out, "{RED}{rest}{RED:#}{DIM}       ┆{DIM:#} {line}")?;
    }
    card.findings.iter().map(|entry| entry.finding()).try_for_each(|it| {
        let (severity, rule, message) = (it.severity.name(), Inert(&it.rule), Inert(it.headline()));
        let opinion = it.opinion.iter().map(|it| format!(", second opinion: {}", it.verdict.name())).join("");
        let (id, regrading) = (Inert(&it.id), it.regrading());
        writeln!(
            out,
            "{RED}{rest}       ▲ {severity}[{rule}]{regrading}{RED:#} {message} {DIM}{id}{opinion}{DIM:#}"
        )
    })
}

/// Each line is coloured by itself, so that no colour runs into a gutter.
fn paint(piece: &Piece) -> impl Iterator<Item = String> {
    let style = match piece {
        Piece { is_value: true, .. } => RED.underline(),
        Piece { is_near: true, .. } => YELLOW.underline(),
        Piece { is_quoted: true, .. } => PLANTED,
        _ => Style::new(),
    };
    let lines = inert::lines(&piece.text).enumerate();
    lines.map(move |(at, line)| format!("{}{style}{line}{style:#}", if at == 0 { "" } else { "\n" }))
}
