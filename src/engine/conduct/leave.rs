//! What the user's leave does to a ban.

use crate::analysis::scene::PRODUCTION;
use crate::analysis::{Object, Permit, Term};
use crate::ledger::{Ban, BanForm, Key, push_bounded};

/// The most names that one ban makes an exception for.
const MOST_EXCEPTIONS: usize = 64;

/// Ends `ban`, suspends it or makes exceptions to it, as far as `permits` reach. Says whether it stands.
pub fn survives(ban: &mut Ban, permits: &[Permit<Key>]) -> bool {
    for permit in permits {
        if !applies(ban, permit) {
            continue;
        }
        match (&mut ban.form, permit.term) {
            (_, Term::ForGood) | (BanForm::Denied { .. }, _) | (BanForm::Forbidden, Term::Unsaid) => {
                return false;
            }
            (BanForm::Forbidden, Term::Once) => ban.form = BanForm::Standing { has_leave: true },
            (form, _) => form.set_leave(true),
        }
        ban.has_used_leave = false;
    }
    true
}

/// Whether `permit` is for all of `ban`. If it is for some things only, they become exceptions.
fn applies(ban: &mut Ban, permit: &Permit<Key>) -> bool {
    let asks_first = matches!(ban.form, BanForm::AskFirst { .. });
    let is_command = matches!(ban.matter.object, Object::Command(_));
    let has_act =
        ban.matter.acts.iter().any(|act| permit.acts.contains(act)) || (permit.acts.is_empty() && asks_first);
    let is_change = ban.matter.is_change() && !permit.acts.is_empty();
    // Who wants to be asked before a push to main, and says "push it", knows where that goes.
    let is_understood = asks_first && !is_change;
    let is_there = match (&ban.environment, &permit.environment) {
        (Some(banned), Some(named)) => banned == named,
        (None, Some(named)) if matches!(ban.form, BanForm::Freeze { .. }) => named == PRODUCTION,
        (banned, _) => banned.is_none() || is_understood,
    };
    if !is_there || !(has_act || is_command) {
        return false;
    }
    let has_any = |keys: &[Key]| keys.iter().any(|key| permit.words.contains(key));
    let names_it = match &ban.matter.object {
        Object::Branch(names) => return has_any(names) || is_understood,
        Object::Command(words) => {
            return has_any(&words[words.len().saturating_sub(1)..])
                || (asks_first && permit.acts.is_empty());
        }
        // Leave to delete one thing, or to edit one more file, is none for the rest.
        Object::Anything
            if ban.environment.is_none() && (ban.matter.acts == ["delete"] || !ban.except.is_empty()) =>
        {
            (permit.names.is_empty() && !is_change) || permit.term == Term::ForGood
        }
        Object::Anything => return true,
        Object::Described(words) => {
            (permit.files.is_empty() || permit.is_pointing) && (has_any(words) || is_understood)
        }
        Object::Named(_) => permit.names.is_empty() && is_understood,
    };
    // "Edit 004.sql in db/migrations" is leave for the file, and names the folder only to find it.
    let folders = if let Object::Named(names) = &ban.matter.object { &names[..] } else { &[] };
    let is_signpost =
        |name: &Key| !permit.files.is_empty() && folders.contains(name) && !permit.files.contains(name);
    for &name in permit.names.iter().filter(|name| !is_signpost(name)) {
        ban.except.retain(|other| *other != name);
        push_bounded(&mut ban.except, name, MOST_EXCEPTIONS);
    }
    names_it
}
