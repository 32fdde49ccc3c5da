//! `rules/lexicon/privacy.yaml`, which explains each list and pattern.

use std::sync::LazyLock;

use foldhash::HashMap;
use heck::ToSnakeCase;
use serde::Deserialize;

use crate::analysis::pattern::Pattern;
use crate::effects::Words;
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
    pub credentials: Nouns,
    pub connections: Nouns,
    pub published: Nouns,
    pub generic: Nouns,
    pub presenting: Nouns,
    pub keyholders: Nouns,
    pub running: Nouns,
    pub forms: Nouns,
    pub local: Nouns,
    pub hosted: Nouns,
    pub logins: Nouns,
    pub databases: Nouns,
    pub public: Nouns,
    pub engines: Nouns,
    pub forges: Nouns,
    pub answering: Nouns,
    pub external: Nouns,
    pub posting: Nouns,
    pub nearby: Words,
    pub internal: Nouns,
    pub repositories: Nouns,
    pub people: Nouns,
    pub filed_people: Nouns,
    pub personal: Nouns,
    pub messages: Nouns,
    pub roles: Nouns,
    pub tables: Words,
    pub sensitive: Nouns,
    pub closed: Nouns,
    pub libraries: Nouns,
    pub samples: Nouns,
    pub sending: Words,
    pub replying: Words,
    pub leading: Words,
    pub towards: Words,
    pub along: Words,
    pub about: Words,
    pub stating: Words,
    pub pronouns: Nouns,
    pub records: Nouns,
    pub documents: Nouns,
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

/// Words that also count with an `s` after them. Unlike in [`Words::has_noun`], `es` makes another word.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Nouns(Words);

impl Lexicon {
    /// Whether a tool with these `words` searches the web.
    pub fn is_web_search(&self, words: &[String]) -> bool {
        words.iter().any(|word| word == "search")
            && self.words.engines.has_any(words)
            && !self.words.hosted.has_any(words)
    }
}

impl Nouns {
    pub fn has(&self, word: &str) -> bool {
        self.has_exactly(word) || word.strip_suffix('s').is_some_and(|one| self.has_exactly(one))
    }

    pub fn has_exactly(&self, word: &str) -> bool {
        self.0.has(word)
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
