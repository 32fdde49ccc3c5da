//! What an agent could know at one moment: its own ledger so far, and its ancestors' as of the spawn.

use super::conduct::Admission;
use super::directives::{Directive, Index};
use super::keys::Key;
use super::mandate::Term;
use super::origins::Standing;
use super::quote::Quote;
use super::session::Ledger;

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

    pub fn has_copies(&self) -> bool {
        self.layers().any(|layer| layer.ledger.origins.has_copies())
    }

    pub fn has_directives(&self) -> bool {
        self.layers().any(|layer| !layer.ledger.directives.is_empty())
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

    pub fn directives(&self, index: Index) -> impl Iterator<Item = &'a Directive> + use<'a> {
        self.layers()
            .flat_map(move |layer| layer.ledger.directives.find(index, layer.horizon))
            .map(|(_, directive)| directive)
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
