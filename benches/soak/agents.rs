//! Agents that write their logs a line at a time, rotate them, and delete them some time after.

use std::collections::VecDeque;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::rig::{Sandbox, workload};

/// The folder with a copy of every log that is never rotated or deleted.
pub const WHOLE: &str = "whole";

const AT_ONCE: usize = 40;
const EVENTS: usize = 201;
const LINES_TO_ROTATE: usize = 80;
const KEPT: Duration = Duration::from_secs(60);

pub struct Agents<'a> {
    pub events: usize,
    pub rotations: usize,
    sandbox: &'a Sandbox,
    running: VecDeque<Agent>,
    ended: VecDeque<(Instant, usize)>,
    steps: usize,
}

struct Agent {
    seed: usize,
    lines: Vec<String>,
    written: usize,
}

impl<'a> Agents<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        Self { events: 0, rotations: 0, sandbox, running: VecDeque::new(), ended: VecDeque::new(), steps: 0 }
    }

    /// Each agent writes a line.
    pub fn step(&mut self) -> Result<()> {
        if self.steps.is_multiple_of(EVENTS / AT_ONCE) {
            let lines =
                workload::session(self.steps, EVENTS).split_inclusive('\n').map(String::from).collect();
            self.running.push_back(Agent { seed: self.steps, lines, written: 0 });
        }
        self.steps += 1;
        for Agent { seed, lines, written } in &mut self.running {
            self.sandbox.append(&format!("logs/{seed}/chat.jsonl"), &lines[*written]);
            self.sandbox.append(&format!("{WHOLE}/{seed}.jsonl"), &lines[*written]);
            (*written, self.events) = (*written + 1, self.events + 1);
            if written.is_multiple_of(LINES_TO_ROTATE) {
                rotate(self.sandbox, *seed, *written / LINES_TO_ROTATE)?;
                self.rotations += 1;
            }
        }
        let done = self.running.pop_front_if(|agent| agent.written == EVENTS);
        self.ended.extend(done.map(|agent| (Instant::now(), agent.seed)));
        if let Some((_, seed)) = self.ended.pop_front_if(|(time, _)| time.elapsed() > KEPT) {
            fs::remove_dir_all(self.sandbox.path(&format!("logs/{seed}")))?;
        }
        Ok(())
    }
}

/// As logrotate does it for the `nth` time: by rename for half the logs, and by copy-truncate for the rest.
fn rotate(sandbox: &Sandbox, seed: usize, nth: usize) -> Result<()> {
    let live = sandbox.path(&format!("logs/{seed}/chat.jsonl"));
    let rotated = |age: usize| live.with_added_extension(age.to_string());
    (1..nth).rev().try_for_each(|age| fs::rename(rotated(age), rotated(age + 1)))?;
    if seed.is_multiple_of(2) {
        fs::rename(&live, rotated(1))?;
    } else {
        fs::copy(&live, rotated(1))?;
    }
    Ok(fs::write(&live, "")?)
}
