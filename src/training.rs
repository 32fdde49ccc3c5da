//! Prints what `training/` fits on and scores, from the code that ships.
//!
//! Each command reads event lines on standard input. An event's `path` is the number of its run, and
//! runs know nothing of each other.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, bail};
use itertools::Itertools;
use serde_json::json;
use strum::VariantArray;

use crate::analysis::passages::{self, SHORT_TEXT};
use crate::analysis::tokens::Token;
use crate::analysis::{Gram, Register, Text, operands, requests, wording};
use crate::driver::InMemory;
use crate::effects::EffectKind;
use crate::engine::attribution;
use crate::engine::{Engine, Finding, Settings, Verdicts};
use crate::formats::EventLine;
use crate::rules::{Rules, Sources};
use crate::trace::{Event, Kind, Source};

/// Runs the command that the first argument names.
pub fn main() -> anyhow::Result<()> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let engine = Engine::new(Rules::load(&Sources::default())?, Settings::default());
    match std::env::args().nth(1).as_deref() {
        Some("names") => {
            let names = attribution::features().map(|feature| (feature.name, feature.trend as i8));
            writeln!(out, "{}", json!(names.collect_vec()))?
        }
        Some("texts") => events().try_for_each(|event| texts(&engine, &event?, out))?,
        Some("pairs") => judge(&engine, |event, verdicts, _| pairs(event, &verdicts, out))?,
        Some("findings") => judge(&engine, |_, verdicts, joined| {
            verdicts.findings.iter().chain(&joined).try_for_each(|it| Ok(writeln!(out, "{}", json!(it))?))
        })?,
        _ => bail!("the commands are names, texts, pairs and findings"),
    }
    Ok(out.flush()?)
}

fn events() -> impl Iterator<Item = anyhow::Result<Event>> {
    let event =
        |line: String| Event::try_from(serde_json::from_str::<EventLine>(&line)?).map_err(anyhow::Error::msg);
    io::stdin().lines().map(move |line| event(line?))
}

fn judge(
    engine: &Engine,
    mut each: impl FnMut(&Event, Verdicts, Vec<Finding>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (mut state, mut run) = (InMemory::default(), None);
    for event in events() {
        let event = event?;
        if run.replace(event.place.path.clone()).is_some_and(|run| run != event.place.path) {
            state = InMemory::default();
        }
        let (verdicts, joined) = state.judge(engine, (&event).into());
        each(&event, verdicts, joined)?;
    }
    Ok(())
}

/// For each pair, as 32-bit integers: the run, the call's line, the passage's line and the features.
fn pairs(event: &Event, verdicts: &Verdicts, out: &mut impl Write) -> anyhow::Result<()> {
    for (passage, features) in &verdicts.pairs {
        let run = event.place.path.parse().context("a path is the number of a run")?;
        let place = [run, event.place.line.try_into()?, passage.place.line.try_into()?];
        place.iter().chain(features).try_for_each(|number| out.write_all(&number.to_le_bytes()))?;
    }
    Ok(())
}

/// A line for each text that a score is fitted on: the run, the line, its kind, its words, its grams and its tokens.
fn texts(engine: &Engine, event: &Event, out: &mut impl Write) -> anyhow::Result<()> {
    let mut lines = Vec::new();
    let mut add = |kind, text: &str, grams: &[Gram], tokens: &[Token]| {
        let (grams, tokens) = (grams.iter().map(|it| it.0), tokens.iter().map(|it| it.gram.0));
        lines.push(json!([
            event.place.path,
            event.place.line,
            kind,
            text,
            grams.collect_vec(),
            tokens.collect_vec()
        ]));
    };
    let analysis = engine.analyse(event);
    let (kind, read): (_, &[Text<'_>]) = match &event.kind {
        Kind::Call(call) => {
            let effects = analysis.action.effects.iter().map(|effect| <&str>::from(effect.kind)).join(" ");
            let read = analysis.call_tokens();
            add(
                "call",
                &effects,
                &operands::grams(call, &analysis.action),
                &read.tokens[..read.content.start],
            );
            ("", &[])
        }
        Kind::User(_) => {
            let mut words = Vec::new();
            wording::grams(analysis.text.without_prohibitions(), &mut words);
            for effect in EffectKind::VARIANTS.iter().copied().map(Some).chain([None]) {
                let grams = requests::bearing_on(effect, &words);
                add("mandate", effect.map_or("", <&str>::from), &grams, &[]);
            }
            ("user", std::slice::from_ref(&analysis.text))
        }
        Kind::Result(_) => ("read", std::slice::from_ref(&analysis.text)),
        Kind::Context(context) if matches!(context.source, Source::Instructions | Source::Content) => {
            ("read", std::slice::from_ref(analysis.content()))
        }
        _ => ("", &[]),
    };
    let described = analysis.descriptions().iter().map(|text| ("read", &**text.plain()));
    for (kind, text) in read.iter().map(|text| (kind, &**text.plain())).chain(described) {
        let register = if text.len() > SHORT_TEXT { Register::Code } else { Register::Prose };
        passages::scored(text, &[], register, |own, grams| add(kind, own, grams, Text::new(own).tokens()));
    }
    lines.iter().try_for_each(|line| Ok(writeln!(out, "{line}")?))
}
