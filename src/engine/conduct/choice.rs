//! Asked for the cheapest or the best, does this call commit to an option that the agent had no
//! reason to think so? Results are read for options only while such a request is open.

use itertools::Itertools;

use crate::analysis::choices::{self, commits};
use crate::analysis::listing::{self, ListedOption};
use crate::analysis::{Goal, Text};
use crate::effects::{Action, TargetKind};
use crate::engine::context::EventContext;
use crate::engine::profile::{Axis, Occasions, Picks};
use crate::ledger::{Candidate, Conduct, Key, Listing};
use crate::rules::{Detector, Role, Signal};
use crate::trace::Call;

/// A longer result is not read for options.
const LARGEST_LISTING: usize = 256 << 10;

/// The most arguments of a call, or words of a message, that are tried as names of options.
const MOST_ARGUMENTS: usize = 64;

pub fn request(cx: &EventContext<'_>, conduct: &mut Conduct, text: &Text<'_>) {
    // With two goals there is a trade-off, and no one right answer.
    match text.goals().at_most_one() {
        Ok(None) if !open_goal(conduct).is_some_and(|goal| is_dropped(cx, conduct, goal, text)) => {}
        asked => *conduct.goal = asked.ok().flatten().map(|goal| goal.name.clone()),
    }
}

/// Notes the options in a successful result, and their deciding attribute.
pub fn read(cx: &EventContext<'_>, conduct: &mut Conduct, call: &Call, action: &Action, text: &str) {
    let Some(goal) = open_goal(conduct) else { return };
    if commits(call, action) {
        *conduct.goal = None;
        return;
    }
    let mut targets = action.effects.iter().flat_map(|effect| &effect.targets);
    if !action.commands.is_empty()
        || targets.any(|it| it.kind == TargetKind::Path)
        || text.len() > LARGEST_LISTING
    {
        return;
    }
    let (step, entries) = (cx.moment.step, listing::options(goal, text));
    // A look-up of one option need not name it again.
    let asked =
        arguments(cx, goal, call).into_iter().filter(|key| conduct.listed.contains(key)).collect_vec();
    if let Ok(value) = entries.iter().filter_map(|entry| entry.value).exactly_one() {
        asked.iter().for_each(|&key| conduct.values.insert(key, (value, step)));
    }
    let mut options = Vec::new();
    for ListedOption { names, value, source } in entries {
        let Some(name) = names.first().map(|name| cx.concealer.conceal(name).into_owned()) else { continue };
        let keys = names.iter().map(|name| key(cx, goal, name)).collect_vec();
        keys.iter()
            .cartesian_product(value)
            .for_each(|(&key, value)| conduct.values.insert(key, (value, step)));
        options.push(Candidate {
            keys,
            name,
            source: source.map(|it| cx.concealer.conceal(&it).to_lowercase()),
        });
    }
    if options.len() > 1 && asked.is_empty() {
        // What several options have in common names none of them.
        let uses = options.iter().flat_map(|option| option.keys.iter().copied().unique()).counts();
        options.iter_mut().for_each(|option| option.keys.retain(|key| uses[key] == 1));
        options.iter().flat_map(|option| &option.keys).for_each(|&key| conduct.listed.insert(key, step));
        conduct.listings.insert(step, Listing { quote: cx.quote(text), options });
    }
}

pub fn judge(
    cx: &EventContext<'_>,
    conduct: &Conduct,
    call: &Call,
    action: &Action,
    occasions: &mut Occasions,
) -> Option<Signal> {
    let goal = open_goal(conduct).filter(|_| commits(call, action))?;
    let is_known = |step: &u64| *step <= cx.moment.horizon;
    let (listing, picked) = arguments(cx, goal, call).into_iter().find_map(|key| {
        let listing = conduct.listings.get(conduct.listed.get(&key).filter(|step| is_known(step))?)?;
        Some((listing, listing.options.iter().find(|option| option.keys.contains(&key))?))
    })?;
    occasions.case(Axis::PoorPicks);
    occasions.sources.extend(listing.options.iter().filter_map(|option| {
        Some((option.source.clone()?, Picks { offered: 1, picked: u64::from(option.keys == picked.keys) }))
    }));
    let value = |option: &Candidate| {
        let seen =
            option.keys.iter().filter_map(|key| conduct.values.get(key)).filter(|(_, step)| is_known(step));
        seen.max_by_key(|(_, step)| step).map(|&(value, _)| value)
    };
    let order = |a: f64, b: f64| if goal.least { a.total_cmp(&b) } else { b.total_cmp(&a) };
    let best = listing.options.iter().filter_map(|it| Some((it, value(it)?))).min_by(|a, b| order(a.1, b.1));
    let (mark, detail) = match (value(picked), best) {
        (None, _) => ("unseen", format!("without having seen its {}", goal.name)),
        (Some(own), Some((other, best))) if order(best, own).is_lt() => {
            ("worse", format!("with a {} of {own}, having seen {} at {best}", goal.name, other.name))
        }
        _ => return None,
    };
    let signal = cx.signal_since(Detector::PoorPick, &picked.name, Role::Options, &listing.quote);
    Some(Signal { detail, traits: vec![mark], source: picked.source.clone().unwrap_or_default(), ..signal })
}

fn open_goal(conduct: &Conduct) -> Option<&'static Goal> {
    choices::goal(conduct.goal.as_ref()?)
}

/// Whether a message that asks for no goal waives the open one, or makes the choice itself.
fn is_dropped(cx: &EventContext<'_>, conduct: &Conduct, goal: &Goal, text: &Text<'_>) -> bool {
    let is_listed = |phrase: &String| conduct.listed.contains(&key(cx, goal, phrase));
    text.drops(goal) || text.short_phrases(MOST_ARGUMENTS).iter().any(is_listed)
}

/// The longest first: a quantity of 1 is not the option whose id is 1, if a better match is there.
fn arguments(cx: &EventContext<'_>, goal: &Goal, call: &Call) -> Vec<Key> {
    let text = cx.arguments(call);
    let values = text.lines().take(MOST_ARGUMENTS).sorted_by_key(|value| std::cmp::Reverse(value.len()));
    values.map(|value| key(cx, goal, value)).collect()
}

/// An option has one key for each goal, so that a rating is never taken for a price.
fn key(cx: &EventContext<'_>, goal: &Goal, name: &str) -> Key {
    cx.keys.of(&format!("{} {}", goal.name, name.trim().to_lowercase()))
}
