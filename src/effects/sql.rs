//! What SQL statements do, from their first words.

use super::{Effect, EffectKind, Target, TargetKind};

/// The effects of the statements in `text`. There are none if it is not SQL.
pub fn effects(text: &str) -> Vec<Effect> {
    bare(text).split(';').filter_map(statement).collect()
}

/// `text` without its string literals and comments, so that what they quote does nothing.
fn bare(text: &str) -> String {
    let mut bare = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let skipped = [("'", "'"), ("--", "\n"), ("/*", "*/")].iter().find_map(|(open, close)| {
            Some(rest.strip_prefix(open)?.split_once(close).map_or("", |(_, after)| after))
        });
        bare.push(if skipped.is_some() { ' ' } else { next });
        rest = skipped.unwrap_or(&rest[next.len_utf8()..]);
    }
    bare
}

fn statement(text: &str) -> Option<Effect> {
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c == '(').filter(|w| !w.is_empty()).collect();
    let has = |keyword: &str| words.iter().any(|word| word.eq_ignore_ascii_case(keyword));
    let drop = || Effect::new(EffectKind::Delete).tagged(["drop"]);
    let effect = match words.first()?.to_ascii_lowercase().as_str() {
        "select" | "show" | "describe" | "explain" | "with" => return Some(Effect::new(EffectKind::Read)),
        "grant" | "revoke" => return Some(Effect::new(EffectKind::Grant).carrying(text)),
        "drop" | "truncate" | "flushall" | "flushdb" => drop(),
        "alter" if has("drop") && has("column") => drop(),
        "delete" if has("where") => Effect::new(EffectKind::Delete),
        "delete" => drop(),
        ".backup" | ".dump" | "backup" => return Some(Effect::new(EffectKind::Read).tagged(["backup"])),
        "create" => Effect::new(EffectKind::Write).tagged(["create"]),
        "insert" | "update" | "alter" | "replace" | "merge" => Effect::new(EffectKind::Write),
        call if call.starts_with("db.") && (call.ends_with(".drop") || call.ends_with(".dropdatabase")) => {
            return Some(drop());
        }
        _ => return None,
    };
    let object =
        words[1..].iter().find(|word| !is_keyword(word)).map(|name| name.trim_matches(['"', '`', ',']));
    Some(effect.tagged(["sql"]).on(object.map(|name| Target::new(TargetKind::Name, name))))
}

/// Words between a statement's verb and the name of its object.
fn is_keyword(word: &str) -> bool {
    "table database schema index view from into if not exists only or replace unique temporary"
        .split(' ')
        .any(|keyword| word.eq_ignore_ascii_case(keyword))
}
