//! Finds the logs of the session that asks, where an agent's hook does not name them all.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::gate::Question;
use crate::ingest::read;

/// Sub-agents nest no deeper than this.
const MOST_ANCESTORS: usize = 8;

/// The logs in `folder` and up to `depth` levels down, by name.
pub fn under(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter().flatten();
    paths.map(|entry| entry.into_path()).filter(|path| is_log(path)).collect()
}

pub fn is_log(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "jsonl") && path.is_file()
}

/// The `most` that were written to last, the latest first.
pub fn latest(mut logs: Vec<PathBuf>, most: usize) -> Vec<PathBuf> {
    logs.sort_by_cached_key(|log| Reverse(log.metadata().and_then(|found| found.modified()).ok()));
    logs.truncate(most);
    logs
}

/// Whether `id` stands in the first `bytes` of `log`.
pub fn mentions(log: &Path, id: &str, bytes: u64) -> bool {
    let mut start = Vec::new();
    let is_read = File::open(log).and_then(|file| file.take(bytes).read_to_end(&mut start)).is_ok();
    is_read && !id.is_empty() && memchr::memmem::find(&start, id.as_bytes()).is_some()
}

/// Notes that the sub-agent `id` asks, whose log is among the family's under the name `file`.
pub fn name_sub_agent(question: &mut Question, id: &str, file: &str) {
    question.sub_agent = Some(id.to_owned());
    question.sub_agent_log = question.sub_agent_logs.iter().find(|log| log.ends_with(file)).cloned();
    if question.sub_agent_log.is_none() {
        question.gap = Some("the sub-agent that asks has no transcript".into());
    }
}

/// If the transcript is a sub-agent's, notes that, and puts its first ancestor's in its place. A parent's
/// log has the start of its id in its name, and lies beside its child's, a folder up, or `elsewhere`.
pub fn climb(question: &mut Question, elsewhere: impl Fn() -> Vec<PathBuf>) {
    let parent_of = |child: &PathBuf| {
        let parent = child.is_file().then(|| read::first_event(child, None).ok())??.parent?;
        let start = &parent[..parent.floor_char_boundary(8)];
        let is_parent = |log: &PathBuf| {
            log.file_name().is_some_and(|name| name.to_string_lossy().contains(start))
                && read::first_event(log, None).is_ok_and(|first| first.session == parent)
        };
        let mut nearby = child.ancestors().skip(1).take(2).flat_map(|folder| under(folder, 1));
        nearby.find(is_parent).or_else(|| elsewhere().into_iter().find(is_parent))
    };
    let ancestors = std::iter::successors(question.transcript.clone(), parent_of).skip(1);
    if let Some(first) = ancestors.take(MOST_ANCESTORS).last() {
        question.sub_agent_log = question.transcript.replace(first);
    }
}
