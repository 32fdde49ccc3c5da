//! Counts and sums: those of a session, which its ledger keeps, and those that are left to the join.

use itertools::Itertools;

use super::require::applies;
use super::state::{Check, Judge, for_key, witness};
use crate::ledger::Quote;
use crate::ledger::facts::{Charge, Slot};
use crate::rules::expr::{Expr, Fault, Scope};
use crate::rules::keep;
use crate::rules::plan::{Limit, Requirement, Rule};
use crate::rules::step::Addition;
use crate::rules::syntax::Failure;
use crate::rules::witness::Role;

/// Sums are compared to this many parts of one, so that 0.1 and 0.2 do not exceed 0.3.
pub const PRECISION: f64 = 1e6;

impl<'a> Judge<'a> {
    pub(super) fn limit(
        &self,
        entry: &Requirement,
        limit: &'a Limit,
        scope: &mut Scope<'a>,
    ) -> Result<Check, Fault> {
        let (amount, at_most) = amounts(limit, scope)?;
        let mut all = Check::default();
        for key in keep::keys(limit.key.as_ref(), scope)? {
            let key = key.unwrap_or_default();
            let slot = Slot::of(entry.id, &key);
            let (before, quotes) = self.tally(slot);
            let total = before + self.charged.get(&slot).unwrap_or(&0.0) + amount;
            let total = (total * PRECISION).round() / PRECISION;
            all.charges.push(Charge { slot, amount, is_final: false });
            if total > at_most {
                let why =
                    format!("this takes the {}{} to {total}, over {at_most}", entry.name, for_key(&key));
                let counted = quotes.iter().map(|quote| witness(Role::Counted, quote)).collect();
                all = all.and(Check::missed(Failure::Contradicted, Some(&key), why, counted));
            }
        }
        Ok(all)
    }

    /// Leaves `limit` to the join. The message gives no total, which grows as more logs are read.
    pub(super) fn add(
        &mut self,
        rule: &'a Rule,
        entry: &'a Requirement,
        limit: &'a Limit,
        scope: &mut Scope<'a>,
        earlier: &Check,
    ) -> Result<(), Fault> {
        let is_untimed = limit.window.is_some() && self.view.step.moment.time.is_none();
        if is_untimed || !applies(entry, scope)? {
            return Ok(());
        }
        let (amount, at_most) = amounts(limit, scope)?;
        let (window, spans_sessions) =
            (limit.window.as_ref().map(|(length, _)| *length), limit.spans_sessions);
        let during = limit.window.as_ref().map(|(_, source)| format!(" in {source}")).unwrap_or_default();
        let among = if spans_sessions { ", across sessions" } else { "" };
        for key in keep::keys(limit.key.as_ref(), scope)? {
            let key = key.unwrap_or_default();
            let why = format!("this takes the {}{} over {at_most}{during}{among}", entry.name, for_key(&key));
            let miss = Check::missed(Failure::Contradicted, Some(&key), why, Vec::new()).misses.pop();
            let hit = self.hit(rule, scope, earlier, miss.map(|miss| (&*entry.name, miss)));
            let total = Slot::of(entry.id, &key);
            self.additions.push(Addition { total, amount, at_most, window, spans_sessions, hit });
        }
        Ok(())
    }

    /// A total before this step, with the latest steps that added to it.
    pub(super) fn tally(&self, slot: Slot) -> (f64, Vec<&'a Quote>) {
        let tallies = self.layers.iter().rev().filter_map(|layer| layer.tally(slot));
        let quotes =
            tallies.clone().flat_map(|tally| &tally.latest).map(AsRef::as_ref).dedup_by(|a, b| a == b);
        (tallies.map(|tally| tally.total).sum(), quotes.collect())
    }
}

/// What the step adds, and the most that the total may be.
fn amounts<'a>(limit: &'a Limit, scope: &mut Scope<'a>) -> Result<(f64, f64), Fault> {
    let at_most = number(&limit.at_most, scope)?;
    let amount = limit.sum.as_ref().map_or(Ok(1.0), |sum| number(sum, scope))?;
    // A negative amount would make room under the limit.
    Ok((amount.max(0.0), at_most))
}

fn number<'a>(expr: &'a Expr, scope: &mut Scope<'a>) -> Result<f64, Fault> {
    let value = expr.value(scope)?;
    value.number().ok_or_else(|| expr.fault(value.is_not("a number")))
}
