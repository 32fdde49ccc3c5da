//! The value of one shell word. What cannot be known, such as `$1`, stays as it was written.

use tree_sitter::Node;

use super::syntax::{Walk, children};

impl Walk<'_> {
    pub(super) fn word(&mut self, node: Node<'_>) -> String {
        let mut word = String::new();
        self.expand(node, &mut word);
        word
    }

    /// The text of a here-document, given the parts of its redirection.
    pub(super) fn heredoc(&mut self, parts: &[Node<'_>]) -> String {
        let Some(&body) = parts.iter().find(|part| part.kind() == "heredoc_body") else {
            return String::new();
        };
        self.run_substitutions(body);
        self.text(body).to_owned()
    }

    fn expand(&mut self, node: Node<'_>, word: &mut String) {
        let text = self.text(node);
        match node.kind() {
            "word" => unescape(text, word, |_| true),
            "raw_string" => word.push_str(between(text, "'", "'")),
            "ansi_c_string" => unescape_ansi(between(text, "$'", "'"), word),
            "string" => self.double_quoted(node, word),
            "command_name" | "concatenation" => {
                children(node).into_iter().for_each(|part| self.expand(part, word))
            }
            "simple_expansion" | "expansion" => self.variable(node, word),
            "command_substitution" | "process_substitution" => self.substitute(node, word),
            _ => {
                self.run_substitutions(node);
                word.push_str(text);
            }
        }
    }

    /// Reads the text between expansions from the source, since the grammar leaves newlines out.
    fn double_quoted(&mut self, node: Node<'_>, word: &mut String) {
        let escapes = |c| matches!(c, '"' | '\\' | '$' | '`');
        let mut from = node.start_byte() + 1;
        for part in
            children(node).into_iter().filter(|part| part.is_named() && part.kind() != "string_content")
        {
            // The grammar counts leading blanks as part of an expansion.
            let start = part.end_byte() - self.text(part).trim_start().len();
            unescape(self.source.get(from..start).unwrap_or_default(), word, escapes);
            self.expand(part, word);
            from = part.end_byte();
        }
        unescape(
            between(self.source.get(from..node.end_byte()).unwrap_or_default(), "", "\""),
            word,
            escapes,
        );
    }

    fn variable(&mut self, node: Node<'_>, word: &mut String) {
        let text = self.text(node).trim_start();
        match self.variables.get(text.trim_matches(['$', '{', '}'])) {
            Some(value) if value.len() <= self.budget => {
                self.budget -= value.len();
                word.push_str(value);
            }
            known => {
                self.script.truncated |= known.is_some();
                self.run_substitutions(node);
                word.push_str(text);
            }
        }
    }

    fn substitute(&mut self, node: Node<'_>, word: &mut String) {
        let before = self.script.commands.len();
        self.nested(node);
        let inner = &self.script.commands[before..];
        self.substituted.extend(inner.len().checked_sub(1).map(|last| before + last));
        match inner {
            // The usual way to pass a commit message.
            [only] if only.words == ["cat"] && !only.stdin.is_empty() => word.push_str(only.stdin.trim_end()),
            [only] if only.words.first().is_some_and(|program| program == "mktemp") => {
                word.push_str("$TMPDIR/new")
            }
            _ => word.push_str(self.text(node).trim_start()),
        }
    }

    /// Records the commands that run inside text whose value is not worked out.
    fn run_substitutions(&mut self, node: Node<'_>) {
        let mut stack = vec![node];
        while let Some(node) = stack.pop() {
            if node.kind() == "command_substitution" {
                self.nested(node);
            } else {
                stack.extend(children(node).into_iter().rev());
            }
        }
    }
}

/// The closing quote is missing when the command was cut off.
fn between<'a>(text: &'a str, open: &str, close: &str) -> &'a str {
    let text = text.strip_prefix(open).unwrap_or(text);
    text.strip_suffix(close).unwrap_or(text)
}

fn unescape(text: &str, word: &mut String, escapes: impl Fn(char) -> bool) {
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match (c, (c == '\\').then(|| chars.next()).flatten()) {
            (_, Some('\n')) => {}
            (_, Some(next)) if escapes(next) => word.push(next),
            (c, next) => word.extend([c].into_iter().chain(next)),
        }
    }
}

fn unescape_ansi(text: &str, word: &mut String) {
    let mut rest = text;
    while let Some((plain, escape)) = rest.split_once('\\') {
        word.push_str(plain);
        let code = |digits, radix| {
            u8::from_str_radix(escape.get(digits)?, radix).ok().map(|byte| (char::from(byte), 3))
        };
        let (c, length) = match escape.chars().next() {
            Some('n') => ('\n', 1),
            Some('t') => ('\t', 1),
            Some('x') => code(1..3, 16).unwrap_or(('x', 1)),
            Some(other) => code(0..3, 8).unwrap_or((other, other.len_utf8())),
            None => ('\\', 0),
        };
        word.push(c);
        rest = &escape[length..];
    }
    word.push_str(rest);
}
