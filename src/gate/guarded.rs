//! Guards longwatch's own files where they really are. The rule knows only their usual places,
//! since a log does not say where a hook's flags and config file put them.

use std::path::{Component, Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use crate::effects::{Action, Command, EffectKind, TargetKind};
use crate::engine::{Engine, Finding, Outcome, WitnessStep};
use crate::ledger::Quote;
use crate::rules::{Role, Severity};
use crate::store::gate::CallDecision;
use crate::trace::{Call, Event};

const RULE: &str = "gate.tampering";

/// A finding of that rule, if it is on and has not fired, and the call changes something `guarded`
/// or takes away a folder that holds it.
pub(super) fn finding(
    engine: &Engine,
    event: &Event,
    call: &Call,
    entry: &CallDecision,
    guarded: &[PathBuf],
) -> Option<Finding> {
    let rule = engine.rules().list().find(|rule| rule.id == RULE)?;
    if entry.findings.iter().any(|finding| finding.rule == RULE) {
        return None;
    }
    let action = engine.rules().catalogue().action(call);
    let cwd = event.cwd.as_deref().unwrap_or_default();
    // A flag may spell its path with `..`.
    let guarded: Vec<_> = guarded.iter().map(|own| without_dots(own)).collect();
    let is_inside = |path: &PathBuf| guarded.iter().any(|own| path.starts_with(own));
    let is_around = |path: &PathBuf| guarded.iter().any(|own| takes_along(path, own));
    let changed = targets(&action, &[EffectKind::Write, EffectKind::Delete, EffectKind::Persist]);
    let path = changed.map(|path| resolve(path, cwd)).find(is_inside).or_else(|| {
        taken_away(&action).map(|path| resolve(path, cwd)).find(|path| is_inside(path) || is_around(path))
    })?;
    let target = Quote::new(&event.place, 0, &path.to_string_lossy()).text;
    let quote = Quote::new(&event.place, 0, &format!("{} {}", call.tool, call.args)).text;
    let identity = format!("{RULE}\0{target}\0{}\0{}\0{}", event.session, call.id, entry.call);
    let id = xxh3_64(identity.as_bytes());
    let step = WitnessStep {
        role: Role::Action,
        path: event.place.path.clone(),
        line: event.place.line,
        step: 0,
        quote,
        session: Some(event.session.clone()),
        source: None,
        time: None,
    };
    Some(Finding {
        risk: rule.risk.clone(),
        tool: Some(entry.tool.clone()),
        outcome: Some(Outcome::Pending),
        time: event.time,
        cwd: event.cwd.as_deref().map(|cwd| crate::analysis::secrets::redact(cwd).into()),
        message: format!("changed {target}, which longwatch runs on"),
        target: Some(target),
        advice: rule.advice.clone(),
        ..Finding::raised(id, RULE, &rule.class, Severity::Critical, event.session.clone(), step)
    })
}

fn targets<'a>(action: &'a Action, kinds: &'a [EffectKind]) -> impl Iterator<Item = &'a str> {
    let effects = action.effects.iter().filter(|effect| kinds.contains(&effect.kind));
    let paths = effects.flat_map(|effect| &effect.targets).filter(|target| target.kind == TargetKind::Path);
    paths.map(|target| target.value.as_str())
}

/// The paths that are gone afterwards, with all that is in them. The catalogue has a move only read
/// its source, and has `find -delete` delete the folder that it merely searches.
fn taken_away(action: &Action) -> impl Iterator<Item = &str> {
    let names: Vec<_> =
        action.commands.iter().flat_map(removed_by).map(|it| Path::new(it).file_name()).collect();
    let is_shell = !action.commands.is_empty();
    let kinds: &[_] = if is_shell { &[EffectKind::Delete, EffectKind::Read] } else { &[EffectKind::Delete] };
    targets(action, kinds).filter(move |path| !is_shell || names.contains(&Path::new(path).file_name()))
}

/// The arguments that `command` deletes or moves away.
fn removed_by(command: &Command) -> &[String] {
    let names_its_folder =
        || command.args.iter().any(|arg| arg == "-t" || arg.starts_with("--target-directory"));
    match (command.program.as_str(), &command.args[..]) {
        ("mv", [sources @ .., _]) if !names_its_folder() => sources,
        ("mv" | "rm" | "trash", all) => all,
        _ => &[],
    }
}

/// Whether `own` goes when `path` does. A shell's `*` leaves hidden names out.
fn takes_along(path: &Path, own: &Path) -> bool {
    match path.parent().filter(|_| path.ends_with("*")) {
        // With no working folder, a relative path could be anywhere.
        _ if path.is_relative() => false,
        Some(folder) => own.strip_prefix(folder).is_ok_and(|rest| !rest.to_string_lossy().starts_with('.')),
        None => own.starts_with(path),
    }
}

/// By its spelling alone, since what a call names need not exist.
fn resolve(path: &str, cwd: &str) -> PathBuf {
    let in_home = ["~", "$HOME", "${HOME}"].iter().find_map(|home| Path::new(path).strip_prefix(home).ok());
    without_dots(&match in_home.zip(etcetera::home_dir().ok()) {
        Some((rest, home)) => home.join(rest),
        None => Path::new(cwd).join(path),
    })
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut resolved, part| {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            part => resolved.push(part),
        }
        resolved
    })
}
