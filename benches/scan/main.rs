//! Times `longwatch scan` against merely parsing the same lines, and two threads against one.
//!
//!     cargo bench --bench scan [-- FOLDER…]
//!
//! The contenders take turns and each keeps its best round, so a busy machine slows them alike.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, ensure};
use walkdir::WalkDir;

const ROUNDS: usize = 7;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let mut folders: Vec<_> =
        arguments.iter().filter(|&argument| argument != "--bench").map(PathBuf::from).collect();
    if folders.is_empty() {
        folders = labelled_sets()?;
    }
    println!("| logs | size | parse | scan, 1 thread | scan / parse | scan, 2 threads | speed-up |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    folders.iter().try_for_each(|folder| measure(folder))
}

/// Every `logs` folder of the data sets beside the project.
fn labelled_sets() -> anyhow::Result<Vec<PathBuf>> {
    let sets =
        fs::read_dir("../shared/data").context("../shared/data is absent, so name a folder of logs")?;
    let mut folders = sets.map(|set| Ok(set?.path().join("logs"))).collect::<anyhow::Result<Vec<_>>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort();
    Ok(folders)
}

fn measure(folder: &Path) -> anyhow::Result<()> {
    let mut best = [Duration::MAX; 3];
    let mut bytes = 0;
    for _ in 0..ROUNDS {
        bytes = timed(&mut best[0], || parse(folder))?;
        let alone = timed(&mut best[1], || scan(folder, 1))?;
        let together = timed(&mut best[2], || scan(folder, 2))?;
        ensure!(alone == together, "two threads printed other findings than one on {}", folder.display());
    }
    let [parse, one, two] = best.map(|time| time.as_secs_f64() * 1e3);
    let (name, megabytes) = (folder.display(), bytes as f64 / 1e6);
    let (ratio, speed_up) = (one / parse, one / two);
    println!(
        "| {name} | {megabytes:.1} MB | {parse:.0} ms | {one:.0} ms | {ratio:.2}× | {two:.0} ms | {speed_up:.2}× |"
    );
    Ok(())
}

fn timed<T>(best: &mut Duration, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let done = work();
    *best = started.elapsed().min(*best);
    done
}

/// The baseline: reads every file and parses each line to a `Value`. Returns the bytes read.
fn parse(folder: &Path) -> anyhow::Result<usize> {
    let mut total = 0;
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let bytes = fs::read(entry.path())?;
            for line in bstr::ByteSlice::lines(&bytes[..]) {
                black_box(serde_json::from_slice::<serde_json::Value>(line).ok());
            }
            total += bytes.len();
        }
    }
    Ok(total)
}

/// The findings that the built binary prints, with default rules and no config file of the user's.
fn scan(folder: &Path, threads: usize) -> anyhow::Result<Vec<u8>> {
    let output = Command::new(env!("CARGO_BIN_EXE_longwatch"))
        .env_clear()
        .env("HOME", env!("CARGO_TARGET_TMPDIR"))
        .env("RAYON_NUM_THREADS", threads.to_string())
        .args(["scan", "--output", "jsonl"])
        .arg(folder)
        .output()?;
    ensure!(output.status.success(), "scan failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
