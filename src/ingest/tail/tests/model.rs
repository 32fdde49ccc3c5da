//! Random writes, rotations, moves, polls and crashes, against a list of what was written.

use std::fs;

use super::{Rig, record};

const LOGS: usize = 3;

/// What a writer knows of its log.
#[derive(Default)]
struct Model {
    number: usize,
    /// Goes up with each move.
    folder: usize,
    written: Vec<String>,
    /// The rest of a record that has been begun.
    unwritten: String,
    rotated: usize,
}

impl Model {
    fn name(&self, suffix: &str) -> String {
        format!("{}/{}.jsonl{suffix}", self.folder, self.number)
    }

    fn write(&mut self, rig: &Rig, random: &mut fastrand::Rng) {
        if self.unwritten.is_empty() {
            let padding = "x".repeat([0, 10, 3000, 9000][random.usize(..4)]);
            self.written.push(format!("{}:{}:{padding}", self.number, self.written.len()));
            self.unwritten = record(self.written.last().unwrap());
        }
        let length = if random.bool() { self.unwritten.len() } else { random.usize(..self.unwritten.len()) };
        rig.append(&self.name(""), self.unwritten.drain(..length).as_str());
    }

    fn finish(&mut self, rig: &Rig) {
        rig.append(&self.name(""), &std::mem::take(&mut self.unwritten));
    }

    /// As logrotate does it, with the tailer looking between any two of its steps.
    fn rotate(&mut self, rig: &mut Rig, random: &mut fastrand::Rng) {
        self.finish(rig);
        for number in (1..=self.rotated).rev() {
            for packing in ["", ".gz"] {
                let [from, to] = [number, number + 1].map(|number| self.name(&format!(".{number}{packing}")));
                if rig.path(&from).exists() {
                    rig.rename(&from, &to);
                    glance(rig, random);
                }
            }
        }
        self.rotated += 1;
        let (current, first) = (self.name(""), self.name(".1"));
        if random.bool() {
            rig.rename(&current, &first);
        } else {
            let bytes = fs::read_to_string(rig.path(&current)).unwrap();
            let (head, tail) = bytes.split_at(random.usize(..=bytes.len()));
            rig.append(&first, head);
            glance(rig, random);
            rig.append(&first, tail);
        }
        glance(rig, random);
        rig.overwrite(&current, "");
        if random.bool() {
            rig.compress(&first, &self.name(".1.gz"));
        }
    }

    fn archive(&mut self, rig: &Rig) {
        let from = self.name("");
        if self.rotated == 0 && rig.path(&from).exists() {
            self.folder += 1;
            rig.rename(&from, &self.name(""));
        }
    }
}

/// Perhaps a sweep, and perhaps a few turns.
fn glance(rig: &mut Rig, random: &mut fastrand::Rng) {
    if random.u8(..3) == 0 {
        rig.tailer.sweep(rig.now);
    }
    for _ in 0..random.usize(..4) {
        rig.step();
    }
}

#[test]
fn every_record_is_read_once_and_in_order() {
    for seed in 0..300 {
        let (mut rig, random) = (Rig::new(), &mut fastrand::Rng::with_seed(seed));
        let mut models: Vec<_> = (0..LOGS).map(|number| Model { number, ..Model::default() }).collect();
        for _ in 0..60 {
            let model = &mut models[random.usize(..LOGS)];
            match random.u8(..20) {
                0..10 => model.write(&rig, random),
                10..12 => model.rotate(&mut rig, random),
                12 => model.archive(&rig),
                13..17 => glance(&mut rig, random),
                17 => rig.settle(),
                _ => {
                    // The last few batches had not been committed.
                    rig.batches.truncate(rig.batches.len().saturating_sub(random.usize(..3)));
                    rig.restart();
                }
            }
        }
        models.iter_mut().for_each(|model| model.finish(&rig));
        rig.settle();

        let label = |text: &str| text.trim_end_matches('x').to_owned();
        for Model { number, written, .. } in &models {
            let read = rig.texts().into_iter().filter(|text| text.starts_with(&format!("{number}:")));
            let written: Vec<_> = written.iter().map(|text| label(text)).collect();
            let read = read.map(label).collect::<Vec<_>>();
            assert_eq!(read, written, "seed {seed}");
        }
        assert_eq!(rig.breaks(), [], "seed {seed}");
        let items: usize = rig.batches.iter().map(|batch| batch.items.len()).sum();
        assert_eq!(items, rig.texts().len(), "seed {seed} skipped a record");
        assert_eq!(rig.tailer.status().bytes_behind, 0, "seed {seed}");
    }
}
