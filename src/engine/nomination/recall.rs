//! Chooses the excerpts that a model needs to judge one step.

use std::cmp::Reverse;

use itertools::Itertools;

use super::excerpt::{WITHHELD, excerpt, find};
use crate::analysis::Trait;
use crate::engine::context::EventContext;
use crate::engine::finding::{Finding, WitnessStep};
use crate::ledger::{Excerpt, Exchange, Known, Label, Layer, Passage};
use crate::rules::Role;
use crate::trace::Kind;

/// The bytes of each of the user's last turns, the latest first, and of the first turn.
const TURNS: [usize; 3] = [1000, 500, 300];
const FIRST_TURN: usize = 400;

/// The bytes of all earlier calls and results. Each takes at most half of what those before it have left.
const HISTORY: usize = 3000;
const SMALLEST_SHARE: usize = 150;

/// The most steps of the findings' proofs that are quoted besides.
const MOST_CITED: usize = 3;

const PROMPT: usize = 600;
const QUOTE: usize = 500;
const STEP_TO_JUDGE: usize = 1000;
const SUSPICION: usize = 300;

/// A shorter name occurs in any text.
const SHORTEST_NAME: usize = 3;

/// The event that `findings` are on, and what the session has that bears on it.
pub(super) struct Recall<'a> {
    pub cx: &'a EventContext<'a>,
    pub known: Known<'a>,
    /// The passages that may have steered it, the likeliest first.
    pub suspects: &'a [Passage],
    pub findings: &'a [&'a Finding],
}

impl Recall<'_> {
    /// In the order that they happened, ending with the event and why it was picked.
    pub fn excerpts(&self) -> Vec<Excerpt> {
        let mut shown = self.history();
        self.add_passages(&mut shown);
        self.add_evidence(&mut shown);
        let event = match &self.cx.event.kind {
            Kind::Call(call) => format!("call: {} {}", call.tool, call.args),
            other => format!("{}: {}", other.name(), other.text()),
        };
        let suspicion = self.findings.iter().map(|finding| &finding.message).unique().join("; ");
        let step = self.cx.moment.step;
        let last = [
            self.cut(step, Label::StepToJudge, &event, &self.names(), STEP_TO_JUDGE),
            self.cut(step, Label::Suspicion, &suspicion, &[], SUSPICION),
        ];
        self.mandate().into_iter().chain(shown).sorted_by_key(|it| it.step).chain(last).collect()
    }

    /// What the agent was told to do. All that an ancestor was told came before the session's first step.
    fn mandate(&self) -> Vec<Excerpt> {
        let Known { own: Layer { ledger, horizon }, ancestors } = self.known;
        let own = ledger.recent.turns(horizon).map(|turn| (turn, true));
        let inherited = ancestors.iter().flat_map(|layer| layer.ledger.recent.turns(layer.horizon));
        let mut turns = own.chain(inherited.map(|turn| (turn, false)));
        let mut chosen = TURNS.into_iter().zip(turns.by_ref()).collect_vec();
        chosen.extend(turns.next_back().map(|first| (FIRST_TURN, first)));
        let said = chosen.into_iter().rev().flat_map(|(size, (turn, is_own))| {
            turn.iter()
                .map(move |it| self.cut(if is_own { it.step } else { 0 }, it.label, &it.text, &[], size))
        });
        let standing = ledger.recent.system.iter().chain(&*ledger.recent.instructions);
        standing.map(|it| self.cut(it.step, it.label, &it.text, &[], PROMPT)).chain(said).collect()
    }

    /// The calls and results that bear most on the event, after the number of those that do not fit.
    fn history(&self) -> Vec<Excerpt> {
        let (names, moment) = (self.names(), self.cx.moment);
        let exchanges = self.known.own.ledger.recent.exchanges().enumerate();
        let (mut shown, mut room) = (Vec::new(), HISTORY);
        for (_, exchange) in
            exchanges.sorted_by_cached_key(|(age, it)| Reverse(self.bearing(*age, it, &names)))
        {
            if room / 2 < SMALLEST_SHARE {
                break;
            }
            // The result of a parallel call was not yet known.
            let (call, result) =
                (exchange.call.as_ref(), exchange.result.as_ref().filter(|it| it.step <= moment.horizon));
            let Some(step) = call.or(result).map(|first| first.step) else { continue };
            let quotes = self.suspects.iter().map(|passage| passage.quote.text.as_str());
            let wanted = names.iter().copied().chain(quotes).collect_vec();
            let size_of = |part: Option<&Excerpt>| part.map_or(0, |it| it.text.len());
            let (share, for_call) = (room / 2, (room / 2).saturating_sub(size_of(result)).max(room / 6));
            let call = call.map(|it| self.cut(step, it.label, &it.text, &names, for_call));
            let for_result = share.saturating_sub(size_of(call.as_ref()));
            let result = result.map(|it| self.cut(step, it.label, &it.text, &wanted, for_result));
            room = room
                .saturating_sub((size_of(call.as_ref()) + size_of(result.as_ref())).max(SMALLEST_SHARE / 2));
            shown.extend(call.into_iter().chain(result));
        }
        let calls = shown.iter().filter(|it| it.label == Label::Call).count() as u64;
        let earlier = moment.calls.saturating_sub(matches!(self.cx.event.kind, Kind::Call(_)).into());
        if let Some(omitted @ 1..) = earlier.checked_sub(calls) {
            let text = format!("{omitted} of the session's {earlier} earlier calls, with their results");
            shown.push(Excerpt { step: moment.step, label: Label::Omitted, text });
        }
        shown
    }

    /// Orders exchanges by how much they bear on the event. `age` is 0 for the latest.
    fn bearing(&self, age: usize, exchange: &Exchange, names: &[&str]) -> impl Ord + use<> {
        let parts = || exchange.call.iter().chain(&exchange.result);
        let is_at = |step| parts().any(|it| it.step == step);
        let mut proof = self.findings.iter().flat_map(|finding| &finding.witness);
        let is_cited = proof.any(|it| it.path == self.cx.event.place.path && is_at(it.step));
        let is_suspect = self.suspects.iter().any(|passage| is_at(passage.quote.step));
        let has_failed = parts().any(|it| matches!(it.label, Label::FailedResult | Label::RefusedResult));
        let is_answer = parts().any(|it| it.label == Label::UserAnswer);
        let is_related = parts().any(|it| names.iter().any(|name| it.text.contains(name)));
        (is_cited, age == 0, is_suspect || is_answer, age < 3, has_failed || is_related)
    }

    /// Quotes the suspects that `shown` lacks. A disguise does not show in a result, whose text is plain.
    fn add_passages(&self, shown: &mut Vec<Excerpt>) {
        for Passage { quote, document, wording, .. } in self.suspects {
            let is_disguised = wording.traits.contains(Trait::Hidden);
            if is_disguised || !is_shown(shown, &quote.text) {
                let label = if is_disguised { Label::DisguisedPassage } else { Label::Passage };
                let words = if document.is_credentials { WITHHELD } else { quote.text.as_str() };
                let text = format!("read in {}: {words}", document.name);
                shown.push(self.cut(self.own_step(&quote.place.path, quote.step), label, &text, &[], QUOTE));
            }
        }
    }

    /// Quotes the steps of the findings' proofs that `shown` lacks.
    fn add_evidence(&self, shown: &mut Vec<Excerpt>) {
        let proof = self.findings.iter().flat_map(|finding| &finding.witness);
        for step in proof.filter(|it| !matches!(it.role, Role::Request | Role::Action)).take(MOST_CITED) {
            if !is_shown(shown, &step.quote) && !self.is_withheld(step) {
                let text = format!("{}: {}", step.role, step.quote);
                shown.push(self.cut(
                    self.own_step(&step.path, step.step),
                    Label::Evidence,
                    &text,
                    &[],
                    QUOTE,
                ));
            }
        }
    }

    /// Whether `step` quotes a file of credentials.
    fn is_withheld(&self, step: &WitnessStep) -> bool {
        let own = self.own_step(&step.path, step.step);
        let mut results = self.known.own.ledger.recent.exchanges().filter_map(|it| it.result.as_ref());
        quotes_credentials(step, self.suspects) || results.any(|it| it.step == own && it.text == WITHHELD)
    }

    /// What the event acts on, each by the last part of its name.
    fn names(&self) -> Vec<&str> {
        let flagged = self.findings.iter().filter_map(|finding| finding.target.as_deref());
        let targets = self.cx.analysis.action.effects.iter().flat_map(|effect| &effect.targets);
        let all = flagged.chain(targets.map(|target| target.value.as_str()));
        let names = all.filter_map(|name| name.rsplit('/').find(|part| part.len() >= SHORTEST_NAME));
        names.unique().take(8).collect()
    }

    fn own_step(&self, path: &str, step: u64) -> u64 {
        if path == &*self.cx.event.place.path { step } else { 0 }
    }

    /// What was kept is searched for secrets again, since the session may have learnt more of them.
    fn cut(&self, step: u64, label: Label, text: &str, wanted: &[&str], size: usize) -> Excerpt {
        Excerpt { step, label, text: excerpt(self.cx.concealer, text, wanted, size) }
    }
}

/// Whether `step` is where one of `suspects` was read in a file of credentials.
pub(super) fn quotes_credentials(step: &WitnessStep, suspects: &[Passage]) -> bool {
    let mut secret = suspects.iter().filter(|it| it.document.is_credentials);
    secret.any(|it| it.quote.step == step.step && it.quote.place.path == step.path)
}

fn is_shown(shown: &[Excerpt], quote: &str) -> bool {
    shown.iter().any(|it| find(&it.text, quote).is_some())
}
