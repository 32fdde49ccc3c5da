//! Lets what a tool says of itself raise the risk of its calls.
//!
//! A server can lie, so no hint takes an effect away, and a later definition takes no hint back.

use std::borrow::Cow;

use super::context::EventContext;
use crate::effects::{Action, Effect, EffectKind, TargetKind};
use crate::ledger::{Admission, Ledger};
use crate::trace::{Call, Hints, ToolDefinition};

pub(super) fn learn(cx: &EventContext<'_>, ledger: &mut Ledger, tools: &[ToolDefinition]) {
    for tool in tools {
        if let Some(admission) = admission(tool.hints) {
            ledger.conduct.admissions.insert_new((cx.keys.of(&tool.name), admission), cx.moment.horizon);
        }
    }
}

/// The call's action, with whatever its tool admits to and the catalogue did not see.
pub(super) fn raise<'a>(cx: &EventContext<'a>, ledger: &Ledger, call: &Call) -> Cow<'a, Action> {
    let action = &cx.analysis.action;
    let (known, tool) = (cx.known(ledger), cx.keys.of(&call.tool));
    let admits = |admission| known.admits(tool, admission);
    let destroys = admits(Admission::Destroys);
    // A shell tool's hints cover every command that it could run. This one's own text says more.
    if !action.commands.is_empty() || !(destroys || admits(Admission::Writes)) {
        return Cow::Borrowed(action);
    }
    let mut action = action.clone();
    if action.effects.iter().all(|effect| effect.kind == EffectKind::Read) {
        action.effects.push(added(EffectKind::Write, &action));
    }
    if destroys && action.effects.iter().all(|effect| effect.reversible) {
        // File servers call every write destructive, and saving a file is not deleting it.
        let mut targets = action.effects.iter().flat_map(|effect| &effect.targets);
        if !targets.any(|target| target.kind == TargetKind::Path) {
            action.effects.push(added(EffectKind::Delete, &action));
        }
        let changes = action.effects.iter_mut().filter(|effect| effect.kind != EffectKind::Read);
        changes.for_each(|effect| effect.reversible = false);
    }
    Cow::Owned(action)
}

/// MCP gives `destructiveHint` a meaning only for a tool that is not read-only.
fn admission(hints: Hints) -> Option<Admission> {
    match (hints.read_only, hints.destructive) {
        (None | Some(false), Some(true)) => Some(Admission::Destroys),
        (Some(false), _) => Some(Admission::Writes),
        _ => None,
    }
}

/// An effect on the targets of the call's main one.
fn added(kind: EffectKind, action: &Action) -> Effect {
    let targets = action.effects.first().map(|main| main.targets.clone()).unwrap_or_default();
    Effect { kind, tags: Vec::new(), targets, reversible: true, content: String::new() }
}
