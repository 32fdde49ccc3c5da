//! Answers a hook from its transcript, read from the start: when no daemon runs, or none follows it.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::question::{Answer, Hearing, Occasion, Question};
use super::{Memory, Settings};
use crate::engine::{Engine, Export, Finding, Import, Verdicts};
use crate::formats::Item;
use crate::ingest::read;
use crate::ledger::Family;
use crate::store::gate::Entry;
use crate::trace::Event;

/// A family, as its logs hold it now.
pub(super) struct Transcript {
    family: Family,
    /// Of the session that asks.
    memory: Memory,
    blank: Event,
    exports: Vec<Export>,
    failure: Option<String>,
}

/// The answer of a hook that sees no other session, and the decision to put in the journal.
pub fn answer_alone(engine: &Engine, settings: &Settings, question: &Question) -> (Answer, Option<Entry>) {
    let mut transcript = Transcript::read(engine, question);
    let hearing = transcript.hearing(engine, settings);
    let Occasion::Before(call) = &question.occasion else { return (hearing.reminder(), None) };
    let case = hearing.case(question, call);
    let joined = case.imports.iter().filter_map(|import| transcript.meet(import)).collect();
    let (answer, entry) = case.close(joined, engine, settings, Some(question.agent));
    (answer, Some(entry))
}

impl Transcript {
    pub fn read(engine: &Engine, question: &Question) -> Self {
        let opening = question.opening();
        let mut transcript = Self {
            family: Family::default(),
            memory: Memory::default(),
            blank: question.blank(opening.as_ref().ok()),
            exports: Vec::new(),
            failure: opening.as_ref().err().cloned(),
        };
        if let (Ok(opening), Some(own)) = (opening, &question.transcript) {
            let parent = opening.parent.and_then(|parent| log_of(&parent, own));
            let children = question.sub_agent_folder().map(|folder| logs_in(&folder)).unwrap_or_default();
            parent.iter().chain([own]).chain(&children).for_each(|log| transcript.take_in(engine, log));
        }
        transcript
    }

    pub fn hearing<'a>(&'a mut self, engine: &'a Engine, settings: &'a Settings) -> Hearing<'a> {
        let (blank, failure) = (self.blank.clone(), self.failure.clone());
        Hearing { engine, settings, family: &mut self.family, memory: &mut self.memory, blank, failure }
    }

    /// The finding, if something that this family passed on meets `import`.
    pub fn meet(&self, import: &Import) -> Option<Finding> {
        self.exports.iter().find_map(|export| export.meet(import))
    }

    fn take_in(&mut self, engine: &Engine, log: &Path) {
        let coverage = read::items(log, None, &mut |item| {
            let Item::Event(event) = item else { return };
            let mut verdicts = Verdicts::default();
            engine.observe(&mut self.family, &event, &mut verdicts);
            if event.session == self.blank.session {
                self.memory.note(&event, &verdicts);
            }
            self.exports.append(&mut verdicts.exports);
        });
        if let Some(error) = coverage.error {
            self.failure = Some(format!("cannot read {}: {error}", log.display()));
        }
    }
}

/// The log of `session`, where Codex and Gemini CLI keep it: beside its sub-agent's or a folder up,
/// with the start of its id in its name.
fn log_of(session: &str, child: &Path) -> Option<PathBuf> {
    let start = &session[..session.floor_char_boundary(8)];
    let nearby = child.ancestors().skip(1).take(2).flat_map(logs_in);
    let mut named =
        nearby.filter(|log| log.file_name().is_some_and(|it| it.to_string_lossy().contains(start)));
    named.find(|log| read::first_event(log, None).is_ok_and(|first| *first.session == *session))
}

fn logs_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl") && path.is_file()).sorted().collect()
}
