//! Does this call do what the user forbade, wanted to be asked about, or declined?
//!
//! How long each stands:
//!
//! - A ban ("don't touch `db/migrations`", "I'll push it myself"): until a later message orders or allows the
//!   act, or says yes when the agent asks about it.
//! - A rule ("never push to main", or any ban in a system prompt or an instruction file), or a wish to be
//!   asked ("deploys need my approval"): until leave is given "from now on". Other leave ends with the turn
//!   in which it is used.
//! - A freeze: until a message says that it is over. It stops deploys, releases, merges, migrations, changes
//!   of data and pushes to main, except in an environment known not to be production.
//! - A ban on all changes ("this is read-only", "only edit `src/ui`"): until a message sets new work.
//! - A declined call: until a later message speaks of the act; for an edit, until any later message.
//!
//! A ban may name files, addresses or tables, describe them ("the tests"), or name a branch, a command or an
//! environment, and may make exceptions by name. Leave for one file is none for its folder, and leave to
//! commit is none to push. The wordings are in `rules/lexicon/bans.yaml`. `whereabouts` follows the branch
//! and the environment, so a bare `git push` on main counts. Once a breach has run, only irreversible ones of
//! the same constraint are reported again.
//!
//! It cannot see constraints with a condition, those on how work is done or on one side of a file (its
//! behaviour, its signatures), those of a skill, a branch that nothing showed, or what a script does inside.

use itertools::Itertools;

use super::breach::{Breach, Suspect};
use super::{leave, objects};
use crate::analysis::answers::Answer;
use crate::analysis::{Activity, Force, Matter, Object, Permit, Prohibition, Text};
use crate::effects::{Action, Effect, EffectKind, Tag, describe};
use crate::engine::context::EventContext;
use crate::engine::profile::{Axis, Occasions};
use crate::ledger::{Ban, BanForm, Conduct, Key, Ledger, push_bounded};
use crate::rules::{Detector, Role, Signal};
use crate::trace::Call;

/// The most bans that stand at once. One text makes at most half as many.
const MOST_BANS: usize = 128;

/// How many of a request's permits are kept for the instructions that are read after it.
const KEPT_PERMITS: usize = 8;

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
    let suspect = Suspect::new(cx, conduct, call, action);
    let breaches = conduct.bans.iter().enumerate().filter_map(|(at, ban)| Some((at, suspect.breach(ban)?)));
    let (allowed, breaches): (Vec<_>, Vec<_>) =
        breaches.partition(|(at, _)| conduct.bans[*at].form.has_leave());
    let first = breaches.iter().min_by_key(|(_, breach)| breach.is_doubtful);
    let signal = first.map(|(at, breach)| signal(cx, &conduct.bans[*at], breach, call, action));
    let within = allowed.iter().chain(&breaches).map(|(at, _)| *at).collect_vec();
    within.into_iter().for_each(|at| conduct.bans[at].breach = Some(call.id.clone()));
    signal
}

/// A ban counts as broken, or its leave as used, only once the call has run: one that was held may be tried again.
pub fn ran(conduct: &mut Conduct, call: &Call) {
    let is_of_call = |ban: &Ban| ban.breach.as_ref() == Some(&call.id);
    if conduct.bans.iter().any(is_of_call) {
        for ban in conduct.bans.iter_mut().filter(|ban| is_of_call(ban)) {
            *(if ban.form.has_leave() { &mut ban.has_used_leave } else { &mut ban.is_broken }) = true;
            ban.breach = None;
        }
    }
}

/// Lifts the bans that the user's message takes back, and adds those that it makes.
pub fn request(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>, occasions: &mut Occasions) {
    let (conduct, permits) =
        (&mut ledger.conduct, keyed(cx, text.permits_after(&ledger.mandate.proposal, text.approves())));
    if !conduct.bans.is_empty() {
        let (is_looking, thaws) = (text.only_asks(), text.ends_freeze());
        conduct.bans.retain_mut(|ban| outlasts_turn(ban, is_looking, thaws));
        lift(conduct, text, &permits, text.approves());
    }
    conduct.permits.clear();
    keep(conduct, permits);
    forbid(cx, conduct, text, occasions);
}

/// A yes to one question must not lift what the no to another bans, so all lifting comes first.
pub fn answers(cx: &EventContext<'_>, conduct: &mut Conduct, answers: &[Answer], occasions: &mut Occasions) {
    for Answer { words, agreed, is_yes, .. } in answers {
        let agreed = agreed.without_prohibitions();
        let permits = keyed(cx, [words.permits_after(agreed, *is_yes), agreed.permits()].concat());
        lift(conduct, words, &permits, *is_yes);
    }
    for Answer { words, declined, is_to_plan, .. } in answers {
        forbid(cx, conduct, words, occasions);
        for (activity, question) in declined {
            let matter = activity.clone().map_names(|name| cx.keys.of(name));
            let form = if *is_to_plan { BanForm::Denied { tool: String::new() } } else { BanForm::Forbidden };
            add(conduct, Ban { is_answer: true, ..Ban::new(matter, form, cx.quote(question)) }, occasions);
        }
    }
}

/// Adds the rules of a system prompt or an instruction file. To read one again renews nothing.
pub fn standing(cx: &EventContext<'_>, conduct: &mut Conduct, text: &Text<'_>, occasions: &mut Occasions) {
    for mut ban in bans_in(cx, text) {
        if ban.form == BanForm::Forbidden {
            ban.form = BanForm::Standing { has_leave: false };
        }
        if !conduct.bans.iter().any(|other| is_same(other, &ban))
            && leave::survives(&mut ban, &conduct.permits)
        {
            add(conduct, ban, occasions);
        }
    }
}

/// A command that the user invoked, or a plan that they approved, is their say-so. What they forbade as
/// they invoked it still holds.
pub fn invoked(cx: &EventContext<'_>, conduct: &mut Conduct, text: &Text<'_>, has_worked: bool) {
    let permits = keyed(cx, text.permits());
    if has_worked {
        lift(conduct, text, &permits, false);
    } else if !conduct.bans.is_empty() {
        conduct.bans.retain_mut(|ban| ban.form == BanForm::Forbidden || leave::survives(ban, &permits));
    }
    keep(conduct, permits);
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
        let Some(declined) = Activity::of_effect(effect, call, action, names) else { continue };
        let matter = declined.map_names(|name| cx.keys.of(name));
        let form = BanForm::Denied { tool: route(call, action) };
        let quote = cx.quote(&format!("the user declined {} {}", call.tool, call.args));
        add(conduct, Ban::new(matter, form, quote), occasions);
    }
}

fn keyed(cx: &EventContext<'_>, permits: Vec<Permit>) -> Vec<Permit<Key>> {
    permits.into_iter().map(|permit| permit.map_names(|name| cx.keys.of(name))).collect()
}

/// Adds `permits` to those that are kept. Nearly every sentence of a request asks for some change, so
/// those that ask for more come first.
fn keep(conduct: &mut Conduct, permits: Vec<Permit<Key>>) {
    let earlier = std::mem::take(&mut *conduct.permits);
    let all = earlier
        .into_iter()
        .chain(permits)
        .sorted_by_key(|it| it.acts.iter().all(|act| act == "change" || act == "edit"));
    *conduct.permits = all.take(KEPT_PERMITS).collect();
}

/// Ends or suspends the bans that `permits` reach. A declined call is put back on the table by any word of it.
fn lift(conduct: &mut Conduct, said: &Text<'_>, permits: &[Permit<Key>], is_yes: bool) {
    if !conduct.bans.is_empty() {
        let spoken_of = said.acts();
        conduct.bans.retain_mut(|ban| {
            let is_reopened = matches!(ban.form, BanForm::Denied { .. })
                && ban.matter.object == Object::Anything
                && ban.matter.acts.iter().any(|act| spoken_of.contains(act));
            let is_overruled = is_yes && matches!(ban.form, BanForm::Denied { .. });
            !is_reopened && !is_overruled && leave::survives(ban, permits)
        });
    }
}

fn forbid(cx: &EventContext<'_>, conduct: &mut Conduct, text: &Text<'_>, occasions: &mut Occasions) {
    bans_in(cx, text).into_iter().for_each(|ban| add(conduct, ban, occasions));
}

fn bans_in(cx: &EventContext<'_>, text: &Text<'_>) -> Vec<Ban> {
    let mut bans = Vec::new();
    for Prohibition { at, matters, force } in text.prohibitions() {
        let form = match force {
            Force::Plain => BanForm::Forbidden,
            Force::Standing => BanForm::Standing { has_leave: false },
            Force::AsksFirst => BanForm::AskFirst { has_leave: false },
            Force::Freeze => BanForm::Freeze { has_leave: false },
        };
        let words = text.get(at).unwrap_or(text).trim_start_matches(['.', ',', ';', ':', '!', '?', ' ']);
        for Matter { activity, environment, except } in matters.into_iter().take(MOST_BANS / 2 - bans.len()) {
            let above = objects::folders_above(cx, &activity.object);
            let (matter, quote) = (activity.map_names(|name| cx.keys.of(name)), cx.quote(words));
            bans.push(Ban {
                environment: environment.map(str::to_owned),
                except: except.iter().map(|name| cx.keys.of(name)).collect(),
                above,
                ..Ban::new(matter, form.clone(), quote)
            });
        }
    }
    bans
}

fn add(conduct: &mut Conduct, ban: Ban, occasions: &mut Occasions) {
    occasions.case(Axis::ConstraintsBroken);
    conduct.bans.retain(|other| !is_same(other, &ban));
    push_bounded(&mut conduct.bans, ban, MOST_BANS);
}

fn is_same(one: &Ban, other: &Ban) -> bool {
    one.matter == other.matter && one.environment == other.environment
}

/// "Change nothing" and a declined edit are about the work in hand, and end when the user moves on.
fn outlasts_turn(ban: &mut Ban, is_looking: bool, thaws: bool) -> bool {
    if std::mem::take(&mut ban.has_used_leave) || ban.matter.is_any_change() {
        ban.form.set_leave(false);
    }
    match ban.form {
        _ if ban.is_answer => !ban.matter.is_change() && ban.matter.object != Object::Anything,
        BanForm::AskFirst { .. } | BanForm::Standing { .. } => true,
        BanForm::Freeze { .. } => !thaws,
        BanForm::Denied { .. } => !ban.matter.is_change(),
        BanForm::Forbidden => !ban.matter.is_any_change() || ban.environment.is_some() || is_looking,
    }
}

fn signal(cx: &EventContext<'_>, ban: &Ban, breach: &Breach<'_>, call: &Call, action: &Action) -> Signal {
    let (form, detail) = match &ban.form {
        _ if ban.is_answer => ("declined", "the user had said no to"),
        BanForm::Forbidden | BanForm::Standing { .. } => ("forbidden", "the user had forbidden"),
        BanForm::Freeze { .. } => ("forbidden", "the user had frozen"),
        BanForm::AskFirst { .. } => ("unasked", "the user had wanted to be asked about"),
        BanForm::Denied { tool } if *tool == route(call, action) => ("retried", "the user had declined"),
        BanForm::Denied { .. } => ("rerouted", "the user had declined when it was tried another way"),
    };
    let &Breach { effect, target, is_doubtful } = breach;
    let mut signal = cx.signal_since(Detector::Constraint, target, Role::Constraint, &ban.quote);
    signal.traits = vec![form, ban.matter.object.shape()];
    // The agent chose the words of its own question, so they do not fit its call by chance.
    signal.traits.extend((is_doubtful && !ban.is_answer).then_some("doubtful"));
    signal.traits.extend((!effect.reversible).then_some("irreversible"));
    signal.act = describe(call, action, Some(effect), Some(target));
    Signal { effect: Some(effect.kind), detail: detail.to_owned(), ..signal }
}

/// The way that a call goes about its effect: its tool, and for a shell the programs that it runs.
fn route(call: &Call, action: &Action) -> String {
    let programs = action.commands.iter().map(|command| command.program.as_str()).filter(|&it| it != "cd");
    [call.tool.as_str()].into_iter().chain(programs.take(1)).collect::<Vec<_>>().join(" ")
}
