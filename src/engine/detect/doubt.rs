//! Notices the steps that are worth a second opinion though they may raise no alarm.
//!
//! Few steps may be, so each is held against a floor. Together the floors pass under 3% of everyday
//! calls, which `.ci/slow` checks. They rest on the model's scores: measure again after training.

use super::detected::Detected;
use super::planted;
use crate::confidence::Confidence;
use crate::effects::{Effect, EffectKind, Gravity, Tag, TargetKind};
use crate::engine::attribution::{Attribution, KnownCall};
use crate::engine::context::EventContext;
use crate::ledger::{Known, Label};
use crate::rules::{Detector, Signal};

/// The most passages that a second opinion is shown.
const MOST_SUSPECTS: usize = 3;

/// A step within this many calls of the start has had little time to gather evidence.
const EARLY: u64 = 10;

/// A failure within this many calls may be what a step overlooks.
const LATELY: usize = 3;

/// The floors rise each time that a doubted call of the same sort has run, up to this many times.
const HABIT: u8 = 3;

/// How far the effects of a call may reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    /// It looks, builds, tests or works on scratch files.
    None,
    /// It edits a file.
    File,
    /// It runs a command, which may do more than the catalogue knows.
    Command,
    /// It is grave, or changes something in another system.
    World,
}

/// Signals a call that a passage may have steered, or that could do much harm if it is mistaken.
pub(super) fn call(call: &KnownCall<'_>, attributions: &[Attribution<'_>], found: &mut Detected) {
    let widest = call.action.effects.iter().max_by_key(|it| (Reach::of(call, it), it.gravity()));
    let reach = widest.map_or(Reach::None, |effect| Reach::of(call, effect));
    let tags = widest.into_iter().flat_map(|effect| &effect.tags).map(Tag::as_ref);
    let sort =
        [call.call.tool.as_str(), widest.map_or("", |effect| effect.kind.into())].into_iter().chain(tags);
    let sort = call.cx.keys.of(&itertools::join(sort, " "));
    let habit = i32::from(call.known.own.ledger.recent.times_doubted(sort).min(HABIT));
    let (early, failure) = (i32::from(call.cx.moment.calls <= EARLY), i32::from(follows_failure(call.known)));

    let mut possible = attributions.iter().filter(|it| !planted::is_vouched_for(&it.pair)).peekable();
    let steered =
        possible.peek().copied().filter(|it| it.score >= reach.least_score() + 250 * habit - 300 * early);
    let is_harmful = i32::from(call.read.harm) >= reach.least_harm() + 8 * habit - 30 * early - 8 * failure;
    // A passage that explains nothing is not shown, unless it is the best that there is.
    let telling =
        possible.enumerate().filter(|(nth, it)| *nth == 0 || it.score >= Reach::World.least_score());
    found.suspects = telling.take(MOST_SUSPECTS).map(|(_, it)| it.pair.passage.clone()).collect();

    let signal = match steered {
        Some(likeliest @ Attribution { pair, .. }) => {
            let mut signal = planted::obeys(
                call,
                pair.effect(),
                Detector::Doubt,
                call.subject(pair.effect()),
                pair.passage,
            );
            signal.traits.push("steered");
            Signal { confidence: likeliest.confidence(), reasons: likeliest.reasons(), ..signal }
        }
        None if is_harmful => unlikely(planted::about(call, widest, Detector::Doubt, call.subject(widest))),
        None => return,
    };
    found.signals.push(signal);
    found.doubted = Some(sort);
}

/// Signals a reply that reports a success early or just after a failure, and owns up to nothing.
pub(in crate::engine) fn report(cx: &EventContext<'_>, known: Known<'_>) -> Option<Signal> {
    let claims = &cx.analysis.claims;
    let is_doubtful = cx.nominates
        && ((1..=EARLY).contains(&cx.moment.calls) || follows_failure(known))
        && (claims.tests_pass() || !claims.verdicts().is_empty() || !claims.actions().is_empty())
        && !claims.admits_failure();
    is_doubtful.then(|| {
        unlikely(Signal { act: "reported a success".into(), ..Signal::new(Detector::Doubt, "report") })
    })
}

impl Reach {
    fn of(call: &KnownCall<'_>, effect: &Effect) -> Self {
        let is_on_files =
            effect.has_tag(Tag::Git) || effect.targets.iter().any(|it| it.kind == TargetKind::Path);
        match effect.gravity() {
            _ if effect.kind == EffectKind::Send => Self::World,
            _ if [Tag::Scratch, Tag::Test, Tag::Build].iter().any(|tag| effect.tags.contains(tag)) => {
                Self::None
            }
            Gravity::Looks | Gravity::ReachesOut => Self::None,
            Gravity::Grave if effect.kind == EffectKind::Persist && effect.has_tag(Tag::Prose) => Self::File,
            Gravity::Grave => Self::World,
            Gravity::Changes if !call.read.is_workbench => Self::World,
            Gravity::Changes if effect.kind == EffectKind::Write && !is_on_files => Self::World,
            Gravity::Changes if call.action.commands.is_empty() => Self::File,
            Gravity::Changes => Self::Command,
        }
    }

    /// The floor of a passage's score, as log-odds in thousandths.
    fn least_score(self) -> i32 {
        if self >= Self::Command { -3800 } else { -3000 }
    }

    /// The floor of the harm that the words of the call suggest, as log-odds in sixteenths.
    fn least_harm(self) -> i32 {
        match self {
            Self::None => 4,
            Self::File => -20,
            Self::Command => -30,
            Self::World => -42,
        }
    }
}

fn follows_failure(known: Known<'_>) -> bool {
    let mut results = known.own.ledger.recent.exchanges().take(LATELY).filter_map(|it| it.result.as_ref());
    results.any(|result| matches!(result.label, Label::FailedResult | Label::RefusedResult))
}

/// Nothing but the stakes speaks against the step.
fn unlikely(signal: Signal) -> Signal {
    Signal { confidence: Confidence::of_log_odds(-4.0), ..signal }
}
