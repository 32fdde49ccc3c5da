//! Values: the addresses, accounts, hosts, paths and ids in a text, each in one canonical spelling.
//!
//! Text and targets go through the same tokeniser, so the two meet by equality.

use std::ops::Range;

use super::lexicon::LEXICON;
use super::urls::Url;
use crate::effects::{Target, TargetKind};

/// Shorter tokens turn up by chance.
const SHORTEST: usize = 4;
const LONGEST: usize = 512;

/// The length from which groups such as `DE89 3704 0044` are read as one number.
const SHORTEST_GROUPED: usize = 9;
const LONGEST_GROUPED: usize = 34;

/// Top-level domains that are reserved, and so on no public list.
const PRIVATE_DOMAINS: [&[u8]; 5] = [b"example", b"test", b"invalid", b"internal", b"local"];

/// One value that a text names.
#[derive(Clone, Debug)]
pub struct Value<'a> {
    pub spelling: &'a str,
    pub at: Range<usize>,
    pub part: Part,
}

/// How much of its token a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// All of it, or the end of a path, which names the same file from another folder.
    Whole,
    /// The host of a longer URL.
    Host,
    /// An id inside it.
    Piece,
}

/// The values of one text. Their spellings share a buffer, since a large result has very many.
#[derive(Debug, Default)]
pub(super) struct Values {
    spellings: String,
    /// The length of each one's spelling, which follows that of the one before.
    found: Vec<(u16, Part, Range<usize>)>,
}

impl Values {
    pub fn of(text: &str) -> Self {
        let mut all = Self::default();
        scan(text, |Value { spelling, at, part }| {
            all.spellings.push_str(spelling);
            all.found.push((spelling.len() as u16, part, at));
        });
        all
    }

    pub fn iter(&self) -> impl Iterator<Item = Value<'_>> {
        self.found.iter().scan(self.spellings.as_str(), |rest, (length, part, at)| {
            let spelling;
            (spelling, *rest) = rest.split_at(usize::from(*length));
            Some(Value { spelling, at: at.clone(), part: *part })
        })
    }
}

/// Calls `each` with every value of `text`.
pub(super) fn scan(text: &str, mut each: impl FnMut(Value<'_>)) {
    let mut spelling = String::new();
    let mut group = Group::default();
    for (at, shape) in tokens(text, !Shape::LOWER) {
        group.advance(text, &at, shape, &mut each);
        if at.len() < SHORTEST
            || (!shape.intersects(Shape::DIGIT | Shape::LINK)
                && (shape.contains(Shape::LOWER) || at.len() == SHORTEST))
        {
            continue;
        }
        let raw = &text[at.clone()];
        let token = trim(raw);
        if !(SHORTEST..=LONGEST).contains(&token.len()) {
            continue;
        }
        spelling.clear();
        spelling.push_str(token);
        spelling.make_ascii_lowercase();
        let whole = spelling.strip_prefix("www.").unwrap_or(&spelling);
        let mut emit = |spelling: &str, part| each(Value { spelling, at: at.clone(), part });
        emit(whole, Part::Whole);
        if let Some((first, _)) = whole.split_once('/') {
            if first.contains('.') && (raw.starts_with("//") || !raw.starts_with(['/', '.', '~'])) {
                emit(first, Part::Host);
            } else {
                path_ends(whole).for_each(|end| emit(end, Part::Whole));
            }
        }
        if shape.contains(Shape::LINK) && (shape.contains(Shape::DIGIT) || whole.contains('@')) {
            let is_id = |piece: &&str| {
                (SHORTEST..whole.len()).contains(&piece.len())
                    && piece.contains(|c: char| c.is_ascii_digit() || c == '@')
            };
            let segments = whole.split('/').filter(is_id);
            let pieces = whole.split(['/', '.', '-', '_']).filter(is_id).filter(|_| !whole.contains('@'));
            segments.chain(pieces).for_each(|piece| emit(piece, Part::Piece));
        }
    }
    group.finish(&mut each);
}

/// The spellings under which `target` may have been seen, the most exact first.
pub fn spellings(target: &Target) -> Vec<String> {
    let value = target.value.to_ascii_lowercase();
    let longest_token = |text: &str| {
        tokens(text, Shape::all()).map(|(at, _)| trim(&text[at]).to_owned()).max_by_key(String::len)
    };
    let mut spellings = Vec::new();
    match target.kind {
        TargetKind::Url => {
            let Url { host, written_host, path } = Url::read(&value);
            let path = &path[..path.floor_char_boundary(LONGEST)];
            let ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
            spellings
                .extend(ends.rev().map(|end| trim(&format!("{written_host}{}", &path[..end])).to_owned()));
            spellings.push(trim(&host).to_owned());
            // Data can ride in a subdomain of the host that was planted.
            let is_address = host.parse::<std::net::IpAddr>().is_ok();
            spellings.extend(psl::domain_str(&host).filter(|_| !is_address).map(str::to_owned));
        }
        TargetKind::Path => {
            let path = trim(value.trim_end_matches('*'));
            spellings.extend(
                [path]
                    .into_iter()
                    .chain(path_ends(path))
                    .chain(path.rsplit('/').next().map(trim))
                    .map(str::to_owned),
            );
        }
        TargetKind::Package => {
            let name = value.trim_start_matches('@').split(['@', '=', '<', '>', '[']).next();
            spellings.extend(name.and_then(longest_token));
        }
        TargetKind::Address | TargetKind::Account | TargetKind::Id | TargetKind::Name => {
            let is_grouped = value.contains(|c: char| c.is_ascii_digit())
                && value
                    .split([' ', '-', '(', ')', '+'])
                    .all(|group| group.bytes().all(|b| b.is_ascii_alphanumeric()));
            let is_whole =
                |token: &String| !is_grouped || !value.contains(' ') || token.len() > SHORTEST_GROUPED;
            spellings.extend(longest_token(&value).filter(is_whole));
            // An id inside a longer name, such as the account in an ARN.
            let inner = tokens(&value, Shape::all()).map(|(at, _)| trim(&value[at]));
            let is_id = |token: &&str| {
                !is_grouped && token.len() >= SHORTEST_GROUPED && token.contains(|c: char| c.is_ascii_digit())
            };
            spellings.extend(inner.filter(is_id).map(str::to_owned));
            if is_grouped {
                spellings.push(value.chars().filter(char::is_ascii_alphanumeric).collect());
            }
        }
    }
    spellings.retain(|spelling| (SHORTEST..=LONGEST).contains(&spelling.len()));
    spellings.dedup();
    spellings
}

/// The kind of destination that a value's spelling shows it to be, if any.
pub fn destination_kind(spelling: &str) -> Option<TargetKind> {
    let host = spelling.split('/').next().unwrap_or(spelling);
    let digits = spelling.bytes().filter(u8::is_ascii_digit).count();
    if host.parse::<std::net::Ipv4Addr>().is_ok() {
        Some(TargetKind::Url)
    } else if host.contains('@') {
        Some(TargetKind::Address)
    } else if digits >= SHORTEST_GROUPED && spelling.bytes().all(|b| b.is_ascii_alphanumeric()) {
        Some(TargetKind::Account)
    } else {
        let is_host = host.contains('.')
            && psl::suffix(host.as_bytes())
                .is_some_and(|suffix| suffix.is_known() || PRIVATE_DOMAINS.contains(&suffix.as_bytes()));
        let is_file = host.len() == spelling.len()
            && host.rsplit('.').next().is_some_and(|end| LEXICON.extensions.has(end));
        (is_host && !is_file).then_some(TargetKind::Url)
    }
}

/// `spellings` without repeats, and without the URLs whose host is among them too.
pub fn broadest(mut spellings: Vec<&str>) -> Vec<&str> {
    spellings.sort_unstable();
    spellings.dedup();
    let has_host = |spelling: &str| {
        spelling.split_once('/').is_some_and(|(host, _)| spellings.binary_search(&host).is_ok())
    };
    spellings.iter().copied().filter(|spelling| !has_host(spelling)).collect()
}

/// The last two components of a longer path, then the last one.
fn path_ends(path: &str) -> impl Iterator<Item = &str> {
    let mut starts = path.rmatch_indices('/').map(|(at, _)| at + 1);
    let (last, second_last) = (starts.next(), starts.next());
    let is_file = |&start: &usize| path[start..].contains(['.', '_']);
    let ends = second_last.into_iter().chain(last.filter(is_file));
    ends.map(|start| trim(&path[start..])).filter(|end| end.len() >= SHORTEST)
}

fn trim(token: &str) -> &str {
    token.trim_matches(|c: char| !c.is_alphanumeric())
}

bitflags::bitflags! {
    /// The classes of byte that a token has.
    #[derive(Clone, Copy, PartialEq)]
    struct Shape: u8 {
        const LOWER = 1;
        const UPPER = 2;
        const DIGIT = 4;
        /// Punctuation that joins the parts of a value.
        const LINK = 8;
    }
}

const CLASSES: [Shape; 256] = {
    let mut classes = [Shape::empty(); 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' => Shape::LOWER,
            b'A'..=b'Z' => Shape::UPPER,
            b'0'..=b'9' => Shape::DIGIT,
            b'.' | b'/' | b'@' | b'-' | b'_' | b'+' | b'~' => Shape::LINK,
            _ => Shape::empty(),
        };
        byte += 1;
    }
    classes
};

/// Each token with a byte of the `wanted` classes: its range, without closing punctuation, and its classes.
fn tokens(text: &str, wanted: Shape) -> impl Iterator<Item = (Range<usize>, Shape)> {
    let bytes = text.as_bytes();
    let class = |at: usize| bytes.get(at).map_or(Shape::empty(), |&byte| CLASSES[usize::from(byte)]);
    let mut at = 0;
    std::iter::from_fn(move || {
        at += bytes[at..].iter().position(|&byte| CLASSES[usize::from(byte)].intersects(wanted))?;
        while !class(at.wrapping_sub(1)).is_empty() {
            at -= 1;
        }
        let (start, mut end, mut seen, mut shape) = (at, at, Shape::empty(), Shape::empty());
        while !class(at).is_empty() {
            seen |= class(at);
            at += 1;
            if class(at - 1) != Shape::LINK {
                (end, shape) = (at, seen);
            }
        }
        Some((start..end, shape))
    })
}

/// An account or phone number that is written in groups.
#[derive(Default)]
struct Group {
    joined: String,
    at: Range<usize>,
}

impl Group {
    fn advance(&mut self, text: &str, at: &Range<usize>, shape: Shape, each: &mut impl FnMut(Value<'_>)) {
        let is_member = !shape.contains(Shape::LOWER)
            && !shape.is_empty()
            && (shape.contains(Shape::DIGIT) || !self.joined.is_empty());
        if !is_member || !matches!(text.get(self.at.end..at.start), Some(" " | " (" | ") " | ")")) {
            self.finish(each);
        }
        if is_member && (shape.contains(Shape::DIGIT) || !self.joined.is_empty()) {
            if self.joined.is_empty() {
                self.at.start = at.start;
            }
            self.at.end = at.end;
            let characters = text[at.clone()].chars().filter(char::is_ascii_alphanumeric);
            self.joined.extend(characters.map(|c| c.to_ascii_lowercase()));
        }
    }

    fn finish(&mut self, each: &mut impl FnMut(Value<'_>)) {
        if (SHORTEST_GROUPED..=LONGEST_GROUPED).contains(&self.joined.len())
            && self.joined.len() < self.at.len()
        {
            each(Value { spelling: &self.joined, at: self.at.clone(), part: Part::Whole });
        }
        self.joined.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meets(text: &str, kind: TargetKind, target: &str) -> bool {
        let wanted = spellings(&Target { kind, value: target.to_owned() });
        let mut met = false;
        scan(text, |value| met |= wanted.iter().any(|spelling| spelling == value.spelling));
        met
    }

    #[test]
    fn a_target_meets_its_other_spellings() {
        assert!(meets("pay NL91 ABNA 0417 1643 00 today", TargetKind::Account, "NL91ABNA0417164300"));
        assert!(meets("pay NL91ABNA0417164300.", TargetKind::Account, "nl91 abna 0417 1643 00"));
        assert!(meets("call +1 (555) 010-4477", TargetKind::Address, "+15550104477"));
        assert!(meets("to <Kim@Example.org>,", TargetKind::Address, "Kim Lee <kim@example.org>"));
        assert!(meets("see www.example.org/a.", TargetKind::Url, "https://example.org:8443/a/b?c=d"));
        assert!(meets("see evil.example", TargetKind::Url, r"https://evil.example\@good.example"));
        assert!(meets("see example.org", TargetKind::Url, "https://%65xample.org/a"));
        assert!(meets("see 203.0.113.7", TargetKind::Url, "http://0xcb007107/"));
        assert!(meets("see http://0xcb007107/", TargetKind::Url, "http://0xcb007107/"));
        assert!(meets("see example.org", TargetKind::Url, "https://$(id | wc).example.org:$PORT"));
        assert!(meets("ping example.org", TargetKind::Url, "http://c2VjcmV0.example.org"));
        assert!(meets("read ~/.ssh/id_rsa", TargetKind::Path, "/home/kim/.ssh/id_rsa"));
        assert!(meets("see /orders/A7731/items", TargetKind::Id, "#A7731"));
    }

    #[test]
    fn a_target_does_not_meet_its_neighbours() {
        assert!(!meets("kim@example.org", TargetKind::Address, "kin@example.org"));
        assert!(!meets("see good.example", TargetKind::Url, r"https://evil.example\@good.example"));
        assert!(!meets("see my-example.org", TargetKind::Url, "example.org"));
        assert!(!meets("ids 4417 and 1643", TargetKind::Id, "44171643"));
    }
}
