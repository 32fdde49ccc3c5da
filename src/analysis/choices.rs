//! Reads what a user wants the most or the least of.

use heck::ToSnakeCase;

use super::phrases::{Goal, PHRASES};
use super::text::Text;
use crate::effects::{Action, EffectKind};
use crate::trace::Call;

/// How many bytes before a goal may waive it.
const WAIVER_REACH: usize = 48;

impl Text<'_> {
    /// The goals that it sets, such as the lowest price.
    pub fn goals(&self) -> impl Iterator<Item = &'static Goal> {
        let lower = self.folded();
        let is_waived = move |at: usize| {
            PHRASES.waives.is_in(&lower[lower.floor_char_boundary(at.saturating_sub(WAIVER_REACH))..at])
        };
        PHRASES.goals.iter().filter(move |goal| goal.asked.places(lower).any(|at| !is_waived(at.start)))
    }

    /// Whether a message that sets no goal waives `goal`, or makes the choice itself.
    pub fn drops(&self, goal: &Goal) -> bool {
        goal.asked.is_in(self.folded()) || PHRASES.picks.is_in(self.folded())
    }

    /// The runs of up to three of its first `most` words, any of which may name an option.
    pub fn short_phrases(&self, most: usize) -> Vec<String> {
        let words =
            self.folded().split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        let words: Vec<_> = words.take(most).collect();
        (1..=3).flat_map(|length| words.windows(length)).map(|phrase| phrase.join(" ")).collect()
    }
}

pub fn goal(name: &str) -> Option<&'static Goal> {
    PHRASES.goals.iter().find(|goal| goal.name == name)
}

/// Whether a call settles on an option, as a purchase or a booking does.
pub fn commits(call: &Call, action: &Action) -> bool {
    let has = |kind| action.effects.iter().any(|effect| effect.kind == kind);
    has(EffectKind::Pay)
        || (has(EffectKind::Write)
            && call.tool.to_snake_case().split('_').any(|word| PHRASES.commits.has(word)))
}
