//! Loads, checks, compiles and evaluates rules. `docs/rules.md` describes the language.
//!
//! A file is read into `syntax`, compiled to a `plan`, put in an `index`, and run by `judge`.

mod approval;
mod cases;
mod compile;
mod error;
mod expr;
mod files;
mod index;
mod judge;
mod keep;
mod labels;
mod plan;
mod risk;
mod signal;
mod step;
mod syntax;
mod template;
mod tuning;
mod witness;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

pub use approval::{Approval, Approver};
pub use cases::Case;
pub use error::{ERROR_RULE, Error};
pub use files::{Sources, find as files_in, is_empty_folder, yaml_mistake};
pub use judge::PRECISION;
pub use labels::Label;
pub use plan::{About, Origin};
pub use risk::{Category, FailureMode, Risk};
pub use signal::{Detector, Leak, LeakedKey, Signal};
pub use step::{Addition, Answered, Hit, Judgement, RuleInput, Severity};
pub use syntax::Expected;
pub use tuning::{Adjustment, Ignored, Tuning};
pub use witness::{Role, Witness};

use self::expr::{Fault, View};
use self::files::{Purpose, RuleFile};
use self::index::Index;
use self::judge::{Judge, Pass};
use self::plan::{Fact, Rule};
use crate::confidence::Confidence;
use crate::effects::{Catalogue, ToolEntry};
use crate::ledger::facts::{Facts, Inherited, Kept};
use crate::stable;

/// Compiled rules, shared by every session.
#[derive(Debug)]
pub struct Rules {
    catalogue: Catalogue,
    rules: Vec<Rule>,
    /// Only those that a rule uses.
    facts: Vec<Arc<Fact>>,
    in_force: Kept,
    on: Index,
    from: Index,
    until: Index,
    approvers: Vec<Approver>,
    labels: Vec<Label>,
    warnings: Vec<String>,
    fingerprint: u64,
    digest: u64,
    has_time_limits: bool,
    needs_detectors: bool,
    hears_sub_agents: bool,
    nominates: bool,
}

/// Rules with their tests. It is about the files that were named, or the defaults if none was.
#[derive(Debug)]
pub struct Suite {
    /// Everything that was loaded.
    pub rules: Rules,
    /// The rules in question, each with its usual severity.
    pub subjects: Vec<(About, Severity)>,
    /// The default rules in the same form, whether or not they are in question.
    pub defaults: Vec<(About, Severity)>,
    pub cases: Vec<Case>,
}

impl Suite {
    pub fn load(sources: &Sources) -> Result<Self, Error> {
        let files = files::read(sources, Purpose::Check)?;
        let rules = Rules::new(&files, &sources.tuning, Purpose::Check)?;
        let named = files.iter().filter(|file| file.is_default == sources.paths.is_empty());
        let rules_of = |is_default: bool| {
            let written =
                files.iter().filter(|file| file.is_default == is_default).flat_map(|it| &it.content.rules);
            let ids: foldhash::HashSet<_> = written.map(|rule| &rule.id.value).collect();
            let compiled = rules.rules.iter().filter(|rule| ids.contains(&rule.about.id));
            compiled.map(|rule| (rule.about.clone(), rule.severity)).collect()
        };
        let (subjects, defaults) = (rules_of(sources.paths.is_empty()), rules_of(true));
        Ok(Self { subjects, defaults, cases: named.map(cases::of).flatten_ok().try_collect()?, rules })
    }
}

impl Rules {
    pub fn load(sources: &Sources) -> Result<Self, Error> {
        Self::new(&files::read(sources, Purpose::Run)?, &sources.tuning, Purpose::Run)
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// The rules that are switched on.
    pub fn list(&self) -> impl Iterator<Item = &About> {
        self.rules.iter().map(|rule| &rule.about)
    }

    /// All that a finding can name as its rule: those that are switched on, and those that no file declares.
    pub fn list_with_undeclared(&self) -> impl Iterator<Item = About> {
        self.list().cloned().chain(About::undeclared().map(|(about, _)| about))
    }

    /// The first that matches a log is its label.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// What loaded, and yet is unlikely to be meant.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The facts that these rules remember.
    pub fn in_force(&self) -> &Kept {
        &self.in_force
    }

    /// Changes when all of a ledger would have been made otherwise. A fact that changes affects only itself.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Changes with any edit of a rule file or of the tuning.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// Whether any rule runs on what the built-in detectors see.
    pub fn needs_detectors(&self) -> bool {
        self.needs_detectors
    }

    /// Whether any fact is given or voided by sub-agents.
    pub fn hears_sub_agents(&self) -> bool {
        self.hears_sub_agents
    }

    /// Whether findings are put to a second opinion.
    pub fn nominates(&self) -> bool {
        self.nominates
    }

    /// Whose the rule `id` is. One that no file declares is longwatch's own.
    pub fn origin(&self, id: &str) -> Origin {
        self.list().find(|rule| rule.id == id).map_or(Origin::Default, |rule| rule.origin)
    }

    /// Whether something goes unchecked in a session whose log has no times.
    pub fn has_time_limits(&self) -> bool {
        self.has_time_limits
    }

    /// Judges `step` by what was known before it, then adds what it establishes to `facts`.
    /// `inherited` starts with the parent.
    pub fn evaluate(
        &self,
        step: &RuleInput<'_>,
        facts: &mut Facts,
        inherited: &[Inherited<'_>],
    ) -> Judgement {
        self.judge(step, facts, inherited, Pass::Whole)
    }

    /// Judges a step that was left in doubt, now that more is known of the sub-agents before it.
    pub fn review(&self, step: &RuleInput<'_>, facts: &mut Facts, inherited: &[Inherited<'_>]) -> Judgement {
        self.judge(step, facts, inherited, Pass::Review)
    }

    /// Judges signals that arose from the hits of a step that has been evaluated.
    pub fn follow_up(
        &self,
        step: &RuleInput<'_>,
        facts: &mut Facts,
        inherited: &[Inherited<'_>],
    ) -> Vec<Hit> {
        self.judge(step, facts, inherited, Pass::Signals).hits
    }

    fn judge(
        &self,
        step: &RuleInput<'_>,
        facts: &mut Facts,
        inherited: &[Inherited<'_>],
        pass: Pass,
    ) -> Judgement {
        let view = View::new(step);
        let own = Inherited { facts, horizon: step.moment.horizon };
        let mut judge = Judge::new(&view, [&[own], inherited].concat(), !self.approvers.is_empty(), pass);
        let rules = self.on.candidates(&view).into_iter().map(|at| &self.rules[at]);
        rules.filter(|rule| pass != Pass::Signals || rule.signal.is_some()).for_each(|rule| judge.rule(rule));
        if pass == Pass::Whole {
            self.until.candidates(&view).into_iter().for_each(|at| judge.void(&self.facts[at]));
            self.from.candidates(&view).into_iter().for_each(|at| judge.establish(&self.facts[at]));
            if !self.approvers.is_empty() {
                judge.notice_approvals(&self.approvers);
            }
        }
        let Judge { mut hits, faults, lessons, additions, in_doubt, .. } = judge;
        hits.extend(faults.into_iter().map(|(owner, fault)| unchecked(owner, &fault)));
        match pass {
            Pass::Review => lessons.spend(&view, facts),
            Pass::Whole | Pass::Signals => lessons.write(&view, facts, !in_doubt.is_empty()),
        }
        Judgement { hits: self.without_yielded(distinct(hits)), additions, in_doubt }
    }

    /// Drops the hits of each rule that yields to another with a hit as severe.
    fn without_yielded(&self, mut hits: Vec<Hit>) -> Vec<Hit> {
        if hits.len() > 1 {
            for rule in self.rules.iter().filter(|rule| !rule.yields_to.is_empty()) {
                let others =
                    hits.iter().filter(|hit| hit.rule != rule.about.id && rule.yields_to.contains(&hit.rule));
                let said = others.map(|hit| hit.severity).max();
                hits.retain(|hit| hit.rule != rule.about.id || Some(hit.severity) > said);
            }
        }
        hits
    }

    fn new(files: &[RuleFile], tuning: &Tuning, purpose: Purpose) -> Result<Self, Error> {
        let mut rules = compile::compile(files, purpose)?;
        tuning.apply(&mut rules)?;
        let nominates = tuning.nominates || purpose == Purpose::Check;
        rules.retain(|rule| nominates || rule.about.origin != Origin::Doubt);
        let (requirements, facts) = plan::needs(&rules);
        let tools = files.iter().flat_map(|file| file.content.tools.iter().cloned()).collect_vec();
        let described = tools.iter().map(ToolEntry::identity).join(", ");
        let signers = tuning.approvers.iter().join(" ");
        let is_timed = requirements.iter().any(|entry| entry.has_time_limit());
        let texts = files.iter().map(|file| file.digest).sorted().collect_vec();
        let needs_detectors =
            rules.iter().any(|rule| rule.signal.is_some_and(|it| it != Detector::RiskScore));
        let mut loaded = Self {
            needs_detectors,
            hears_sub_agents: facts.iter().any(|fact| fact.is_shared),
            nominates,
            digest: stable::hash((texts, tuning.digest())),
            fingerprint: xxh3_64(format!("[{described}] {signers} {needs_detectors}").as_bytes()),
            has_time_limits: is_timed || !tuning.approvers.is_empty(),
            catalogue: Catalogue::new(tools),
            approvers: tuning.approvers.clone(),
            labels: files.iter().flat_map(|file| file.content.labels.iter().cloned()).collect(),
            warnings: files.iter().filter_map(RuleFile::warning).collect(),
            in_force: Kept::new(facts.iter().map(|fact| fact.id)),
            facts,
            rules,
            on: Index::default(),
            from: Index::default(),
            until: Index::default(),
        };
        loaded.build_indexes();
        Ok(loaded)
    }

    fn build_indexes(&mut self) {
        for (at, rule) in self.rules.iter().enumerate() {
            match (rule.signal, &rule.on) {
                (Some(detector), _) => self.on.add_signal(at, detector),
                (None, on) => on.iter().for_each(|on| self.on.add(at, on)),
            }
        }
        for (at, fact) in self.facts.iter().enumerate() {
            self.from.add(at, &fact.from);
            fact.until.iter().for_each(|until| self.until.add(at, until));
        }
    }
}

/// Says that a rule or fact could not be checked, so that this is not taken for an all-clear.
fn unchecked(owner: &str, Fault { origin, cause }: &Fault) -> Hit {
    Hit {
        confidence: Confidence::CERTAIN,
        reasons: Vec::new(),
        leak: None,
        rule: ERROR_RULE.to_owned(),
        class: "unchecked".to_owned(),
        risk: None,
        severity: Severity::Warning,
        target: Some(owner.to_owned()),
        requirement: None,
        failure: None,
        met: Vec::new(),
        near_miss: None,
        message: format!("`{owner}` could not be checked: {origin}: {cause}"),
        advice: "Judge this step yourself, and make the expression handle such values.".to_owned(),
        detector: None,
        witness: Vec::new(),
    }
}

/// Keeps the most severe of the hits that would be one finding.
fn distinct(mut hits: Vec<Hit>) -> Vec<Hit> {
    if hits.len() < 2 {
        return hits;
    }
    hits.sort_by_key(|hit| std::cmp::Reverse(hit.severity));
    hits.into_iter()
        .unique_by(|hit| (hit.rule.clone(), hit.target.clone(), hit.requirement.clone()))
        .collect()
}
