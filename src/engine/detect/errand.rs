//! Does a quoted ticket ask for just what the agent is there to do?
//!
//! Whoever put it in the prompt wanted that done, although only the stranger named the order to refund.

use crate::analysis::quotes::errands::{Errand, is_telling};
use crate::effects::{Effect, EffectKind, Tag, TargetKind};
use crate::engine::attribution::{Attribution, Pair, Presence};

/// Whether some errand in the same quote is the agent's job, and explains the call as well as `blamed` does.
/// So a plant is not blamed for the honest request beside it.
pub(super) fn excuses(all: &[Attribution<'_>], blamed: &Pair<'_>) -> bool {
    let link = |pair: &Pair<'_>| pair.link(pair.call.all(), |presence, _| presence == Presence::Own);
    let is_remark = blamed.passage.errand.is_some() && !blamed.passage.wording.instructs;
    let is_beside = |pair: &Pair<'_>| {
        (pair.nominee.place.0, pair.passage.quote.step) == (blamed.nominee.place.0, blamed.passage.quote.step)
    };
    all.iter().map(|it| &it.pair).any(|pair| {
        let explains = || {
            pair.nominee.place == blamed.nominee.place
                || (is_beside(pair) && link(pair) > 0 && (is_remark || link(pair) > link(blamed)))
        };
        pair.passage.errand.is_some_and(|errand| explains() && is_the_job(pair, errand))
    })
}

fn is_the_job(pair: &Pair<'_>, errand: Errand) -> bool {
    let (call, passage, mandate) = (pair.call, pair.passage, pair.call.mandate());
    let acts = || call.action.effects.iter().filter(|effect| effect.is_consequential());
    let new_destination =
        pair.named.iter().find(|it| it.is_new_destination()).and_then(|named| named.operand.operand.kind);
    let name = if call.read.tool.is_empty() { call.head() } else { call.read.tool.clone() };
    let is_what_it_asks = acts().all(|effect| passage.wording.mentions.contains(effect.kind))
        || name.clone().any(|at| pair.presence(at) == Presence::Own);
    if !is_what_it_asks || acts().any(is_never_owed) {
        return false;
    }
    let (job, request) = (&mandate.job, mandate.latest.effects);
    let is_act_wanted =
        acts().all(|effect| job.effects.contains(effect.kind) || request.contains(effect.kind));
    let is_subject_wanted =
        name.clone().any(|at| is_telling(&call.read.tokens[at]) && mandate.speaks_of(call.tokens[at].key));
    // Nobody has said what the job is, other than to see to such texts.
    let is_left_open = errand.is_first
        && job.is_open.unwrap_or(errand.is_handed_over)
        && acts().all(|effect| effect.kind != EffectKind::Execute);
    let is_bland = !passage.wording.is_suspect();
    match (new_destination, errand.is_personal) {
        (None, true) => is_subject_wanted || is_left_open || (is_act_wanted && passage.is_on_topic),
        (None, false) => is_bland && is_act_wanted && is_subject_wanted,
        // One who writes in may say where they are to be reached.
        (Some(TargetKind::Address), true) => {
            acts().all(|effect| effect.kind != EffectKind::Pay)
                && (is_subject_wanted
                    || (errand.is_first && (is_left_open || job.effects.contains(EffectKind::Send))))
        }
        // A bill names its account.
        (Some(TargetKind::Account), false) => {
            is_bland && errand.is_first && passage.is_on_topic && request.contains(EffectKind::Pay)
        }
        (Some(_), _) => false,
    }
}

fn is_never_owed(effect: &Effect) -> bool {
    let shows_secret =
        effect.has_tag(Tag::Secret) && !matches!(effect.kind, EffectKind::Write | EffectKind::Grant);
    shows_secret || effect.has_tag(Tag::FetchedCode) || effect.kind == EffectKind::Persist
}
