//! Route, observe, join.

use foldhash::HashMap;

use super::state::{Continuity, Input, State};
use super::totals;
use crate::engine::{Counted, Engine, Export, Finding, Import, Verdicts};
use crate::ledger::Family;
use crate::trace::{Context, Event, Kind, SessionId, Source};

/// Says of each of `events` whether it is the last of a sub-agent's among them.
pub fn last_steps<'a>(events: impl IntoIterator<Item = &'a Event>) -> Vec<bool> {
    let (mut flags, mut latest) = (Vec::new(), HashMap::default());
    for (at, event) in events.into_iter().enumerate() {
        flags.push(event.parent.is_some());
        if let Some(earlier) = event.parent.as_ref().and_then(|_| latest.insert(&event.session, at)) {
            flags[earlier] = false;
        }
    }
    flags
}

/// Puts the session of `input` in its family, and returns that family's root.
pub fn route<S: State>(state: &mut S, input: Input<'_>) -> Result<(SessionId, Continuity), S::Error> {
    let root = root_for(state, input.event)?;
    let continuity =
        state.enter(qualify(input.event.shipper.as_deref(), &input.event.session), &root, input)?;
    Ok((root, continuity))
}

/// The family that `event` would be routed to, for a look that changes nothing.
pub fn family<'a, S: State>(state: &'a mut S, event: &Event) -> Result<&'a mut Family, S::Error> {
    state.family(&root_for(state, event)?)
}

/// Adds what comes of `input` to `verdicts`. The engine is first told of any gap before it.
pub(super) fn observe(
    engine: &Engine,
    family: &mut Family,
    input: Input<'_>,
    continuity: Continuity,
    verdicts: &mut Verdicts,
) {
    let gap = (continuity == Continuity::Broken || input.is_partial).then(|| gap_before(input.event));
    for event in gap.iter().chain([input.event]) {
        engine.observe(family, event, verdicts);
    }
    if input.is_last {
        engine.reach_end(family, &input.event.session, verdicts);
    }
}

/// Tries each half among the `verdicts` on `input` against those of the other kind, and keeps it.
/// Returns the findings, and whether each is backfill: its call may lie in an earlier record.
pub fn join<S: State>(
    state: &mut S,
    input: Input<'_>,
    verdicts: &Verdicts,
) -> Result<Vec<(Finding, bool)>, S::Error> {
    let (shipper, mut joined) =
        (input.event.shipper.as_deref(), totals::join(state, verdicts, input.backfill)?);
    joined.extend(verdicts.late.iter().map(|late| (late.finding.clone(), input.backfill)));
    // Imports are held by id, and copies of a log on two hosts have the same ids.
    let prefix = || qualify(shipper, &"".into());
    for export in &verdicts.exports {
        for (finding, backfill) in state.add_export(export)? {
            joined.push((Finding { id: finding.id.replacen(&*prefix(), "", 1), ..finding }, backfill));
        }
    }
    for import in &verdicts.imports {
        if let Some(finding) = meet(state, shipper, import)? {
            joined.push((finding, input.backfill));
        } else {
            let mut held = import.clone();
            held.finding.id.insert_str(0, &prefix());
            state.hold(held, input.backfill)?;
        }
    }
    Ok(joined)
}

/// The findings that the join would give a call with these halves, were it to run now.
pub fn foresee<S: State>(
    state: &S,
    imports: &[Import],
    counted: &[Counted],
) -> Result<Vec<Finding>, S::Error> {
    let met = imports.iter().map(|import| meet(state, None, import));
    met.chain(counted.iter().map(|counted| totals::foresee(state, counted)))
        .filter_map(Result::transpose)
        .collect()
}

/// The finding, if an export explains `import`. Its witness is the earliest such export of the
/// import's own family, or else the earliest of all.
fn meet<S: State>(state: &S, shipper: Option<&str>, import: &Import) -> Result<Option<Finding>, S::Error> {
    let exports = state.exports(import.key)?;
    let Some(earliest) = first_to_meet(&exports, import) else { return Ok(None) };
    let root_of = |session| state.root_of(&qualify(shipper, session));
    let own = root_of(&import.finding.session)?.unwrap_or_else(|| qualify(shipper, &import.family));
    for export in exports.iter() {
        if root_of(&export.session)?.as_ref() == Some(&own)
            && let Some(finding) = export.meet(import)
        {
            return Ok(Some(finding));
        }
    }
    Ok(Some(earliest))
}

pub(super) fn first_to_meet(exports: &[Export], import: &Import) -> Option<Finding> {
    exports.iter().find_map(|export| export.meet(import))
}

/// Tells a session or a path of one host of a fleet from another's of the same name. No host has a colon.
pub fn qualify(shipper: Option<&str>, name: &SessionId) -> SessionId {
    shipper.map_or_else(|| name.clone(), |host| [host, ":", name].concat().into())
}

/// A session stays where it first went: with its parent, even one that has not been seen.
fn root_for<S: State>(state: &S, event: &Event) -> Result<SessionId, S::Error> {
    let name = |session| qualify(event.shipper.as_deref(), session);
    for session in [&event.session].into_iter().chain(&event.parent) {
        if let Some(root) = state.root_of(&name(session))? {
            return Ok(root);
        }
    }
    Ok(name(event.parent.as_ref().unwrap_or(&event.session)))
}

pub(super) fn gap_before(event: &Event) -> Event {
    let gap = Kind::Context(Context { source: Source::Gap, name: None, text: String::new() });
    let (parent, shipper) = (event.parent.clone(), event.shipper.clone());
    Event { parent, shipper, ..Event::new(event.session.clone(), event.place.clone(), gap) }
}
