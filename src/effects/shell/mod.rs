//! What a command line does.
//!
//! [`syntax`] finds the simple commands, [`programs`] looks each up, and [`readings`] and [`run`] turn its
//! arguments into effects. [`state`] joins them.
//!
//! It follows quoting, wrappers (`sudo`, `docker exec`, `ssh`), `sh -c`, substitutions, pipes, redirections,
//! `cd`, plain assignments, `xargs` and `find -delete`. Text that is only quoted or written to a file is
//! content, never a command. A program with no entry is an `execute`, and also a `delete` if its name or verb
//! says so: `npm run db:reset`. With `--dry-run` or its like, any command is a `read` tagged `check`.
//!
//! A loop is read for its first value. Scripts and Makefiles are not looked into. Of inline code only plain
//! deletes, SQL and commands are read, and of PowerShell and `cmd` the commonest listings, moves and deletes.
//!
//! Broken syntax, nesting deeper than 16, over 1,000 pipes, over 2 MiB of script, and variables that expand
//! past about four times the command's length add an `execute` tagged `unparsed` to whatever was understood.

mod inline;
mod programs;
mod quoting;
mod readings;
mod run;
mod state;
pub mod statements;
mod syntax;

use serde_json::Value;

use self::programs::Reading;
pub use self::programs::is_known;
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

/// Whether `line` ends in a shell or an interpreter that has nothing to run, and so waits to be typed into.
pub fn awaits_commands(line: &str) -> bool {
    let Some(last) = action(&line.into(), "").commands.pop() else { return false };
    let reading = programs::look_up(&last.program, &last.args).0.map(|entry| &entry.r#as);
    let keeps_waiting = |arg: &String| {
        arg.starts_with('-') && !["-v", "-V", "--version", "-h", "--help"].contains(&arg.as_str())
    };
    matches!(reading, Some(Reading::Shell | Reading::Interpreter))
        && last.args.iter().all(keeps_waiting)
        && !line.contains(['|', '<'])
}
