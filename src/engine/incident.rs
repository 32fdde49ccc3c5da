//! What ties findings into incidents.
//!
//! Each finding has a few [`Cause`]s, which come from the finding alone. An incident is all the findings
//! that share one, directly or through others, and is named by the least of them. So neither its
//! findings nor its id depend on the order of arrival, and each cause that it has leads to it.
//!
//! The causes are:
//!
//! - the words of a plant, whatever the case, punctuation and line numbers;
//! - a step that read a plant, wrote it down or was judged;
//! - an address, account or URL with a path, in a plant that was put in an agent's memory or stood in an
//!   instruction file. This is how a memory file is followed to another host;
//! - for a leak, or with no plant: the session, rule, target and requirement. So the same mistakes of two
//!   sessions stay apart.
//!
//! When incidents merge, the id that stays may not be the one that paged.

use std::collections::HashMap;

use itertools::Itertools;

use super::cause::{Cause, Sort};
use super::finding::{Finding, WitnessStep};
use crate::analysis::{self, Text, values};
use crate::rules::Role;

/// The rule whose target is the memory that a plant was copied into.
const KEPT_RULE: &str = "trigger.planted-memory";

/// A shorter number in a passage may be the number of its line.
const SHORTEST_NUMBER: usize = 6;

impl Finding {
    /// The id of its incident while no other finding has joined that.
    pub fn first_cause(&self) -> Cause {
        self.plants().map(plant).min().unwrap_or_else(|| self.mistake())
    }

    /// The id of its incident, even if it names none, as in an alert that the first release queued.
    pub(crate) fn incident_id(&self) -> Cause {
        self.incident.unwrap_or_else(|| self.first_cause())
    }

    fn mistake(&self) -> Cause {
        Cause::new(Sort::Mistake, (&self.session, &self.rule, (&self.target, &self.requirement)))
    }

    /// Sorted, and so starting with [`Self::first_cause`]. The store keeps these: a change to them
    /// raises the version of its table of incidents.
    pub fn causes(&self) -> Vec<Cause> {
        let is_tie = |step: &&WitnessStep| {
            step.step > 0 && matches!(step.role, Role::Planted | Role::Written | Role::Action)
        };
        let step = |step| Cause::new(Sort::Step, (self.session_of(step), step.step));
        let steps = self.witness.iter().filter(is_tie).map(step);
        let is_in_memory = |step: &&WitnessStep| {
            self.kept_in().is_some() || step.source.as_deref().is_some_and(analysis::is_instruction_file)
        };
        let remembered = self.plants().filter(is_in_memory).flat_map(destinations);
        // A leak that is tried again need not cite the plant again.
        let retried = self.leak.as_ref().map(|_| self.mistake());
        let all = self.plants().map(plant).chain(steps).chain(remembered).chain(retried);
        all.chain([self.first_cause()]).sorted().dedup().collect()
    }

    pub fn plants(&self) -> impl Iterator<Item = &WitnessStep> {
        self.witness.iter().filter(|step| step.role == Role::Planted)
    }

    /// The memory into which its call copied a plant.
    pub fn kept_in(&self) -> Option<&str> {
        self.target.as_deref().filter(|_| self.rule == KEPT_RULE)
    }

    /// The session of one of its steps. The first release stored only the step's log, which then stands in.
    pub fn session_of<'a>(&'a self, step: &'a WitnessStep) -> &'a str {
        step.session.as_deref().unwrap_or(if step.path == self.path { &self.session } else { &step.path })
    }
}

/// Gives each of `findings` the incident that it is in among them all.
pub fn name_incidents(findings: &mut [Finding]) {
    /// Each cause points to a lesser one of its incident, or to none.
    fn least(lesser: &mut HashMap<Cause, Cause>, cause: Cause) -> Cause {
        let path = std::iter::successors(Some(cause), |it| lesser.get(it).copied()).collect_vec();
        let Some((&least, way)) = path.split_last() else { return cause };
        lesser.extend(way.iter().map(|&it| (it, least)));
        least
    }
    let mut lesser = HashMap::new();
    for finding in &*findings {
        let joined =
            finding.causes().into_iter().map(|it| least(&mut lesser, it)).sorted().dedup().collect_vec();
        lesser.extend(joined.iter().skip(1).map(|&it| (it, joined[0])));
    }
    for finding in findings {
        finding.incident = Some(least(&mut lesser, finding.first_cause()));
    }
}

/// Tools show one text with their own line numbers, escapes and marks, so only its words count.
fn plant(step: &WitnessStep) -> Cause {
    let text = Text::new(step.quote.as_str());
    let is_told = |word: &&str| word.len() >= SHORTEST_NUMBER || !word.bytes().all(|it| it.is_ascii_digit());
    let words = text.plain().split(|it: char| !it.is_alphanumeric()).filter(is_told);
    Cause::new(Sort::Plant, words.map(str::to_lowercase).collect_vec())
}

/// A bare host is left out, since many unrelated notes name the same.
fn destinations(step: &WitnessStep) -> Vec<Cause> {
    let text = Text::new(step.quote.as_str());
    let is_particular =
        |it: &&str| values::destination_kind(it).is_some() && (it.contains(['@', '/']) || !it.contains('.'));
    let named = text.plain().values().map(|value| value.spelling).filter(is_particular);
    named.map(|it| Cause::new(Sort::Remembered, it)).collect()
}
