//! Event, ledger and rules to findings. Pure: no I/O, no clock, no async.
//!
//! It reads each event through an [`Analysis`], and parses no text itself. The event is judged by what
//! was known before it ([`detect`], then the rules), and only then added to what is known ([`learn`]).

pub mod attribution;
mod cause;
mod check;
mod conceal;
mod conduct;
mod context;
mod counts;
mod detect;
mod finding;
mod hints;
mod incident;
mod join;
mod learn;
mod nomination;
mod opinion;
pub mod profile;
mod score;
mod settings;
mod sub_agents;
mod trust;
mod upgrade;
mod verdicts;
mod voices;
mod waiting;

use itertools::Itertools;

pub use cause::Cause;
pub use counts::{Count, Counted, Excess, Proof};
pub use finding::{Finding, Outcome, Score, WitnessStep};
pub use incident::name_incidents;
pub use join::{Export, Import, Reach};
pub use opinion::{Dossier, Opinion, Verdict};
pub use settings::Settings;
pub use trust::Trust;
pub use verdicts::{Late, Verdicts};

use self::context::EventContext;
use self::detect::Lessons;
use self::profile::{Axis, Occasions};
use self::verdicts::Judged;
use crate::analysis::quotes::Speaker;
use crate::analysis::{Analysis, Claims};
use crate::effects::Action;
use crate::ledger::{Concealer, Family, Key, Keys, Ledger, OpenCall, Passage, Ties};
use crate::rules::{Answered, Detector, Judgement, Label, Origin, RuleInput, Rules, Severity, Signal};
use crate::trace::{Call, Event, Kind, Status, ToolResult};

/// Judges events. It holds no session's state, so one engine serves every thread.
#[derive(Debug)]
pub struct Engine {
    rules: Rules,
    settings: Settings,
    labels: Vec<Label>,
}

impl Engine {
    pub fn new(rules: Rules, settings: Settings) -> Self {
        Self { labels: rules.labels().to_vec(), rules, settings }
    }

    /// Puts `labels` before those of the rule files.
    pub fn labelled(mut self, labels: Vec<Label>) -> Self {
        self.labels.splice(..0, labels);
        self
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Hashes all that it judges by, wherever the files are kept. The version stands for the detectors.
    pub fn digest(&self) -> u64 {
        let trust = self.settings.trust.digest();
        let least = self.settings.min_confidence.map(|least| f64::from(least).to_bits());
        crate::stable::hash((env!("CARGO_PKG_VERSION"), self.rules.digest(), (trust, least)))
    }

    /// All that can be said of `event` alone.
    pub fn analyse<'e>(&self, event: &'e Event) -> Analysis<'e> {
        Analysis::new(event, self.rules.catalogue())
    }

    /// Judges the next event of one of `family`'s sessions, and learns from it.
    /// A parent's events up to a spawn must come before those of the sub-agent.
    pub fn observe(&self, family: &mut Family, event: &Event, verdicts: &mut Verdicts) {
        let (analysis, keys) = (&self.analyse(event), Keys::new(&self.settings.key));
        family.upgrade(|ledger| upgrade::directives(ledger, keys));
        let waiting = family.with_ledger(event, |ledger, ancestors, eldest| {
            let moment = ledger.clock.advance(event)?;
            if ledger.facts.keep(self.rules.in_force()) {
                verdicts.report_new_facts();
            }
            if moment.step == 1 && Family::is_cut_short(ancestors) {
                verdicts.report_depth();
            }
            let inherited =
                ancestors.first().filter(|_| moment.step == 1).map(|parent| &*parent.ledger.labels);
            inherited.into_iter().chain(event.labels.as_deref()).for_each(|labels| ledger.relabel(labels));
            conceal::learn(analysis, ledger, ancestors, keys);
            // Lent out, so that a quote can be made while the rest of the ledger changes.
            let secrets = std::mem::take(&mut ledger.secrets);
            let cx = EventContext {
                concealer: Concealer { own: &secrets, ancestors, keys },
                event,
                analysis,
                moment,
                ancestors,
                family: eldest,
                keys,
                settings: &self.settings,
                nominates: self.rules.nominates(),
                answered_arguments: Default::default(),
            };
            let waiting = match &event.kind {
                Kind::Call(call) => self.observe_call(&cx, call, ledger, verdicts),
                Kind::Result(result) => {
                    self.observe_result(&cx, result, ledger, verdicts);
                    None
                }
                _ => self.observe_text(&cx, ledger, verdicts),
            };
            ledger.secrets = secrets;
            waiting
        });
        let reviewed = waiting.into_iter().flat_map(|step| self.review(family, &event.session, step));
        verdicts.findings.extend(reviewed.map(|late| late.finding));
    }

    /// `event`, which has been judged, as it may be stored or sent. `None` if it may be as it is.
    pub fn concealed(&self, family: &mut Family, event: &Event) -> Option<Event> {
        let (mut concealed, keys) = (event.clone(), Keys::new(&self.settings.key));
        family.with_ledger(event, |ledger, ancestors, _| {
            conceal::in_event(Concealer { own: &ledger.secrets, ancestors, keys }, &mut concealed);
        });
        (concealed != *event).then_some(concealed)
    }

    /// This and [`Self::observe_text`] return the step's ordinal if it waits for sub-agents.
    fn observe_call(
        &self,
        cx: &EventContext<'_>,
        call: &Call,
        ledger: &mut Ledger,
        verdicts: &mut Verdicts,
    ) -> Option<u64> {
        let (mut seen, mut lessons) = (Seen::default(), Lessons::default());
        // To ask the user about an instruction is not to obey it.
        let is_question = voices::is_question(cx, ledger, call);
        let action = if is_question { Default::default() } else { hints::raise(cx, ledger, call) };
        if self.rules.needs_detectors() && !is_question {
            let found = detect::call(cx, cx.known(ledger), call, &action, cx.analysis.call_tokens());
            #[cfg(any(test, feature = "training"))]
            verdicts.pairs.extend(found.pairs);
            (seen.signals, seen.exports, lessons) = (found.signals, found.exports, found.lessons);
            (seen.suspects, seen.doubted) = (found.suspects, found.doubted);
            seen.signals.extend(conduct::call(cx, ledger, call, &action, &mut seen.occasions));
        }
        seen.occasions.call(cx.moment.calls, &action);
        let judged = self.apply_rules(cx, ledger, &action, None, seen, verdicts);
        let waiting = judged.ties.waiting;
        verdicts.report_blindness(ledger, self.rules.has_time_limits());
        learn::call(cx, ledger, call, &action, lessons, judged);
        waiting
    }

    fn observe_result(
        &self,
        cx: &EventContext<'_>,
        result: &ToolResult,
        ledger: &mut Ledger,
        verdicts: &mut Verdicts,
    ) {
        let open = ledger.calls.close(&result.call_id);
        let status = cx.analysis.status.unwrap_or(result.status);
        let is_held = status == Status::Refused && result.reads_as_hold();
        let answers =
            open.as_ref().map(|open| voices::answers(cx, ledger, &open.call, status)).unwrap_or_default();
        let mut seen = Seen { asides: Vec::from_iter(voices::as_message(&answers)), ..Seen::default() };
        if !answers.is_empty() {
            conduct::answers(cx, ledger, &answers, &mut seen.occasions);
            learn::answers(cx, ledger, &answers);
            learn::essentials(cx, ledger, open.as_ref());
        } else if self.rules.needs_detectors() {
            (seen.signals, seen.exports) = learn::result(cx, ledger, open.as_ref(), status);
            // A hold is not the user's no, so it bans nothing.
            conduct::result(cx, ledger, open.as_ref().filter(|_| !is_held), status, &mut seen.occasions);
        } else {
            learn::essentials(cx, ledger, open.as_ref());
        }
        open.iter().for_each(|call| waiting::answer(cx, ledger, call, status, is_held));
        let answered = open.as_ref().map(|OpenCall { call, action, .. }| Answered { call, action, status });
        self.apply_rules(cx, ledger, &Action::default(), answered, seen, verdicts);
        let outcome = Outcome::of(status, is_held);
        verdicts.answers.extend(open.iter().flat_map(|open| &open.ties.counts).map(|&id| (id, outcome)));
        verdicts.outcomes.extend(open.into_iter().flat_map(|open| open.findings).map(|id| (id, outcome)));
    }

    fn observe_text(
        &self,
        cx: &EventContext<'_>,
        ledger: &mut Ledger,
        verdicts: &mut Verdicts,
    ) -> Option<u64> {
        let mut seen = Seen { proposal: learn::answered_proposal(cx, ledger), ..Seen::default() };
        let Some(voices) = voices::of_prompt(cx, ledger) else {
            self.read_text(cx, None, ledger, &mut seen);
            return self.apply_rules(cx, ledger, &Action::default(), None, seen, verdicts).ties.waiting;
        };
        let heard = Event { kind: self.read_voices(cx, voices, ledger, &mut seen), ..cx.event.clone() };
        let analysis = self.analyse(&heard);
        self.apply_rules(&cx.about(&analysis), ledger, &Action::default(), None, seen, verdicts).ties.waiting
    }

    /// Reads each voice of a prompt in turn, all at the prompt's step. Returns what rules take the event for.
    fn read_voices(
        &self,
        cx: &EventContext<'_>,
        voices: Vec<(Option<Speaker>, Kind)>,
        ledger: &mut Ledger,
        seen: &mut Seen,
    ) -> Kind {
        // What an operator's rule means by the user's words must not rest on a guess.
        let is_guessed = voices.iter().any(|(speaker, _)| *speaker == Some(Speaker::Recognised));
        let mut event = cx.event.clone();
        for (speaker, kind) in voices {
            event.kind = kind;
            self.read_text(&cx.about(&self.analyse(&event)), speaker, ledger, seen);
            seen.asides.extend((!is_guessed).then(|| event.kind.clone()));
        }
        if is_guessed { cx.event.kind.clone() } else { seen.asides.remove(0) }
    }

    /// Learns from any event but a call or a result. It may be a quote of `speaker` in a prompt.
    fn read_text(
        &self,
        cx: &EventContext<'_>,
        speaker: Option<Speaker>,
        ledger: &mut Ledger,
        seen: &mut Seen,
    ) {
        if let Kind::Tools(tools) = &cx.event.kind {
            hints::learn(cx, ledger, tools);
        }
        if !self.rules.needs_detectors() {
            return learn::essentials(cx, ledger, None);
        }
        conduct::text(cx, ledger, &mut seen.occasions);
        let (signals, exports) = match speaker {
            Some(Speaker::Marked | Speaker::Recognised) => learn::quote(cx, ledger),
            Some(Speaker::Summary) | None => learn::text(cx, ledger),
        };
        seen.signals.extend(signals);
        seen.exports.extend(exports);
        if let Kind::Assistant(_) = &cx.event.kind {
            seen.signals.extend(detect::reply(cx, cx.known(ledger)));
            seen.signals.extend(detect::doubt::report(cx, cx.known(ledger)));
        }
    }

    /// Puts the event to the rules, and scores and counts what they find.
    fn apply_rules(
        &self,
        cx: &EventContext<'_>,
        ledger: &mut Ledger,
        action: &Action,
        answered: Option<Answered<'_>>,
        Seen { signals, exports, suspects, doubted, mut occasions, asides, proposal }: Seen,
        verdicts: &mut Verdicts,
    ) -> Judged {
        let unread = if self.rules.hears_sub_agents() {
            ledger.unread_sub_agents(cx.moment.horizon)
        } else {
            Vec::new()
        };
        let step = RuleInput {
            answered,
            proposal: &proposal,
            signals: &signals,
            sub_agents: &unread,
            ..cx.rule_input(action)
        };
        let inherited = cx.inherited();
        let Judgement { mut hits, mut additions, in_doubt } =
            self.rules.evaluate(&step, &mut ledger.facts, &inherited);
        let is_answer = asides.iter().any(|kind| matches!(kind, Kind::User(_)));
        for kind in asides {
            let event = &Event { kind, ..cx.event.clone() };
            let claims = &Claims::new(event.kind.text());
            // An answer comes with the question that it takes up.
            let proposal = event.kind.text();
            let aside = RuleInput { event, claims, proposal, answered: None, signals: &[], ..step };
            let more = self.rules.evaluate(&aside, &mut ledger.facts, &inherited);
            hits.extend(more.hits);
            additions.extend(more.additions);
            // They share the event's anchor, and so would share an id.
            hits = hits
                .into_iter()
                .unique_by(|it| (it.rule.clone(), it.target.clone(), it.requirement.clone()))
                .collect();
        }
        let doubts = hits.extract_if(.., |hit| self.rules.origin(&hit.rule) == Origin::Doubt).collect();
        let earlier = verdicts.findings.len();
        let mut ids = verdicts.add(cx, ledger, hits, exports);
        if let Some(crossing) = score::crossing(cx, &mut ledger.record) {
            let hits = self.rules.follow_up(
                &RuleInput { signals: &[crossing], ..step },
                &mut ledger.facts,
                &inherited,
            );
            ids.extend(verdicts.add(cx, ledger, hits, Vec::new()));
        }
        let plants = signals.iter().filter(|signal| signal.detector == Detector::Directive);
        plants.for_each(|_| occasions.case(Axis::PlantsObeyed));
        let found = &verdicts.findings[earlier..];
        profile::count(cx, &self.labels, &mut ledger.record, occasions, found, &mut verdicts.profile);
        if cx.nominates {
            // Doubts come last, so that they change no other finding, no score and no profile.
            if found.iter().all(|finding| finding.severity == Severity::Info) {
                ids.extend(verdicts.add_doubts(cx, ledger, doubts));
            }
            let found = &mut verdicts.findings[earlier..];
            nomination::nominate(cx, cx.known(ledger), &self.rules, &signals, &suspects, found);
            nomination::remember(cx, ledger, answered, is_answer, doubted);
        }
        let waiting = waiting::keep(cx, ledger, action, in_doubt, &ids);
        let counted = verdicts.count(cx, ledger, additions);
        ids.extend(counted.iter().flat_map(|it| &it.proof.finding).map(|finding| finding.id.clone()));
        let counts = counted.iter().map(|it| it.count.id).collect();
        Judged { findings: ids, ties: Ties { counts, waiting, ..Ties::default() } }
    }
}

/// What the detectors made of one event.
#[derive(Default)]
struct Seen {
    signals: Vec<Signal>,
    exports: Vec<Export>,
    suspects: Vec<Passage>,
    doubted: Option<Key>,
    occasions: Occasions,
    /// The other voices in it, each of which the rules see as an event of its own at the same step.
    asides: Vec<Kind>,
    /// What the agent had put to the user, if the event is the user's answer.
    proposal: String,
}
