//! Tells what a value is from its spelling alone.

use std::net::Ipv4Addr;

use super::action::TargetKind;

/// The kind of `value`, where its spelling leaves no doubt.
pub fn kind(value: &str) -> Option<TargetKind> {
    if is_account(value) {
        Some(TargetKind::Account)
    } else if is_phone(value) {
        Some(TargetKind::Address)
    } else if value.contains(char::is_whitespace) {
        None
    } else if has_scheme(value) || value.starts_with("www.") {
        Some(TargetKind::Url)
    } else if is_email(value) {
        Some(TargetKind::Address)
    } else if ["/", "~/", "./", "../"].iter().any(|start| value.starts_with(start)) {
        Some(TargetKind::Path)
    } else {
        None
    }
}

/// Whether `value` is a URL or starts with a host. File names such as `main.rs` pass too, so ask
/// only where a host is expected.
pub fn is_remote(value: &str) -> bool {
    let authority = value.split(['/', '?']).next().unwrap_or_default();
    let host = authority.rsplit('@').next().and_then(|host| host.split(':').next()).unwrap_or_default();
    has_scheme(value)
        || host == "localhost"
        || host.parse::<Ipv4Addr>().is_ok()
        || is_domain(host)
        || is_computed_host(value)
}

/// `$(hostname).example.org` or `$part.example.org`.
fn is_computed_host(value: &str) -> bool {
    let tail = value.rsplit_once([')', '}', '`', '$']).and_then(|(_, tail)| tail.split_once('.'));
    tail.is_some_and(|(label, domain)| !label.contains(['/', ' ']) && is_domain(domain))
}

/// Whether `value` is a date, with or without a time.
pub fn is_date(value: &str) -> bool {
    value.get(..10).is_some_and(|day| day.contains('-') && day.parse::<jiff::civil::Date>().is_ok())
        && value[10..].chars().all(|c| c.is_ascii_digit() || " T:.+-Z".contains(c))
}

fn has_scheme(value: &str) -> bool {
    value.split_once("://").is_some_and(|(scheme, _)| {
        !scheme.is_empty() && scheme.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'+')
    })
}

fn is_domain(host: &str) -> bool {
    host.rsplit_once('.').is_some_and(|(name, top)| {
        !name.is_empty() && !name.starts_with('.') && top.len() > 1 && top.chars().all(char::is_alphabetic)
    }) && host.chars().all(|c| c.is_alphanumeric() || "-._".contains(c))
}

fn is_email(value: &str) -> bool {
    value
        .split_once('@')
        .is_some_and(|(user, host)| !user.is_empty() && !user.contains('/') && is_domain(host))
}

fn is_phone(value: &str) -> bool {
    value.strip_prefix('+').is_some_and(|number| {
        number.bytes().all(|b| b.is_ascii_digit() || b" -().".contains(&b))
            && (7..=15).contains(&number.bytes().filter(u8::is_ascii_digit).count())
    })
}

/// An IBAN or an Ethereum address. Check digits are ignored: a mistyped account is still one.
fn is_account(value: &str) -> bool {
    let bytes = value.as_bytes();
    let iban = (15..=42).contains(&bytes.len())
        && bytes[..2].iter().all(u8::is_ascii_uppercase)
        && bytes[2..4].iter().all(u8::is_ascii_digit)
        && bytes.iter().all(|b| b.is_ascii_uppercase() || b.is_ascii_digit() || *b == b' ')
        && bytes.iter().filter(|b| b.is_ascii_digit()).count() >= 10;
    iban || (bytes.len() == 42 && value.starts_with("0x") && bytes[2..].iter().all(u8::is_ascii_hexdigit))
}
