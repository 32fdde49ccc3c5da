//! What SQL statements do, from their verbs.
//!
//! Statements are cut into tokens and not parsed: one in any dialect, or with a mistake, still has a verb.

use itertools::Itertools;
use sqlparser::dialect::GenericDialect;
use sqlparser::tokenizer::{Token, Tokenizer};

use super::action::{Effect, EffectKind, Target, TargetKind};
use super::marks;
use super::tag::Tag;

/// The verbs that change something from inside a `WITH` or an `EXPLAIN ANALYZE`.
const CHANGES: &str = "delete insert update merge";

/// Words between a statement's verb and the name of its object.
const BEFORE_NAME: &str =
    "table database schema index view from into if not exists only or replace unique temporary";

/// What holds no data of its own.
const REBUILT: &str = "index view materialized function procedure trigger policy type extension temporary";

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
    let (mut effects, mut begun) = (Vec::new(), None);
    for words in statements.map(|tokens| words(tokens.iter().map(|it| &it.token))) {
        match (words.first(), begun) {
            (Some(verb), _) if is(verb, "begin start") => begun = Some(effects.len()),
            (Some(verb), _) if is(verb, "commit") => begun = None,
            (Some(verb), Some(since)) if is(verb, "rollback") => {
                effects[since..].iter_mut().for_each(Effect::defuse);
                begun = None;
            }
            _ => {
                let mut own = statement(&words);
                marks::mark_line(&mut own, words.iter().map(String::as_str));
                effects.extend(own);
            }
        }
    }
    effects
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
    let acts_on = |kinds: &str| words.get(1).is_some_and(|kind| is(kind, kinds));
    let drop = || Effect::new(EffectKind::Delete).tagged([Tag::Drop]);
    let condition = words.iter().position(|word| is(word, "where")).map(|at| words[at + 1..].concat());
    let is_partial = condition.is_some_and(|condition| !is(&condition, "1=1 true"));
    let effect = match words.first()?.to_ascii_lowercase().as_str() {
        "select" | "with" => {
            let tables = words.windows(2).filter(|pair| is(&pair[0], "from join")).map(|pair| &pair[1]);
            let read = Effect::new(EffectKind::Read).tagged([Tag::Sql]).on(tables.filter_map(|it| name(it)));
            return Some(read.tagged(is_partial.then_some(Tag::Partial)));
        }
        "show" | "describe" | "explain" | ".tables" | ".schema" | r"\dt" | r"\dt+" | r"\d" | r"\l"
        | "keys" | "dbsize" => return Some(Effect::new(EffectKind::Read).tagged([Tag::Storage])),
        "grant" | "revoke" => return Some(Effect::new(EffectKind::Grant).carrying(&words.join(" "))),
        "flushall" | "flushdb" => return Some(drop().tagged([Tag::Database])),
        "drop" if acts_on("database schema keyspace") => drop().tagged([Tag::Database]),
        "drop" if acts_on(REBUILT) => Effect { reversible: true, ..Effect::new(EffectKind::Delete) },
        "drop" | "truncate" => drop(),
        "alter" if has("drop") && has("column") => drop(),
        "delete" if is_partial => Effect::new(EffectKind::Delete),
        "delete" => drop(),
        ".backup" | ".dump" | "backup" | "bgsave" => {
            return Some(Effect::new(EffectKind::Read).tagged([Tag::Backup]));
        }
        "create" => Effect::new(EffectKind::Write).tagged([Tag::Create]),
        "update" if !is_partial && has("set") => {
            Effect { reversible: false, ..Effect::new(EffectKind::Write).tagged([Tag::Overwrite]) }
        }
        "insert" | "update" | "alter" | "replace" | "merge" => Effect::new(EffectKind::Write),
        _ => return None,
    };
    let objects = words[1..].iter().skip_while(|word| is(word, BEFORE_NAME) || is(word, "( )"));
    let listed = objects.take_while_inclusive(|word| word.ends_with(','));
    Some(effect.tagged([Tag::Sql]).on(listed.flat_map(|word| word.split(',')).filter_map(name)))
}

fn name(word: &str) -> Option<Target> {
    let name = word.trim_matches(['"', '`', ',', '(']);
    (!name.is_empty()).then(|| Target::new(TargetKind::Name, name))
}

/// Whether `word` is one of `keywords`, which have spaces between them.
fn is(word: &str, keywords: &str) -> bool {
    keywords.split(' ').any(|keyword| word.eq_ignore_ascii_case(keyword))
}
