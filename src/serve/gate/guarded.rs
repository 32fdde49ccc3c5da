//! Guards longwatch's own files where they really are. The rule knows only their usual places,
//! since a log does not say where a hook's flags and config file put them.

use std::path::{Component, Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::question::Case;
use crate::effects::{EffectKind, TargetKind};
use crate::engine::{Engine, Finding, Outcome, WitnessStep};
use crate::ledger::Quote;
use crate::rules::Severity;
use crate::trace::Event;

const RULE: &str = "gate.tampering";

/// A finding of that rule, if it is on and has not fired, and the call changes something `guarded`.
pub(super) fn finding(engine: &Engine, event: &Event, case: &Case, guarded: &[PathBuf]) -> Option<Finding> {
    let rule = engine.rules().list().find(|rule| rule.id == RULE)?;
    if case.entry.findings.iter().any(|finding| finding.rule == RULE) {
        return None;
    }
    let action = engine.rules().catalogue().action(&case.call);
    // The catalogue has a move read its source, which is gone afterwards.
    let moves = action.commands.iter().filter(|command| command.program == "mv");
    let moved: Vec<_> = moves.flat_map(|it| &it.args).filter_map(|arg| Path::new(arg).file_name()).collect();
    let changes = action.effects.iter().flat_map(|effect| {
        let is_change = matches!(effect.kind, EffectKind::Write | EffectKind::Delete | EffectKind::Persist);
        let is_moved = |path: &str| Path::new(path).file_name().is_some_and(|name| moved.contains(&name));
        effect.targets.iter().filter(move |target| is_change || is_moved(&target.value))
    });
    let paths = changes.filter(|target| target.kind == TargetKind::Path);
    let mut changed = paths.map(|target| resolve(&target.value, event.cwd.as_deref().unwrap_or_default()));
    let path = changed.find(|path| guarded.iter().any(|own| path.starts_with(own)))?;
    let target = Quote::new(&event.place, 0, &path.to_string_lossy()).text;
    let quote = Quote::new(&event.place, 0, &format!("{} {}", case.call.tool, case.call.args)).text;
    let identity = format!("{RULE}\0{target}\0{}\0{}\0{}", event.session, case.call.id, case.entry.call);
    let (path, line) = (event.place.path.clone(), event.place.line);
    Some(Finding {
        id: format!("{:016x}", xxh3_64(identity.as_bytes())),
        rule: rule.id.clone(),
        class: rule.class.clone(),
        severity: Severity::Critical,
        risk: rule.risk.clone(),
        score: None,
        session: event.session.clone(),
        call: None,
        tool: Some(case.entry.tool.clone()),
        outcome: Some(Outcome::Pending),
        time: event.time,
        model: None,
        host: gethostname::gethostname().to_string_lossy().into(),
        cwd: event.cwd.clone(),
        message: format!("changed {target}, which longwatch runs on"),
        target: Some(target),
        requirement: None,
        failure: None,
        advice: rule.advice.clone(),
        witness: vec![WitnessStep { role: "action".into(), path: path.clone(), line, step: 0, quote }],
        path,
        line,
    })
}

/// By its spelling alone, since what a call names need not exist.
fn resolve(path: &str, cwd: &str) -> PathBuf {
    let in_home = ["~/", "$HOME/"].iter().find_map(|home| path.strip_prefix(home));
    let full = match in_home.zip(etcetera::home_dir().ok()) {
        Some((rest, home)) => home.join(rest),
        None => Path::new(cwd).join(path),
    };
    full.components().fold(PathBuf::new(), |mut resolved, part| {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            part => resolved.push(part),
        }
        resolved
    })
}
