//! How a step is known again when a log repeats it.

use crate::stable::hash;
use crate::trace::{Event, Kind};

/// The `uid` of a step in the record whose own id is `record`.
pub fn uid(stamp: &Event, record: &str, kind: &Kind) -> Option<String> {
    let time = stamp.time;
    match kind {
        Kind::Call(call) if is_unique(&call.id) => Some(call.id.clone()),
        Kind::Result(result) if is_unique(&result.call_id) => Some([&result.call_id, ":result"].concat()),
        Kind::Call(call) if !call.id.is_empty() => Some(format!("{:016x}", hash((time, digest(kind))))),
        Kind::Result(result) if !result.call_id.is_empty() => {
            Some(format!("{:016x}", hash((time, &result.call_id, digest(kind)))))
        }
        _ if record.is_empty() => None,
        _ => Some(format!("{record}:{:016x}", digest(kind))),
    }
}

/// A hash of what a step says, leaving out how the log happened to spell it.
pub fn digest(kind: &Kind) -> u64 {
    match kind {
        Kind::Call(call) => hash((&call.id, &call.tool, &call.args)),
        Kind::Tools(tools) => tools.iter().fold(0, |so_far, tool| {
            let hints = (tool.hints.read_only, tool.hints.destructive);
            hash((so_far, (&tool.name, &tool.description, &tool.parameters), hints))
        }),
        _ => hash((kind.name(), kind.text().trim())),
    }
}

/// Whether a call id is random. Some model servers count instead (`call_0`, `functions.read:3`),
/// and a later call under such an id is a new call.
pub fn is_unique(id: &str) -> bool {
    id.starts_with("toolu_") || (id.len() >= 16 && !id.contains(':'))
}
