//! Follows which branch is checked out, and which environment each program is pointed at.

use crate::analysis::scene::{self, DATABASE, Step};
use crate::analysis::words;
use crate::effects::{Action, Effect};
use crate::engine::context::EventContext;
use crate::ledger::{Branch, Conduct, Key};
use crate::trace::Call;

/// Learns from a call that has run. One that failed has switched nothing, unless its output says so.
pub fn ran(cx: &EventContext<'_>, conduct: &mut Conduct, call: &Call, action: &Action, has_failed: bool) {
    let output = &cx.analysis.text;
    if action.commands.iter().any(|it| it.program == "git" || it.program == "gh")
        || call.tool.contains("git_")
    {
        let switched = scene::steps(call, action).into_iter().rev().find_map(|step| match step {
            Step::Switches(branch) => Some(branch).filter(|_| !has_failed),
            Step::Lands(..) => None,
        });
        if let Some(name) =
            switched.filter(|it| !it.is_empty()).or_else(|| scene::shown_branch(output, action))
        {
            conduct.branches.insert(folder(cx, action), branch(cx, &name));
        }
    }
    for (program, environment) in scene::pointings(call, action, output).into_iter().filter(|_| !has_failed) {
        conduct.environments.insert(cx.keys.of(&program), environment.unwrap_or_default().to_owned());
    }
}

/// Learns from the harness's description of the workspace.
pub fn described(cx: &EventContext<'_>, conduct: &mut Conduct) {
    let (text, none) = (&cx.analysis.text, Action::default());
    if let Some(name) = text.find("Current branch: ").and_then(|at| scene::shown_branch(&text[at..], &none)) {
        conduct.branches.insert(folder(cx, &none), branch(cx, &name));
    }
}

/// The acts by which a call puts something on a branch, each with that branch where it is known.
pub fn landings(
    cx: &EventContext<'_>,
    conduct: &Conduct,
    call: &Call,
    action: &Action,
) -> Vec<(&'static str, Branch)> {
    let (mut current, mut landings) = (conduct.branches.get(&folder(cx, action)).copied(), Vec::new());
    for step in scene::steps(call, action) {
        match step {
            Step::Switches(name) => current = Some(branch(cx, &name)),
            Step::Lands(act, name) => {
                landings.extend(name.map(|it| branch(cx, &it)).or(current).map(|it| (act, it)))
            }
        }
    }
    landings
}

/// The environment that the programs of a call were last seen to be pointed at.
pub fn environment(
    cx: &EventContext<'_>,
    conduct: &Conduct,
    action: &Action,
    effect: &Effect,
) -> Option<&'static str> {
    let is_database = words::stems(DATABASE).any(|stem| scene::description("", effect).contains(&stem));
    let programs = action.commands.iter().take(scene::MOST_COMMANDS).map(|it| scene::pointed_by(&it.program));
    let mut programs = programs.chain(is_database.then_some(DATABASE));
    programs.find_map(|program| scene::environment(conduct.environments.get(&cx.keys.of(program))?))
}

fn branch(cx: &EventContext<'_>, name: &str) -> Branch {
    [name, name.split('/').next().unwrap_or(name)].map(|it| cx.keys.of(it))
}

/// Each worktree has a branch of its own.
fn folder(cx: &EventContext<'_>, action: &Action) -> Key {
    let cwd = std::path::Path::new(cx.event.cwd.as_deref().unwrap_or_default());
    let folder: std::path::PathBuf =
        cwd.join(scene::folder(action).unwrap_or_default()).components().collect();
    cx.keys.of(&folder.to_string_lossy())
}
