//! What the Python package adds to a tool call. `benches/guard.py` measures it, and can be run alone.

use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use crate::rig;
use crate::row::{Figure, Row, Target};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/guard.py");

/// In seconds.
#[derive(Deserialize)]
struct Medians {
    check: f64,
    request: f64,
}

pub fn check() -> Result<Vec<Row>> {
    let (sandbox, mut python) = (rig::sandbox(), Command::new("python3"));
    python.args(["-B", SCRIPT]).arg(&*rig::BINARY).current_dir(sandbox.path(""));
    let output = rig::succeeded(python.env("LONGWATCH_CONFIG", "/dev/null").output()?)?;
    let Medians { check, request } = serde_json::from_slice(&output.stdout)?;
    let (check, baseline) = (Figure::Seconds(check), ("a request for `/healthz`", Figure::Seconds(request)));
    Ok(vec![
        Row::under("A call recorded and checked from Python", check, Figure::Seconds(0.005)),
        Row::ratio("… beside a bare request", check, baseline, Target::None),
    ])
}
