//! Judges finished logs. With all of them in hand, the join and the outcomes can wait until the end.

use foldhash::HashMap;
use itertools::Itertools;

use super::in_memory::{Exports, InMemory};
use super::state::State;
use super::steps;
use crate::engine::profile::Profile;
use crate::engine::{Counted, Engine, Export, Finding, Import, Reach, Verdicts};
use crate::trace::{Event, SessionId};

/// The families met so far. Any of them may go on in a later record, so all live until the end.
#[derive(Default)]
pub struct Replay {
    state: InMemory,
    /// By root session, each with its place in the order that they were met.
    verdicts: HashMap<SessionId, (usize, Verdicts)>,
}

/// What is left of some families once their ledgers are dropped.
#[derive(Default)]
pub struct Replayed {
    /// With those of the join within each family.
    pub findings: Vec<Finding>,
    /// The halves that may yet meet those of another family.
    pub exports: Vec<Export>,
    pub imports: Vec<Import>,
    /// For each family that has any.
    pub counted: Vec<Vec<Counted>>,
    pub notices: Vec<String>,
    pub profile: Profile,
    /// Every session that was read or named as a parent.
    pub names: Vec<SessionId>,
    /// How many of those were read.
    pub sessions: usize,
}

impl Replay {
    pub fn observe(&mut self, engine: &Engine, event: &Event) {
        let Ok((root, continuity)) = steps::route(&mut self.state, event.into());
        let (Ok(family), met) = (self.state.family(&root), self.verdicts.len());
        let (_, verdicts) = self.verdicts.entry(root).or_insert_with(|| (met, Verdicts::default()));
        steps::observe(engine, family, event.into(), continuity, verdicts);
    }

    pub fn finish(mut self, engine: &Engine) -> Replayed {
        for (root, (_, verdicts)) in &mut self.verdicts {
            let Ok(family) = self.state.family(root);
            engine.reach_ends(family, verdicts);
            verdicts.findings.extend(verdicts.late.drain(..).map(|late| late.finding));
        }
        let sessions = self.state.roots.len();
        let names = self.state.roots.into_keys().chain(self.verdicts.keys().cloned()).unique().collect();
        let mut all = Replayed { sessions, names, ..Replayed::default() };
        for (_, mut verdicts) in self.verdicts.into_values().sorted_by_key(|(met, _)| *met) {
            apply_outcomes(&mut verdicts);
            let own: Exports = verdicts.exports.iter().cloned().collect();
            all.findings.extend(verdicts.findings.into_iter().chain(own.join(&verdicts.imports)));
            all.notices.extend(verdicts.notices);
            all.profile += verdicts.profile;
            all.exports
                .extend(verdicts.exports.into_iter().filter(|it| !matches!(it.reach, Reach::Family(_))));
            all.imports.extend(verdicts.imports);
            all.counted.extend(Some(verdicts.counted).filter(|counted| !counted.is_empty()));
        }
        all
    }
}

fn apply_outcomes(verdicts: &mut Verdicts) {
    let latest: HashMap<_, _> = verdicts.outcomes.drain(..).collect();
    let imported = verdicts.imports.iter_mut().map(|import| &mut import.finding);
    for finding in verdicts.findings.iter_mut().chain(imported) {
        finding.outcome = latest.get(&finding.id).copied().or(finding.outcome);
    }
    let answers: HashMap<_, _> = verdicts.answers.drain(..).collect();
    for Counted { count, .. } in &mut verdicts.counted {
        count.outcome = answers.get(&count.id).copied().or(count.outcome);
    }
}
