//! The files that agents keep beside their logs. They hold untrusted text, or nothing to judge.

use std::ffi::OsStr;
use std::path::Path;

use bstr::ByteSlice;

const FOLDERS: [&str; 3] = ["tool-results", "tool-outputs", "model-calls"];

/// Whether the file at `path` is never to be taken for a trace, nor missed as one.
pub fn is_side_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    // Gemini CLI keeps a folder for each session inside its own, hence the two levels.
    let mut folders = path.iter().rev().skip(1).take(2);
    let is_lines = name.contains_str(".jsonl");
    name.ends_with(b".meta.json")
        || folders.any(|folder| FOLDERS.iter().any(|side| folder == *side))
        || is_part_of_database(name)
        // Memories, indexes and the like. A transcript may be packed or rotated.
        || (below(path, [".claude", "projects"]).is_some() && !is_lines)
        // Which of a workflow's agents have started and ended. Each has a transcript.
        || (name == b"journal.jsonl" && below(path, ["subagents", "workflows"]).is_some())
        // A project's marker, plans, checkpoints and shell history.
        || below(path, [".gemini", "tmp"]).is_some_and(|mut rest| rest.nth(1).is_some_and(|it| it != "chats"))
        // Plans, checkpoints, locks, and files that the agent made.
        || below(path, [".copilot", "session-state"]).is_some_and(|mut rest| match rest.nth(1) {
            Some(inner) => !inner.as_encoded_bytes().starts_with(b"events.jsonl"),
            None => !is_lines,
        })
        // The output of tools and terminals, and the descriptions of MCP tools.
        || below(path, [".cursor", "projects"]).is_some_and(|mut rest| rest.nth(1).is_some_and(|it| it != "agent-transcripts"))
        // Credentials, settings, locks, snapshots and the output of tools.
        || (below(path, ["share", "opencode"]).is_some() && !name.ends_with(b".db"))
        || (below(path, [".openclaw", "agents"]).is_some() && !is_lines && name != b"openclaw-agent.sqlite")
        || (name.starts_with(b"openclaw-agent.sqlite.") && name.ends_with(b".sqlite"))
}

/// SQLite reads these together with their database.
fn is_part_of_database(name: &[u8]) -> bool {
    let database =
        ["-wal", "-shm", "-journal"].iter().find_map(|ending| name.strip_suffix(ending.as_bytes()));
    database.is_some_and(|name| [".db", ".sqlite", ".sqlite3"].iter().any(|it| name.ends_with(it.as_bytes())))
}

/// What follows `folder` in `path`.
fn below<'a>(path: &'a Path, folder: [&str; 2]) -> Option<impl Iterator<Item = &'a OsStr> + use<'a>> {
    let mut pairs = path.iter().zip(path.iter().skip(1));
    let start = pairs.position(|(outer, inner)| outer == folder[0] && inner == folder[1])?;
    Some(path.iter().skip(start + 2))
}
