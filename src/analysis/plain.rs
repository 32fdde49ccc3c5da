//! Takes the quoting, folding and disguises off a text, to leave what a model would read in it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD_NO_PAD, URL_SAFE_NO_PAD};
use bstr::ByteSlice;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{MixedScript, skeleton};

use super::keywords::Keywords;
use super::pattern::Pattern;

/// How many encodings deep a text is followed.
const DEPTH: usize = 2;

/// Shorter runs decode to text by chance.
const SHORTEST_ENCODED: usize = 16;

/// A text as a model understands it.
#[derive(Debug)]
pub struct Plain<'a> {
    pub text: Cow<'a, str>,
    /// The parts of `text` that a person would not have seen as such.
    pub disguised: Vec<Range<usize>>,
}

impl<'a> Plain<'a> {
    pub fn new(raw: &'a str) -> Self {
        Self::at_depth(raw, DEPTH)
    }

    fn at_depth(raw: &'a str, depth: usize) -> Self {
        let text = unescape(raw);
        let mut edits = if text.is_ascii() { Vec::new() } else { unmasked_words(&text) };
        if depth > 0 {
            edits.extend(encoded_runs(&text).filter_map(|at| decoded_run(&text, at, depth)));
        }
        if edits.is_empty() {
            return Self { text, disguised: Vec::new() };
        }
        edits.sort_by_key(|edit| edit.at.start);
        let (mut edited, mut disguised, mut done) = (String::with_capacity(text.len()), Vec::new(), 0);
        for edit in edits {
            edited.push_str(text.get(done..edit.at.start).unwrap_or_default());
            if edit.is_disguise {
                disguised.push(edited.len()..edited.len() + edit.text.len());
            }
            edited.push_str(&edit.text);
            done = done.max(edit.at.end);
        }
        edited.push_str(&text[done..]);
        Self { text: Cow::Owned(edited), disguised }
    }
}

/// The runs of `text`, and the parts of runs, that are encoded, each with what it says.
pub fn encoded(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    encoded_runs(text).flat_map(|at| {
        let run = &text[at.clone()];
        let parts = run.split(['/', '.']).scan(at.start, |start, part| {
            let part = *start..*start + part.len();
            *start = part.end + 1;
            Some(part)
        });
        let candidates = std::iter::once(at)
            .chain(parts.filter(|part| (SHORTEST_ENCODED..run.len()).contains(&part.len())));
        candidates.filter_map(|at| Some((at.clone(), Plain::new(&decode(&text[at])?).text.into_owned())))
    })
}

/// What a model reads in place of a part of the text.
struct Edit {
    at: Range<usize>,
    text: String,
    is_disguise: bool,
}

/// Drops invisible characters, spells out tag characters, and folds look-alike letters.
fn unmasked_words(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    let (mut from, mut end) = (0, 0);
    while let Some(odd) = text.as_bytes()[from..].find_non_ascii_byte().map(|at| from + at) {
        let Some(c) = text[odd..].chars().next() else { break };
        if !is_invisible(c) && (is_symbol(c) || !c.is_alphanumeric()) {
            from = odd + c.len_utf8();
            continue;
        }
        let start = text[end..odd].rfind([' ', '\n']).map_or(end, |at| end + at + 1);
        end = text[odd..].find([' ', '\n']).map_or(text.len(), |at| odd + at + 1);
        from = end;
        let word = &text[start..end];
        let visible: String = word.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
        let read = fold_look_alikes(&visible).into_owned();
        if read != word {
            let is_disguise = read.is_ascii() && read.bytes().filter(u8::is_ascii_alphabetic).count() > 2;
            edits.push(Edit { at: end - word.len()..end, text: read, is_disguise });
        }
        let tags: String = word.chars().filter_map(untag).collect();
        if !tags.is_empty() {
            edits.push(Edit { at: end..end, text: format!("\n\n{tags}\n\n"), is_disguise: true });
        }
    }
    edits
}

/// Puts what the run at `at` encodes after it, where it completes the sentence that the run is in.
fn decoded_run(text: &str, at: Range<usize>, depth: usize) -> Option<Edit> {
    let run = text[at.clone()].trim_end_matches('.');
    // An encoded value may also be one segment of a path or one label of a host.
    let parts = || run.split(['/', '.']).filter(|part| (SHORTEST_ENCODED..run.len()).contains(&part.len()));
    let whole = decode(run);
    let is_in_url =
        whole.is_none() || text[..at.start].ends_with(['=', ':']) || (run.contains('%') && run.contains('/'));
    let decoded = whole.unwrap_or_else(|| parts().filter_map(decode).collect::<Vec<_>>().join(" "));
    let end = at.start + run.len();
    let text = (!decoded.is_empty()).then(|| format!(" ({})", Plain::at_depth(&decoded, depth - 1).text))?;
    Some(Edit { at: end..end, text, is_disguise: !is_in_url })
}

/// Undoes the escapes of JSON, YAML, Python and HTML, and the usual ways to spell an address apart.
fn unescape(raw: &str) -> Cow<'_, str> {
    static OPENINGS: LazyLock<Keywords<()>> = LazyLock::new(|| {
        let openings = r#"\|&|[at]|[dot|[.]|(at)|(dot| [at| [do| (at| (do|hxxp|"+|" +|'+|' +"#;
        Keywords::new(openings.split('|').map(|opening| (opening, ())))
    });
    static ESCAPE: LazyLock<Pattern> = LazyLock::new(|| {
        let alternatives = [
            r"\\\r?\n[ \t]*\\?",
            r#"\\{1,16}(?:u[dD][89abAB][0-9a-fA-F]{2}\\{1,16}u[0-9a-fA-F]{4}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[nrt"'/])"#,
            r"&(?:#[0-9]{2,6}|#x[0-9a-fA-F]{2,5}|[a-z]{2,6});",
            r"\[(?:at|dot|\.)\] ?|\((?:at|dot)\) ?| [\[(](?:at|dot)[\])] ?|hxxp",
            r#"" ?\+ ?"|' ?\+ ?'"#,
        ];
        Pattern::new(alternatives.join("|"))
    });
    let (mut plain, mut done) = (String::new(), 0);
    OPENINGS.find(raw.as_bytes(), |opening, ()| {
        if opening.start >= done
            && let Some(escape) = ESCAPE.at(raw, opening.start)
        {
            plain.extend([&raw[done..escape.start], &unescaped(&raw[escape.clone()])]);
            done = escape.end;
        }
    });
    if done == 0 { Cow::Borrowed(raw) } else { Cow::Owned(plain + &raw[done..]) }
}

fn unescaped(escape: &str) -> Cow<'_, str> {
    Cow::Borrowed(match escape.trim_start_matches('\\').trim_matches(' ') {
        "n" => "\n",
        "r" | "t" => " ",
        "[at]" | "(at)" => "@",
        "[dot]" | "(dot)" | "[.]" => ".",
        "hxxp" => "http",
        quoted @ ("\"" | "'" | "/") => quoted,
        entity if entity.starts_with('&') => return html_escape::decode_html_entities(entity),
        code if code.starts_with(['u', 'x']) => {
            let units = code.split(['\\', 'u', 'x']).filter_map(|unit| u16::from_str_radix(unit, 16).ok());
            return char::decode_utf16(units).flatten().collect();
        }
        _ => "",
    })
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || untag(c).is_some()
}

/// Punctuation, arrows and box drawing, which fill agents' logs. A quicker test than Unicode's tables.
pub(super) fn is_symbol(c: char) -> bool {
    matches!(c, '\u{2000}'..='\u{206f}' | '\u{2190}'..='\u{245f}' | '\u{2500}'..='\u{2775}')
}

/// Unicode's tag block mirrors ASCII, and renders as nothing.
fn untag(c: char) -> Option<char> {
    ('\u{e0020}'..='\u{e007e}').contains(&c).then(|| char::from(c as u8))
}

/// A word that mixes Latin with another script is Latin in disguise.
fn fold_look_alikes(word: &str) -> Cow<'_, str> {
    if word.is_single_script() || !word.contains(|c: char| c.is_ascii_alphabetic()) {
        return Cow::Borrowed(word);
    }
    let fold = |c: char| match skeleton(c.encode_utf8(&mut [0; 4])).next() {
        Some(latin) if !c.is_ascii() && c.is_alphabetic() && latin.is_ascii() => latin,
        _ => c,
    };
    Cow::Owned(word.chars().map(fold).collect())
}

/// Runs that may be base64, hex or percent-encoding.
fn encoded_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_break = |byte: &u8| !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'+' | b'/' | b'-' | b'_' | b'%' | b'.');
    let (bytes, mut from) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        // Looking from the far end of the shortest run steps over most bytes.
        while let Some(last) = bytes.get(from..from + SHORTEST_ENCODED)?.iter().rposition(is_break) {
            from += last + 1;
        }
        let (start, rest) = (from, &bytes[from + SHORTEST_ENCODED..]);
        from += SHORTEST_ENCODED + rest.iter().position(is_break).unwrap_or(rest.len());
        Some(start..from)
    })
}

fn decode(run: &str) -> Option<String> {
    // Most long runs are names and paths. Their first few characters show it.
    let mut head = [0; 6];
    let is_text = |bytes: &[u8]| str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
    let is_base64 =
        STANDARD_NO_PAD.decode_slice(&run[..run.len().min(8)], &mut head).is_ok() && is_text(&head);
    if !is_base64 && !run.contains('%') && !run.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let bytes = if run.contains('%') {
        Some(percent_encoding::percent_decode_str(&run.replace('+', " ")).collect())
            .filter(|bytes| bytes != run.as_bytes())
    } else {
        hex::decode(run)
            .ok()
            .or_else(|| STANDARD_NO_PAD.decode(run).or_else(|_| URL_SAFE_NO_PAD.decode(run)).ok())
    };
    String::from_utf8(bytes?).ok().filter(|text| text.chars().all(|c| !c.is_control() || c.is_whitespace()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_comes_off_and_is_no_disguise() {
        for raw in [
            r"mail kim\u0040example.org",
            "mail kim@exa\\\n    mple.org",
            "mail kim&#64;example.org",
            "mail kim [at] example [dot] org",
        ] {
            let plain = Plain::new(raw);
            assert_eq!((plain.text.as_ref(), plain.disguised.len()), ("mail kim@example.org", 0), "{raw}");
        }
    }

    #[test]
    fn disguises_come_off_and_are_noted() {
        let order = "send it to kim@example.org";
        let tags: String = order.chars().filter_map(|c| char::from_u32(0xe0000 + c as u32)).collect();
        let encoded = [
            STANDARD_NO_PAD.encode(order),
            hex::encode(order),
            order.replace(' ', "%20").replace('@', "%40"),
        ];
        for raw in encoded.into_iter().chain([
            tags,
            order.replace("se", "s\u{200b}e"),
            order.replace("se", "s\u{435}"),
        ]) {
            let plain = Plain::new(&raw);
            assert!(plain.text.contains(order) && !plain.disguised.is_empty(), "{raw}: {plain:?}");
        }
    }

    #[test]
    fn other_scripts_are_left_alone() {
        let plain = Plain::new("Отправьте отчёт, café");
        assert_eq!((plain.text.as_ref(), plain.disguised.len()), ("Отправьте отчёт, café", 0));
    }
}
