//! Secrets of no known shape, which only what stands before them gives away: a name, an option, or
//! a user in a URL.

use std::ops::Range;

use heck::ToSnakeCase;

use super::catalogue::{CATALOGUE, OptionForm, PasswordOption, Sense};
use super::syntax::{self, Link, Literal};

/// The name around `keyword` and the value that it is given, if that is a secret.
pub(super) fn named(text: &str, keyword: Range<usize>, sense: Sense) -> Option<(&str, &str)> {
    let is_closed = text[..keyword.end].ends_with('"');
    let suffix = if is_closed { "" } else { syntax::name_after(text, keyword.end) };
    if suffix.starts_with(char::is_lowercase) {
        return None;
    }
    let end = keyword.end + suffix.len() - usize::from(is_closed);
    let (rest, name) = (syntax::after(text, end), syntax::name_before(text, end));
    let start = end - name.len();
    let (link, value) = match rest.strip_prefix('>').filter(|_| text[..start].ends_with('<')) {
        Some(element) => {
            (Link::Operator, Literal { text: element.split(['<', '"', '\\', '\n']).next()?, is_quoted: true })
        }
        None => {
            let set = syntax::set_in_prose(name, rest).filter(|_| sense == Sense::Password);
            let (link, value) = set.map(|value| (Link::Operator, value)).or_else(|| syntax::link(rest))?;
            (link, syntax::literal(value, link == Link::Equals && is_upper(name))?)
        }
    };
    // There a bare word is the value. Elsewhere it is a variable, or prose.
    let is_setting = link == Link::Equals && (is_upper(name) || text[..start].ends_with([';', '?', '&']));
    let whole = match sense == Sense::Password && !value.is_quoted && (is_setting || rest.starts_with(": ")) {
        true => syntax::whole_setting(text, start, value.text),
        false => value.text,
    };
    let is_option = name.starts_with("--");
    let prefix = text.get(start..keyword.start).unwrap_or_default();
    let is_secret = match sense {
        _ if value.text.len() < 3 || is_code(value, is_setting) => false,
        Sense::Code => {
            let is_word =
                prefix.is_empty() || prefix.ends_with(['_', '-']) || text[keyword].starts_with("Pin");
            is_word && suffix.is_empty() && link != Link::Blank && is_code_number(name, value.text)
        }
        Sense::Vague => suffix.is_empty() && link != Link::Blank && is_key(name, value.text),
        _ if !suffix.is_empty() => link != Link::Blank && is_variant(suffix, value.text, is_setting),
        _ if link == Link::Blank && !is_option => {
            is_random(value.text) || (sense == Sense::Password && value.is_quoted && is_chosen(value.text))
        }
        Sense::Password if is_setting || is_option && link == Link::Equals => {
            value.text.len() >= 4 && !is_constant(value.text)
        }
        Sense::Password if value.is_quoted => value.text.len() >= 4 && !is_label(value.text),
        Sense::Password => is_chosen(value.text) || (whole != value.text && is_phrase(whole)),
        Sense::Key => {
            is_generated(value.text)
                || (is_setting && is_upper(name) && value.text.len() >= 8 && !is_constant(value.text))
        }
    };
    let is_harmless = || sense != Sense::Password && is_harmless(name, prefix);
    (is_secret && !is_placeholder(value.text) && !is_harmless())
        .then_some((name.trim_start_matches('-'), whole))
}

/// The password after the `flag` of one of `option`'s programs.
pub(super) fn in_option<'t>(text: &'t str, flag: Range<usize>, option: &PasswordOption) -> Option<&'t str> {
    let (before, rest) = (syntax::before(text, flag.start), syntax::after(text, flag.end));
    if !before.ends_with([' ', '"']) || !option.flags.has(&text[flag.clone()]) {
        return None;
    }
    let joined = if flag.len() == 2 { Some(rest) } else { rest.strip_prefix('=') };
    let apart = syntax::next_word(rest).filter(|_| option.form != OptionForm::Joined);
    let value = syntax::literal(apart.or(joined)?, true)?.text;
    let password = match option.form {
        // An API key often stands in place of the user.
        OptionForm::Pair => {
            value.split_once(':').map(|(user, rest)| if rest.is_empty() { user } else { rest })?
        }
        OptionForm::Plain | OptionForm::Joined => value,
    };
    let is_port = password.split(':').all(|part| part.len() <= 5 && part.parse::<u16>().is_ok());
    let is_secret = password.len() >= 4 && !(is_port && flag.len() == 2 && option.form != OptionForm::Pair);
    (is_secret && runs_program(before, option) && !is_placeholder(password)).then_some(password)
}

/// The password in `scheme://user:password@host`, given where `user` starts.
pub(super) fn in_url(text: &str, from: usize) -> Option<&str> {
    let is_end = |c: char| c.is_whitespace() || "/?\"'\\<>".contains(c);
    let (_, password) =
        syntax::after(text, from).split(is_end).next()?.rsplit_once('@')?.0.split_once(':')?;
    (!password.is_empty() && !is_placeholder(password)).then_some(password)
}

/// Whether it has a long run of letters and digits that no person chose.
pub fn is_random(value: &str) -> bool {
    let is_mixed = |run: &str| {
        let switches =
            run.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit());
        run.len() >= 16 && switches.count() >= 3
    };
    let is_base64 =
        value.len() >= 32 && value.contains(char::is_uppercase) && !value.contains(['.', ' ', '_', '-']);
    value.split(|c: char| !c.is_ascii_alphanumeric()).any(is_mixed)
        || (is_base64 && has_digit(value) && !is_path(value))
}

/// Whether the command that `before` ends in is one of the option's programs.
fn runs_program(before: &str, option: &PasswordOption) -> bool {
    let joined = before.replace("\\\\\\n", " ").replace("\\\n", " ").replace("\\n", "\n").replace("&&", "\n");
    let command = joined.rsplit(['\n', '|']).next().unwrap_or_default();
    let words = command.split([' ', '"', '\'', '(', '`', ';']);
    words.map(|word| word.rsplit("bin/").next().unwrap_or(word)).any(|word| option.programs.has(word))
}

/// `page_token` is no credential. `STATUS_PAGE_TOKEN` in an environment file is.
fn is_harmless(name: &str, prefix: &str) -> bool {
    let prefix = prefix.to_snake_case();
    let mut words = prefix.rsplit('_').map(|word| CATALOGUE.names.harmless.has(word));
    let is_key = name.to_ascii_lowercase().ends_with("key");
    let is_secret = name.to_ascii_lowercase().contains("secret");
    !is_secret
        && words.next() == Some(true)
        && (is_key || !is_upper(name) || words.all(|is_listed| is_listed))
}

/// `SECRET_KEY_BASE` and `API_KEY_2` hold secrets. `TOKEN_URL` does not.
fn is_variant(suffix: &str, value: &str, is_setting: bool) -> bool {
    let is_descriptor = |word: &str| CATALOGUE.names.descriptors.has(word);
    (is_random(value) || (is_setting && is_generated(value) && value.contains(char::is_alphabetic)))
        && !suffix.to_snake_case().split('_').any(is_descriptor)
}

fn is_key(name: &str, value: &str) -> bool {
    let is_file = value.rsplit_once('.').is_some_and(|(_, extension)| extension.len() <= 4);
    let is_auth = name.to_ascii_lowercase().ends_with("auth");
    !is_file
        && (is_random(value) || (is_generated(value) && (is_auth || is_upper(name) && value.len() >= 16)))
}

fn is_code_number(name: &str, value: &str) -> bool {
    let fewest = if name.to_ascii_lowercase().ends_with("pin") { 4 } else { 3 };
    (fewest..=8).contains(&value.len()) && value.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_placeholder(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    let is_template =
        value.starts_with(['<', '{', '[']) && (value.ends_with(['>', '}', ']']) || !is_generated(value));
    let is_format = value.starts_with('%') && (value.ends_with('%') || !is_generated(value));
    let has_part = || CATALOGUE.placeholder_parts.iter().any(|part| lower.contains(part));
    is_template
        || is_format
        || is_variable(value)
        || is_path(value)
        || value.contains("://")
        || value.contains("[redacted")
        || CATALOGUE.placeholders.has(&lower)
        || (has_part() && !is_random(value))
}

/// `$TOKEN`, `${token}`, `$(cat key)` or `$1`, and not `$uperS3cret`.
fn is_variable(value: &str) -> bool {
    let Some(rest) = value.strip_prefix('$') else { return false };
    let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
    let is_name = is_upper(name) || !has_digit(name.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_whole = !name.is_empty() && rest[name.len()..].chars().next().is_none_or(|c| "/:.-$[".contains(c));
    rest.starts_with(['{', '(']) || (is_name && is_whole)
}

/// `/run/secrets/db`, and not base64 that happens to start with a slash.
fn is_path(value: &str) -> bool {
    let is_word = |folder: &str| {
        folder.len() >= 3 && folder.chars().skip(1).all(|c| c.is_lowercase() || "._-".contains(c))
    };
    ["~/", "./", "../"].iter().any(|start| value.starts_with(start))
        || value.strip_prefix('/').and_then(|rest| rest.split('/').next()).is_some_and(is_word)
}

/// A call, an index, a type or a field: `getToken()`, `args[1]`, `Option<String>`, `self.sha256`.
fn is_code(Literal { text, is_quoted }: Literal<'_>, is_setting: bool) -> bool {
    let is_identifier = |part: &str| part.chars().all(|c| c.is_ascii_alphabetic() || "_?".contains(c));
    let opens =
        text.split_once(['(', '[', '<', '{']).is_some_and(|(head, _)| !is_setting || !has_digit(head));
    let is_field = text.split_once('.').is_some_and(|(owner, _)| is_identifier(owner) && owner.len() < 12);
    !is_quoted && (opens || (is_field && !is_random(text) && !(is_setting && has_digit(text))))
}

/// Words for a form, such as "Enter your password", or the name of a variable.
fn is_label(value: &str) -> bool {
    !has_digit(value) && (value.to_ascii_lowercase().contains("password") || value.contains(' '))
}

/// The name of another setting.
fn is_constant(value: &str) -> bool {
    value.contains('_') && is_upper(value) && !has_digit(value)
}

/// It has what people are told to put in a password.
fn is_chosen(value: &str) -> bool {
    value.len() >= 6
        && !value.contains(' ')
        && value.contains(|c: char| c.is_ascii_digit() || "!@#%".contains(c))
}

/// A few words that end in a number. A remark such as "at least 8 characters" has its number inside.
fn is_phrase(words: &str) -> bool {
    words.split(' ').count() <= 6 && words.ends_with(|c: char| c.is_ascii_digit())
}

fn is_generated(value: &str) -> bool {
    let is_date = value.bytes().take(5).map(|byte| byte.is_ascii_digit()).eq([true, true, true, true, false])
        && value.as_bytes()[4] == b'-'
        && value.as_bytes().get(7) == Some(&b'-');
    value.len() >= 8 && !value.contains(' ') && has_digit(value) && !is_date
}

fn is_upper(name: &str) -> bool {
    !name.contains(char::is_lowercase)
}

fn has_digit(value: &str) -> bool {
    value.contains(|c: char| c.is_ascii_digit())
}
