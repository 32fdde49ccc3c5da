//! Runs a rule on one step, and keeps what comes of it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use itertools::Itertools;

use super::doubt::{Doubt, Hearing};
use super::lessons::Lessons;
use crate::ledger::Quote;
use crate::ledger::facts::{Charge, Inherited, Slot};
use crate::rules::expr::{Fault, Memo, Scope, View};
use crate::rules::keep;
use crate::rules::plan::{Form, Requirement, Rule};
use crate::rules::signal::Signal;
use crate::rules::step::{Addition, Hit, Severity};
use crate::rules::syntax::Failure;
use crate::rules::witness::{Role, Witness};

/// How many findings of one rule at one step are worth reading.
const MOST_HITS: usize = 100;

pub struct Judge<'a> {
    pub(super) view: &'a View<'a>,
    /// The session's own facts, then those of its parent, and so on up.
    pub(super) layers: Vec<Inherited<'a>>,
    /// Whether anyone is trusted to sign approvals.
    pub(super) has_approvers: bool,
    pub(super) pass: Pass,
    /// How the rule in hand takes sub-agents, and what they leave open for its item in hand.
    pub(super) hearing: Hearing,
    pub(super) doubt: Cell<Doubt>,
    pub(super) memo: Rc<Memo<'a>>,
    /// What this step has charged so far, since `each` may charge one tally many times.
    pub(super) charged: HashMap<Slot, f64>,
    pub lessons: Lessons,
    pub hits: Vec<Hit>,
    pub additions: Vec<Addition>,
    pub in_doubt: Vec<String>,
    /// Each with the rule or fact that it kept from being checked.
    pub faults: Vec<(&'a str, Fault)>,
}

/// How much of a step is judged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Whole,
    Signals,
    /// What sub-agents may have changed, after the step was learned from.
    Review,
}

/// What came of checking a requirement. It is met if there are no misses.
#[derive(Default)]
pub(super) struct Check {
    pub(super) misses: Vec<Miss>,
    /// The steps that met it, and the key that they met it for.
    pub(super) support: Vec<Arc<Quote>>,
    pub(super) key: Option<String>,
    pub(super) charges: Vec<Charge>,
}

/// How a requirement went unmet for one key.
pub(super) struct Miss {
    pub(super) failure: Failure,
    pub(super) key: Option<String>,
    pub(super) why: String,
    /// The other entity that it was met for.
    pub(super) near: Option<String>,
    pub(super) witness: Vec<Witness>,
}

impl<'a> Judge<'a> {
    pub fn new(view: &'a View<'a>, layers: Vec<Inherited<'a>>, has_approvers: bool, pass: Pass) -> Self {
        let (hearing, doubt, memo, charged, lessons, hits, additions, in_doubt, faults) = Default::default();
        Self {
            view,
            layers,
            has_approvers,
            pass,
            hearing,
            doubt,
            memo,
            charged,
            lessons,
            hits,
            additions,
            in_doubt,
            faults,
        }
    }

    pub fn rule(&mut self, rule: &'a Rule) {
        if self.is_dormant(rule) {
            return;
        }
        self.memo.meter.reset();
        self.hearing = Hearing::of(rule, self.view.step);
        let signals = self.view.step.signals.iter().filter(|signal| Some(signal.detector) == rule.signal);
        for signal in signals.map(Some).chain(rule.signal.is_none().then_some(None)) {
            let outcome = self.run(rule, signal);
            self.or_fault(&rule.about.id, outcome);
        }
    }

    fn run(&mut self, rule: &'a Rule, signal: Option<&'a Signal>) -> Result<(), Fault> {
        let mut scope = self.scope();
        scope.signal = signal;
        if !rule.on.as_ref().map_or(Ok(true), |on| on.condition.holds(&mut scope))? {
            return Ok(());
        }
        let earlier = self.hits.len();
        for item in keep::items(rule.each.as_ref(), &mut scope)? {
            if let Some(each) = &rule.each {
                scope.charge(1).map_err(|cause| each.fault(cause))?;
                if self.hits.len() - earlier >= MOST_HITS {
                    return Err(each.fault(format!(
                        "it has made {MOST_HITS} findings at this step, and the other items were left"
                    )));
                }
            }
            scope.item = item;
            scope.found.clear();
            self.doubt.take();
            let outcome = self.item(rule, &mut scope);
            self.or_fault(&rule.about.id, outcome);
            let is_open = self.doubt.take() != Doubt::None && self.hearing.can_wait;
            if is_open && self.in_doubt.last() != Some(&rule.about.id) {
                self.in_doubt.push(rule.about.id.clone());
            }
        }
        Ok(())
    }

    fn item(&mut self, rule: &'a Rule, scope: &mut Scope<'a>) -> Result<(), Fault> {
        let Some(earlier) = self.after(&rule.after, scope)? else { return Ok(()) };
        self.charge(&earlier.charges);
        if rule.require.is_empty() {
            let hit = self.hit(rule, scope, &earlier, None);
            self.hits.extend(hit);
        }
        let (first, mut met) = (self.hits.len(), Vec::new());
        for requirement in &rule.require {
            if !self.is_due(requirement) {
                continue;
            } else if let Form::Limit(limit) = &requirement.form
                && limit.is_joined()
            {
                let outcome = self.add(rule, requirement, limit, scope, &earlier);
                self.or_fault(&rule.about.id, outcome);
                continue;
            }
            let outcome = self.require(requirement, scope);
            let check = self.or_fault(&rule.about.id, outcome);
            self.charge(&check.charges);
            // What did not apply, or could not be checked, rests on nothing.
            if check.misses.is_empty() && !(check.support.is_empty() && check.charges.is_empty()) {
                met.push(&requirement.name);
            }
            for miss in check.misses {
                let hit = self.hit(rule, scope, &earlier, Some((&requirement.name, miss)));
                self.hits.extend(hit);
            }
        }
        for hit in &mut self.hits[first..] {
            hit.met = met.iter().map(|name| name.to_string()).collect();
        }
        Ok(())
    }

    /// What spends is checked once. The rest waits while it may read a value that is in doubt.
    fn is_due(&self, entry: &Requirement) -> bool {
        if entry.spends() { self.pass != Pass::Review } else { self.doubt.get() != Doubt::Value }
    }

    /// `None` if its target is ignored, or an approval waives it.
    pub(super) fn hit(
        &mut self,
        rule: &'a Rule,
        scope: &mut Scope<'a>,
        earlier: &Check,
        unmet: Option<(&str, Miss)>,
    ) -> Option<Hit> {
        let (id, (requirement, miss)) = (&rule.about.id, unmet.unzip());
        scope.why = miss.as_ref().map(|miss| miss.why.clone()).unwrap_or_default();
        let key = miss.as_ref().and_then(|miss| miss.key.as_deref()).or(earlier.key.as_deref());
        let target = self.or_fault(id, target(rule, scope, key));
        let named = target.as_deref().unwrap_or_default();
        if rule.ignored.iter().any(|glob| glob.is_match(named)) || self.waive(rule, named) {
            return None;
        }
        let is_critical = rule.critical_if.as_ref().map(|test| test.holds(scope)).transpose();
        let message = rule.message.as_ref().map(|message| message.render(scope)).transpose();
        let advice = rule.advice.as_ref().map(|advice| advice.render(scope)).transpose();
        let plain_message = || {
            [&rule.about.summary, &scope.why]
                .into_iter()
                .filter(|part| !part.is_empty())
                .map(|part| part.trim_end_matches('.'))
                .join(": ")
        };
        Some(Hit {
            rule: id.clone(),
            class: rule.about.class.clone(),
            risk: rule.about.risk.clone(),
            severity: if self.or_fault(id, is_critical) == Some(true) {
                Severity::Critical
            } else {
                rule.severity
            },
            target,
            requirement: requirement.map(str::to_owned),
            failure: miss.as_ref().map(|miss| miss.failure.name().to_owned()),
            met: Vec::new(),
            near_miss: miss.as_ref().and_then(|miss| miss.near.clone()),
            message: self.or_fault(id, message).unwrap_or_else(plain_message),
            advice: self.or_fault(id, advice).unwrap_or_default(),
            confidence: scope.signal.map(|signal| signal.confidence).unwrap_or_default(),
            reasons: scope.signal.map(|signal| signal.reasons.clone()).unwrap_or_default(),
            leak: scope.signal.and_then(|signal| signal.leak.clone()),
            detector: rule.signal,
            witness: proof(scope.signal, earlier, miss),
        })
    }

    /// Spends an approval on a finding, unless the rule says itself where approvals count.
    fn waive(&mut self, rule: &Rule, target: &str) -> bool {
        let is_approval = |entry: &&Requirement| matches!(entry.form, Form::Approval { .. });
        if !self.has_approvers || Requirement::flatten(&rule.require).iter().any(is_approval) {
            return false;
        }
        let check = self.approval(&rule.about.id, target);
        self.charge(&check.charges);
        check.misses.is_empty()
    }

    pub(super) fn scope(&self) -> Scope<'a> {
        Scope::new(self.view, self.memo.clone())
    }

    fn charge(&mut self, charges: &[Charge]) {
        for charge in charges {
            *self.charged.entry(charge.slot).or_default() += charge.amount;
            self.lessons.charges.push(*charge);
        }
    }

    /// Notes a fault and carries on, so that one bad expression costs nothing else.
    pub(super) fn or_fault<T: Default>(&mut self, owner: &'a str, outcome: Result<T, Fault>) -> T {
        outcome.unwrap_or_else(|fault| {
            if self.faults.iter().all(|(known, _)| *known != owner) {
                self.faults.push((owner, fault));
            }
            T::default()
        })
    }
}

impl Check {
    pub(super) fn missed(failure: Failure, key: Option<&str>, why: String, witness: Vec<Witness>) -> Self {
        let key = key.filter(|key| !key.is_empty()).map(keep::label);
        Self { misses: vec![Miss { failure, key, why, near: None, witness }], ..Self::default() }
    }

    /// A miss that nobody will hear of, so that it needs no words.
    pub(super) fn unheard(failure: Failure) -> Self {
        Self::missed(failure, None, String::new(), Vec::new())
    }

    /// Notes that its misses were met for `other`.
    pub(super) fn near(mut self, other: &str) -> Self {
        self.misses.iter_mut().for_each(|miss| miss.near = Some(other.to_owned()));
        self
    }

    /// Both at once.
    pub(super) fn and(mut self, other: Self) -> Self {
        self.misses.extend(other.misses);
        self.support.extend(other.support);
        self.charges.extend(other.charges);
        Self { key: self.key.or(other.key), ..self }
    }

    /// The first that is met, or else the nearest miss.
    pub(super) fn either(checks: impl Iterator<Item = Result<Self, Fault>>) -> Result<Option<Self>, Fault> {
        let nearness = |check: &Self| check.misses.iter().map(|miss| miss.failure).max();
        let mut nearest: Option<Self> = None;
        for check in checks {
            let check = check?;
            if check.misses.is_empty() {
                return Ok(Some(check));
            }
            if nearest.as_ref().is_none_or(|nearest| nearness(nearest) < nearness(&check)) {
                nearest = Some(check);
            }
        }
        Ok(nearest)
    }
}

/// The rule's `target`, or else the likeliest thing for it to be about.
fn target<'a>(rule: &'a Rule, scope: &mut Scope<'a>, key: Option<&str>) -> Result<Option<String>, Fault> {
    let value = match (&rule.target, scope.signal, key) {
        (Some(target), ..) => target.value(scope)?,
        (None, Some(signal), _) => return Ok(Some(keep::label(&signal.target))),
        (None, None, Some(key)) => return Ok(Some(key.to_owned())),
        (None, None, None) => scope.item.clone(),
    };
    Ok((!value.is_null()).then(|| keep::label(&value.show())))
}

fn proof(signal: Option<&Signal>, earlier: &Check, miss: Option<Miss>) -> Vec<Witness> {
    let signalled = signal.into_iter().flat_map(|signal| signal.witness.iter().cloned());
    let earlier = earlier.support.iter().map(|quote| witness(Role::Earlier, quote));
    signalled.chain(earlier).chain(miss.into_iter().flat_map(|miss| miss.witness)).collect()
}

pub(super) fn witness(role: Role, quote: &Quote) -> Witness {
    Witness { role, quote: quote.clone() }
}

/// The words that say which entity is meant, if any is.
pub(super) fn for_key(key: &str) -> String {
    match key {
        "" => String::new(),
        "." => " for the current folder".to_owned(),
        _ => format!(" for {}", keep::label(key)),
    }
}
