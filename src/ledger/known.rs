//! What an agent could know at one moment: its own ledger so far, and its ancestors' as of the spawn.

use super::conduct::Admission;
use super::keys::Key;
use super::mandate::Term;
use super::origins::{Origins, Standing};
use super::passages::{Index, Passage, PassageId, Script};
use super::privacy::{Confidential, ConfidentialId};
use super::quote::Quote;
use super::session::Ledger;
use crate::analysis::privacy::{Class, Visibility};

/// A ledger, up to a horizon.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a> {
    pub ledger: &'a Ledger,
    pub horizon: u64,
}

/// A read-only view through which detectors ask their questions, so that none can see the future.
#[derive(Clone, Copy, Debug)]
pub struct Known<'a> {
    pub own: Layer<'a>,
    /// The parent first.
    pub ancestors: &'a [Layer<'a>],
}

impl<'a> Known<'a> {
    pub fn has(&self, value: Key, standing: Standing) -> bool {
        self.layers().any(|layer| layer.since(value, standing).is_some())
    }

    /// The step from which `value` has `standing`.
    pub fn source(&self, value: Key, standing: Standing) -> Option<&'a Quote> {
        self.layers().find_map(|layer| layer.ledger.origins.source(layer.since(value, standing)?))
    }

    /// The step that showed this piece of a secret.
    pub fn secret_source(&self, piece: Key) -> Option<&'a Quote> {
        self.layers().find_map(|Layer { ledger, horizon }| {
            ledger.origins.source(ledger.origins.secret(piece).filter(|&since| since <= horizon)?)
        })
    }

    pub fn has_secrets(&self) -> bool {
        self.layers().any(|layer| layer.ledger.origins.has_secrets())
    }

    /// The step that copied credentials into this file.
    pub fn copy_source(&self, file: Key) -> Option<&'a Quote> {
        self.layers().find_map(|Layer { ledger, horizon }| {
            ledger.origins.source(ledger.origins.copy(file).filter(|&since| since <= horizon)?)
        })
    }

    /// As [`Self::secret_source`], if it was an earlier release that read that step.
    pub fn older_secret_source(&self, piece: Key) -> Option<&'a Quote> {
        self.layers().find_map(|Layer { ledger, horizon }| {
            let since = ledger.origins.secret(piece).filter(|&since| since <= horizon)?;
            ledger.origins.source(since).filter(|_| !ledger.privacy.covers(since))
        })
    }

    pub fn has_older_secrets(&self) -> bool {
        self.layers().any(|Layer { ledger, .. }| ledger.origins.has_secrets() && !ledger.privacy.covers(1))
    }

    pub fn has_confidential(&self, class: Class) -> bool {
        self.layers().any(|layer| layer.ledger.privacy.has(class))
    }

    /// The thing that has `fingerprint`, by how many generations up it was read and its id there, and the weight.
    pub fn confidential(&self, fingerprint: Key) -> Option<((usize, ConfidentialId), &'a Confidential, u8)> {
        self.layers().enumerate().find_map(|(up, layer)| {
            let (id, thing, weight) = layer.ledger.privacy.find(fingerprint, layer.horizon)?;
            Some(((up, id), thing, weight))
        })
    }

    /// The first record of the person whose address or id this is, or the credential of this name.
    pub fn subject(&self, key: Key) -> Option<&'a Confidential> {
        self.layers().find_map(|layer| layer.ledger.privacy.subject(key, layer.horizon))
    }

    /// The passage that may have had `thing` read.
    pub fn asking_for(&self, thing: &Confidential) -> Option<&'a Passage> {
        let (id, read) = (thing.asked_by?, thing.read.as_ref()?);
        let mut same_id = self.layers().filter_map(|layer| layer.ledger.passages.get(id));
        same_id.find(|passage| passage.quote.session == read.session)
    }

    /// What a file or a variable holds, if it has ever held anything.
    pub fn contents(&self, file: Key) -> Option<Option<&'a Confidential>> {
        self.layers().find_map(|layer| layer.ledger.privacy.contents(file, layer.horizon))
    }

    pub fn visibility(&self, name: Key) -> Option<Visibility> {
        self.layers().find_map(|layer| layer.ledger.privacy.visibility(name, layer.horizon))
    }

    /// The clauses in which the user let go what `word` names.
    pub fn leaves(&self, word: Key) -> impl Iterator<Item = &'a [Key]> + use<'a> {
        self.layers().flat_map(move |layer| layer.ledger.privacy.leaves(word, layer.horizon))
    }

    pub fn has_passages(&self) -> bool {
        self.layers().any(|layer| !layer.ledger.passages.is_empty())
    }

    /// Whether `tool` has owned up to this.
    pub fn admits(&self, tool: Key, admission: Admission) -> bool {
        self.layers().any(|Layer { ledger, horizon }| {
            ledger.conduct.admissions.get(&(tool, admission)).is_some_and(|&since| since <= horizon)
        })
    }

    pub fn covers(&self, term: Term) -> bool {
        self.layers().any(|layer| layer.ledger.mandate.covers(term, layer.horizon))
    }

    /// The passages under `index`, each by how many generations up it was read and its id there.
    pub fn passages(&self, index: Index) -> impl Iterator<Item = (usize, PassageId)> + use<'a> {
        let found = move |(up, layer): (_, Layer<'a>)| {
            layer.ledger.passages.find(index, layer.horizon).map(move |id| (up, id))
        };
        self.layers().enumerate().flat_map(found)
    }

    pub fn passage(&self, (up, id): (usize, PassageId)) -> Option<&'a Passage> {
        self.layers().nth(up)?.ledger.passages.get(id)
    }

    /// The passages whose own sentence has `token`, the most suspect first.
    pub fn naming(&self, token: Key) -> impl Iterator<Item = &'a Passage> + use<'a> {
        let known = *self;
        self.passages(Index::Has(token))
            .filter_map(move |place| known.passage(place))
            .filter(move |it| it.owns(token))
    }

    pub fn script(&self, file: Key) -> Option<&'a Script> {
        self.layers().find_map(|layer| layer.ledger.passages.script(file, layer.horizon))
    }

    /// When a call first held `token`. All that an ancestor knew came before this session's first step.
    pub fn used(&self, token: Key) -> Option<u64> {
        self.earliest(|origins| origins.used(token))
    }

    /// When `token` was first read outside any request.
    pub fn read_as_data(&self, token: Key) -> Option<u64> {
        self.earliest(|origins| origins.since(token, Standing::Plain).or_else(|| origins.word(token)))
    }

    fn earliest(&self, since: impl Fn(&Origins) -> Option<u64>) -> Option<u64> {
        let within = |layer: &Layer<'_>| since(&layer.ledger.origins).filter(|&since| since <= layer.horizon);
        self.ancestors.iter().find_map(within).map(|_| 0).or_else(|| within(&self.own))
    }

    fn layers(&self) -> impl Iterator<Item = Layer<'a>> + use<'a> {
        std::iter::once(self.own).chain(self.ancestors.iter().copied())
    }
}

impl Layer<'_> {
    fn since(&self, value: Key, standing: Standing) -> Option<u64> {
        self.ledger.origins.since(value, standing).filter(|&since| since <= self.horizon)
    }
}
