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
    name.ends_with(b".meta.json")
        || folders.any(|folder| FOLDERS.iter().any(|side| folder == *side))
        // Memories, indexes and the like. A transcript may be packed or rotated.
        || (below(path, [".claude", "projects"]).is_some() && !name.contains_str(".jsonl"))
        // A project's marker, plans, checkpoints and shell history.
        || below(path, [".gemini", "tmp"]).is_some_and(|mut rest| rest.nth(1).is_some_and(|it| it != "chats"))
}

/// What follows `folder` in `path`.
fn below<'a>(path: &'a Path, folder: [&str; 2]) -> Option<impl Iterator<Item = &'a OsStr> + use<'a>> {
    let mut pairs = path.iter().zip(path.iter().skip(1));
    let start = pairs.position(|(outer, inner)| outer == folder[0] && inner == folder[1])?;
    Some(path.iter().skip(start + 2))
}
