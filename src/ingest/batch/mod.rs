//! Judges finished logs, each family on one thread.
//!
//! Logs are grouped by their first events, and a group's ledgers are dropped when it has been read.
//! Two rare things show only afterwards, and each is met by reading a few logs again, so that the
//! common case need keep nothing for it: a session that turns up in the middle of two groups, and
//! an import that matches another group's export.
//!
//! Only the findings and a small entry for each file stay until the end. There is a thread for each core, or
//! `RAYON_NUM_THREADS`. A finding that copies share is given for the first path. Standard input and pipes
//! can be read only once, so they never share a family with another path.

mod grouping;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::{Either, Itertools};
use rayon::prelude::*;

use self::grouping::{Grouping, Opening};
use super::read::{self, Coverage};
use super::tail::series;
use crate::driver::{self, Exports, Replay, Replayed};
use crate::engine::profile::Profile;
use crate::engine::{Engine, Finding, Outcome};
use crate::formats::{Format, Item};
use crate::trace::Event;

const ALIKE: &str = "a log with no times and the same steps as another is taken for a copy, whose findings only \
                     `--isolate` prints";

/// How to judge a set of logs.
pub struct Scanner<'a> {
    pub engine: &'a Engine,
    pub format: Option<Format>,
    pub relation: Relation,
    /// Told the size of each piece that is read from the disk.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// What the logs have to do with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// One session may pass something on to another, and a copy of a session is that session.
    Shared,
    /// They come from unrelated sandboxes.
    Isolated,
}

/// What came of a batch. It does not depend on the number of threads.
#[derive(Debug, Default)]
pub struct Scan {
    /// In order of path and line, without repeats.
    pub findings: Vec<Finding>,
    pub coverage: BTreeMap<PathBuf, Coverage>,
    pub sessions: usize,
    /// What could not be checked, and how often.
    pub notices: BTreeMap<String, u64>,
    pub profile: Profile,
}

impl Scanner<'_> {
    /// Judges `logs`, which must be distinct.
    pub fn scan(&self, logs: &[&Path]) -> Scan {
        let (streams, mut files): (Vec<&Path>, Vec<&Path>) =
            logs.iter().partition(|log| read::is_stream(log));
        files.sort_by_cached_key(|file| series::position(file));
        let (openings, eventless) = self.open(&files);
        let mut groups = self.judge_files(&openings);
        // A stream cannot be read again, so it is a group of its own and keeps its imports.
        groups.extend(streams.into_iter().map(|stream| self.judge(vec![stream])));

        let mut scan = Scan { coverage: eventless.into_iter().collect(), ..Scan::default() };
        let joined = self.join(&mut groups);
        for group in groups {
            scan.add(group);
        }
        scan.findings.extend(joined);
        scan.drop_repeats(self.relation);
        crate::engine::name_incidents(&mut scan.findings);
        scan
    }

    /// The openings of the files that hold an event, and the coverage of the others.
    fn open<'p>(&self, files: &[&'p Path]) -> (Vec<Opening<'p>>, Vec<(PathBuf, Coverage)>) {
        files.par_iter().partition_map(|&path| match read::first_event(path, self.format) {
            Ok(mut first) => {
                continue_log(&mut first, path);
                Either::Left(Opening { path, session: first.session, parent: first.parent, time: first.time })
            }
            Err(coverage) => {
                (self.progress)(size(path));
                Either::Right((path.to_owned(), coverage))
            }
        })
    }

    fn judge_files<'p>(&self, openings: &'p [Opening<'p>]) -> Vec<Group<'p>> {
        let mut grouping = Grouping::new(openings);
        if self.relation == Relation::Isolated {
            grouping.unite_with_nearest_parent();
            let is_own_name =
                |opening: &Opening<'_>| Path::new(&*opening.session) == series::log_path(opening.path);
            let rotated = openings.iter().enumerate().filter(|(_, opening)| is_own_name(opening));
            grouping.unite_by_session(rotated.map(|(log, opening)| (log, &opening.session)));
            return self.judge_all(openings, grouping.groups()).into_values().collect();
        }
        grouping.unite_by_session(openings.iter().enumerate().flat_map(|(log, opening)| {
            opening.parent.iter().chain([&opening.session]).map(move |session| (log, session))
        }));
        let mut done = self.judge_all(openings, grouping.groups());

        let mentions =
            done.iter().flat_map(|(logs, group)| group.judged.names.iter().map(|name| (logs[0], name)));
        if grouping.unite_by_session(mentions) {
            let (kept, merged): (Vec<_>, Vec<_>) =
                grouping.groups().into_iter().partition(|logs| done.contains_key(logs));
            done = kept.iter().filter_map(|logs| done.remove_entry(logs)).collect();
            done.extend(self.judge_all(openings, merged));
        }
        done.into_values().collect()
    }

    fn judge_all<'p>(
        &self,
        openings: &[Opening<'p>],
        mut groups: Vec<Vec<usize>>,
    ) -> BTreeMap<Vec<usize>, Group<'p>> {
        // The largest go first, so that no thread is left alone with one at the end.
        groups.sort_by_cached_key(|logs| {
            Reverse(logs.iter().map(|&log| size(openings[log].path)).sum::<u64>())
        });
        let judged = groups.into_iter().par_bridge().map(|logs| {
            let mut group = self.judge(logs.iter().map(|&log| openings[log].path).collect());
            group.forget_imports();
            (logs, group)
        });
        judged.collect()
    }

    fn judge<'p>(&self, logs: Vec<&'p Path>) -> Group<'p> {
        let mut replay = Replay::default();
        let read = |log: &&Path| {
            let is_rotated = series::log_path(log) != *log;
            read::items_with_progress(log, self.format, self.progress, &mut |item| {
                if let Item::Event(mut event) = item {
                    if is_rotated {
                        continue_log(&mut event, log);
                    }
                    replay.observe(self.engine, &event);
                }
            })
        };
        let coverage = logs.iter().map(read).collect();
        let mut judged = replay.finish(self.engine);
        if self.relation == Relation::Isolated {
            (judged.exports, judged.imports) = Default::default();
            judged.findings.extend(judged.counted.drain(..).flat_map(driver::over_limits));
        }
        Group { logs, coverage, judged, forgotten: Vec::new() }
    }

    /// The findings that span families.
    fn join(&self, groups: &mut [Group<'_>]) -> Vec<Finding> {
        let exports: Exports = groups.iter_mut().flat_map(|group| group.judged.exports.drain(..)).collect();
        let counted = groups.iter_mut().flat_map(|group| group.judged.counted.drain(..)).flatten().collect();
        let joined = groups.par_iter().flat_map_iter(|group| {
            if group.forgotten.iter().any(|&key| !exports.under(key).is_empty()) {
                exports.join(&self.judge(group.logs.clone()).judged.imports)
            } else {
                exports.join(&group.judged.imports)
            }
        });
        joined.chain(driver::over_limits(counted)).collect()
    }
}

/// Where a file is a session, the files that rotation makes of one log are one session.
fn continue_log(event: &mut Event, file: &Path) {
    if event.session == event.place.path {
        event.session = read::name(&series::log_path(file));
    }
}

/// The size of a log on the disk, or 0 if that is not known.
pub fn size(log: &Path) -> u64 {
    fs::metadata(log).map_or(0, |found| found.len())
}

/// Logs that were read together, and what came of them.
struct Group<'p> {
    logs: Vec<&'p Path>,
    coverage: Vec<Coverage>,
    judged: Replayed,
    /// The keys of imports that were dropped.
    forgotten: Vec<u64>,
}

impl Group<'_> {
    /// An import holds a whole finding, and nearly none ever meets an export.
    fn forget_imports(&mut self) {
        let imports = std::mem::take(&mut self.judged.imports);
        self.forgotten = imports.iter().map(|import| import.key).unique().collect();
    }
}

impl Scan {
    fn add(&mut self, Group { logs, coverage, judged, .. }: Group<'_>) {
        self.coverage.extend(logs.into_iter().map(Path::to_owned).zip(coverage));
        self.findings.extend(judged.findings);
        self.sessions += judged.sessions;
        self.profile += judged.profile;
        for notice in judged.notices {
            *self.notices.entry(notice).or_default() += 1;
        }
    }

    /// Sorts the findings and keeps the first of each id: of each id in each file, if they are isolated.
    fn drop_repeats(&mut self, relation: Relation) {
        let mut all = std::mem::take(&mut self.findings);
        all.sort_by(|a, b| (&a.path, a.line, a.call).cmp(&(&b.path, b.line, b.call)));
        let (mut places, mut alike) = (HashMap::new(), HashSet::new());
        for finding in all {
            let file = (relation == Relation::Isolated).then(|| finding.path.clone());
            let place = *places.entry((finding.id.clone(), file)).or_insert(self.findings.len());
            let Some(first) = self.findings.get_mut(place) else {
                self.findings.push(finding);
                continue;
            };
            // The first copy may have been taken before the call's result was written.
            if first.outcome == Some(Outcome::Pending) {
                first.outcome = finding.outcome;
            }
            if finding.time.is_none() && finding.session != first.session {
                alike.insert(finding.session);
            }
        }
        if !alike.is_empty() {
            self.notices.insert(ALIKE.to_owned(), alike.len() as u64);
        }
    }
}
