//! Splits names into words, and loads the word lists of the catalogue.

use foldhash::HashSet;
use heck::ToSnakeCase;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The most bytes of a name that are read. Tool and argument names are far shorter.
const NAME_LIMIT: usize = 256;

/// A set of words, written as one string with spaces between them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "String")]
pub struct Words(HashSet<Box<str>>);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    /// Like [`Self::has`], but a regular plural counts as its singular.
    pub fn has_noun(&self, word: &str) -> bool {
        self.has(word)
            || ["s", "es"].iter().any(|end| word.strip_suffix(end).is_some_and(|one| self.has(one)))
    }

    pub fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has_noun(word))
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|word| &**word)
    }
}

impl From<String> for Words {
    fn from(list: String) -> Self {
        Self(list.split_whitespace().map(Box::from).collect())
    }
}

/// The lower-case words of a name in any style: `sendEmail`, `send-email` or `email.send`.
pub fn split(name: &str) -> Vec<String> {
    let name = &name[..name.floor_char_boundary(NAME_LIMIT)];
    let is_snake = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let snake = if is_snake { name } else { &name.to_snake_case() };
    snake.split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Parses a file of `rules/catalogue`.
pub fn embedded<T: DeserializeOwned>(yaml: &str) -> T {
    serde_saphyr::from_str(yaml).expect("the embedded catalogue is checked by tests")
}
