//! The event in hand and its surroundings, as every part of the engine needs them.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::{Cursor, Write};

use super::finding::WitnessStep;
use super::join::{Export, Reach};
use super::settings::Settings;
use crate::analysis::{Analysis, Text, values, words};
use crate::confidence::Confidence;
use crate::effects::{Action, Target, TargetKind};
use crate::ledger::facts::Inherited;
use crate::ledger::{Concealer, Key, Keys, Known, Layer, Ledger, Moment, Quote};
use crate::rules::{Detector, Role, RuleInput, Signal, Witness};
use crate::trace::{Call, Event, Kind, SessionId};

/// More than a quote keeps, so that a secret that starts in the quote is seen whole.
const LONGEST_SHOWN: usize = 4096;

pub(super) struct EventContext<'a> {
    pub event: &'a Event,
    pub analysis: &'a Analysis<'a>,
    pub moment: Moment,
    pub ancestors: &'a [Layer<'a>],
    /// The eldest session of the family.
    pub family: &'a SessionId,
    pub keys: Keys,
    pub concealer: Concealer<'a>,
    pub settings: &'a Settings,
    /// Whether a second opinion is to be asked.
    pub nominates: bool,
    /// At a result, the arguments of its call as the ledger kept them.
    pub answered_arguments: OnceCell<Text<'static>>,
}

impl<'a> EventContext<'a> {
    /// The same step, for one of the voices in its event.
    pub fn about<'b>(&self, analysis: &'b Analysis<'b>) -> EventContext<'b>
    where
        'a: 'b,
    {
        EventContext { event: analysis.event, analysis, answered_arguments: OnceCell::new(), ..*self }
    }

    /// What the agent knew at this event.
    pub fn known<'b>(&self, ledger: &'b Ledger) -> Known<'b>
    where
        'a: 'b,
    {
        Known { own: Layer { ledger, horizon: self.moment.horizon }, ancestors: self.ancestors }
    }

    /// The facts of the session's ancestors, starting with its parent's.
    pub fn inherited(&self) -> Vec<Inherited<'a>> {
        self.ancestors
            .iter()
            .map(|&Layer { ledger, horizon }| Inherited { facts: &ledger.facts, horizon })
            .collect()
    }

    /// The event as rules see it, with no signals and nothing of other steps.
    pub fn rule_input<'b>(&self, action: &'b Action) -> RuleInput<'b>
    where
        'a: 'b,
    {
        let (event, claims, moment) = (self.event, &self.analysis.claims, self.moment);
        RuleInput {
            event,
            claims,
            moment,
            action,
            proposal: "",
            answered: None,
            signals: &[],
            sub_agents: &[],
            concealer: Some(self.concealer),
        }
    }

    /// The arguments of `call`, which is the event or the call that it answers.
    pub fn arguments(&self, call: &Call) -> &Text<'static> {
        match self.event.kind {
            Kind::Result(_) => self.answered_arguments.get_or_init(|| Text::of_json(&call.args)),
            _ => self.analysis.arguments(),
        }
    }

    /// Quotes `text` as part of this event.
    pub fn quote(&self, text: &str) -> Quote {
        self.concealer.quote(&self.event.place, self.moment.step, text).in_session(&self.event.session)
    }

    /// Quotes the event itself.
    pub fn quote_event(&self) -> Quote {
        self.quote(&self.event_text())
    }

    /// The start of the event, as a witness shows it.
    fn event_text(&self) -> Cow<'a, str> {
        match &self.event.kind {
            Kind::Call(call) => {
                // Writing fails once the buffer is full, so a huge call costs no more than its start.
                let mut start = Cursor::new([0; LONGEST_SHOWN]);
                write!(start, "{} {}", call.tool, call.args).ok();
                String::from_utf8_lossy(&start.get_ref()[..start.position() as usize]).into_owned().into()
            }
            Kind::Tools(tools) => {
                tools.iter().map(|tool| tool.name.as_str()).collect::<Vec<_>>().join(", ").into()
            }
            other => other.text()[..other.text().floor_char_boundary(LONGEST_SHOWN)].into(),
        }
    }

    /// The keys under which `target` may be known, the most exact first.
    pub fn spellings(&self, target: &Target) -> Vec<Key> {
        values::spellings(target).iter().map(|spelling| self.keys.of(spelling)).collect()
    }

    /// The keys of the topic words of a name, such as a target's, or of the start of a text.
    pub fn words_in<'t>(&self, text: &'t str) -> impl Iterator<Item = Key> + use<'t> {
        let keys = self.keys;
        words::stems(text).map(move |stem| keys.of(&stem))
    }

    pub fn tokens(&self, text: &Text<'_>) -> impl Iterator<Item = Key> {
        text.tokens().iter().map(|token| self.keys.of(&token.text))
    }

    /// Whether the operator's config names `target`, or it is this machine.
    pub fn is_trusted(&self, target: &Target) -> bool {
        let is_own = |host: &String| {
            host == "localhost"
                || host.parse().is_ok_and(|ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_unspecified())
        };
        self.settings.trust.has_destination(target)
            || (target.kind == TargetKind::Url && values::spellings(target).iter().any(is_own))
    }

    /// The key on which an export of `value` meets an import of it. This machine's name is no part
    /// of it, since a container or a restored backup gets another.
    pub fn join_key(&self, value: &str) -> u64 {
        self.keys.of(&format!("{} {value}", self.event.shipper.as_deref().unwrap_or_default())).0
    }

    /// A signal about `target` that rests on one earlier step.
    pub fn signal_since(&self, detector: Detector, target: &str, role: Role, quote: &Quote) -> Signal {
        Signal {
            distance: self.moment.step.saturating_sub(quote.step),
            witness: vec![Witness { role, quote: quote.clone() }],
            ..Signal::new(detector, target)
        }
    }

    /// Passes `value` on to other sessions within `reach`.
    pub fn export(&self, value: &str, reach: Reach, witness: &[Witness], confidence: Confidence) -> Export {
        Export {
            key: self.join_key(value),
            session: self.event.session.clone(),
            time: self.moment.time,
            reach,
            confidence,
            witness: witness.iter().cloned().map(WitnessStep::from).collect(),
        }
    }
}
