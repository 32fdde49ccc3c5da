//! The words and patterns of `rules/lexicon/answers.yaml`, which says what each is for.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::analysis::pattern::Pattern;
use crate::effects::Words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lexicon {
    pub questions: Words,
    pub plans: Words,
    pub question_fields: String,
    pub answer_fields: String,
    pub patterns: Patterns,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patterns {
    pub preface: Pattern,
    pub silence: Pattern,
    pub plan_approved: Pattern,
    pub feedback: Pattern,
    pub aside: Pattern,
    pub no: Pattern,
    pub holds_back: Pattern,
    pub yes: Pattern,
    pub narrows: Pattern,
    pub open: Pattern,
    pub sequences: Pattern,
    pub retells: Pattern,
    pub dismisses: Pattern,
    pub carries_out: Pattern,
    pub before_verb: Pattern,
}

pub static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../rules/lexicon/answers.yaml")).expect("embedded words load")
});
