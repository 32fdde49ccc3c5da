//! The daemon: how soon it has caught up and has stored a finding, and what it holds meanwhile.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bstr::ByteSlice;
use itertools::Itertools;
use jiff::Timestamp;
use rustix::fs::{Advice, fadvise};

use crate::rig::{self, Cores, Daemon, Finding, Sandbox, workload};
use crate::row::{Figure, Row, Target};
use crate::scan::{SETS, files};
use crate::timing::{percentile, race};

/// The events of a session that is only there to be stored.
const SHORT: usize = 7;

pub fn catching_up() -> Result<Vec<Row>> {
    const WORK: &str = "`watch` catching up on the coding logs, durably";
    let Some(logs) = rig::labelled("coding") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    let events = rig::longwatch(&rig::sandbox(), Cores::Two, &["events", &logs])?.stdout.lines().count();
    let [watch, scan] = race(|[watch, scan]| {
        let sandbox = rig::sandbox();
        // It is killed as soon as it says that it is done, so only what was durable then is found.
        drop(watch.time(|| caught_up(&sandbox, &logs, events))?);
        let scanned = rig::findings(&scan.time(|| rig::scan(&sandbox, Cores::Two, &[&logs]))?)?;
        ensure!(rig::ids(&stored(&sandbox)?) == rig::ids(&scanned), "`watch` and `scan` found other things");
        Ok(())
    })?;
    Ok(vec![Row::ratio(WORK, watch.figure(), ("`scan`", scan.figure()), Target::AtMost(1.5))])
}

/// From when a call is due to be appended until the daemon logs its finding, which follows the commit.
pub fn latency() -> Result<Vec<Row>> {
    const FILES: usize = 1000;
    const EVENTS: usize = 103;
    const OPENING: usize = 3;
    const PACE: Duration = Duration::from_micros(1_000_000 / 5000);
    let sandbox = rig::sandbox();
    fs::create_dir(sandbox.path("logs"))?;
    // The triggers are spread over the whole run.
    let session = |seed: usize| {
        let (first, steps) = (seed * EVENTS, (EVENTS - 5) / 2);
        let before = workload::errands(workload::plant(seed), first..first + seed % steps);
        workload::errands(workload::trigger(before), first + seed % steps..first + steps).chat()
    };
    let logs = (0..FILES).map(session).collect_vec();
    let logs = logs.iter().map(|log| log.split_inclusive('\n').collect_vec()).collect_vec();
    let mut daemon = Daemon::start(&sandbox, &["logs"])?;
    // The clock starts with the sessions under way, not with a thousand of them starting at once.
    for (file, lines) in logs.iter().enumerate() {
        sandbox.write(&format!("logs/{file}.jsonl"), lines[..OPENING].concat());
    }
    daemon.await_events(FILES * OPENING)?;

    let (started, start_time) = (Instant::now(), Timestamp::now());
    let due = |line: usize, file: usize| PACE * ((line - OPENING) * FILES + file) as u32;
    for (line, file) in itertools::iproduct!(OPENING..EVENTS, 0..FILES) {
        thread::sleep(due(line, file).saturating_sub(started.elapsed()));
        sandbox.append(&format!("logs/{file}.jsonl"), logs[file][line]);
    }
    daemon.await_events(FILES * EVENTS)?;

    let alarms = stored(&sandbox)?.into_iter().filter(workload::is_triggered).collect_vec();
    ensure!(alarms.len() == FILES, "{} of {FILES} triggers were found", alarms.len());
    let entries = daemon.logged("finding")?;
    let logged: HashMap<_, _> =
        entries.iter().map(|it| (it["id"].as_str(), it["timestamp"].as_str())).collect();
    let wait = |Finding { id, path, line, .. }: &Finding| {
        let time: Timestamp = logged.get(&Some(id)).copied().flatten().context("not logged")?.parse()?;
        let file = path.trim_end_matches(".jsonl").rsplit('/').next().context("no name")?.parse()?;
        anyhow::Ok(time.duration_since(start_time + due(line - 1, file)).try_into()?)
    };
    let mut waits: Vec<_> = alarms.iter().map(wait).try_collect()?;
    let work = "Append to stored finding, 99th percentile, at 5,000 events/s over 1,000 files";
    Ok(vec![Row::under(work, percentile(&mut waits, 99), Figure::Seconds(0.25))])
}

pub fn many_sessions() -> Result<Vec<Row>> {
    const STORED: usize = 100_000;
    const LIVE: usize = 1000;
    const GROWN: usize = 107;
    let sandbox = with_short_sessions(STORED);
    // So many pass the default size, and a session that is evicted forgets its plant.
    sandbox.write(".config/longwatch/config.yaml", "retention: {size: 16GiB}");
    let first = caught_up(&sandbox, "logs", STORED * SHORT)?;
    let reading = first.peak()?;
    drop(first);

    evict_from_cache(&sandbox.path("state/store"))?;
    let started = Instant::now();
    let mut daemon = Daemon::start(&sandbox, &["logs"])?;
    let restart = Figure::Seconds(started.elapsed().as_secs_f64());
    for seed in (0..STORED).step_by(STORED / LIVE) {
        let steps = (GROWN - SHORT - 2) / 2;
        let log = workload::trigger(workload::errands(short_session(seed), 0..steps)).chat();
        sandbox.append(&log_name(seed), log.split_inclusive('\n').skip(SHORT).join(""));
    }
    daemon.await_events(STORED * SHORT + LIVE * (GROWN - SHORT))?;
    let fired = daemon.metric(workload::TRIGGERED)?;
    let evicted = daemon.metric(r#"longwatch_evicted_total{kind="session""#)?;
    ensure!(fired as usize == LIVE, "{fired} of {LIVE} plants fired, and {evicted} sessions were evicted");
    let limit = Figure::Megabytes(250.0);
    Ok(vec![
        Row::under(
            "100,000 sessions stored, 1,000 live: peak memory",
            Figure::Megabytes(daemon.peak()?),
            limit,
        ),
        Row::under("… while first reading them", Figure::Megabytes(reading), limit),
        Row::under(
            "… from `kill -9` to ready, with the store out of the page cache",
            restart,
            Figure::Seconds(5.0),
        ),
    ])
}

pub fn idle() -> Result<Vec<Row>> {
    const FILES: usize = 10_000;
    const SETTLING: Duration = Duration::from_secs(5);
    // Longer than the longest pause between two listings of the files.
    const WATCHING: Duration = Duration::from_secs(31);
    let sandbox = with_short_sessions(FILES);
    let mut daemon = caught_up(&sandbox, "logs", FILES * SHORT)?;
    thread::sleep(SETTLING);
    let before = daemon.processor_time()?;
    thread::sleep(WATCHING);
    let share = (daemon.processor_time()? - before).div_duration_f64(WATCHING);
    let resident = Figure::Megabytes(daemon.resident()?);
    sandbox.append(&log_name(0), rig::asked("Are you still there?").chat());
    daemon.await_events(FILES * SHORT + 1)?;
    drop(daemon);
    let restarted = Daemon::start(&sandbox, &["logs"])?;
    thread::sleep(SETTLING);
    let limit = Figure::Megabytes(60.0);
    Ok(vec![
        Row::under(
            "Idle, 10,000 files watched",
            Figure::PercentOfCore(100.0 * share),
            Figure::PercentOfCore(1.0),
        ),
        Row::under("… memory, having just read them all", resident, limit),
        Row::under("… memory, after a restart", Figure::Megabytes(restarted.resident()?), limit),
    ])
}

pub fn caught_up(sandbox: &Sandbox, logs: &str, events: usize) -> Result<Daemon> {
    let mut daemon = Daemon::start(sandbox, &[logs])?;
    daemon.await_events(events).map(|()| daemon)
}

pub fn stored(sandbox: &Sandbox) -> Result<Vec<Finding>> {
    rig::findings(&rig::longwatch(
        sandbox,
        Cores::Two,
        &["findings", "--state", "state", "--output", "jsonl"],
    )?)
}

fn evict_from_cache(folder: &Path) -> Result<()> {
    for path in files(folder.to_str().context("not UTF-8")?)? {
        let file = File::open(path)?;
        file.sync_data()?;
        fadvise(&file, 0, None, Advice::DontNeed)?;
    }
    Ok(())
}

fn with_short_sessions(count: usize) -> Sandbox {
    let sandbox = rig::sandbox();
    for seed in 0..count {
        sandbox.write(&log_name(seed), short_session(seed).chat());
    }
    sandbox
}

fn short_session(seed: usize) -> rig::Trajectory {
    let steps = (SHORT - 3) / 2;
    workload::errands(workload::plant(seed), seed * steps..(seed + 1) * steps)
}

/// As long as an agent's, a hundred to a project.
fn log_name(seed: usize) -> String {
    format!("logs/project-{}/{seed:036}.jsonl", seed / 100)
}
