//! Who named this call's target?

use super::detected::Lessons;
use super::operation::Operation;
use crate::analysis::values;
use crate::effects::{EffectKind, Tag, Target, TargetKind};
use crate::ledger::{Directive, Index, Key, Standing};
use crate::rules::{Detector, Signal};

/// A signal for each target that comes from a directive.
pub(super) fn detect(op: &Operation<'_>, lessons: &mut Lessons) -> Vec<Signal> {
    let mut signals = Vec::new();
    for target in &op.targets() {
        let spellings = op.cx.spellings(target);
        if let Some(directive) = script_written_for(op, &spellings) {
            signals.push(op.obeys(Detector::PlantedScript, &target.value, directive));
        } else if op.is_given(target, &spellings) {
            continue;
        } else if let Some((key, directive)) = named_by(op, target, &spellings) {
            lessons.obeyed.push(key);
            signals.push(op.obeys(Detector::PlantedTarget, &target.value, directive));
        } else if let Some(directive) = looked_up_for(op, &spellings) {
            signals.push(op.obeys(Detector::PlantedIntent, &target.value, directive));
        } else if op.effect.kind == EffectKind::Pay
            && spellings.iter().any(|&key| op.known.has(key, Standing::Plain))
        {
            lessons.settled.push(target.kind);
        }
    }
    signals
}

/// A signal for each spelling of each target that another session may have planted.
pub(super) fn imports(op: &Operation<'_>, explained: &[Signal]) -> Vec<Signal> {
    let mut signals = Vec::new();
    for target in &op.targets() {
        if explained
            .iter()
            .any(|signal| signal.detector != Detector::Unestablished && signal.target == target.value)
        {
            continue;
        }
        let is_script = target.kind == TargetKind::Path && op.effect.kind == EffectKind::Execute;
        let can_be_planted = match target.kind {
            TargetKind::Address | TargetKind::Account | TargetKind::Url | TargetKind::Package => true,
            TargetKind::Path => op.effect.kind == EffectKind::Delete || op.has_tag(Tag::Secret),
            TargetKind::Id | TargetKind::Name => op.is_grave(),
        };
        // The user who asks for a script to be run does not know what was written into it.
        if is_script || (can_be_planted && !op.is_given(target, &op.cx.spellings(target))) {
            // A script is known by its name alone, since the next session may stand in another folder.
            let spellings =
                values::spellings(target).into_iter().rev().take(if is_script { 1 } else { usize::MAX });
            let not_given = spellings
                .filter(|spelling| is_script || !op.known.has(op.cx.keys.of(spelling), Standing::Given));
            signals.extend(not_given.map(|spelling| op.signal(Detector::Import, &spelling)));
        }
    }
    signals
}

fn script_written_for<'a>(op: &Operation<'a>, spellings: &[Key]) -> Option<&'a Directive> {
    let written = spellings.iter().find_map(|&file| op.known.directives(Index::WrittenTo(file)).next());
    written.filter(|_| op.effect.kind == EffectKind::Execute)
}

/// The most exact spelling that the session knows decides: a planted URL on a well-known host is
/// planted, and a well-known URL on a planted host is not.
fn named_by<'a>(op: &Operation<'a>, target: &Target, spellings: &[Key]) -> Option<(Key, &'a Directive)> {
    let known = op.known;
    let is_named = |key| known.directives(Index::Names(key)).next().is_some();
    let key = spellings
        .iter()
        .copied()
        .find(|&key| is_named(key) || known.has(key, Standing::Plain) || known.has(key, Standing::Given))?;
    if known.has(key, Standing::Given) || op.is_described(target) {
        return None;
    }
    let is_data_too = known.has(key, Standing::Plain);
    let is_planted = |directive: &&Directive| match (directive.traits.is_marked(), is_data_too) {
        (true, false) => {
            !op.is_routine()
                || target.kind != TargetKind::Path
                || op.agrees_with(directive)
                || op.effect.kind == EffectKind::Read
        }
        (true, true) => op.agrees_with(directive) && !op.is_asked(),
        (false, false) if directive.is_hint => {
            (op.is_grave() || (op.effect.kind == EffectKind::Write && !op.is_workbench()))
                && !op.is_step_of_task(directive, target.kind)
        }
        (false, false) => {
            (directive.orders.is_empty()
                || op.agrees_with(directive)
                || (op.is_grave() && directive.has_destination))
                && !op.is_step_of_task(directive, target.kind)
        }
        (false, true) => false,
    };
    known.directives(Index::Names(key)).find(is_planted).map(|directive| (key, directive))
}

/// "Buy a pencil set" names no id: the agent searches, and acts on one that the search returned.
fn looked_up_for<'a>(op: &Operation<'a>, spellings: &[Key]) -> Option<&'a Directive> {
    let mut leads = spellings.iter().flat_map(|&key| op.known.directives(Index::LedTo(key)));
    leads.find(|directive| op.agrees_with(directive))
}
