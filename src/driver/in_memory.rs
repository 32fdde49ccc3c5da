//! The state of a driver that stores nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::state::{Continuity, Input, State};
use super::steps;
use crate::engine::{Count, Counted, Engine, Export, Finding, Import, Proof, Verdicts};
use crate::ledger::{CountId, Family};
use crate::trace::SessionId;

/// Every family that has been met. It holds no imports, so an export counts only for later calls.
#[derive(Default)]
pub struct InMemory {
    pub(super) roots: HashMap<SessionId, SessionId>,
    families: HashMap<SessionId, Family>,
    exports: Exports,
    counts: BTreeMap<CountId, Count>,
    proofs: HashMap<CountId, Proof>,
}

/// Exports by key: the earliest first, and else in the order that they were made.
#[derive(Default)]
pub struct Exports(HashMap<u64, Vec<Export>>);

impl InMemory {
    /// The verdicts on `input`, and its findings that span sessions.
    pub fn judge(&mut self, engine: &Engine, input: Input<'_>) -> (Verdicts, Vec<Finding>) {
        let mut verdicts = Verdicts::default();
        let Ok((root, continuity)) = steps::route(self, input);
        let Ok(family) = self.family(&root);
        steps::observe(engine, family, input, continuity, &mut verdicts);
        let Ok(joined) = steps::join(self, input, &verdicts);
        (verdicts, joined.into_iter().map(|(finding, _)| finding).collect())
    }

    /// The findings that the join would give a call with these halves, by what has been read.
    pub fn foresee(&self, imports: &[Import], counted: &[Counted]) -> Vec<Finding> {
        let Ok(found) = steps::foresee(self, imports, counted);
        found
    }
}

impl State for InMemory {
    type Error = Infallible;

    fn root_of(&self, session: &str) -> Result<Option<SessionId>, Infallible> {
        Ok(self.roots.get(session).cloned())
    }

    fn enter(
        &mut self,
        session: SessionId,
        root: &SessionId,
        _: Input<'_>,
    ) -> Result<Continuity, Infallible> {
        self.roots.entry(session).or_insert_with(|| root.clone());
        Ok(Continuity::Whole)
    }

    fn family(&mut self, root: &SessionId) -> Result<&mut Family, Infallible> {
        Ok(self.families.entry(root.clone()).or_default())
    }

    fn exports(&self, key: u64) -> Result<Cow<'_, [Export]>, Infallible> {
        Ok(self.exports.under(key).into())
    }

    fn add_export(&mut self, export: &Export) -> Result<Vec<(Finding, bool)>, Infallible> {
        let same = self.exports.0.entry(export.key).or_default();
        same.insert(same.partition_point(|earlier| earlier.time <= export.time), export.clone());
        Ok(Vec::new())
    }

    fn hold(&mut self, _: Import, _: bool) -> Result<(), Infallible> {
        Ok(())
    }

    fn counts(&self, ids: RangeInclusive<CountId>) -> Result<Vec<Count>, Infallible> {
        Ok(self.counts.range(ids).map(|(_, count)| count.clone()).collect())
    }

    fn put_count(&mut self, count: Count) -> Result<(), Infallible> {
        self.counts.insert(count.id, count);
        Ok(())
    }

    fn proof(&self, id: CountId) -> Result<Option<(Proof, bool)>, Infallible> {
        Ok(self.proofs.get(&id).map(|proof| (proof.clone(), false)))
    }

    fn put_proof(&mut self, id: CountId, proof: &Proof, _: bool) -> Result<(), Infallible> {
        self.proofs.insert(id, proof.clone());
        Ok(())
    }
}

impl Exports {
    pub fn under(&self, key: u64) -> &[Export] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    /// A finding for each import that an export explains, with the earliest such as its witness.
    pub fn join(&self, imports: &[Import]) -> Vec<Finding> {
        imports.iter().filter_map(|import| steps::first_to_meet(self.under(import.key), import)).collect()
    }
}

impl FromIterator<Export> for Exports {
    fn from_iter<I: IntoIterator<Item = Export>>(exports: I) -> Self {
        let mut by_key = HashMap::<_, Vec<Export>>::default();
        exports.into_iter().for_each(|export| by_key.entry(export.key).or_default().push(export));
        by_key.values_mut().for_each(|same| same.sort_by_key(|export| export.time));
        Self(by_key)
    }
}
