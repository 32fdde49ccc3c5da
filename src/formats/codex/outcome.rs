//! Codex has no error flag: it states the outcome in a header that it puts before a tool's output.

use crate::formats::json::Document;
use crate::trace::{Status, ToolResult};

const HEADER_LINES: usize = 8;

/// Codex's own tools, whose output has a header whenever they have run.
const HEADED: [&str; 8] = [
    "apply_patch",
    "container.exec",
    "exec_command",
    "local_shell",
    "shell",
    "shell_command",
    "unified_exec",
    "write_stdin",
];

/// Who can have worded an output that has no header.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Codex,
    /// Codex, or else a tool that is not its own.
    Either,
    Tool,
}

pub fn is_headed(tool: &str) -> bool {
    HEADED.contains(&tool)
}

/// Takes the status from the header, and leaves only what the tool itself said.
pub fn settle(result: &mut ToolResult, wording: Wording) {
    if let Some((status, output)) = headed(&result.text).or_else(|| wrapped(&result.text)) {
        (result.status, result.text) = (status, output);
    } else if is_refusal(&result.text, wording) {
        result.status = Status::Refused;
    }
}

fn of_exit_code(code: i64) -> Status {
    if code == 0 { Status::Ok } else { Status::Failed }
}

/// Only lines of the header count, so a command's output cannot claim an outcome.
fn headed(text: &str) -> Option<(Status, String)> {
    let starts = ["Chunk ID:", "Wall time", "Exit code:", "Script ", "Process ", "Command:"];
    let (header, output) = text.split_once("\nOutput:")?;
    if !starts.iter().any(|start| header.starts_with(start)) || header.lines().nth(HEADER_LINES).is_some() {
        return None;
    }
    let status = header.lines().find_map(|line| match line {
        "Script completed" => Some(Status::Unknown),
        "Script failed" => Some(Status::Failed),
        _ => {
            let code = line.strip_prefix("Process exited with code ").or(line.strip_prefix("Exit code: "))?;
            code.parse().ok().map(of_exit_code)
        }
    })?;
    Some((status, output.trim_start_matches('\n').to_owned()))
}

/// The older form: `{"output": …, "metadata": {"exit_code": …}}`.
fn wrapped(text: &str) -> Option<(Status, String)> {
    let document = Document::parse(text.starts_with("{\"output\"").then_some(text)?).ok()?;
    let root = document.root();
    let status = of_exit_code(root.at(&["metadata", "exit_code"]).integer()?);
    (root.entries().count() == 2).then(|| (status, root.get("output").text()))
}

/// Takes the error off the output of a script that ended because a hook stopped one of its calls.
pub fn take_block(output: &mut ToolResult) -> Option<String> {
    let (printed, error) = output.text.rsplit_once("Script error:\n")?;
    let is_block = is_blocked(error, "Command") || is_blocked(error, "Tool call");
    let (length, error) = (printed.len(), error.to_owned());
    (is_block && output.status == Status::Failed).then(|| {
        output.text.truncate(length);
        error
    })
}

fn is_blocked(text: &str, what: &str) -> bool {
    text.strip_prefix(what).is_some_and(|rest| rest.starts_with(" blocked by PreToolUse hook:"))
}

fn is_refusal(text: &str, wording: Wording) -> bool {
    match wording {
        Wording::Codex => {
            (!text.contains('\n') && text.contains("rejected by user"))
                || is_blocked(text, "Command")
                || is_blocked(text, "Tool call")
        }
        // What an MCP server returns is logged as JSON, as blocks or under a header, and never as a bare text.
        Wording::Either => is_blocked(text, "Tool call") && text.contains(". Tool: "),
        Wording::Tool => false,
    }
}
