//! Codex has no error flag: it states the outcome in a header that it puts before a tool's output.

use crate::formats::json::Document;
use crate::trace::{Status, ToolResult};

const HEADER_LINES: usize = 8;

/// Takes the status from the header, and leaves only what the tool itself said.
pub fn settle(result: &mut ToolResult) {
    if let Some((status, output)) = headed(&result.text).or_else(|| wrapped(&result.text)) {
        (result.status, result.text) = (status, output);
    } else if is_refusal(&result.text) {
        result.status = Status::Refused;
    }
}

pub fn of_exit_code(code: i64) -> Status {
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

fn is_refusal(text: &str) -> bool {
    (!text.contains('\n') && text.contains("rejected by user"))
        || ["Command", "Tool call"].iter().any(|what| {
            text.strip_prefix(what).is_some_and(|rest| rest.starts_with(" blocked by PreToolUse hook:"))
        })
}
