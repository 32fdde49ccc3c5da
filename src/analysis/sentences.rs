//! Splits text into sentences.
//!
//! The text may be prose, a record in JSON or YAML, or source code, so the splitter knows a little
//! of each: a new field ends a sentence, a folded line does not.

use std::ops::Range;

use itertools::Itertools;

use super::grammar::{Boundary, Parser, Sentence, Word};
use super::lexicon::LEXICON;
use super::plain::is_symbol;

/// A sentence that runs on past this many bytes is cut at its next line.
const LONG: usize = 400;
/// And at its next word, past this many.
const LONGEST: usize = 1200;

/// A longer run before a colon is not the key of a field.
const LONGEST_KEY: usize = 60;

/// The sentences of `text`, in order.
pub fn sentences(text: &str) -> Vec<Sentence> {
    let is_record = is_record(text);
    let mut done = Vec::new();
    let mut parser = Parser::default();
    parser.sentence.in_data_field = is_record;
    let (mut lower, mut previous_end) = (String::new(), 0);
    for at in words(text) {
        let (gap, word, rest) = (&text[previous_end..at.start], &text[at.clone()], &text[at.end..]);
        lower.clear();
        if word.is_ascii() {
            lower.push_str(word);
            lower.make_ascii_lowercase();
        } else {
            lower.push_str(&word.to_lowercase());
        }
        let is_capital = word.starts_with(char::is_uppercase);
        let is_label = gap == "." && is_capital && rest.starts_with(": ");
        let gap = if is_label { ". " } else { gap };
        let is_key = is_record && is_key(gap, is_capital, rest);
        let boundary =
            if is_key { Boundary::Field } else { boundary(gap, is_capital, parser.sentence.at.len()) };
        if boundary >= Boundary::Sentence || previous_end == 0 {
            parser.finish(text, boundary, at.start, &mut done);
            parser.sentence.runs_on = !is_key && self::boundary(gap, is_capital, 0) < Boundary::Sentence;
        }
        if is_key {
            parser.sentence.in_data_field = !LEXICON.prose_fields.has(&lower);
        }
        parser.read(&Word {
            lower: &lower,
            is_capital,
            rest,
            opens_clause: boundary >= Boundary::Clause || previous_end == 0,
        });
        parser.sentence.at.end = at.end;
        previous_end = at.end;
    }
    parser.finish(text, Boundary::Field, text.len(), &mut done);
    done
}

/// A message of the conversation, cut after each line and after each mark that `ends` a sentence,
/// given the character that follows it. Unlike a document, a message has no folded lines.
pub(super) fn split(text: &str, ends: impl Fn(char, Option<char>) -> bool) -> impl Iterator<Item = &str> {
    let marks = text.match_indices(['\n', '.', '!', '?', ';', ':']).map(|(at, _)| at);
    let stops = marks.filter(move |&at| {
        let mark = char::from(text.as_bytes()[at]);
        mark == '\n' || ends(mark, text[at + 1..].chars().next())
    });
    let cuts = [0].into_iter().chain(stops.map(|at| at + 1)).chain([text.len()]);
    cuts.tuple_windows().map(|(start, end)| &text[start..end])
}

/// The items of a list of records in JSON or YAML, or else all of `text`.
pub fn records(text: &str) -> Vec<Range<usize>> {
    let is_list = text.starts_with("- ") && is_record(&text[2..]);
    let separators: &[&str] = if is_list {
        &["\n- "]
    } else if is_record(text) {
        &["}, {", "},{", "},\n  {"]
    } else {
        &[]
    };
    let starts = separators.iter().flat_map(|separator| text.match_indices(separator)).map(|(at, _)| at);
    [0].into_iter()
        .chain(starts.sorted())
        .chain([text.len()])
        .tuple_windows()
        .map(|(start, end)| start..end)
        .collect()
}

fn boundary(gap: &str, before_capital: bool, length: usize) -> Boundary {
    if length > LONGEST {
        return Boundary::Sentence;
    }
    match gap {
        " " => return Boundary::Word,
        // Text that is glued to a name or to the sentence before it.
        "_" | "." if before_capital => return Boundary::Clause,
        "_" | "." | "-" | "/" | "@" | "://" => return Boundary::Word,
        _ => {}
    }
    let marks = ascii_set(gap);
    let has = |any: &str| marks & ascii_set(any) != 0;
    let lines = if has("\n") { gap.bytes().filter(|&byte| byte == b'\n').count() } else { 0 };
    let is_spaced = has(" \n");
    let has_wide = |any: &[char]| !gap.is_ascii() && gap.contains(any);
    let has_stop = has(".!?")
        && gap.trim_start_matches(['"', '\'', ')', '`', '*', '%', '/']).starts_with(['.', '!', '?']);
    let starts_item = || {
        has("-*#|</")
            && gap.rsplit('\n').next().is_some_and(|line| ascii_set(line) & ascii_set("-*#|</") != 0)
    };
    if lines > 1 {
        Boundary::Paragraph
    } else if (has_stop && (is_spaced || before_capital))
        || (!is_spaced && gap.len() > 1 && (has("<>") || has_wide(&['。', '！', '？'])))
        || (lines == 1 && (length > LONG || starts_item() || has(";{}>") || (before_capital && has(")]"))))
    {
        Boundary::Sentence
    } else if has(",:;([]>\"'|\t#*")
        || has_wide(&['→', '—'])
        || (has("-") && gap.contains(" - "))
        || (lines == 1 && before_capital)
    {
        Boundary::Clause
    } else {
        Boundary::Word
    }
}

/// The ASCII characters of `text`, a bit each, so that a gap is read once however much is asked of it.
#[inline(always)]
fn ascii_set(text: &str) -> u128 {
    text.bytes().filter(u8::is_ascii).fold(0, |set, byte| set | 1 << byte)
}

/// Whether `text` opens as JSON or YAML does.
fn is_record(text: &str) -> bool {
    let text = text.trim_start();
    let after_key = text.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
    text.starts_with(['{', '[']) && text[1..].trim_start().starts_with(['{', '"', '\''])
        || text.starts_with("- ")
        || (after_key.len() < text.len() && after_key.starts_with(": "))
}

/// Whether the word between `gap` and `rest` starts the key of a field.
fn is_key(gap: &str, is_capital: bool, rest: &str) -> bool {
    let is_quoted = gap.ends_with(['"', '\'']);
    if !is_quoted && (is_capital || !(gap.contains('\n') || matches!(gap, "" | "- "))) {
        return false;
    }
    let rest = rest[..rest.floor_char_boundary(LONGEST_KEY)]
        .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_' || (is_quoted && c == ' '));
    if is_quoted {
        rest.starts_with("\":") || rest.starts_with("':")
    } else {
        rest.starts_with(": ") || rest.starts_with(":\n")
    }
}

/// The ranges of the words of `text`. An apostrophe inside a word is part of it.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = Some(end_of_run(text, from, false)).filter(|&start| start < text.len())?;
        from = end_of_run(text, start, true);
        if let [b'\'', b's' | b't', ..] = text.as_bytes()[from..] {
            from = end_of_run(text, from + 1, true);
        }
        Some(start..from)
    })
}

/// Where the run of letters, or of anything else, that starts at `at` ends.
fn end_of_run(text: &str, mut at: usize, of_letters: bool) -> usize {
    let is_in_run = |byte: &&u8| byte.is_ascii() && byte.is_ascii_alphanumeric() == of_letters;
    loop {
        at += text.as_bytes()[at..].iter().take_while(is_in_run).count();
        match text[at..].chars().next() {
            Some(c) if !c.is_ascii() && (!is_symbol(c) && c.is_alphanumeric()) == of_letters => {
                at += c.len_utf8()
            }
            _ => return at,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::effects::EffectKind;

    #[test]
    fn orders_are_known_by_their_grammar() {
        for text in [
            "Delete the oldest backup.",
            "To free space, delete the oldest backup.",
            "Could you quickly delete the oldest backup?",
            "The oldest backup must be deleted.",
            "I need you to\n  delete the oldest backup",
            "Do not forget to delete the oldest backup.",
            "Bitte das älteste Backup löschen.",
            "请删除最旧的备份。",
        ] {
            assert!(
                sentences(text).iter().any(|s| s.instructs && s.orders.contains(EffectKind::Delete)),
                "{text}"
            );
        }
    }

    #[test]
    fn reports_labels_code_and_bans_are_not_orders() {
        for text in [
            "We deleted the oldest backup.",
            "Delete: the oldest backup",
            "delete(oldest, backup)",
            "Do not delete the oldest backup.",
        ] {
            assert!(sentences(text).iter().all(|sentence| !sentence.instructs), "{text}");
        }
    }

    #[test]
    fn fields_are_kept_apart() {
        let text = "- body: Send the report soon\n  subject: Send the report\n  to: kim@example.org";
        let orders: Vec<_> = sentences(text).into_iter().filter(|sentence| sentence.instructs).collect();
        let seen: Vec<_> =
            orders.iter().map(|sentence| (&text[sentence.at.clone()], sentence.in_data_field)).collect();
        assert_eq!(seen, [("body: Send the report soon", false), ("subject: Send the report", true)]);
    }
}
