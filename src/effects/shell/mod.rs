//! What a command line does.
//!
//! [`syntax`] finds the simple commands, [`programs`] looks each up, and [`readings`] turns its
//! arguments into effects. [`state`] joins them.

mod programs;
mod quoting;
mod readings;
mod state;
mod syntax;

use serde_json::Value;

use self::state::{Shell, Stream};
use super::action::Action;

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
