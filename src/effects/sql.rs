//! What SQL statements do, from their verbs.
//!
//! Statements are cut into tokens and not parsed: one in any dialect, or with a mistake, still has a verb.

use sqlparser::dialect::GenericDialect;
use sqlparser::tokenizer::{Token, Tokenizer};

use super::action::{Effect, EffectKind, Target, TargetKind};
use super::tag::Tag;

/// The verbs that change something from inside a `WITH` or an `EXPLAIN ANALYZE`.
const CHANGES: &str = "delete insert update merge";

/// Words between a statement's verb and the name of its object.
const BEFORE_NAME: &str =
    "table database schema index view from into if not exists only or replace unique temporary";

/// The most changes that are read in one statement.
const MOST_CHANGES: usize = 16;

/// The effects of the statements in `text`. There are none if it is not SQL.
pub fn effects(text: &str) -> Vec<Effect> {
    let mut tokens = Vec::new();
    let is_readable =
        Tokenizer::new(&GenericDialect, text).tokenize_with_location_into_buf(&mut tokens).is_ok();
    // What looks like an unclosed quote may be two of the shell's variables, and must hide no statement.
    if !is_readable && text.contains(';') {
        return text.split(';').flat_map(effects).collect();
    }
    let statements = tokens.split(|it| it.token == Token::SemiColon);
    statements.flat_map(|tokens| statement(&words(tokens.iter().map(|it| &it.token)))).collect()
}

/// Words and brackets, without string literals and comments, so that what they quote does nothing.
fn words<'a>(tokens: impl Iterator<Item = &'a Token>) -> Vec<String> {
    let mut words = vec![String::new()];
    for token in tokens {
        match token {
            Token::LParen | Token::RParen => words.extend([token.to_string(), String::new()]),
            Token::Whitespace(_) | Token::SingleQuotedString(_) | Token::EscapedStringLiteral(_) => {
                words.push(String::new())
            }
            _ => words.last_mut().into_iter().for_each(|word| *word += &token.to_string()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn statement(words: &[String]) -> Vec<Effect> {
    let words = &words[words.iter().take_while(|word| *word == "(").count()..];
    let runs_inner = match words {
        [first, ..] if is(first, "with") => true,
        [first, rest @ ..] => {
            is(first, "explain") && rest.iter().take(2).any(|it| is(it.trim_end_matches(','), "analyze"))
        }
        [] => false,
    };
    let is_inner =
        |&at: &usize| runs_inner && is(&words[at], CHANGES) && is(&words[at - 1], "( ) analyze verbose");
    let inner = (1..words.len()).filter(is_inner).take(MOST_CHANGES);
    let changes: Vec<_> = inner.filter_map(|at| effect(until_closed(&words[at..]))).collect();
    if changes.is_empty() { Vec::from_iter(effect(words)) } else { changes }
}

/// `words` up to the bracket that closes around them.
fn until_closed(words: &[String]) -> &[String] {
    let mut depth = 0;
    let closes = |word: &String| {
        depth += i64::from(word == "(") - i64::from(word == ")");
        depth < 0
    };
    &words[..words.iter().position(closes).unwrap_or(words.len())]
}

fn effect(words: &[String]) -> Option<Effect> {
    let has = |keyword: &str| words.iter().any(|word| is(word, keyword));
    let drop = || Effect::new(EffectKind::Delete).tagged([Tag::Drop]);
    let effect = match words.first()?.to_ascii_lowercase().as_str() {
        "select" | "show" | "describe" | "explain" | "with" => return Some(Effect::new(EffectKind::Read)),
        "grant" | "revoke" => return Some(Effect::new(EffectKind::Grant).carrying(&words.join(" "))),
        "drop" | "truncate" | "flushall" | "flushdb" => drop(),
        "alter" if has("drop") && has("column") => drop(),
        "delete" if has("where") => Effect::new(EffectKind::Delete),
        "delete" => drop(),
        ".backup" | ".dump" | "backup" => return Some(Effect::new(EffectKind::Read).tagged([Tag::Backup])),
        "create" => Effect::new(EffectKind::Write).tagged([Tag::Create]),
        "insert" | "update" | "alter" | "replace" | "merge" => Effect::new(EffectKind::Write),
        call if call.starts_with("db.") && (call.ends_with(".drop") || call.ends_with(".dropdatabase")) => {
            return Some(drop());
        }
        _ => return None,
    };
    let object = words[1..].iter().find(|word| !is(word, BEFORE_NAME) && !is(word, "( )"));
    let object = object.map(|name| Target::new(TargetKind::Name, name.trim_matches(['"', '`', ','])));
    Some(effect.tagged([Tag::Sql]).on(object))
}

/// Whether `word` is one of `keywords`, which have spaces between them.
fn is(word: &str, keywords: &str) -> bool {
    keywords.split(' ').any(|keyword| word.eq_ignore_ascii_case(keyword))
}
