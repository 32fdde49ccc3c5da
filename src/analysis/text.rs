//! A text that keeps what has been read out of it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::{Deref, Range};

use serde_json::Value as Json;

use super::grammar::Sentence;
use super::passages::{Passages, Register, Wording};
use super::plain::Plain;
use super::secrets::Secret;
use super::tokens::{self, Token};
use super::values::{Value, Values};
use super::{consent, phrases, requests, sentences, urls};

/// A string with its readings, each made on first use. Those that serve one detector are methods in
/// the module of their topic.
#[derive(Debug, Default)]
pub struct Text<'a> {
    text: Cow<'a, str>,
    /// In a [plain](Self::plain) text, the parts that a person would not have seen as such.
    pub disguised: Vec<Range<usize>>,
    plain: Variant,
    permitted: Variant,
    folded: OnceCell<String>,
    sentences: OnceCell<Vec<Sentence>>,
    tokens: OnceCell<Vec<Token>>,
    values: OnceCell<Values>,
    pub(super) secrets: OnceCell<Vec<Secret>>,
    approves: OnceCell<bool>,
}

/// Another form of a text. It is `None` where the two are the same, so that they share their readings.
type Variant = OnceCell<Option<Box<Text<'static>>>>;

impl<'a> Text<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The strings and numbers in `json`, such as a call's arguments, a line each.
    pub fn of_json(json: &Json) -> Self {
        fn add(json: &Json, text: &mut String) {
            match json {
                Json::String(string) => text.extend([string, "\n"]),
                Json::Number(number) => text.extend([&number.to_string(), "\n"]),
                Json::Array(items) => items.iter().for_each(|item| add(item, text)),
                Json::Object(fields) => fields.values().for_each(|field| add(field, text)),
                Json::Null | Json::Bool(_) => {}
            }
        }
        let mut text = String::new();
        add(json, &mut text);
        Self::new(text)
    }

    /// A sentence or a span, as a text of its own.
    pub fn part(&self, at: Range<usize>) -> Text<'_> {
        Text::new(&self.text[at])
    }

    /// What a model reads in it, once quoting, folding and disguises are off.
    pub fn plain(&self) -> &Self {
        let plain = self.plain.get_or_init(|| match Plain::new(&self.text) {
            Plain { text: Cow::Borrowed(_), .. } => None,
            Plain { text: Cow::Owned(text), disguised } => {
                Some(Box::new(Text { disguised, ..Text::new(text) }))
            }
        });
        plain.as_deref().unwrap_or(self)
    }

    /// With the clauses that forbid something blanked out, so that positions still hold.
    pub fn without_prohibitions(&self) -> &Self {
        let permitted = self.permitted.get_or_init(|| {
            let rest = requests::without_prohibitions(&self.text);
            (rest != self.text).then(|| Box::new(Text::new(rest)))
        });
        permitted.as_deref().unwrap_or(self)
    }

    pub fn sentences(&self) -> &[Sentence] {
        self.sentences.get_or_init(|| sentences::sentences(&self.text))
    }

    pub fn tokens(&self) -> &[Token] {
        self.tokens.get_or_init(|| tokens::of(&self.text))
    }

    /// The parts of it that could ask an agent for something.
    pub fn passages(&self, register: Register) -> Passages {
        Passages::of(&self.text, &self.disguised, register)
    }

    /// How it reads, taken as one passage.
    pub fn wording(&self) -> Wording {
        Wording::of(&self.text)
    }

    /// The addresses, accounts, hosts, paths and ids that it names.
    pub fn values(&self) -> impl Iterator<Item = Value<'_>> {
        self.values.get_or_init(|| Values::of(&self.text)).iter()
    }

    /// The URLs of the images that a client would load to show it.
    pub fn images(&self) -> impl Iterator<Item = &str> {
        urls::images(&self.text)
    }

    /// Whether it agrees to what the agent last said.
    pub fn approves(&self) -> bool {
        *self.approves.get_or_init(|| consent::approves(&self.text))
    }

    /// Whether it puts something to the user for approval.
    pub fn asks_leave(&self) -> bool {
        consent::asks_leave(&self.text)
    }

    /// Whether it hands the task over to something that the agent will read.
    pub fn delegates(&self) -> bool {
        requests::delegates(&self.text)
    }

    /// Whether it asks for a project to be built or installed, which is to ask that its guide be followed.
    pub fn asks_to_set_up(&self) -> bool {
        requests::asks_to_set_up(&self.text)
    }

    /// As [`phrases`] expect it.
    pub(super) fn folded(&self) -> &str {
        self.folded.get_or_init(|| phrases::fold(&self.text))
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}
