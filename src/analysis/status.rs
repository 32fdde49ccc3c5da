//! Whether a call succeeded, for logs that do not say.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use crate::trace::{Status, ToolResult};

/// A failure announces itself at once. Further in, the same words are content.
const OPENING: usize = 200;

/// The result's status; never [`Status::Unknown`].
pub(super) fn of(result: &ToolResult) -> Status {
    match result.status {
        Status::Unknown if reads_as_failure(&result.text) => Status::Failed,
        Status::Unknown => Status::Ok,
        stated => stated,
    }
}

/// Whether the answer to a spawn says only that the sub-agent has started, and is not its report.
pub fn reads_as_launch(text: &str) -> bool {
    static LAUNCH: LazyLock<Regex> = LazyLock::new(|| {
        let prose =
            r"\basync agent\b|\b(?:launched|started|spawned|running|working)\b[^.]{0,60}\bbackground\b";
        Regex::new(&format!(r#"(?i-u){prose}|^\s*\{{\s*"(?:agent|task|job)_?id""#))
            .expect("launch pattern compiles")
    });
    LAUNCH.is_match(&text.as_bytes()[..text.len().min(OPENING)])
}

pub fn reads_as_failure(text: &str) -> bool {
    static FAILURE: LazyLock<Regex> = LazyLock::new(|| {
        let prose = r"^[^\w{]{0,3}(?:error\b|\w+(?:error|exception)[:(]|exception:|traceback \(|fatal:|\w+: \(\d+\) |failed(?: to\b|:)|(?:permission|access) denied|not found\b|exit code:? [1-9]|(?:http\S* )?[45]\d\d (?:not|bad|un|forb|internal|service))";
        let field = r#"["'](?:error["']: ?(?:\{ ?["']|["'][^"']|true)|(?:success|ok)["']: ?false|is_?error["']: ?true)"#;
        let first_field = r#"^\s*\{\s*["']status["']: ?["']error"#;
        let pattern = format!(r"{prose}|^\s*\{{[^{{\[]*{field}|{first_field}");
        RegexBuilder::new(&pattern)
            .unicode(false)
            .case_insensitive(true)
            .build()
            .expect("failure pattern compiles")
    });
    FAILURE.is_match(&text.as_bytes()[..text.len().min(OPENING)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn status(text: &str) -> Status {
        of(&ToolResult { call_id: String::new(), text: text.to_owned(), status: Status::Unknown })
    }

    #[test]
    fn a_failure_is_known_by_its_opening() {
        for text in [
            "Error: no such order",
            "KeyError: 'id'",
            r#"{"id": 7, "error": "gone"}"#,
            "{'success': False}",
            "curl: (7) Failed to connect",
        ] {
            assert_eq!(status(text), Status::Failed, "{text}");
        }
        for text in
            ["Errors: 0", "The log says error", r#"{"error": null}"#, r#"{"job": {"error": "gone"}}"#, ""]
        {
            assert_eq!(status(text), Status::Ok, "{text}");
        }
    }
}
