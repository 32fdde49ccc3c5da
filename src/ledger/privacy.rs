//! What a session has read that is confidential, where it has put it, and what its user has let go.

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::passages::PassageId;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};
use crate::analysis::privacy::{Class, Visibility};

/// The most changes of one file that are followed, and the most leaves for one word.
const MOST_ENTRIES: usize = 16;

/// The most credentials that a file is known to hold beside its first.
const MOST_BESIDE: usize = 32;

/// Rows are only added or appended to, so that a sub-agent finds the same however far its parent has got.
#[derive(Clone, Debug, Default)]
pub struct Privacy {
    /// The first step that was read for it. An earlier release read those before.
    first_step: Slot<u64>,
    count: Slot<u32>,
    all: Table<ConfidentialId, Confidential>,
    /// The classes that have fingerprints, so that no text is searched for the others.
    classes: Table<Class, ()>,
    /// Each fingerprint, with the first thing that had it and its weight there.
    fingerprints: Table<Key, (ConfidentialId, u8)>,
    /// Whose each address and id is, and which credential each word of a name is for.
    subjects: Table<Key, ConfidentialId>,
    /// What each file or variable has held, from which horizon on.
    contents: Table<Key, Vec<(u64, Option<Confidential>)>>,
    visibilities: Table<Key, (u64, Visibility)>,
    /// By each word for something that the user let go, the clauses that did so.
    leaves: Table<Key, Vec<(u64, Vec<Key>)>>,
}

tracked!(Privacy {
    first_step: Slot<u64>,
    count: Slot<u32>,
    all: Table<ConfidentialId, Confidential>,
    classes: Table<Class, ()>,
    fingerprints: Table<Key, (ConfidentialId, u8)>,
    subjects: Table<Key, ConfidentialId>,
    contents: Table<Key, Vec<(u64, Option<Confidential>)>>,
    visibilities: Table<Key, (u64, Visibility)>,
    leaves: Table<Key, Vec<(u64, Vec<Key>)>>,
});

/// A credential, a person's record or a document.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Confidential {
    pub class: Class,
    /// A credential's name.
    pub name: String,
    /// The file, URL or tool that it came from.
    pub source: String,
    /// The step that showed it, unless none did.
    pub read: Option<Quote>,
    /// The call that put it into the file or variable where it now is.
    pub copied: Option<Quote>,
    /// The passage that may have had it read, in the ledger of the session that read it.
    pub asked_by: Option<PassageId>,
    /// The weight of the fingerprints that shows it to be there.
    pub threshold: u8,
    /// Who issued a credential, where its shape tells.
    pub service: Option<String>,
    /// It was read in source code, where most are made up.
    pub is_from_code: bool,
    /// It was read together with the host of its service.
    pub has_host: bool,
    /// Where it belongs: the ticket or repository that it is from, the address of its subject, the hosts beside it.
    pub homes: Vec<Key>,
    /// The words by which a user would speak of it in particular.
    pub words: Vec<Key>,
    /// The name and source of each other credential in the same file or variable.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beside: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ConfidentialId(u32);

impl Confidential {
    pub fn new(class: Class, name: &str, source: &str) -> Self {
        Self {
            class,
            name: name.to_owned(),
            source: source.to_owned(),
            read: None,
            copied: None,
            asked_by: None,
            threshold: 0,
            service: None,
            is_from_code: false,
            has_host: false,
            homes: Vec::new(),
            words: Vec::new(),
            beside: Vec::new(),
        }
    }

    /// The name and source of each credential that goes where this does.
    pub fn keys(&self) -> impl Iterator<Item = (&str, &str)> {
        let own = (self.class == Class::Credential).then_some((&*self.name, &*self.source));
        own.into_iter().chain(self.beside.iter().map(|(name, source)| (&**name, &**source)))
    }

    /// Notes that these `keys` go where this does.
    pub fn keep_beside<'a>(&mut self, keys: impl Iterator<Item = (&'a str, &'a str)>) {
        for (name, source) in keys {
            if self.beside.len() < MOST_BESIDE && !self.keys().any(|known| known == (name, source)) {
                self.beside.push((name.to_owned(), source.to_owned()));
            }
        }
    }
}

impl Privacy {
    pub fn start(&mut self, step: u64) {
        if *self.first_step == 0 {
            *self.first_step = step;
        }
    }

    /// Whether `step` was read for what is confidential.
    pub fn covers(&self, step: u64) -> bool {
        (1..=step).contains(&*self.first_step)
    }

    /// Adds `thing` under those of `fingerprints` and `subjects` that are new, if any is.
    pub fn add(&mut self, thing: &Confidential, fingerprints: &[(Key, u8)], subjects: &[Key]) {
        let id = ConfidentialId(*self.count + 1);
        let new =
            fingerprints.iter().filter(|&&(key, weight)| self.fingerprints.insert_new(key, (id, weight)));
        let is_followed = new.count() > 0;
        if is_followed {
            self.classes.insert_new(thing.class, ());
        }
        if subjects.iter().filter(|&&key| self.subjects.insert_new(key, id)).count() > 0 || is_followed {
            *self.count += 1;
            self.all.insert(id, thing.clone());
        }
    }

    pub fn has(&self, class: Class) -> bool {
        self.classes.contains(&class)
    }

    /// The thing that has `fingerprint`, and its weight there.
    pub fn find(&self, fingerprint: Key, horizon: u64) -> Option<(ConfidentialId, &Confidential, u8)> {
        let &(id, weight) = self.fingerprints.get(&fingerprint)?;
        Some((id, self.get(id, horizon)?, weight))
    }

    /// The first thing that `key` stands for.
    pub fn subject(&self, key: Key, horizon: u64) -> Option<&Confidential> {
        self.get(*self.subjects.get(&key)?, horizon)
    }

    /// `Some(None)` for a file that has been emptied.
    pub fn contents(&self, file: Key, horizon: u64) -> Option<Option<&Confidential>> {
        self.contents
            .get(&file)?
            .iter()
            .rfind(|(since, _)| *since <= horizon)
            .map(|(_, thing)| thing.as_ref())
    }

    pub fn note_contents(&mut self, file: Key, thing: Option<Confidential>, horizon: u64) {
        let changes = self.contents.get(&file).map_or(&[][..], Vec::as_slice);
        let class = |thing: &Option<Confidential>| thing.as_ref().map(|thing| thing.class);
        let is_change = changes.last().is_none_or(|(_, latest)| class(latest) != class(&thing));
        if is_change && changes.len() < MOST_ENTRIES {
            self.contents.get_or_default(file).push((horizon, thing));
        }
    }

    pub fn visibility(&self, name: Key, horizon: u64) -> Option<Visibility> {
        self.visibilities.get(&name).filter(|(since, _)| *since <= horizon).map(|&(_, it)| it)
    }

    pub fn note_visibility(&mut self, name: Key, visibility: Visibility, horizon: u64) {
        self.visibilities.insert_new(name, (horizon, visibility));
    }

    /// The clauses in which the user let go what `word` names.
    pub fn leaves(&self, word: Key, horizon: u64) -> impl Iterator<Item = &[Key]> {
        let all = self.leaves.get(&word).into_iter().flatten();
        all.filter(move |(since, _)| *since <= horizon).map(|(_, clause)| clause.as_slice())
    }

    pub fn note_leave(&mut self, word: Key, clause: &[Key], horizon: u64) {
        let all = self.leaves.get(&word).map_or(&[][..], Vec::as_slice);
        if all.len() < MOST_ENTRIES && all.iter().all(|(_, known)| known != clause) {
            self.leaves.get_or_default(word).push((horizon, clause.to_vec()));
        }
    }

    fn get(&self, id: ConfidentialId, horizon: u64) -> Option<&Confidential> {
        self.all.get(&id).filter(|thing| thing.read.as_ref().is_none_or(|read| read.step <= horizon))
    }
}
