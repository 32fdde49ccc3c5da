//! Measures the built binary, each figure beside its baseline, and prints the table of
//! docs/performance.md. benches/README.md gives the method.
//!
//!     cargo bench [-- GROUP…]

mod backlog;
mod bounds;
mod fleet;
mod hook;
mod hostile;
mod inbox;
mod peers;
mod python;
#[path = "../rig/mod.rs"]
mod rig;
mod row;
mod scan;
mod timing;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use itertools::Itertools;

use row::Row;

type Measure = fn() -> Result<Vec<Row>>;

const GROUPS: &[(&str, Measure)] = &[
    ("scan", scan::against_parsing),
    ("invariant", peers::invariant),
    ("dogwood", peers::dogwood),
    ("length", scan::long_session),
    ("rules", scan::many_rules),
    ("tenfold", scan::tenfold),
    ("hostile", hostile::floods),
    ("bounds", bounds::breaches),
    ("catch-up", watch::catching_up),
    ("latency", watch::latency),
    ("backlog", backlog::live_beside_it),
    ("sessions", watch::many_sessions),
    ("idle", watch::idle),
    ("inbox", inbox::large_store),
    ("fleet", fleet::worker),
    ("hook", hook::round_trips),
    ("python", python::check),
];

/// Fails if a check of the work does. A missed target is only shown: it may be the machine's fault.
fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    if let Some(unknown) = names.iter().find(|name| GROUPS.iter().all(|(group, _)| group != name)) {
        eprintln!("{unknown} is none of: {}", GROUPS.iter().map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    }
    println!("{}", row::HEADER);
    let mut status = ExitCode::SUCCESS;
    for (name, measure) in GROUPS.iter().filter(|(it, _)| names.is_empty() || names.contains(&it.to_string()))
    {
        match measure() {
            Ok(rows) => rows.iter().for_each(|row| println!("{row}")),
            Err(error) => {
                println!("{}", Row::blank(name, "**failed**"));
                eprintln!("{name}: {error:#}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
