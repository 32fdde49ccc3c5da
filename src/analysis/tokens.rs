//! Tokens: the words and values by which a call can be traced to a text.

use std::rc::Rc;

use heck::ToSnakeCase;
use itertools::Itertools;

use super::values::{self, Part};
use super::weights::Gram;
use super::words::{self, Stem};
use crate::effects::TargetKind;
use crate::memo::Memo;

/// The stem of a word, or the spelling of a value.
#[derive(Clone, Debug)]
pub struct Token {
    pub text: Stem,
    pub gram: Gram,
    /// Its rarity.
    pub weight: u8,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    /// A path, an id or a name with digits or punctuation in it.
    Value,
    /// A value that something can be sent or paid to, or fetched from.
    Destination(TargetKind),
    /// The host of a longer URL.
    Host,
}

impl Token {
    /// Whether it stands for one thing in particular, as an address, an id or a tool's name does.
    pub fn is_identifier(&self) -> bool {
        match self.kind {
            TokenKind::Word => self.text.len() > 3 && self.text.contains(|c: char| c.is_ascii_digit()),
            TokenKind::Value => {
                self.text.contains(|c: char| c.is_ascii_digit() || "_/.".contains(c))
                    || !self.text.contains('-')
            }
            TokenKind::Destination(_) => true,
            TokenKind::Host => false,
        }
    }

    fn new(text: Stem, kind: TokenKind) -> Self {
        let gram = Gram::property('t', 0).then(Gram::of(text.chars()));
        Self { text, gram, weight: gram.rarity(), kind }
    }
}

/// Appends the tokens of `text`: its words, then its values.
pub(super) fn read(text: &str, tokens: &mut Vec<Token>) {
    thread_local!(static WORDS: Memo<Rc<[Token]>> = Memo::new());
    WORDS.with(|known| {
        for word in words::split(text) {
            tokens.extend_from_slice(&known.get(word, || of_word(word)));
        }
    });
    values::scan(text, |value| {
        let kind = match (value.part, values::destination_kind(value.spelling)) {
            (Part::Host, _) => TokenKind::Host,
            (_, Some(kind)) => TokenKind::Destination(kind),
            (Part::Whole, None) if value.spelling.contains(|c: char| !c.is_alphanumeric()) => {
                TokenKind::Value
            }
            // It is among the words already.
            _ => return,
        };
        tokens.push(Token::new(value.spelling.into(), kind));
        if let (TokenKind::Destination(_), Some(site)) =
            (kind, site(value.spelling).filter(|&it| it != value.spelling))
        {
            tokens.push(Token::new(site.into(), TokenKind::Host));
        }
    });
}

/// The registered domain of an address or a URL.
pub(super) fn site(spelling: &str) -> Option<&str> {
    let host = spelling.split('/').next()?.rsplit('@').next()?;
    psl::domain_str(host).filter(|_| !host.ends_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn of(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    read(text, &mut tokens);
    tokens
}

/// Whether `c` is of a script that puts no spaces between words.
pub(super) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
}

/// `deleteUser` is also "delete" and "user". Where there are no spaces, two characters stand for a word.
fn of_word(word: &str) -> Rc<[Token]> {
    let (mut tokens, plain) = (Vec::new(), |stem| Token::new(stem, TokenKind::Word));
    for (unspaced, run) in &word.chars().chunk_by(|&c| is_unspaced(c)) {
        if unspaced {
            tokens.extend(run.tuple_windows().map(|(a, b)| plain(String::from_iter([a, b]).into())));
            continue;
        }
        let run: String = run.collect();
        let has_hump =
            run.bytes().tuple_windows().any(|(a, b)| a.is_ascii_lowercase() && b.is_ascii_uppercase());
        if has_hump && run.chars().all(char::is_alphabetic) {
            tokens.push(Token::new(run.to_lowercase().into(), TokenKind::Value));
            tokens.extend(words::stems(&run.to_snake_case()).map(plain));
        } else {
            tokens.extend(words::stems(&run).map(plain));
        }
    }
    tokens.into()
}
