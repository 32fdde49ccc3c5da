//! The parts of the Gemini API's `contents`, as its REST API and its Python SDK spell them.

use serde_json::json;

use crate::formats::blocks;
use crate::formats::json::Json;
use crate::formats::output::{Parts, context};
use crate::trace::{Call, Kind, Source, Status};

const OPAQUE: [&str; 4] = ["inlineData", "inline_data", "fileData", "file_data"];
const SIGNATURES: [&str; 2] = ["thoughtSignature", "thought_signature"];

/// Reads `part` if it is of this API and more than words, and says whether it is.
pub fn part(part: Json, parts: &mut Parts) -> bool {
    let call = part.any(&["functionCall", "function_call"]);
    let answer = answer(part);
    let code = part.any(&["executableCode", "executable_code"]);
    let run = part.any(&["codeExecutionResult", "code_execution_result"]);
    // Without ids, a result answers the oldest open call to its function.
    if call.exists() {
        parts.push(blocks::call(call.any(&["id", "name"]), call.field("name"), call.get("args")));
    } else if answer.exists() {
        let response = answer.get("response");
        let only = response.any(&["output", "result", "content", "error"]);
        let text = blocks::text(if response.entries().count() == 1 { only.or(response) } else { response });
        let text =
            answer.get("parts").items().filter_map(attached).fold(text, |text, more| text + "\n" + &more);
        let status = if response.has("error") { Status::Failed } else { Status::Unknown };
        parts.push(Ok(blocks::result(answer.any(&["id", "name"]), text, status)));
    } else if code.exists() {
        let args = json!({"code": code.field("code")});
        parts.push(Ok(Kind::Call(Call { id: code.get("id").text(), tool: "code_execution".into(), args })));
    } else if run.exists() {
        let status = if run.field("outcome") == "OUTCOME_OK" { Status::Ok } else { Status::Failed };
        parts.push(Ok(blocks::result(run.get("id"), run.get("output").text(), status)));
    } else if let Some(text) = attached(part) {
        parts.push(Ok(context(Source::Content, None, text)));
    } else {
        let is_bare = part.entries().count() == 1 && part.any(&SIGNATURES).exists();
        return is_bare || part.get("thought").is_true() || part.any(&OPAQUE).exists();
    }
    true
}

/// The result that `part` is, if it is one.
pub fn answer(part: Json<'_>) -> Json<'_> {
    part.any(&["functionResponse", "function_response"])
}

fn attached(part: Json) -> Option<String> {
    let data = part.any(&["inlineData", "inline_data"]);
    let kind = data.any(&["mimeType", "mime_type"]).str()?;
    (kind.starts_with("text/") || kind.ends_with("json")).then(|| blocks::attached(data.get("data")))?
}
