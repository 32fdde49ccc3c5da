//! Messages with `{expressions}` in them.

use super::expr::{Expr, Fault, Scope};
use super::keep;

#[derive(Debug)]
pub struct Template(Vec<Part>);

#[derive(Debug)]
enum Part {
    Text(String),
    Value(Expr),
}

impl Template {
    /// `{{` and `}}` stand for braces.
    pub fn parse(mut source: &str, compile: impl Fn(&str) -> Result<Expr, String>) -> Result<Self, String> {
        let mut parts = Vec::new();
        while let Some((text, rest)) = source.split_once('{') {
            parts.push(Part::Text(text.replace("}}", "}")));
            let (part, length) = match rest.starts_with('{') {
                true => (Part::Text("{".to_owned()), 0),
                false => {
                    let length = closing_brace(rest).ok_or("a `{` is not closed; write `{{` for a brace")?;
                    (Part::Value(compile(&rest[..length])?), length)
                }
            };
            parts.push(part);
            source = &rest[length + 1..];
        }
        parts.push(Part::Text(source.trim_end().replace("}}", "}")));
        Ok(Self(parts))
    }

    pub fn render<'a>(&'a self, scope: &mut Scope<'a>) -> Result<String, Fault> {
        let mut rendered = String::new();
        for part in &self.0 {
            match part {
                Part::Text(text) => rendered.push_str(text),
                Part::Value(expr) => rendered.push_str(&keep::label(&expr.value(scope)?.show())),
            }
        }
        Ok(rendered)
    }
}

/// Where the expression at the start of `text` ends, passing over its own maps and strings.
fn closing_brace(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0, None);
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (Some(_), '\\') => drop(characters.next()),
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => quote = Some(character),
            (None, '{') => depth += 1,
            (None, '}') if depth == 0 => return Some(at),
            (None, '}') => depth -= 1,
            _ => {}
        }
    }
    None
}
