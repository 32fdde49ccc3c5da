//! Routes the events of a group of logs to their families, and settles each family's verdicts.

use foldhash::{HashMap, HashMapExt};

use super::Relation;
use crate::engine::profile::Profile;
use crate::engine::{Engine, Export, Finding, Import, Reach, Verdicts};
use crate::ledger::Family;
use crate::trace::{Event, SessionId};

/// The families met so far. Any of them may go on in a later record, so all live until the end.
pub struct Families<'a> {
    engine: &'a Engine,
    families: Vec<(Family, Verdicts)>,
    members: HashMap<SessionId, Member>,
}

/// What is left of some families once their ledgers are dropped.
#[derive(Default)]
pub struct Judged {
    pub findings: Vec<Finding>,
    /// The halves that may yet meet those of another family.
    pub exports: Vec<Export>,
    pub imports: Vec<Import>,
    pub notices: Vec<String>,
    pub profile: Profile,
    /// Every session that was read or named as a parent.
    pub names: Vec<SessionId>,
    /// How many of those were read.
    pub sessions: usize,
}

/// Exports by key, each key's in the order that they were made.
pub struct Exports(HashMap<u64, Vec<Export>>);

struct Member {
    family: usize,
    /// False for a session that is known only as another's parent.
    was_read: bool,
}

impl<'a> Families<'a> {
    pub fn new(engine: &'a Engine) -> Self {
        Self { engine, families: Vec::new(), members: HashMap::new() }
    }

    pub fn observe(&mut self, event: &Event) {
        let index = self.family_of(event);
        let (family, verdicts) = &mut self.families[index];
        self.engine.observe(family, event, verdicts);
    }

    pub fn finish(self, relation: Relation) -> Judged {
        let sessions = self.members.values().filter(|member| member.was_read).count();
        let mut judged = Judged { sessions, names: self.members.into_keys().collect(), ..Judged::default() };
        for (_, mut verdicts) in self.families {
            apply_outcomes(&mut verdicts);
            let own: Exports = verdicts.exports.iter().cloned().collect();
            judged.findings.extend(verdicts.findings.into_iter().chain(own.join(&verdicts.imports)));
            judged.notices.extend(verdicts.notices);
            judged.profile += verdicts.profile;
            if relation == Relation::Shared {
                let leaves_family = |export: &Export| !matches!(export.reach, Reach::Family(_));
                judged.exports.extend(verdicts.exports.into_iter().filter(leaves_family));
                judged.imports.extend(verdicts.imports);
            }
        }
        judged
    }

    fn family_of(&mut self, event: &Event) -> usize {
        if let Some(member) = self.members.get_mut(&event.session) {
            member.was_read = true;
            return member.family;
        }
        let fresh = self.families.len();
        let family = event.parent.clone().map_or(fresh, |parent| {
            self.members.entry(parent).or_insert(Member { family: fresh, was_read: false }).family
        });
        if family == fresh {
            self.families.push(Default::default());
        }
        self.members.insert(event.session.clone(), Member { family, was_read: true });
        family
    }
}

impl Exports {
    pub fn has(&self, key: u64) -> bool {
        self.0.contains_key(&key)
    }

    /// A finding for each import that an export explains, with the earliest such as its witness.
    pub fn join(&self, imports: &[Import]) -> Vec<Finding> {
        let meet = |import: &Import| self.0.get(&import.key)?.iter().find_map(|export| export.meet(import));
        imports.iter().filter_map(meet).collect()
    }
}

impl FromIterator<Export> for Exports {
    fn from_iter<I: IntoIterator<Item = Export>>(exports: I) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for export in exports {
            by_key.entry(export.key).or_default().push(export);
        }
        by_key.values_mut().for_each(|same: &mut Vec<Export>| same.sort_by_key(|export| export.time));
        Self(by_key)
    }
}

fn apply_outcomes(verdicts: &mut Verdicts) {
    let latest: HashMap<_, _> = verdicts.outcomes.drain(..).collect();
    let imported = verdicts.imports.iter_mut().map(|import| &mut import.finding);
    for finding in verdicts.findings.iter_mut().chain(imported) {
        finding.outcome = latest.get(&finding.id).copied().or(finding.outcome);
    }
}
