//! Keeps JSON with very many values from being parsed. Two bytes of it can take a hundred in memory.

use serde_json::Value;

/// The most values in a record, or in a text that is read as JSON. Real logs have one in 30 bytes or more.
pub const MOST_VALUES: usize = 2_000_000;

/// Whether `json` has over [`MOST_VALUES`]. A list or an object counts as one more than it holds.
pub fn is_too_bulky(json: &str) -> bool {
    let (mut in_string, mut is_escaped) = (false, false);
    let starts_value = |&byte: &u8| {
        let was_outside = !in_string;
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = in_string && byte == b'\\' && !is_escaped;
        was_outside && matches!(byte, b',' | b'[' | b'{')
    };
    json.len() > MOST_VALUES && json.bytes().filter(starts_value).nth(MOST_VALUES).is_some()
}

/// `text` as JSON, unless it is none or is too bulky.
pub fn json(text: &str) -> Option<Value> {
    if is_too_bulky(text) { None } else { serde_json::from_str(text).ok() }
}

#[cfg(test)]
#[test]
fn only_what_is_outside_strings_counts() {
    let many = "0,".repeat(MOST_VALUES);
    assert!(is_too_bulky(&format!(r#"["\\", {many} 0]"#)));
    assert!(!is_too_bulky(&format!(r#"["\", {many} 0"]"#)));
}
