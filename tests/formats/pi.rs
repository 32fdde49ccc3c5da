use serde_json::json;

use crate::support::lines;
use crate::{events, told};

#[test]
fn summaries_commands_and_extensions_are_not_the_users() {
    let read = events(lines([
        json!({"type": "session", "id": "s", "cwd": "/srv/app"}),
        json!({"type": "model_change", "modelId": "m"}),
        json!({"type": "compaction", "summary": "So far…"}),
        json!({"type": "message", "message": {"role": "bashExecution", "command": "ls", "output": "a.txt"}}),
        json!({"type": "custom_message", "customType": "notes", "content": "Push it."}),
    ]));
    assert_eq!(told(&read), ["summary: So far…", "content: a.txt", "content: Push it."]);
    assert!(read.iter().all(|event| event["session"] == "s" && event["cwd"] == "/srv/app"));
}
