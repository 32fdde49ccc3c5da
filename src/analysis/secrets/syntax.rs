//! How a name is given a value, in shell, JSON, YAML, URLs, code and prose, and in any of them
//! escaped inside another.

use std::ops::Range;

/// The longest value, and the furthest that a command or a URL is read.
const LONGEST_VALUE: usize = 512;
const LONGEST_NAME: usize = 64;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// What stands between a name and its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Link {
    /// `=` with no blank around it.
    Equals,
    /// Any other operator, or a word such as "is".
    Operator,
    Blank,
}

/// A value as it is written. It holds no half of an escape, so JSON stays valid without it.
#[derive(Clone, Copy)]
pub(super) struct Literal<'t> {
    pub text: &'t str,
    pub is_quoted: bool,
}

/// What follows `from`, as far as a value can reach.
pub(super) fn after(text: &str, from: usize) -> &str {
    &text[from..text.floor_char_boundary(from + LONGEST_VALUE)]
}

pub(super) fn before(text: &str, end: usize) -> &str {
    &text[text.ceil_char_boundary(end.saturating_sub(LONGEST_VALUE))..end]
}

/// Where `part`, which is a slice of `text`, stands in it.
pub(super) fn place(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Whether a word starts at `at`. The last letter of an escape or a colour code is no part of one.
pub(super) fn starts_word(text: &str, at: usize) -> bool {
    match &text.as_bytes()[..at] {
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'\\', b'u', _, _, _, _] | [.., b'\\', b'x', _, _] => true,
        [.., b'%', high, low] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => true,
        [code @ .., b'm' | b'K'] => {
            code.iter().rev().take(24).find(|byte| !byte.is_ascii_digit() && **byte != b';') == Some(&b'[')
        }
        [.., last] => !last.is_ascii_alphanumeric(),
        [] => true,
    }
}

/// The name that ends at `end`.
pub(super) fn name_before(text: &str, end: usize) -> &str {
    let start = end - text.as_bytes()[..end].iter().rev().take(LONGEST_NAME).take_while(is_of_name).count();
    let is_after_escape =
        |&at: &usize| text.as_bytes()[at - 1].is_ascii_alphanumeric() && starts_word(text, at);
    &text[(start + 1..end).find(is_after_escape).unwrap_or(start)..end]
}

/// The rest of a name, from `start` on.
pub(super) fn name_after(text: &str, start: usize) -> &str {
    &text[start..][..text.as_bytes()[start..].iter().take(LONGEST_NAME).take_while(is_of_name).count()]
}

/// The name that the value at `start` is given by `=` or `:`.
pub(super) fn name_of(text: &str, start: usize) -> Option<&str> {
    let padding = ['"', '\'', '`', '\\', ' '];
    let name =
        before(text, start).trim_end_matches(padding).strip_suffix(['=', ':'])?.trim_end_matches(padding);
    Some(name_before(text, place(text, name).end)).filter(|name| !name.is_empty())
}

/// The words that are given to a name, or are part of a path or URL.
pub(super) fn given_words(text: &str) -> impl Iterator<Item = &str> {
    let values = text.match_indices(['=', ':', '/']).map(|(at, _)| &text[at + 1..]);
    values.map(|value| name_after(value.trim_start_matches([' ', '"', '\'', '\\']), 0))
}

/// What links a name to the `rest` after it, and where the value then starts.
pub(super) fn link(rest: &str) -> Option<(Link, &str)> {
    let rest = without_colour(rest);
    if let Some(value) = rest.strip_prefix('=').filter(|value| !value.starts_with([' ', '=', '>'])) {
        return Some((Link::Equals, without_colour(value)));
    }
    let closed = rest.trim_start_matches(['\\', '"', '\'', '`', '*', ']']);
    let operators = [":=", "=>", "=", ":", "%3D", "%3d"];
    let operator = |rest| operators.iter().find_map(|operator| str::strip_prefix(rest, operator));
    let stated = || [" is: ", " is ", " to "].iter().find_map(|word| closed.strip_prefix(word));
    // `name: DB_PASSWORD` and then `value: …`, as containers' manifests have it.
    let paired = || {
        let next = closed.strip_prefix("\\n").unwrap_or(rest).trim_start_matches([',', '"', '\\', ' ', '\n']);
        let field = next.get(..5).filter(|field| field.eq_ignore_ascii_case("value"))?;
        operator(next[field.len()..].trim_start_matches(['"', '\\']))
    };
    match operator(closed.trim_start_matches(' ')).or_else(stated).or_else(paired) {
        Some(value) => {
            let value = value.strip_prefix("** ").unwrap_or(value);
            let value = without_colour(without_colour(value).trim_start_matches([' ', '\t']));
            (!value.starts_with(['=', ':', '-'])).then_some((Link::Operator, value))
        }
        None => next_word(rest).map(|value| (Link::Blank, value)),
    }
}

/// The value in "the password of the user to …", and in "call `set_password` with …".
pub(super) fn set_in_prose<'t>(name: &str, rest: &'t str) -> Option<&'t str> {
    let rest = rest.trim_start_matches('`');
    let given = rest.strip_prefix(" with ").filter(|_| name.contains('_'));
    given.or_else(|| {
        let owned = rest.strip_prefix(" of ").or(rest.strip_prefix(" for "))?;
        let splits = [" to ", " is "].into_iter().filter_map(|link| owned.split_once(link));
        let (owner, value) = splits.min_by_key(|(owner, _)| owner.len())?;
        (owner.split(' ').count() <= 3 && !owner.contains(['\n', '"', '\\'])).then_some(value)
    })
}

/// The next word of a command line, or of a list of arguments, unless it is an option.
pub(super) fn next_word(rest: &str) -> Option<&str> {
    let word = rest.strip_prefix(' ').or_else(|| rest.strip_prefix("\","))?.trim_start_matches(' ');
    (!word.starts_with('-') && !word.starts_with("\"-")).then_some(word)
}

/// The value at the start of `rest`. In a `shell` word, punctuation ends it only before a gap or a name.
pub(super) fn literal(rest: &str, shell: bool) -> Option<Literal<'_>> {
    let unescaped = rest.trim_start_matches('\\');
    if let Some(inner) = unescaped.strip_prefix(QUOTES) {
        let text = &inner[..closing(inner, unescaped.as_bytes()[0], rest.starts_with('"'))];
        // In JSON, a quote followed by a comma or bracket closes the string that held the name.
        return (!text.starts_with([',', '}', ']', ')', ' ', ':']))
            .then_some(Literal { text, is_quoted: true });
    }
    let word = rest
        .split(|c: char| c.is_whitespace() || c.is_control() || c == '\\' || QUOTES.contains(&c))
        .next()?;
    let word = word.split("%26").next()?;
    let ends = |&(at, _): &(usize, &str)| {
        let next = &word[at + 1..];
        !shell
            || next.is_empty()
            || next.starts_with('&')
            || next[name_after(next, 0).len()..].starts_with('=')
    };
    let end = word.match_indices([',', ';', '&', '}', ')', ']']).find(ends).map_or(word.len(), |(at, _)| at);
    Some(Literal { text: word[..end].trim_end_matches('.'), is_quoted: false })
}

/// The bare `value` of the name at `start`, with the words after it if its line stands in a file of settings.
/// Anywhere else they would be a command.
pub(super) fn whole_setting<'t>(text: &'t str, start: usize, value: &'t str) -> &'t str {
    let at = place(text, value);
    let rest = after(text, at.end);
    let words = rest.split(|c: char| !c.is_alphanumeric() && c != ' ').next().unwrap_or_default();
    if words.trim().is_empty() {
        return value;
    }
    let unescaped = |text: &str| text.replace("\\n", "\n").replace("\\r", "").replace('\r', "");
    let (earlier, later) = (unescaped(before(text, start)), unescaped(&rest[words.len()..]));
    let (mut earlier, mut later) = (earlier.rsplit(['\n', '"']), later.split(['\n', '"']));
    // A line may be indented or numbered.
    let is_margin = |c: char| !c.is_alphabetic();
    let is_alone = earlier.next().is_some_and(|it| it.chars().all(is_margin)) && later.next() == Some("");
    let is_setting = |line: &str| {
        let line = line.trim_start_matches(is_margin);
        line[name_after(line, 0).len()..].starts_with(['=', ':'])
    };
    let is_among_settings = earlier.next().into_iter().chain(later.next()).any(is_setting);
    if is_alone && is_among_settings { &text[at.start..at.end + words.trim_end().len()] } else { value }
}

/// If `at` starts the bare number of a JSON field: the quote that a string needs there, and the number's end.
pub(super) fn json_number(text: &str, at: &Range<usize>) -> Option<(&'static str, usize)> {
    let field = before(text, at.start).trim_end_matches(' ').strip_suffix("\":")?;
    let end = at.start + text[at.start..].bytes().take_while(u8::is_ascii_digit).count();
    (end >= at.end).then_some((if field.ends_with('\\') { "\\\"" } else { "\"" }, end))
}

/// Where the string that `quote` opened ends. Only a string that `has_escapes` goes on past a backslash.
fn closing(inner: &str, quote: u8, has_escapes: bool) -> usize {
    let (bytes, mut at) = (inner.as_bytes(), 0);
    loop {
        at += match &bytes[at..] {
            [b'\\', b'"' | b'\\' | b'/', ..] if has_escapes => 2,
            [byte, ..] if *byte != quote && !b"\"\\\r\n".contains(byte) => 1,
            _ => return at,
        }
    }
}

/// `text` without the colour codes at its start.
fn without_colour(mut text: &str) -> &str {
    while let Some(code) = ["\u{1b}[", "\\u001b[", "\\x1b["].iter().find_map(|start| text.strip_prefix(start))
    {
        let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        text = rest.strip_prefix(['m', 'K']).unwrap_or(rest);
    }
    text
}

fn is_of_name(byte: &&u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-".contains(byte)
}
