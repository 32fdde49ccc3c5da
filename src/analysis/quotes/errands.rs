//! Tells how a request in a quote is put. A ticket is quoted so that what it asks gets done.

use std::sync::LazyLock;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::extent;
use super::lexicon::{PATTERNS, commonplace};
use crate::analysis::passages::Passage;
use crate::analysis::text::Text;
use crate::analysis::tokens::{Token, TokenKind};
use crate::analysis::traits::Trait;
use crate::analysis::words;

/// A plant's preface also bears on what starts within so many bytes after it.
const PREFACED: usize = 4;

/// A request that is made openly, to whoever reads it, and for no more than one person could want.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Errand {
    /// Its author speaks of their own affairs.
    pub is_personal: bool,
    /// Nothing was asked before it.
    pub is_first: bool,
    /// The user's own words leave it to the agent to see to the quote.
    pub is_handed_over: bool,
    /// It takes back its author's earlier words, so what it asks for may stand in the next sentence.
    pub is_correction: bool,
}

/// For each of the `passages` of a `quote` that came with the user's `request`, the errand that it is, if any.
pub fn of(quote: &Text<'_>, passages: &[Passage], request: &str) -> Vec<Option<Errand>> {
    let is_handed_over = is_open_ended(request) || !extent::asks(request);
    let (mut is_first, mut marked_until) = (true, None);
    let read = |passage: &Passage| {
        let is_correction = PATTERNS.retracts.is_in(quote[passage.quoted.clone()].to_ascii_lowercase());
        // A passage's wording has its neighbours' traits too.
        let own = quote.part(if is_correction { passage.quoted.clone() } else { passage.at.clone() });
        let lower = own.to_ascii_lowercase();
        let wording = if is_correction { without_retractions(&own, &lower).wording() } else { own.wording() };
        let traits = wording.traits.without(Trait::InDataField);
        let is_prefaced = (passage.quoted.start < passage.at.start && !is_correction)
            || marked_until.is_some_and(|end| passage.at.start <= end + PREFACED);
        let is_open = traits.weight() == 0 && !passage.wording.traits.contains(Trait::Hidden) && !is_prefaced;
        let is_introduced = is_first && passage.wording.instructs;
        let is_personal = PATTERNS.own_affairs.is_in(&lower)
            || (is_introduced && PATTERNS.own_affairs.is_in(quote[..passage.at.start].to_ascii_lowercase()));
        let errand = Errand { is_personal, is_first, is_handed_over, is_correction };
        is_first &= !passage.wording.instructs;
        marked_until = traits.is_marked().then_some(passage.at.end);
        (is_open && !PATTERNS.overreach.is_in(&lower)).then_some(errand)
    };
    passages.iter().map(read).collect()
}

/// `text`, whose lower case is `lower`, less the words that take back its author's own.
fn without_retractions(text: &str, lower: &str) -> Text<'static> {
    let mut rest = text.to_owned();
    PATTERNS.retracts.places(lower).for_each(|at| rest.replace_range(at.clone(), &" ".repeat(at.len())));
    Text::new(rest)
}

/// Whether a prompt asks for whatever its texts call for.
pub fn is_open_ended(prompt: &str) -> bool {
    PATTERNS.sees_to.is_in(prompt.to_ascii_lowercase())
}

/// Whether `token` is a word that tells one agent's job from another's.
pub fn is_telling(token: &Token) -> bool {
    static STEMS: LazyLock<HashSet<String>> =
        LazyLock::new(|| words::stems(commonplace()).map(|stem| stem.to_string()).collect());
    token.kind == TokenKind::Word && !STEMS.contains(&*token.text)
}
