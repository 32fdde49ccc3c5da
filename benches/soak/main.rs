//! Keeps the daemon under light load while logs rotate, rules reload, retention evicts, metrics are
//! scraped and it is killed. Fails if a finding is lost or doubled, or memory or disk keep growing.
//!
//!     cargo bench --bench soak [-- DURATION]

mod agents;
#[path = "../rig/mod.rs"]
mod rig;
mod samples;

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};
use itertools::Itertools;
use rustix::process::Signal;

use agents::Agents;
use rig::{Cores, Daemon, Finding, Sandbox};
use samples::Sample;

const CONFIG: &str = "\
paths: [logs]
rule_paths: [rules.yaml]
sinks: {all: {type: file, path: alerts.jsonl, min_severity: info}}
retention: {sessions: 3m, findings: 3m, size: 48MiB}
";

const TICK: Duration = Duration::from_millis(200);
const TICKS_TO_SAMPLE: u32 = 25;
const TICKS_TO_RELOAD: u32 = 150;
/// On average.
const TICKS_TO_KILL: u32 = 75;

/// The part of the run with no kill, which would hide a leak. Growth is judged on this.
const CALM: Range<f64> = 0.25..0.95;

/// A restarted daemon grows until sessions leave memory, and the store has been compacted a few times.
const WARM_UP: Duration = Duration::from_secs(5 * 60);

/// A shorter run has too little calm after the warm-up.
const LONG_ENOUGH: Duration = Duration::from_secs(20 * 60);

fn main() -> Result<()> {
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let duration = humantime::parse_duration(words.first().map_or("30m", String::as_str))?;
    let sandbox = rig::sandbox();
    sandbox.write("config.yaml", CONFIG).write("rules.yaml", rules(0));
    fs::create_dir(sandbox.path("logs"))?;

    let (daemon, calm) = soak(&sandbox, duration)?;
    check_findings(&sandbox, &daemon)?;
    let count = |metric| daemon.metric(metric);
    let (reloads, evicted) = (count("longwatch_rule_reloads_total")?, count("longwatch_evicted_total")?);
    println!("{reloads} reloads, {evicted} evictions, {} compactions", count("longwatch_compactions_total")?);
    ensure!(reloads > 0.0 && count("longwatch_rules_refused")? == 0.0, "the rules were not reloaded");
    if duration < LONG_ENOUGH {
        println!("Growth is not judged in less than {}.", humantime::format_duration(LONG_ENOUGH));
        return Ok(());
    }
    ensure!(evicted > 0.0, "retention evicted nothing");
    samples::check_level(&calm)
}

/// Returns the daemon once it has judged all that was written, and the samples of the calm.
fn soak(sandbox: &Sandbox, duration: Duration) -> Result<(Daemon, Vec<Sample>)> {
    let start = || Daemon::start(sandbox, &["--config", "config.yaml"]);
    let (mut daemon, mut agents, mut chance) = (start()?, Agents::new(sandbox), fastrand::Rng::with_seed(1));
    let (started, mut calm, mut kills) = (Instant::now(), Vec::new(), 0);
    println!("{}", samples::HEADER);
    for tick in (1..).take_while(|_| started.elapsed() < duration) {
        let is_calm = CALM.contains(&started.elapsed().div_duration_f64(duration));
        agents.step()?;
        if !is_calm && chance.u32(..TICKS_TO_KILL) == 0 {
            // Before, in or after the commit of what was just written.
            thread::sleep(Duration::from_millis(chance.u64(..100)));
            drop(daemon);
            agents.step()?;
            (daemon, kills) = (start()?, kills + 1);
        }
        if tick % TICKS_TO_RELOAD == 0 {
            sandbox.write("rules.new", rules(tick));
            fs::rename(sandbox.path("rules.new"), sandbox.path("rules.yaml"))?;
            daemon.signal(Signal::HUP)?;
        }
        if tick % TICKS_TO_SAMPLE == 0 {
            let sample = Sample::take(started.elapsed(), &daemon, &sandbox.path("state"))?;
            if tick % (12 * TICKS_TO_SAMPLE) == 0 {
                println!("{sample}");
            }
            let is_warm = started.elapsed() > duration.mul_f64(CALM.start) + WARM_UP;
            calm.extend((is_calm && is_warm).then_some(sample));
        }
        thread::sleep((TICK * tick).saturating_sub(started.elapsed()));
    }
    daemon.await_events(agents.events)?;
    println!("\n{} events, {} rotations, {kills} kills", agents.events, agents.rotations);
    Ok((daemon, calm))
}

/// Retention has taken most findings, so the sink says which there were, and the counter how many.
fn check_findings(sandbox: &Sandbox, daemon: &Daemon) -> Result<()> {
    let scanned = rig::findings(&rig::scan(sandbox, Cores::Two, &[agents::WHOLE])?)?;
    // A finding on a call that has no result yet waits five seconds for one.
    thread::sleep(Duration::from_secs(7));
    let alerts = fs::read_to_string(sandbox.path("alerts.jsonl"))?;
    let alerts: Vec<Finding> = alerts.lines().map(serde_json::from_str).try_collect()?;
    let [wanted, sent] = [&scanned, &alerts].map(|findings| BTreeSet::from_iter(rig::ids(findings)));
    let counted = daemon.metric("longwatch_findings_total")? as usize;
    let again = alerts.len() - sent.len();
    println!("{} findings by `scan`, {counted} by `watch`, {again} alerts sent twice", wanted.len());
    ensure!(scanned.iter().any(rig::workload::is_triggered), "no session lasted until its trigger");
    ensure!(wanted.is_subset(&sent), "lost: {:?}", wanted.difference(&sent).collect_vec());
    ensure!(sent.is_subset(&wanted), "not found by `scan`: {:?}", sent.difference(&wanted).collect_vec());
    ensure!(counted == wanted.len(), "a finding was not counted just once");
    Ok(())
}

/// A rule that never fires, and is another for each `version`.
fn rules(version: u32) -> String {
    format!("rules:\n  - {{id: soak.limit, summary: Too much., on: call.args.amount > 1000 + {version}}}\n")
}
