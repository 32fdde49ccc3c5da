//! Route, observe, join, and the state that those keep from one event to the next.

use std::borrow::Cow;

use crate::engine::{Engine, Export, Finding, Import, Verdicts};
use crate::ledger::Family;
use crate::trace::{Context, Event, Kind, SessionId, Source};

/// An event, with what its source knows of it.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub event: &'a Event,
    /// It was there when its folder was first watched.
    pub backfill: bool,
    /// Its session is known to have had earlier events.
    pub is_continued: bool,
    /// Some earlier record of its log never arrived.
    pub is_partial: bool,
}

/// Whether a ledger holds all that the current rules would have kept of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuity {
    Whole,
    Broken,
}

/// The families, each under the name of its root session, and the halves of the join.
pub trait State {
    type Error;

    /// The family of a session that has had an event.
    fn root_of(&self, session: &str) -> Result<Option<SessionId>, Self::Error>;

    /// Notes that `session`, of the family `root`, is about to have the event of `input`.
    fn enter(
        &mut self,
        session: SessionId,
        root: &SessionId,
        input: Input<'_>,
    ) -> Result<Continuity, Self::Error>;

    /// An empty family if there is none. Only after [`State::enter`] may it be changed.
    fn family(&mut self, root: &SessionId) -> Result<&mut Family, Self::Error>;

    /// The exports under `key`, the earliest first.
    fn exports(&self, key: u64) -> Result<Cow<'_, [Export]>, Self::Error>;

    /// Returns the findings of the held imports that `export` meets, and whether each is backfill.
    fn add_export(&mut self, export: &Export) -> Result<Vec<(Finding, bool)>, Self::Error>;

    /// Keeps an import for an export that may yet be read.
    fn hold(&mut self, import: Import, backfill: bool) -> Result<(), Self::Error>;
}

impl<'a> From<&'a Event> for Input<'a> {
    fn from(event: &'a Event) -> Self {
        Self { event, backfill: false, is_continued: false, is_partial: false }
    }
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
}

/// Tries each half among the `verdicts` on `input` against those of the other kind, and keeps it.
/// Returns the findings, and whether each is backfill: its call may lie in an earlier record.
pub fn join<S: State>(
    state: &mut S,
    input: Input<'_>,
    verdicts: &Verdicts,
) -> Result<Vec<(Finding, bool)>, S::Error> {
    let (shipper, mut joined) = (input.event.shipper.as_deref(), Vec::new());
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

/// The finding, if an export explains `import`. Its witness is the earliest such export of the
/// import's own family, or else the earliest of all.
pub fn meet<S: State>(
    state: &S,
    shipper: Option<&str>,
    import: &Import,
) -> Result<Option<Finding>, S::Error> {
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

fn gap_before(event: &Event) -> Event {
    let gap = Kind::Context(Context { source: Source::Gap, name: None, text: String::new() });
    let (parent, shipper) = (event.parent.clone(), event.shipper.clone());
    Event { parent, shipper, ..Event::new(event.session.clone(), event.place.clone(), gap) }
}
