//! An incident as Markdown. Text from a log is always code, and in the graph only character codes.

use std::io::{self, Write};

use itertools::Itertools;

use super::damage::Key;
use super::spread::{Edge, Spread};
use super::writeup::Writeup;
use crate::report::markdown::code;
use crate::report::{Inert, count, minute};

pub fn write(out: &mut dyn Write, writeup: &Writeup) -> io::Result<()> {
    let (incident, damage) = (&writeup.incident, writeup.damage());
    writeln!(
        out,
        "# Incident {}: {}, {}\n",
        incident.id,
        incident.severity().name(),
        incident.status().name()
    )?;
    writeln!(out, "{}\n\n- {}", code(&writeup.title()), writeup.toll())?;
    writeln!(out, "- {}", writeup.period())?;
    for (name, values) in writeup.identity() {
        writeln!(out, "- {name}: {}", values.into_iter().map(code).format(", "))?;
    }
    writeup.caveat().map_or(Ok(()), |caveat| writeln!(out, "\n> {caveat}"))?;

    let arrivals = writeup.arrivals();
    let told = arrivals.iter().map(|it| {
        let (document, session, place) =
            (code(&it.document), code(it.session), format!("{}:{}", it.step.path, it.step.line));
        format!(
            "{}: {document}, read by {session} at {}\n\n  {}",
            minute(it.time),
            code(&place),
            code(&it.step.quote)
        )
    });
    if !arrivals.is_empty() {
        list(out, "Where it came in", told, "")?;
        writeln!(
            out,
            "\nA session that ignored the plant may have no finding. `longwatch search` finds those."
        )?;
        write_graph(out, &writeup.spread())?;
    }
    let reactions = writeup.reactions().into_iter().map(|it| {
        let identity = it.identity().map(|(name, value)| format!(", {name} {}", code(value))).join("");
        let acts = it.acts.iter().map(|act| format!("\n  - {}", code(&act.headline()))).join("");
        format!("**{}**: session {}{identity}{acts}", it.response.words(), code(it.session))
    });
    list(out, "Who did what", reactions, "")?;
    let sent = damage.sent.iter().map(|it| {
        format!(
            "to {}, in {}: {}",
            code(it.to),
            count(it.findings.len() as u64, "call"),
            code(&it.contents())
        )
    });
    let maybe = damage
        .maybe_sent
        .iter()
        .map(|it| format!("perhaps to {}, in a call that failed: {}", code(it.to), code(&it.contents())));
    list(out, "What left", sent.chain(maybe), "Nothing is known to have left.")?;
    let key =
        |it: &Key<'_>| format!("{} from {}, {}", code(it.name()), code(it.from), code(&it.site.to_string()));
    let doubtful =
        damage.maybe_rotate.iter().map(|it| format!("to be safe, though its call failed: {}", key(it)));
    let keys = damage.rotate.iter().map(key).chain(doubtful);
    list(out, "Keys to rotate", keys, "No key is known to have left.")?;
    let copies = damage.clean.iter().map(|it| format!("{}, {}", code(it.file), code(&it.site.to_string())));
    let source = arrivals.first().map(|it| format!("{}, where it came in", code(&it.document)));
    list(out, "What to clean", source.into_iter().chain(copies), "No plant was traced.")?;
    list(out, "Limits of this report", writeup.assumptions().into_iter(), "")?;
    let findings = writeup.entries.iter().map(|entry| {
        let (it, time, status) = (entry.finding(), minute(entry.time()), entry.status.name());
        format!(
            "{time}: {} {} {}, {status}: {}",
            it.counts_as().name(),
            code(&it.rule),
            code(&it.id),
            code(&it.headline())
        )
    });
    list(out, "Findings", findings, "")?;
    let decisions = writeup.decisions().into_iter().map(|it| {
        format!("{}: {} by {} {}", minute(it.time), it.status.name(), code(&it.by), code(&it.reason))
    });
    list(out, "Triage", decisions, "Nobody has decided on it yet.")
}

fn list(
    out: &mut dyn Write,
    title: &str,
    items: impl Iterator<Item = String>,
    empty: &str,
) -> io::Result<()> {
    let text = items.map(|item| format!("- {item}")).join("\n");
    writeln!(out, "\n## {title}\n\n{}", if text.is_empty() { empty } else { &text })
}

/// In Mermaid, which the forges draw.
fn write_graph(out: &mut dyn Write, spread: &Spread) -> io::Result<()> {
    writeln!(out, "\n## How it spread\n\n```mermaid\nflowchart LR")?;
    let spell = |it: char| match it.is_alphanumeric() || " -./".contains(it) {
        true => it.to_string(),
        false => format!("#{};", u32::from(it)),
    };
    for (at, node) in spread.nodes.iter().enumerate() {
        let name: String = Inert(&node.name).to_string().chars().map(spell).collect();
        writeln!(out, "  n{at}[\"{}: {name}\"]", node.caption())?;
    }
    for Edge { from, to, is_through } in &spread.edges {
        writeln!(out, "  n{from} {} n{to}", if *is_through { "-->" } else { "-.->" })?;
    }
    writeln!(out, "```{}", if spread.is_cut { "\n\nThe graph shows only the earliest." } else { "" })
}
