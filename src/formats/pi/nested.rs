//! The calls that one of pi's tools made, as a `codemode` script does. That is how MCP tools are called.
//!
//! They are logged with that tool's result, which is all that the model saw of theirs.

use crate::formats::json::Json;
use crate::formats::output::{Parts, Unknown};
use crate::formats::{blocks, unread};
use crate::trace::{HELD, Status};

/// How many calls pi keeps, and how many characters of an error.
const MOST_CALLS: usize = 256;
const LONGEST_ERROR: usize = 500;

pub fn calls(record: Json, parts: &mut Parts) {
    let (whole, cut): (Vec<Json>, Vec<Json>) =
        record.get("calls").items().partition(|call| !call.has("argumentsBytes"));
    let issued = |call: &Json| blocks::call(call.get("id"), call.field("name"), call.get("arguments"));
    parts.extend(whole.iter().map(issued));
    let answer =
        |call: &Json| Some(Ok(blocks::result(call.get("id"), call.get("error").text(), status(*call)?)));
    parts.extend(whole.iter().filter_map(answer));
    if !cut.is_empty() || (whole.len() >= MOST_CALLS && !record.get("complete").is_true()) {
        parts.push(Err(unread::flagged(Unknown::because("pi cut short its record of a script".into()))));
    }
}

fn status(call: Json) -> Option<Status> {
    let error = call.field("error");
    // An MCP server words its own errors, and a command's is its output and then its exit code.
    let is_own = !call.field("name").starts_with("mcp__")
        && !error.contains("\nCommand ")
        && error.encode_utf16().count() < LONGEST_ERROR;
    match call.field("status") {
        "ok" => Some(Status::Ok),
        "error" if is_own && error.starts_with(HELD) => Some(Status::Refused),
        "error" => Some(Status::Failed),
        _ => None,
    }
}
