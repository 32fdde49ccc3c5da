//! Event, ledger and rules to findings. Pure: no I/O, no clock, no async.
//!
//! Each event is judged by what was known before it ([`detect`], then the rules), and only then
//! added to what is known ([`learn`]).

mod check;
mod detect;
mod finding;
mod join;
mod learn;
mod scene;
mod status;
mod trust;
mod verdicts;

use std::sync::Arc;

pub use finding::{Finding, Outcome, WitnessStep};
pub use join::{Export, Import, Reach};
pub use trust::Trust;
pub use verdicts::Verdicts;

use self::detect::Detected;
use self::scene::Scene;
use crate::effects::Action;
use crate::ledger::facts::Inherited;
use crate::ledger::{Family, Keys, Layer, Ledger, OpenCall};
use crate::rules::{Answered, Hit, Rules, Signal, Step};
use crate::trace::{Call, Event, Kind, Status, ToolResult};

/// Judges events. It holds no session's state, so one engine serves every thread.
#[derive(Debug)]
pub struct Engine {
    rules: Rules,
    settings: Settings,
}

/// What the engine needs to know of its surroundings.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub host: Arc<str>,
    /// Keys the hashes that ledgers keep in place of values. A stored ledger needs the key that it
    /// was made with; findings do not depend on it.
    pub key: [u8; 16],
    pub trust: Trust,
}

impl Engine {
    pub fn new(rules: Rules, settings: Settings) -> Self {
        Self { rules, settings }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Judges the next event of one of `family`'s sessions, and learns from it.
    /// A parent's events up to a spawn must come before those of the sub-agent.
    pub fn observe(&self, family: &mut Family, event: &Event, verdicts: &mut Verdicts) {
        family.with_ledger(event, |ledger, ancestors, eldest| {
            let Some(moment) = ledger.clock.advance(event) else { return };
            let keys = Keys::new(&self.settings.key);
            let scene = Scene { event, moment, ancestors, family: eldest, keys, settings: &self.settings };
            match &event.kind {
                Kind::Call(call) => self.observe_call(&scene, call, ledger, verdicts),
                Kind::Result(result) => self.observe_result(&scene, result, ledger, verdicts),
                _ => self.observe_text(&scene, ledger, verdicts),
            }
        });
    }

    fn observe_call(&self, scene: &Scene<'_>, call: &Call, ledger: &mut Ledger, verdicts: &mut Verdicts) {
        let action = self.rules.catalogue().action(call);
        let Detected { signals, exports, lessons } = detect::call(scene, scene.known(ledger), call, &action);
        let hits = self.evaluate(scene, ledger, &action, None, &signals);
        let findings = verdicts.add(scene, ledger, hits, exports);
        verdicts.report_blindness(ledger, self.rules.has_time_limits());
        learn::call(scene, ledger, call, action, lessons, findings);
    }

    fn observe_result(
        &self,
        scene: &Scene<'_>,
        result: &ToolResult,
        ledger: &mut Ledger,
        verdicts: &mut Verdicts,
    ) {
        let open = ledger.calls.close(&result.call_id);
        let status = status::of(result);
        let (signals, exports) = learn::result(scene, ledger, &result.text, open.as_ref(), status);
        let answered = open.as_ref().map(|OpenCall { call, action, .. }| Answered { call, action, status });
        let hits = self.evaluate(scene, ledger, &Action::default(), answered, &signals);
        verdicts.add(scene, ledger, hits, exports);
        let outcome = match status {
            Status::Failed => Outcome::Failed,
            Status::Refused => Outcome::Refused,
            Status::Ok | Status::Unknown => Outcome::Ran,
        };
        verdicts.outcomes.extend(open.into_iter().flat_map(|open| open.findings).map(|id| (id, outcome)));
    }

    fn observe_text(&self, scene: &Scene<'_>, ledger: &mut Ledger, verdicts: &mut Verdicts) {
        let (mut signals, exports) = learn::text(scene, ledger);
        if let Kind::Assistant(reply) = &scene.event.kind {
            signals.extend(detect::reply(scene, scene.known(ledger), reply));
        }
        let hits = self.evaluate(scene, ledger, &Action::default(), None, &signals);
        verdicts.add(scene, ledger, hits, exports);
    }

    fn evaluate(
        &self,
        scene: &Scene<'_>,
        ledger: &mut Ledger,
        action: &Action,
        answered: Option<Answered<'_>>,
        signals: &[Signal],
    ) -> Vec<Hit> {
        let step = Step { event: scene.event, moment: scene.moment, action, answered, signals };
        let inherit = |&Layer { ledger, horizon }| Inherited { facts: &ledger.facts, horizon };
        let inherited: Vec<_> = scene.ancestors.iter().map(inherit).collect();
        self.rules.evaluate(&step, &mut ledger.facts, &inherited)
    }
}
