//! `rules/catalogue/secrets.yaml`, with its keywords ready to be found.

use std::sync::LazyLock;

use serde::Deserialize;

use super::secret::Kind;
use crate::analysis::keywords::Keywords;
use crate::analysis::pattern::Pattern;
use crate::effects::Words;

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../rules/catalogue/secrets.yaml"))
        .expect("the embedded patterns load")
});

pub(super) static KEYWORDS: LazyLock<Keywords<Lead>> = LazyLock::new(|| {
    let Catalogue { shapes, names, options, .. } = &*CATALOGUE;
    let names = [
        (&names.passwords, Lead::Name(Sense::Password)),
        (&names.keys, Lead::Name(Sense::Key)),
        (&names.vague, Lead::Name(Sense::Vague)),
        (&names.codes, Lead::Name(Sense::Code)),
    ];
    let shapes = shapes.iter().map(|shape| (&shape.keywords, Lead::Shape(shape)));
    let options = options.iter().map(|option| (&option.flags, Lead::Option(option)));
    let lists = shapes.chain(names).chain(options);
    let words = lists.flat_map(|(list, lead)| list.iter().map(move |word| (word, lead)));
    Keywords::new(words.chain([("://", Lead::Url)]))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Catalogue {
    pub shapes: Vec<Shape>,
    pub names: Names,
    options: Vec<PasswordOption>,
    pub cards: Vec<Cards>,
    pub not_cards: Words,
    pub placeholders: Words,
    pub placeholder_parts: Words,
    pub stock: Words,
}

/// What a keyword may be the start of.
#[derive(Clone, Copy)]
pub(super) enum Lead {
    Shape(&'static Shape),
    Name(Sense),
    Option(&'static PasswordOption),
    Url,
}

/// Which list of [`Names`] a word is from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sense {
    Password,
    Key,
    Vague,
    Code,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shape {
    #[serde(default)]
    pub kind: Kind,
    pub service: Option<String>,
    keywords: Words,
    /// One of these must stand right before the keyword.
    #[serde(default)]
    pub after: Vec<String>,
    pub pattern: Pattern,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Names {
    passwords: Words,
    keys: Words,
    vague: Words,
    codes: Words,
    pub harmless: Words,
    pub descriptors: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PasswordOption {
    pub programs: Words,
    pub flags: Words,
    pub form: OptionForm,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum OptionForm {
    Plain,
    Joined,
    Pair,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cards {
    pub digits: usize,
    pub starts: Vec<(u64, u64)>,
}
