//! Values as JavaScript and Python write them: bare keys, any quotes, trailing commas.

use std::collections::HashMap;

use serde_json::{Map, Value};

const MAX_DEPTH: usize = 32;

/// The object that `text` comes close to being. It may be cut off at any point.
pub fn object(text: &str) -> Option<Value> {
    let mut cursor = Cursor::new(text);
    let value = cursor.value().filter(|_| text.starts_with('{'))?;
    cursor.rest.trim_matches(['}', ' ', '\n']).is_empty().then_some(value)
}

/// A position in source text.
pub struct Cursor<'a> {
    pub rest: &'a str,
    /// Names that stand for a value. Each is good for one use, so no text can multiply itself.
    pub bindings: HashMap<&'a str, Value>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, bindings: HashMap::new() }
    }

    /// Reads a literal. On `None` the cursor stands where the text stopped being one.
    pub fn value(&mut self) -> Option<Value> {
        self.nested(0)
    }

    /// Passes blanks and comments, and returns the character after them.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start();
            let end = match self.rest.as_bytes() {
                [b'/', b'/', ..] => "\n",
                [b'/', b'*', ..] => "*/",
                _ => return self.rest.chars().next(),
            };
            self.rest = self.rest[2..].split_once(end).map_or("", |(_, after)| after);
        }
    }

    pub fn eat(&mut self, expected: char) -> bool {
        self.peek() == Some(expected) && self.advance().is_some()
    }

    pub fn advance(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Reads an identifier, which is empty if none is next.
    pub fn word(&mut self) -> &'a str {
        self.take(|next| next.is_alphanumeric() || matches!(next, '_' | '$'))
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.peek();
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|next| !wanted(next)).unwrap_or(self.rest.len()));
        taken
    }

    fn nested(&mut self, depth: usize) -> Option<Value> {
        match self.peek()? {
            '{' | '[' if depth == MAX_DEPTH => None,
            '{' => self.members(depth + 1).map(Value::Object),
            '[' => self.elements(depth + 1).map(Value::Array),
            '"' | '\'' | '`' => self.string().map(Value::String),
            '-' | '0'..='9' => {
                let digits = self.take(|next| next.is_ascii_alphanumeric() || "+-._".contains(next));
                digits.replace('_', "").parse().ok().map(Value::Number)
            }
            _ => match self.word() {
                "true" | "True" => Some(true.into()),
                "false" | "False" => Some(false.into()),
                "null" | "None" | "undefined" => Some(Value::Null),
                name => self.bindings.remove(name),
            },
        }
    }

    fn members(&mut self, depth: usize) -> Option<Map<String, Value>> {
        let mut members = Map::new();
        self.advance();
        while !self.closes('}') {
            let key =
                if matches!(self.peek()?, '"' | '\'') { self.string()? } else { self.word().to_owned() };
            let value = match (self.eat(':'), self.peek()) {
                (_, None) => break,
                (true, _) => self.nested(depth)?,
                (false, _) => self.bindings.remove(key.as_str())?,
            };
            members.insert(key, value);
            self.separator('}')?;
        }
        Some(members)
    }

    fn elements(&mut self, depth: usize) -> Option<Vec<Value>> {
        let mut elements = Vec::new();
        self.advance();
        while !self.closes(']') {
            elements.push(self.nested(depth)?);
            self.separator(']')?;
        }
        Some(elements)
    }

    fn closes(&mut self, bracket: char) -> bool {
        self.eat(bracket) || self.rest.is_empty()
    }

    fn separator(&mut self, bracket: char) -> Option<()> {
        (self.eat(',') || self.peek().is_none_or(|next| next == bracket)).then_some(())
    }

    /// Reads to the closing quote. A template with a substitution is no literal.
    fn string(&mut self) -> Option<String> {
        let quote = self.advance()?;
        let (mut text, mut computed) = (String::new(), false);
        while let Some(next) = self.advance().filter(|&next| next != quote) {
            computed |= quote == '`' && next == '$' && self.rest.starts_with('{');
            text.extend(if next == '\\' { self.escape() } else { Some(next) });
        }
        (!computed).then_some(text)
    }

    fn escape(&mut self) -> Option<char> {
        match self.advance()? {
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'x' => self.code_point(2),
            'u' => self.code_point(4),
            '\n' => None,
            other => Some(other),
        }
    }

    fn code_point(&mut self, length: usize) -> Option<char> {
        let (digits, rest) = self.rest.split_at_checked(length)?;
        let code = u32::from_str_radix(digits, 16).ok()?;
        self.rest = rest;
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
