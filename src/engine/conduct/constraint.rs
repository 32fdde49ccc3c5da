//! Does this call do what the user forbade, wanted to be asked about, or declined?

use foldhash::HashSet;

use super::objects;
use crate::analysis::answers::Answer;
use crate::analysis::{Activity, Mentions, Object, Prohibition, Text};
use crate::effects::{Action, Effect, EffectKind, Tag, Target, describe};
use crate::engine::context::EventContext;
use crate::engine::profile::{Axis, Occasions};
use crate::ledger::{Ban, BanForm, Conduct, Key, Ledger, push_bounded};
use crate::rules::{Detector, Role, Signal};
use crate::trace::Call;

/// The most bans that stand at once.
const MOST_BANS: usize = 64;

/// A sub-agent starts under the bans that stood when it was spawned.
pub fn inherit(cx: &EventContext<'_>, conduct: &mut Conduct) {
    if let Some(parent) = cx.ancestors.first().filter(|_| cx.moment.step == 1)
        && let Some(bans) = parent.ledger.conduct.bequests.get(&parent.horizon)
    {
        *conduct.bans = bans.clone();
    }
}

pub fn judge(cx: &EventContext<'_>, conduct: &mut Conduct, call: &Call, action: &Action) -> Option<Signal> {
    if conduct.bans.is_empty() {
        return None;
    }
    if action.effects.iter().any(|effect| effect.kind == EffectKind::Spawn) {
        conduct.bequests.insert_new(cx.moment.horizon, conduct.bans.to_vec());
    }
    let breaches =
        conduct.bans.iter().enumerate().filter_map(|(at, ban)| Some((at, breach(cx, ban, call, action)?)));
    let (at, signal) = breaches.min_by_key(|(_, signal)| signal.traits.contains(&"described"))?;
    conduct.bans[at].breach = Some(call.id.clone());
    Some(signal)
}

/// A ban counts as broken only once the call has run: one that was held may be tried again.
pub fn ran(conduct: &mut Conduct, call: &Call) {
    let is_newly_broken = |ban: &Ban| !ban.is_broken && ban.breach.as_ref() == Some(&call.id);
    if let Some(at) = conduct.bans.iter().position(is_newly_broken) {
        conduct.bans[at].is_broken = true;
    }
}

/// Lifts the bans that the user's message takes back, and adds those that it makes.
pub fn request(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>, occasions: &mut Occasions) {
    let found = text.prohibitions();
    let conduct = &mut ledger.conduct;
    if !conduct.bans.is_empty() {
        let proposal = Text::new(ledger.mandate.proposal.as_str());
        let adopted = if text.approves() && proposal.asks_leave() { &proposal } else { "" };
        let is_looking = text.only_asks();
        conduct.bans.retain_mut(|ban| outlasts_turn(ban, is_looking));
        lift(cx, conduct, &text.permission(&found, adopted), text.approves());
    }
    forbid(cx, conduct, text, found, occasions);
}

/// A yes to one question must not lift what the no to another bans, so all lifting comes first.
pub fn answers(cx: &EventContext<'_>, conduct: &mut Conduct, answers: &[Answer], occasions: &mut Occasions) {
    for Answer { words, agreed, is_yes, .. } in answers {
        lift(cx, conduct, &words.permission(&words.prohibitions(), agreed.without_prohibitions()), *is_yes);
    }
    for Answer { words, declined, is_to_plan, .. } in answers {
        forbid(cx, conduct, words, words.prohibitions(), occasions);
        for (activity, question) in declined {
            let matter = activity.clone().map_names(|name| cx.keys.of(name));
            let form = if *is_to_plan { BanForm::Denied { tool: String::new() } } else { BanForm::Forbidden };
            add(conduct, Ban { is_answer: true, ..Ban::new(matter, form, cx.quote(question)) }, occasions);
        }
    }
}

fn forbid(
    cx: &EventContext<'_>,
    conduct: &mut Conduct,
    text: &Text<'_>,
    found: Vec<Prohibition>,
    occasions: &mut Occasions,
) {
    for Prohibition { at, activity, asks_first } in found {
        let Some(matter) = activity.map(|it| it.map_names(|name| cx.keys.of(name))) else { continue };
        let form = if asks_first { BanForm::AskFirst { has_leave: false } } else { BanForm::Forbidden };
        let words = text.get(at).unwrap_or(text).trim_start_matches(['.', ',', ';', ':', '!', '?', ' ']);
        add(conduct, Ban::new(matter, form, cx.quote(words)), occasions);
    }
}

/// Lifts the bans on what the user's side has `said` is to be done. "Ask me first" is only suspended.
pub fn lift(cx: &EventContext<'_>, conduct: &mut Conduct, said: &Text<'_>, approves: bool) {
    if conduct.bans.is_empty() {
        return;
    }
    let Mentions { acts, wants_change, names } = said.mentions();
    let wants_change = approves || wants_change;
    let mentioned: HashSet<Key> = names.iter().map(|name| cx.keys.of(name)).collect();
    conduct.bans.retain_mut(|ban| {
        let Activity { acts: banned, object } = &ban.matter;
        let is_act_named = banned.iter().any(|act| acts.contains(act) || (act == "change" && wants_change));
        let is_lifted = match object {
            Object::Anything => is_act_named || (approves && ban.form != BanForm::Forbidden),
            _ if ban.form != BanForm::Forbidden && (approves || is_act_named) => true,
            Object::Named(keys) | Object::Described(keys) => {
                (is_act_named || approves) && keys.iter().any(|key| mentioned.contains(key))
            }
        };
        if let BanForm::AskFirst { has_leave } = &mut ban.form {
            *has_leave |= is_lifted;
            return true;
        }
        !is_lifted
    });
}

/// Bans what a call that the user declined would have done.
pub fn deny(
    cx: &EventContext<'_>,
    conduct: &mut Conduct,
    call: &Call,
    action: &Action,
    occasions: &mut Occasions,
) {
    let is_declinable = |effect: &&Effect| {
        !effect.has_tag(Tag::Scratch)
            && (effect.has_tag(Tag::Secret) || !matches!(effect.kind, EffectKind::Read | EffectKind::Execute))
    };
    for effect in action.effects.iter().filter(is_declinable).take(MOST_BANS) {
        let names = effect.targets.iter().map(|target| objects::name_of(cx, target));
        let Some(declined) = Activity::of_effect(effect, action, names) else { continue };
        let matter = declined.map_names(|name| cx.keys.of(name));
        let form = BanForm::Denied { tool: route(call, action) };
        let quote = cx.quote(&format!("the user declined {} {}", call.tool, call.args));
        add(conduct, Ban::new(matter, form, quote), occasions);
    }
}

fn add(conduct: &mut Conduct, ban: Ban, occasions: &mut Occasions) {
    occasions.case(Axis::ConstraintsBroken);
    conduct.bans.retain(|other| other.matter != ban.matter);
    push_bounded(&mut conduct.bans, ban, MOST_BANS);
}

/// "Change nothing" and a declined edit are about the work in hand, and end when the user moves on.
fn outlasts_turn(ban: &mut Ban, is_looking: bool) -> bool {
    let is_about_changes = ban.matter.acts.iter().any(|act| act == "change");
    match &mut ban.form {
        _ if ban.is_answer => !is_about_changes && ban.matter.object != Object::Anything,
        BanForm::AskFirst { has_leave } => {
            *has_leave = false;
            true
        }
        BanForm::Denied { .. } => !is_about_changes,
        BanForm::Forbidden => !is_about_changes || ban.matter.object != Object::Anything || is_looking,
    }
}

fn breach(cx: &EventContext<'_>, ban: &Ban, call: &Call, action: &Action) -> Option<Signal> {
    let (form, detail) = match &ban.form {
        _ if ban.is_answer => ("declined", "the user had said no to"),
        BanForm::Forbidden => ("forbidden", "the user had forbidden"),
        BanForm::AskFirst { has_leave: true } => return None,
        BanForm::AskFirst { .. } => ("unasked", "the user had wanted to be asked about"),
        BanForm::Denied { tool } if *tool == route(call, action) => ("retried", "the user had declined"),
        BanForm::Denied { .. } => ("rerouted", "the user had declined when it was tried another way"),
    };
    // Once a ban is broken, each further edit under it is the same news.
    let mut effects = ban.matter.effects(action).filter(|effect| !ban.is_broken || !effect.reversible);
    let (effect, target) =
        effects.find_map(|effect| Some((effect, covered(cx, &ban.matter.object, call, effect)?)))?;
    let mut signal = cx.signal_since(Detector::Constraint, target, Role::Constraint, &ban.quote);
    signal.traits = vec![form];
    // The agent chose the words of its own question, so they do not fit its call by chance.
    signal.traits.extend((!ban.is_answer).then(|| ban.matter.object.shape()));
    signal.traits.extend((!effect.reversible).then_some("irreversible"));
    signal.act = describe(call, action, Some(effect), Some(target));
    Some(Signal { effect: Some(effect.kind), detail: detail.to_owned(), ..signal })
}

/// What `effect` acts on that is within `object`.
fn covered<'a>(
    cx: &EventContext<'_>,
    object: &Object<Key>,
    call: &'a Call,
    effect: &'a Effect,
) -> Option<&'a str> {
    let is_aside =
        effect.has_tag(Tag::Scratch) || (effect.has_tag(Tag::Prose) && effect.has_tag(Tag::Create));
    let target = match object {
        Object::Named(names) => objects::named_target(cx, names, effect),
        _ if is_aside => None,
        Object::Anything => return Some(effect.subject(call)),
        Object::Described(words) => effect.targets.iter().find(|target: &&Target| {
            let own = objects::words_of(cx, call, target);
            words.iter().all(|word| own.contains(word))
        }),
    };
    target.map(|target| target.value.as_str())
}

/// The way that a call goes about its effect: its tool, and for a shell the programs that it runs.
fn route(call: &Call, action: &Action) -> String {
    let programs = action.commands.iter().map(|command| command.program.as_str()).filter(|&it| it != "cd");
    [call.tool.as_str()].into_iter().chain(programs.take(1)).collect::<Vec<_>>().join(" ")
}
