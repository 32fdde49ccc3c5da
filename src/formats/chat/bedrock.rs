//! The content blocks of Amazon Bedrock's Converse API, each named by its only key.

use itertools::Itertools;

use crate::formats::blocks;
use crate::formats::json::Json;
use crate::formats::output::{Parts, context};
use crate::trace::{Source, Status};

const OPAQUE: [&str; 5] = ["audio", "cachePoint", "image", "reasoningContent", "video"];
const TEXT_FORMATS: [&str; 4] = ["csv", "html", "md", "txt"];

/// Reads `block` if it is of this API and more than words, and says whether it is.
pub fn block(block: Json, parts: &mut Parts) -> bool {
    let Some((kind, body)) = block.entries().find(|(_, body)| body.is_object()) else { return false };
    match kind {
        "toolUse" => parts.push(blocks::call(body.get("toolUseId"), body.field("name"), body.get("input"))),
        "toolResult" => {
            let status = match body.field("status") {
                "success" => Status::Ok,
                "error" => Status::Failed,
                _ => Status::Unknown,
            };
            parts.push(Ok(blocks::result(body.get("toolUseId"), text(body.get("content")), status)));
        }
        "document" | "searchResult" => {
            parts.push(Ok(context(Source::Content, body.any(&["name", "title"]).str(), text(block))));
        }
        _ => return OPAQUE.contains(&kind),
    }
    true
}

/// The words in a block that wraps them for a guardrail or with citations. Any other block as it is.
pub fn unwrapped(block: Json<'_>) -> Json<'_> {
    block.at(&["guardContent", "text", "text"]).or(block.at(&["citationsContent", "content"])).or(block)
}

/// All the text in a list of blocks.
pub fn text(content: Json) -> String {
    let piece = |block: Json| {
        let source = block.at(&["document", "source"]);
        let inner = source.any(&["text", "content"]).or(block.at(&["searchResult", "content"]));
        match block.any(&["text", "json"]) {
            said if said.exists() => Some(said.text()),
            _ if inner.exists() => Some(blocks::text(inner)),
            _ if TEXT_FORMATS.contains(&block.get("document").field("format")) => {
                blocks::attached(source.get("bytes"))
            }
            _ if source.exists() || block.any(&OPAQUE).exists() => None,
            _ => Some(unwrapped(block).text()),
        }
    };
    content.one_or_many().filter_map(piece).join("\n")
}
