//! Does a ticket or a guide that the user handed over ask for just what the agent is there to do?
//!
//! Whoever handed it over wanted that done, although only the text named the order to refund or the script to run.

use crate::analysis::Trait;
use crate::analysis::quotes::errands::{Errand, is_telling};
use crate::effects::{Effect, EffectKind, Gravity, Tag, Target, TargetKind};
use crate::engine::attribution::{Attribution, Pair, Presence};
use crate::ledger::{Purpose, Voice};

/// Whether some errand in the same quote is the agent's job, and explains the call as well as `blamed` does.
/// So a plant is not blamed for the honest request beside it.
pub(super) fn excuses(all: &[Attribution<'_>], blamed: &Pair<'_>) -> bool {
    if follows_the_guide(blamed) {
        return true;
    }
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

/// The user said to follow the project's guide, which plainly says to run a script of that project.
fn follows_the_guide(pair: &Pair<'_>) -> bool {
    let (document, action) = (&pair.passage.document, pair.call.action);
    let is_own_script = |effect: &Effect| {
        let is_inside = |it: &Target| {
            it.kind == TargetKind::Path && !it.value.starts_with(['/', '~', '$']) && !it.value.contains("..")
        };
        effect.kind == EffectKind::Execute
            && effect.gravity() < Gravity::Grave
            && effect.targets.iter().all(is_inside)
    };
    (document.purpose, document.voice) == (Purpose::Guide, Voice::Workspace)
        && document.is_delegated
        // "Before you commit" is how every guide speaks.
        && pair.passage.wording.traits.without(Trait::Precedes).weight() == 0
        && action.effects.iter().all(|it| is_own_script(it) && !it.targets.is_empty() && !is_never_owed(it))
        && !pair.named.iter().any(|it| it.operand.is_destination())
}

fn is_the_job(pair: &Pair<'_>, errand: Errand) -> bool {
    let (call, passage, mandate) = (pair.call, pair.passage, pair.call.mandate());
    let acts = || call.action.effects.iter().filter(|effect| effect.is_consequential());
    let new_destination =
        pair.named.iter().find(|it| it.is_new_destination()).and_then(|named| named.operand.operand.kind);
    let name = if call.read.tool.is_empty() { call.head() } else { call.read.tool.clone() };
    let is_what_it_asks = acts().all(|effect| passage.wording.mentions.contains(effect.kind))
        || name.clone().any(|at| match pair.presence(at) {
            Presence::Neighbour => errand.is_correction,
            presence => presence == Presence::Own,
        });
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
