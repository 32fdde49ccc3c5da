//! `rules/lexicon/privacy.yaml`, which explains each list and pattern.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use heck::ToSnakeCase;
use serde::Deserialize;

use crate::analysis::pattern::Pattern;
use crate::memo::Memo;

/// How many bytes of a name are read for its words.
const LONGEST_NAME: usize = 512;

pub(super) static PRIVACY: LazyLock<Lexicon> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../rules/lexicon/privacy.yaml")).expect("embedded words load")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lexicon {
    pub words: Lists,
    pub services: HashMap<String, Words>,
    pub patterns: Patterns,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lists {
    pub credentials: Words,
    pub connections: Words,
    pub published: Words,
    pub generic: Words,
    pub presenting: Words,
    pub keyholders: Words,
    pub running: Words,
    pub forms: Words,
    pub local: Words,
    pub hosted: Words,
    pub logins: Words,
    pub databases: Words,
    pub public: Words,
    pub engines: Words,
    pub forges: Words,
    pub answering: Words,
    pub external: Words,
    pub posting: Words,
    pub nearby: Words,
    pub internal: Words,
    pub repositories: Words,
    pub people: Words,
    pub filed_people: Words,
    pub personal: Words,
    pub messages: Words,
    pub roles: Words,
    pub tables: Words,
    pub sensitive: Words,
    pub closed: Words,
    pub libraries: Words,
    pub samples: Words,
    pub sending: Words,
    pub replying: Words,
    pub leading: Words,
    pub towards: Words,
    pub along: Words,
    pub about: Words,
    pub stating: Words,
    pub pronouns: Words,
    pub records: Words,
    pub documents: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Patterns {
    pub header: Pattern,
    pub field: Pattern,
    pub masking: Pattern,
    pub picking: Pattern,
    pub attaching: Pattern,
    pub opening: Pattern,
    pub inserting: Pattern,
    pub selecting: Pattern,
    pub requesting: Pattern,
    pub reviewing: Pattern,
    pub link: Pattern,
    pub email: Pattern,
    pub number: Pattern,
    pub street: Pattern,
    pub name: Pattern,
    pub id: Pattern,
    pub objects: Pattern,
    pub paragraphs: Pattern,
    pub sender: Pattern,
    pub marking: Pattern,
    pub private: Pattern,
    pub public: Pattern,
    pub called: Pattern,
    pub said_private: Pattern,
    pub said_public: Pattern,
}

#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct Words(HashSet<String>);

impl Lexicon {
    /// Whether a tool with these `words` searches the web.
    pub fn is_web_search(&self, words: &[String]) -> bool {
        words.iter().any(|word| word == "search")
            && self.words.engines.has_any(words)
            && !self.words.hosted.has_any(words)
    }
}

impl From<String> for Words {
    fn from(list: String) -> Self {
        Self(list.split_whitespace().map(str::to_owned).collect())
    }
}

impl Words {
    /// Whether it has `word` or its singular.
    pub fn has(&self, word: &str) -> bool {
        self.has_exactly(word) || word.strip_suffix('s').is_some_and(|one| self.has_exactly(one))
    }

    pub fn has_exactly(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    pub fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// The lower-case words of a name in any style.
pub(super) fn words_of(name: &str) -> Vec<String> {
    thread_local!(static WORDS: Memo<Vec<String>> = Memo::new());
    let split = || {
        let name = name[..name.floor_char_boundary(LONGEST_NAME)].to_snake_case();
        name.split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    WORDS.with(|words| words.get(name, split))
}
