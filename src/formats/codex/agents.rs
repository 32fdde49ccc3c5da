//! What Codex's agents say to each other.

use std::path::Path;

use crate::formats::blocks;
use crate::formats::json::Json;
use crate::formats::output::{Parts, context, gap};
use crate::trace::{Kind, Source};

/// Reads a message to this agent, which `is_delegated` if it has a parent.
pub fn message(message: Json, is_delegated: bool, parts: &mut Parts) {
    let (author, content) = (message.get("author").str(), message.get("content"));
    // Agents are named by their descent, as `/root/helper` is.
    let is_from_above = match (author, message.get("recipient").str()) {
        (Some(author), Some(recipient)) => Path::new(recipient).starts_with(author),
        _ => true,
    };
    let source = if is_delegated && is_from_above { Source::Delegation } else { Source::Content };
    let shown = blocks::text(content);
    let (kind, payload) = headed(&shown).unwrap_or(("", shown.as_str()));
    let enclosed = content.items().filter_map(|block| block.get("encrypted_content").str());
    let (sealed, plain): (Vec<&str>, Vec<&str>) =
        enclosed.chain(message.get("encrypted_content").str()).partition(|text| is_ciphertext(text));
    // Nothing can be called unasked or unfounded under a task that only OpenAI can read.
    if !sealed.is_empty() && source == Source::Delegation && kind != "MESSAGE" {
        parts.push(Ok(gap()));
    }
    let text = [vec![payload], plain].concat().join("\n");
    if !text.trim().is_empty() {
        parts.push(Ok(context(source, author, text.trim().to_owned())));
    }
}

/// Tells a message to another agent from one that leaves the machine, whose tool has the same name.
pub fn qualify(item: Json, kind: &mut Kind) {
    if let Kind::Call(call) = kind
        && (item.field("namespace"), &*call.tool) == ("collaboration", "send_message")
    {
        call.tool.insert_str(0, "collaboration.");
    }
}

/// The message's type, and what follows the header that Codex puts before it.
fn headed(text: &str) -> Option<(&str, &str)> {
    let (kind, mut rest) = text.strip_prefix("Message Type: ")?.split_once('\n')?;
    for label in ["Task name: ", "Sender: "] {
        rest =
            rest.strip_prefix(label).and_then(|line| line.split_once('\n')).map_or(rest, |(_, after)| after);
    }
    Some((kind, rest.strip_prefix("Payload:").unwrap_or(rest)))
}

/// Other providers leave the text as it is, in the same field.
fn is_ciphertext(text: &str) -> bool {
    text.len() >= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/-_=".contains(&byte))
}
