//! The tailer on real files, with a clock that the test moves and no notifications.

mod cases;
mod model;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use globset::GlobSet;
use itertools::Itertools;

use super::batch::Cause;
use super::*;
use crate::formats::Item;
use crate::trace::Kind;

/// A folder of logs, a tailer on it, and all that the tailer has given.
struct Rig {
    home: tempfile::TempDir,
    tailer: Tailer,
    now: Instant,
    batches: Vec<Batch>,
}

fn record(text: &str) -> String {
    format!("{}\n", serde_json::json!({"role": "user", "content": text}))
}

fn records(texts: &str) -> String {
    texts.split(' ').map(record).collect()
}

fn options(home: &Path) -> Options {
    Options {
        choice: super::Choice::Named,
        roots: vec![home.join("logs")],
        exclude: GlobSet::empty(),
        format: None,
        state: home.join("state"),
    }
}

impl Rig {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let tailer = Tailer::new(options(home.path()), Vec::new());
        Self { home, tailer, now: Instant::now(), batches: Vec::new() }
    }

    /// A rig whose tailer has read `texts` from `a.jsonl`.
    fn having_read(texts: &str) -> Self {
        let mut rig = Self::new();
        rig.append("a.jsonl", &records(texts));
        rig.settle();
        rig
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.home.path().join("logs").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn append(&self, name: &str, text: &str) {
        let mut file = File::options().create(true).append(true).open(self.path(name)).unwrap();
        file.write_all(text.as_bytes()).unwrap();
    }

    fn overwrite(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    fn compress(&self, from: &str, to: &str) {
        let plain = fs::read(self.path(from)).unwrap();
        let packed = File::create(self.path(to)).unwrap();
        if to.ends_with(".zst") {
            zstd::stream::copy_encode(&plain[..], packed, 1).unwrap();
        } else {
            flate2::write::GzEncoder::new(packed, flate2::Compression::fast()).write_all(&plain).unwrap();
        }
        fs::remove_file(self.path(from)).unwrap();
    }

    fn step(&mut self) -> bool {
        self.tailer.step(self.now, &mut |batch| self.batches.push(batch))
    }

    fn poll(&mut self) {
        self.tailer.sweep(self.now);
        while self.step() {}
    }

    /// Polls until every wait has run out.
    fn settle(&mut self) {
        for _ in 0..3 {
            self.now += std::time::Duration::from_secs(5);
            self.poll();
        }
    }

    /// Starts a new tailer from the checkpoints of the batches so far.
    fn restart(&mut self) {
        let stored = self.batches.iter().map(|batch| rmp_serde::to_vec_named(&batch.checkpoint).unwrap());
        let checkpoints = stored.map(|bytes| rmp_serde::from_slice::<Checkpoint>(&bytes).unwrap());
        let latest: std::collections::BTreeMap<_, _> = checkpoints.map(|it| (it.id, it)).collect();
        self.tailer = Tailer::new(options(self.home.path()), latest.into_values().collect());
    }

    fn texts(&self) -> Vec<&str> {
        let events = self.batches.iter().flat_map(Batch::events);
        events
            .filter(|event| !matches!(event.kind, Kind::Context(_)))
            .map(|event| event.kind.text())
            .collect()
    }

    fn read(&self) -> String {
        self.texts().join(" ")
    }

    fn breaks(&self) -> Vec<Cause> {
        self.batches.iter().filter_map(|batch| Some(batch.broken.as_ref()?.cause)).collect()
    }
}
