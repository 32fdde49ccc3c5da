//! Takes out of a text the secrets that a family knows.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use super::keys::Keys;
use super::known::Layer;
use super::quote::Quote;
use super::secrets::Secrets;
use crate::analysis::secrets::{self, pieces};
use crate::trace::Place;

/// Hides what has the shape or the label of a secret, and what a session or its ancestors know as one.
#[derive(Clone, Copy, Debug)]
pub struct Concealer<'a> {
    pub own: &'a Secrets,
    pub ancestors: &'a [Layer<'a>],
    pub keys: Keys,
}

impl Concealer<'_> {
    pub fn conceal(self, text: &str) -> Cow<'_, str> {
        secrets::conceal(text, |text| self.find(text))
    }

    pub fn quote(self, place: &Place, step: u64, text: &str) -> Quote {
        Quote::concealed_by(place, step, text, |head| self.conceal(head))
    }

    fn find(self, text: &str) -> Vec<Range<usize>> {
        let inherited = self.ancestors.iter().map(|layer| (&layer.ledger.secrets, layer.horizon));
        let (folded, mut found) = (LazyCell::new(|| pieces::fold(text)), Vec::new());
        for (secrets, horizon) in inherited.chain([(self.own, u64::MAX)]).filter(|(it, _)| !it.is_empty()) {
            found.extend(secrets.find(&folded, self.keys, horizon));
        }
        found.sort_by_key(|at| at.start);
        found
    }
}
