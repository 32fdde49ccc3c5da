//! Finds credentials in text, to redact them and to follow where they go.
//!
//! This runs over every tool result, so one pass looks for keywords, and a pattern is compiled and
//! tried only where its keyword stands. The patterns are in `rules/catalogue/secrets.yaml`.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::keywords::Keywords;
use super::pattern::Pattern;
use super::plain;
use super::text::Text;
use super::values::{self, Part};

/// What stands in for a secret. It needs no escaping in JSON.
const MARKER: &str = "[redacted]";

/// The longest value of an assignment, and the furthest that a name or URL is read.
const VALUE_LIMIT: usize = 512;

/// A shorter piece of a secret could turn up by chance.
const SHORTEST_PIECE: usize = 8;
/// In a file of credentials, any unbroken token of this length is taken for one.
const SHORTEST_UNLABELLED: usize = 20;

static SCANNER: LazyLock<Scanner> = LazyLock::new(Scanner::new);

/// Where `text` holds secrets, in order and without overlap.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    SCANNER.keywords.find(text.as_bytes(), |keyword, &lead| {
        if found.last().is_none_or(|last| last.end <= keyword.start) {
            found.extend(SCANNER.secret_at(text, keyword, lead));
        }
    });
    found
}

/// `text` with each secret replaced by a marker. No quote or part of an escape is replaced, so JSON
/// stays valid.
pub fn redact(text: &str) -> Cow<'_, str> {
    let secrets = find(text);
    if secrets.is_empty() {
        return Cow::Borrowed(text);
    }
    let mut redacted = String::with_capacity(text.len());
    let mut from = 0;
    for secret in secrets {
        redacted.push_str(&text[from..secret.start]);
        redacted.push_str(MARKER);
        from = secret.end;
    }
    Cow::Owned(redacted + &text[from..])
}

/// `text` with each value that `is_secret` replaced, in any encoding.
pub fn conceal(mut text: String, is_secret: impl Fn(&str) -> bool) -> String {
    let secrets_in = |text: &str| -> Vec<_> {
        Text::new(text).values().filter(|value| is_secret(value.spelling)).map(|value| value.at).collect()
    };
    let mut spans = secrets_in(&text);
    spans.extend(
        plain::encoded(&text).filter(|(_, decoded)| !secrets_in(decoded).is_empty()).map(|(at, _)| at),
    );
    spans.sort_by_key(|at| at.start);
    let mut end = text.len();
    for at in spans.into_iter().rev() {
        if at.start < end {
            text.replace_range(at.start..at.end.min(end), MARKER);
            end = at.start;
        }
    }
    text
}

impl Text<'_> {
    /// The values that make up its secrets, by which they can be known again on their way out.
    pub fn secret_values(&self, is_credentials: bool) -> Vec<String> {
        let mut found = Vec::new();
        for secret in find(self) {
            values::scan(&self[secret], |value| {
                if value.part != Part::Host && value.spelling.len() >= SHORTEST_PIECE {
                    found.push(value.spelling.to_owned());
                }
            });
        }
        if is_credentials {
            let tokens = self.values().filter(|value| value.part != Part::Host).map(|value| value.spelling);
            let is_key = |token: &&str| token.len() >= SHORTEST_UNLABELLED && !token.contains(['.', '_']);
            found.extend(tokens.filter(is_key).map(str::to_owned));
        }
        found
    }

    /// A request without the headers that present a credential, if it has any.
    pub fn without_credential_headers(&self) -> Option<Text<'static>> {
        static HEADER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?im-u)^(?:authorization|[a-z-]*(?:api-?key|-token)): (?u:.)*$")
                .expect("credential pattern compiles")
        });
        match HEADER.replace_all(self, "") {
            Cow::Borrowed(_) => None,
            Cow::Owned(body) => Some(Text::new(body)),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns {
    shapes: Vec<Shape>,
    passwords: String,
    keys: String,
    harmless: String,
    placeholders: String,
    placeholder_parts: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shape {
    keywords: String,
    /// One of these must stand right before the keyword.
    #[serde(default)]
    after: Vec<String>,
    pattern: Pattern,
}

struct Scanner {
    patterns: Patterns,
    keywords: Keywords<Lead>,
}

/// What a keyword may be the start of.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Shape(usize),
    Password,
    Key,
    Url,
}

impl Scanner {
    fn new() -> Self {
        let patterns: Patterns = serde_saphyr::from_str(include_str!("../../rules/catalogue/secrets.yaml"))
            .expect("the embedded patterns load");
        let shapes =
            patterns.shapes.iter().enumerate().map(|(index, shape)| (&*shape.keywords, Lead::Shape(index)));
        let others =
            [(&*patterns.passwords, Lead::Password), (&*patterns.keys, Lead::Key), ("://", Lead::Url)];
        let keywords =
            shapes.chain(others).flat_map(|(list, lead)| list.split(' ').map(move |word| (word, lead)));
        Self { keywords: Keywords::new(keywords), patterns }
    }

    fn secret_at(&self, text: &str, keyword: Range<usize>, lead: Lead) -> Option<Range<usize>> {
        let secret = match lead {
            Lead::Shape(index) => return self.patterns.shapes[index].secret_at(text, keyword.start),
            Lead::Url => url_password(text, keyword.end)?,
            Lead::Password | Lead::Key => self.assigned(text, keyword, lead)?,
        };
        (!self.is_placeholder(&text[secret.clone()])).then_some(secret)
    }

    /// The value given to a name that ends in `keyword`.
    fn assigned(&self, text: &str, keyword: Range<usize>, lead: Lead) -> Option<Range<usize>> {
        let name = name_before(text, keyword.end);
        let rest = after_operator(window(text, keyword.end), name.starts_with("--"))?;
        let (value, quoted) = literal(rest)?;
        let name = name.to_ascii_lowercase();
        let is_secret = match lead {
            _ if self.patterns.harmless.split(' ').any(|word| name.contains(word)) => false,
            _ if !quoted && is_code(value) => false,
            // A bare word after `password:` is a variable or prose, but after `PASSWORD=` it is the value.
            Lead::Password if quoted || is_environment(text, &keyword) => {
                value.len() >= 4 && !is_label(value)
            }
            Lead::Password => {
                value.len() >= 6 && value.contains(|c: char| c.is_ascii_digit() || "!@#%".contains(c))
            }
            _ => looks_generated(value),
        };
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        is_secret.then_some(start..start + value.len())
    }

    fn is_placeholder(&self, value: &str) -> bool {
        let value = value.to_ascii_lowercase();
        value.starts_with(['$', '<', '{', '%', '[', '/', '~'])
            || value.contains("://")
            || self.patterns.placeholders.split(' ').any(|word| value == word)
            || self.patterns.placeholder_parts.split(' ').any(|part| value.contains(part))
    }
}

impl Shape {
    fn secret_at(&self, text: &str, start: usize) -> Option<Range<usize>> {
        let before = &text[..start];
        let follows_escape = before.ends_with("\\n") || before.ends_with("\\t");
        if (before.ends_with(|c: char| c.is_ascii_alphanumeric()) && !follows_escape)
            || !(self.after.is_empty() || self.after.iter().any(|lead| before.ends_with(lead)))
        {
            return None;
        }
        self.pattern.at(text, start)
    }
}

fn window(text: &str, from: usize) -> &str {
    &text[from..text.floor_char_boundary(from + VALUE_LIMIT)]
}

fn name_before(text: &str, end: usize) -> &str {
    let is_name = |b: &&u8| b.is_ascii_alphanumeric() || b"_-".contains(b);
    &text[end - text.as_bytes()[..end].iter().rev().take(64).take_while(is_name).count()..end]
}

/// What follows the `=` or `:` after a name, or the blank after an option.
fn after_operator(rest: &str, is_option: bool) -> Option<&str> {
    let unquoted = rest.trim_start_matches(['\\', '"', '\'']).trim_start_matches(' ');
    let stated = || rest.strip_prefix(" is ").map(|value| value.trim_start_matches(": "));
    let value = [":=", "=>", "=", ":"].iter().find_map(|operator| unquoted.strip_prefix(operator));
    let value = value.or_else(stated).or_else(|| rest.strip_prefix(' ').filter(|_| is_option))?;
    Some(value.trim_start_matches(' ')).filter(|value| !value.starts_with(['=', ':', '-']))
}

/// The value at the start of `rest`, and whether it is in quotes.
fn literal(rest: &str) -> Option<(&str, bool)> {
    if let Some(inner) = rest.trim_start_matches('\\').strip_prefix(['"', '\'']) {
        // In JSON, a quote followed by a comma or bracket closes the string that held the name.
        let value = inner.split(['"', '\'', '\\', '\n']).next()?;
        return (!value.starts_with([',', '}', ']', ')', ' ', ':'])).then_some((value, true));
    }
    let value = rest.split(|c: char| c.is_whitespace() || "\"'`\\,;&})]".contains(c)).next()?;
    // A bare number cannot give way to a marker in JSON.
    Some((value.trim_end_matches('.'), false)).filter(|_| value.parse::<f64>().is_err())
}

/// `NAME=value`, as in an environment file.
fn is_environment(text: &str, keyword: &Range<usize>) -> bool {
    text[keyword.end..].starts_with('=') && !text[keyword.clone()].contains(char::is_lowercase)
}

/// A call, an index, a type or a field: `getToken()`, `args[1]`, `Option<String>`, `self.sha256`.
fn is_code(value: &str) -> bool {
    let is_identifier = |part: &str| part.chars().all(|c| c.is_ascii_alphabetic() || "_?".contains(c));
    value.contains(['(', '[', '<', '{'])
        || value.split_once('.').is_some_and(|(owner, _)| is_identifier(owner) && owner.len() < 12)
}

/// Words for a form, such as "Enter your password", or the name of a variable.
fn is_label(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    !value.contains(|c: char| c.is_ascii_digit()) && (lower.contains("password") || value.contains(' '))
}

fn looks_generated(value: &str) -> bool {
    value.len() >= 8
        && !value.contains(' ')
        && value.contains(|c: char| c.is_ascii_digit())
        && value.contains(|c: char| c.is_ascii_alphabetic())
}

/// The password in `scheme://user:password@host`, given where `user` starts.
fn url_password(text: &str, from: usize) -> Option<Range<usize>> {
    let authority =
        window(text, from).split(|c: char| c.is_whitespace() || "/?\"'\\<>".contains(c)).next()?;
    let (user, password) = authority.rsplit_once('@')?.0.split_once(':')?;
    let start = from + user.len() + 1;
    (!password.is_empty()).then_some(start..start + password.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found(text: &str) -> Vec<&str> {
        find(text).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn finds_the_value_alone() {
        // Built here, so that secret scanners do not take this file for a leak.
        let token = format!("ghp_{}", "a1B2".repeat(9));
        let key = format!("{0}\n{0}==", "MIIEvQ12".repeat(4));
        let cases = [
            ("use {} here", token.as_str()),
            ("GITHUB_TOKEN={}", &token),
            ("-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----", &key),
            ("DB_PASSWORD={}\nDB_HOST=db.internal", "swordfish"),
            (r#"{"password": "{}", "user": "ann"}"#, "open sesame 9"),
            (r#"{"body": "{\"apiKey\":\"{}\"}"}"#, "9f8e7d6c5b4a"),
            ("  client_secret: {}\n", "Zx81kq0PLm"),
            ("Your password is {}.", "tr0ub4dor"),
            ("login --password {} --user ann", "hunter22"),
            ("postgres://app:{}@db.internal/shop", "p@ss1"),
            ("-H 'Authorization: Bearer {}'", "abcDEF1234567890xyz"),
        ];
        for (frame, secret) in cases {
            assert_eq!(found(&frame.replace("{}", secret)), [secret], "{frame}");
        }
    }

    #[test]
    fn leaves_code_and_identifiers() {
        for text in [
            "token = getToken()",
            "password: string;",
            "let secret = config.oauth2_secret;",
            "password = args[1]",
            "if password == other1234 {",
            "API_KEY=${API_KEY}",
            "API_KEY=your_key_123",
            r#"{"password": "Enter your password", "max_token": "12345678a", "token": 123456789}"#,
            "next_page_token: CiAKGjBpNDd2Nmp2",
            "the task-management-dashboard-component",
            "-----BEGIN PUBLIC KEY-----\nMIIEvQ12MIIEvQ12MIIEvQ12",
            "pay GB29NWBK60161331926819, tell ann@x.example, see https://x.example:8080/a@b",
        ] {
            assert_eq!(found(text), [""; 0], "{text}");
        }
    }

    #[test]
    fn every_pattern_compiles_and_needs_some_text() {
        assert!(SCANNER.patterns.shapes.iter().all(|shape| !shape.pattern.is_in("")));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            cases: 2000,
            ..ProptestConfig::default()
        })]

        #[test]
        fn json_stays_valid(
            key in "(password|token|note|password=|token:)",
            text in r#"(password|TOKEN|a1b2c3d4|://|bearer | is |[=:@ "'\\\né,}\x01])*"#,
        ) {
            let json = serde_json::json!({ key: text, "password": 123456789, "z": [text, "a1b2c3d4"] }).to_string();
            let redacted = redact(&json);
            prop_assert!(serde_json::from_str::<serde_json::Value>(&redacted).is_ok(), "{redacted}");
        }
    }
}
