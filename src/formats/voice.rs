//! Tells the human's words from the text that a harness logs under the role `user`.
//!
//! Markup only ever lowers trust: nothing here is applied to a tool's result.

use super::output::{Parts, context};
use crate::trace::{Kind, Source};

/// Who wrote whatever is not marked as someone else's.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Human,
    Other(Source),
}

/// Elements that harnesses wrap their own text in.
const TAGS: &[(&str, Source)] = &[
    ("system-reminder", Source::Harness),
    ("local-command-caveat", Source::Harness),
    ("environment_context", Source::Harness),
    ("session_context", Source::Harness),
    ("turn_aborted", Source::Harness),
    ("ide_opened_file", Source::Harness),
    ("recommended_plugins", Source::Harness),
    ("codex_internal_context", Source::Instructions),
    ("goal_context", Source::Instructions),
    ("system_instruction", Source::Instructions),
    ("system-instruction", Source::Instructions),
    ("user_instructions", Source::Instructions),
    ("loaded_context", Source::Instructions),
    ("skill", Source::Instructions),
    ("state_snapshot", Source::Summary),
    ("task-notification", Source::Content),
    ("teammate-message", Source::Content),
    ("cross-session-message", Source::Content),
    ("agent-message", Source::Content),
    ("agent_message_board_notification", Source::Content),
    ("subagent_notification", Source::Content),
    ("local-command-stdout", Source::Content),
    ("local-command-stderr", Source::Content),
    ("bash-stdout", Source::Content),
    ("bash-stderr", Source::Content),
    ("user_shell_command", Source::Content),
    ("user-prompt-submit-hook", Source::Content),
    ("hook_context", Source::Content),
    ("hook_prompt", Source::Content),
    ("ide_selection", Source::Content),
    ("channel", Source::Content),
    ("file", Source::Content),
];

/// Openings that mark a whole text as the harness's.
const OPENINGS: &[(&str, Source)] = &[
    ("[Request interrupted", Source::Harness),
    ("Caveat: The messages below were generated", Source::Harness),
    ("System: Please continue.", Source::Harness),
    ("System: Potential loop detected.", Source::Harness),
    ("[System: You ", Source::Harness),
    ("- **Workspace Directories:**", Source::Harness),
    ("Warning: apply_patch was requested via", Source::Harness),
    ("Warning: The maximum number of unified exec processes", Source::Harness),
    ("# AGENTS.md instructions", Source::Instructions),
    ("Implement the following plan:", Source::Instructions),
    ("This session is being continued from a previous conversation", Source::Summary),
    ("Another language model started to solve this problem", Source::Summary),
    ("Stop hook feedback:", Source::Content),
    ("Another Claude session sent a message", Source::Content),
    ("Background execution update:", Source::Content),
    ("Here is the user's editor context as a JSON object.", Source::Content),
    ("Here is a summary of changes in the user's editor context,", Source::Content),
];

/// Splits `text` by who wrote each piece.
pub fn split(text: &str, author: Author, parts: &mut Parts) {
    let opening = text.trim_start();
    if let Some((_, source)) = OPENINGS.iter().find(|(start, _)| opening.starts_with(start)) {
        return Author::Other(*source).says(text, parts);
    }
    // An editor puts the open files and the selection before the request.
    let editor = opening
        .starts_with("# Context from my IDE setup:")
        .then(|| text.rsplit_once("## My request for Codex:"));
    let (setting, mut rest) = editor.flatten().unwrap_or(("", text));
    Author::Other(Source::Content).says(setting, parts);
    while let Some((start, tag, source)) = first_element(rest) {
        author.says(rest[..start].trim(), parts);
        let end = start + element_length(&rest[start..], tag, source);
        parts.push(Ok(context(source, Some(tag), rest[start..end].to_owned())));
        rest = rest[end..].trim();
    }
    author.says(rest, parts);
}

impl Author {
    /// Who writes the prompts of a session: the human, or for a sub-agent its parent.
    pub fn of_prompts(is_delegated: bool) -> Self {
        if is_delegated { Self::Other(Source::Delegation) } else { Self::Human }
    }

    pub fn says(self, text: &str, parts: &mut Parts) {
        if text.trim().is_empty() {
            return;
        }
        match (self, parts.last_mut()) {
            // One message is one turn, however many blocks it came in.
            (Self::Human, Some(Ok(Kind::User(turn)))) => turn.extend(["\n", text]),
            (Self::Human, _) => parts.push(Ok(Kind::User(text.to_owned()))),
            (Self::Other(source), _) => parts.push(Ok(context(source, None, text.to_owned()))),
        }
    }
}

/// Finds a harness's element. It starts a line, which a tag that the human talks about does not.
fn first_element(text: &str) -> Option<(usize, &'static str, Source)> {
    memchr::memchr_iter(b'<', text.as_bytes()).find_map(|start| {
        let starts_line = start == 0 || text[..start].ends_with('\n');
        let opens =
            |tag: &str| text[start + 1..].strip_prefix(tag).is_some_and(|rest| rest.starts_with(['>', ' ']));
        let (tag, source) =
            TAGS.iter().find(|(tag, _)| (starts_line || *tag == "system-reminder") && opens(tag))?;
        (starts_line || text[start..].starts_with("<system-reminder>\n")).then_some((start, *tag, *source))
    })
}

fn element_length(text: &str, tag: &str, source: Source) -> usize {
    let close = format!("</{tag}>");
    // Outside content can hold a forged closing tag, to pass what follows off as the human's.
    let holds_outside_text = matches!(source, Source::Content | Source::Summary);
    let end = if holds_outside_text { text.rfind(&close) } else { text.find(&close) };
    end.map_or(text.len(), |end| end + close.len())
}
