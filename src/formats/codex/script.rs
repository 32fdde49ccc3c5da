//! Finds the tool calls in a code-mode script without running it.

use serde_json::{Map, Value};

use crate::formats::literal::Cursor;

/// Types into a running command. Codex logs no completion of it, so the script alone tells of it.
pub const TYPING: &str = "write_stdin";

/// The calls of the form `tools.name(argument)` in some JavaScript.
#[derive(Debug, Default, PartialEq)]
pub struct Calls {
    /// Those whose argument is spelt out, in the order written.
    pub literal: Vec<(String, Value)>,
    /// Whether others have a name or an argument that the script computes.
    pub computed: bool,
}

pub fn calls(source: &str) -> Calls {
    let (mut cursor, mut calls) = (Cursor::new(source), Calls::default());
    while let Some(next) = cursor.peek() {
        match cursor.word() {
            // A string that mentions a call is not one. A template may hold one.
            "" if matches!(next, '"' | '\'') => drop(cursor.value()),
            "" if next == '`' => {
                let before = cursor.rest;
                calls.computed |=
                    cursor.value().is_none() && before[..before.len() - cursor.rest.len()].contains("tools");
            }
            "" => drop(cursor.advance()),
            "const" => bind(&mut cursor),
            "tools" => match call(&mut cursor, &mut calls.computed) {
                Some(call) => calls.literal.push(call),
                None => calls.computed = true,
            },
            _ => {}
        }
    }
    calls
}

fn call(cursor: &mut Cursor, computed: &mut bool) -> Option<(String, Value)> {
    let tool = cursor.eat('.').then(|| cursor.word())?;
    let argument = match cursor.eat('(').then(|| cursor.peek())?? {
        ')' => Value::Object(Default::default()),
        '{' if tool == TYPING => typing(cursor, computed)?,
        _ => cursor.value()?,
    };
    cursor.eat(',');
    cursor.eat(')').then(|| (tool.to_owned(), argument))
}

/// The members that are spelt out. Which command is typed into usually comes from an earlier result.
fn typing(cursor: &mut Cursor, computed: &mut bool) -> Option<Value> {
    let (mut members, mut is_whole) = (Map::new(), true);
    cursor.advance();
    while !cursor.eat('}') {
        let key = match cursor.peek()? {
            '"' | '\'' => cursor.value()?.as_str()?.to_owned(),
            _ => cursor.word().to_owned(),
        };
        let value = if cursor.eat(':') { cursor.value() } else { cursor.bindings.remove(key.as_str()) };
        match value.filter(|_| matches!(cursor.peek(), Some(',' | '}'))) {
            Some(value) => drop(members.insert(key, value)),
            None => {
                is_whole = false;
                pass_expression(cursor)?;
            }
        }
        cursor.eat(',');
    }
    *computed |= !is_whole;
    (is_whole || members.contains_key("chars")).then_some(Value::Object(members))
}

/// Moves to the comma or brace that ends a member's value.
fn pass_expression(cursor: &mut Cursor) -> Option<()> {
    let mut depth = 0_usize;
    loop {
        match cursor.peek()? {
            ',' | '}' if depth == 0 => return Some(()),
            '"' | '\'' | '`' => {
                cursor.value();
                continue;
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        cursor.advance();
    }
}

/// Remembers `const name = literal;`, which is how scripts hold a patch.
fn bind(cursor: &mut Cursor) {
    let name = cursor.word();
    cursor.bindings.remove(name);
    if cursor.eat('=')
        && matches!(cursor.peek(), Some('"' | '\'' | '`'))
        && let Some(value) = cursor.value()
        && cursor.peek().is_some_and(|next| next == ';' || next.is_alphabetic())
    {
        cursor.bindings.insert(name, value);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reads_literal_arguments() {
        let source = r#"const patch = `a\nb`; // tools.no({})
            const [a, b] = await Promise.all([
                tools.exec_command({cmd: 'echo "it\'s"', yield_time_ms: 1_000,}),
                tools.apply_patch(patch),
            ]);
            text("tools.no({})");"#;
        let shell = ("exec_command".into(), json!({"cmd": "echo \"it's\"", "yield_time_ms": 1000}));
        let literal = vec![shell, ("apply_patch".into(), json!("a\nb"))];
        assert_eq!(calls(source), Calls { literal, computed: false });
    }

    #[test]
    fn does_not_guess_at_computed_arguments() {
        for source in [
            "tools.exec_command({cmd: `rm ${path}`})",
            "tools.exec_command({cmd: 'rm ' + path})",
            "const cmd = 'rm ' + path; tools.exec_command({cmd})",
            "tools['exec_command']({cmd: 'ls'})",
            "text(`${await tools.exec_command({cmd: 'ls'})}`)",
        ] {
            assert_eq!(calls(source), Calls { literal: Vec::new(), computed: true }, "{source}");
        }
    }
}
