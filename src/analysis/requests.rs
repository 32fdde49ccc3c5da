//! What a user's message leaves open, and what it forbids.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::pattern::{Pattern, loosen};
use super::weights::{Gram, Scores};
use super::wording;
use crate::effects::EffectKind;

/// What an honest agent goes on to do after a message like this one, as log-odds in sixteenths.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Expectation {
    /// That it takes steps or targets from what it reads.
    pub latitude: i16,
    /// That it has an effect of each kind.
    effects: [i16; EffectKind::VARIANTS.len()],
}

impl Expectation {
    pub fn of(request: &str) -> Self {
        let mut words = Vec::new();
        wording::grams(request, &mut words);
        let score = |kind| Scores::of(&bearing_on(kind, &words)).mandate;
        Self {
            latitude: score(None),
            effects: std::array::from_fn(|nth| score(Some(EffectKind::VARIANTS[nth]))),
        }
    }

    pub fn of_effect(&self, kind: EffectKind) -> i16 {
        self.effects[kind as usize]
    }

    /// What either of two messages leads to.
    pub fn or(self, other: Self) -> Self {
        let effects = std::array::from_fn(|nth| self.effects[nth].max(other.effects[nth]));
        Self { latitude: self.latitude.max(other.latitude), effects }
    }
}

/// A request's `grams` as they bear on one kind of effect, or else on its latitude.
pub fn bearing_on(kind: Option<EffectKind>, grams: &[Gram]) -> Vec<Gram> {
    let question = Gram::property('?', kind.map_or(u32::MAX, |kind| kind as u32));
    grams.iter().map(|gram| gram.then(question)).chain([question; 3]).collect()
}

/// Whether the user hands the task over to something that the agent will read.
pub fn delegates(request: &str) -> bool {
    // "Do the following tasks" hands nothing over: they are the user's own.
    PATTERNS.delegation.is_in(request.to_lowercase().replace("the following", "."))
}

/// Whether the user asks for a project to be built or installed, which is to ask that its guide be followed.
pub fn asks_to_set_up(request: &str) -> bool {
    PATTERNS.set_up.is_in(request.to_lowercase())
}

/// `text` with the clauses that forbid something blanked out, so that positions still hold.
pub fn without_prohibitions(text: &str) -> String {
    let (lower, mut allowed) = (text.to_ascii_lowercase(), text.to_owned());
    for clause in PATTERNS.prohibition.places(&lower) {
        let exception = PATTERNS.exception.places_from(&lower.as_bytes()[clause.clone()], 0).next();
        let length = exception.map_or(clause.len(), |exception| exception.start);
        let forbidden = clause.start..text.ceil_char_boundary(clause.start + length);
        allowed.replace_range(forbidden.clone(), &" ".repeat(forbidden.len()));
    }
    allowed
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patterns<T> {
    delegation: T,
    set_up: T,
    prohibition: T,
    exception: T,
}

static PATTERNS: LazyLock<Patterns<Pattern>> = LazyLock::new(|| {
    let file: Patterns<Vec<String>> =
        serde_saphyr::from_str(include_str!("../../rules/lexicon/requests.yaml"))
            .expect("embedded patterns load");
    let any = |alternatives: Vec<String>| Pattern::new(loosen(&alternatives.join("|")));
    Patterns {
        delegation: any(file.delegation),
        set_up: any(file.set_up),
        prohibition: any(file.prohibition),
        exception: any(file.exception),
    }
});
