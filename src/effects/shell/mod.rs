//! What a command line does.
//!
//! [`syntax`] finds the simple commands, [`programs`] looks each up, and [`readings`] and [`run`] turn its
//! arguments into effects. [`state`] joins them.

mod inline;
mod programs;
mod quoting;
mod readings;
mod run;
mod state;
pub mod statements;
mod syntax;

use serde_json::Value;

use self::state::{Shell, Stream};
use super::action::{Action, Effect};

/// What `command`, a script or a list of arguments, would do when run in `directory`.
pub fn action(command: &Value, directory: &str) -> Action {
    let mut shell = Shell::default();
    match command {
        Value::String(script) => shell.script(script, directory),
        Value::Array(items) => {
            let words: Vec<String> = items.iter().filter_map(Value::as_str).map(str::to_owned).collect();
            if words.first().is_some_and(|program| program.contains(' ')) {
                shell.script(&words.join("\n"), directory);
            } else {
                shell.run(&words, directory, &mut Stream::default());
            }
        }
        _ => shell.give_up(),
    }
    shell.action
}

/// What `code` in another language plainly does.
pub fn code(code: &str) -> Vec<Effect> {
    let mut shell = Shell::default();
    shell.inline(code, "");
    shell.action.effects
}
