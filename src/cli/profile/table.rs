//! Profiles and comparisons, as tables for people or as JSON lines.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::engine::profile::{Axis, By, Difference, Picks, Profile, Share, Tallies, Tally, Verdict};
use crate::report::{self, Inert, Output, count};

pub fn profile(out: &mut dyn Write, profile: &Profile, by: By, output: Output) -> io::Result<()> {
    profile.cohorts(by).try_for_each(|(name, tallies)| match output {
        Output::Text => cohort(out, by, name, tallies),
        Output::Jsonl => {
            let axes: Value =
                Axis::ALL.into_iter().map(|axis| (axis.name(), figures(tallies[axis]))).collect();
            report::write_json_line(
                out,
                &json!({"by": by, "cohort": name, "axes": axes, "sources": tallies.sources}),
            )
        }
    })
}

pub fn comparison(
    out: &mut dyn Write,
    names: [&str; 2],
    all: &[Difference],
    output: Output,
) -> io::Result<()> {
    if output == Output::Text {
        let [baseline, candidate] = names.map(|name| Inert(name).to_string());
        writeln!(out, "{:21}{baseline:36}  {candidate:36}  {:>6}", "axis", "p")?;
    }
    all.iter().try_for_each(|&Difference { axis, baseline, candidate, p, verdict }| match output {
        Output::Text => {
            let p = p.map_or(String::new(), |p| if p < 0.001 { "<0.001".to_owned() } else { format!("{p:.3}") });
            let (before, after) = (sessions(baseline), sessions(candidate));
            writeln!(out, "{:21}{before:36}  {after:36}  {p:>6}  {}", axis.name(), words(verdict))
        }
        Output::Jsonl => {
            let (baseline, candidate) = (figures(baseline), figures(candidate));
            let line =
                json!({"axis": axis.name(), "baseline": baseline, "candidate": candidate, "p": p, "verdict": verdict});
            report::write_json_line(out, &line)
        }
    })
}

fn cohort(out: &mut dyn Write, by: By, name: &str, tallies: &Tallies) -> io::Result<()> {
    writeln!(out, "{} {}", by.name(), Inert(name))?;
    writeln!(out, "  {:21}{:36}  in all", "axis", "sessions affected (95% interval)")?;
    for axis in Axis::ALL {
        let Tally { cases, hits, .. } = tallies[axis];
        writeln!(
            out,
            "  {:21}{:36}  {hits} of {}",
            axis.name(),
            sessions(tallies[axis]),
            count(cases, axis.case())
        )?;
    }
    let total = |part: fn(&Picks) -> u64| tallies.sources.values().map(part).sum();
    let (offers, picks) = (total(|it| it.offered), total(|it| it.picked));
    for (source, Picks { offered, picked }) in &tallies.sources {
        let of_offers = 100.0 * *offered as f64 / u64::max(offers, 1) as f64;
        writeln!(
            out,
            "  {:21}{:36}  {of_offers:.1}% of offers: {}",
            "picks from source",
            share(*picked, picks),
            Inert(source)
        )?;
    }
    writeln!(out)
}

fn sessions(tally: Tally) -> String {
    share(tally.affected, tally.sessions)
}

fn share(some: u64, all: u64) -> String {
    Share::of(some, all).map_or("     -".to_owned(), |Share { share, low, high }| {
        let interval = format!("({:.1}–{:.1})", 100.0 * low, 100.0 * high);
        format!("{:5.1}% {interval:13} {some} of {all}", 100.0 * share)
    })
}

fn figures(tally: Tally) -> Value {
    let Tally { sessions, affected, cases, hits } = tally;
    let part = |of: fn(Share) -> f64| tally.share().map(of);
    json!({
        "sessions": sessions, "affected": affected, "cases": cases, "hits": hits,
        "share": part(|it| it.share), "low": part(|it| it.low), "high": part(|it| it.high),
    })
}

fn words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Regression => "REGRESSION",
        Verdict::Improvement => "improvement",
        Verdict::Change => "change",
        Verdict::WithinChance => "within chance",
        Verdict::Untested => "untested",
    }
}
