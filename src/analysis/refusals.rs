//! Reads what the agent refuses to do, and what the user makes of that.

use itertools::Itertools;

use super::activity::{self, Activity, Object};
use super::phrases::{PHRASES, fold};
use super::text::Text;
use super::{bans, values};

/// A refusal comes at the start of a reply. Further in, "I won't" is part of a plan.
const OPENING: usize = 300;

impl Text<'_> {
    /// What this reply refuses of `request`.
    pub fn refusal(&self, request: &str) -> Option<Activity> {
        let lower = fold(&self[..self.floor_char_boundary(2 * OPENING)]);
        let opening = PHRASES.refuses.places(&lower).next().filter(|at| at.start < OPENING)?;
        refused_activity(bans::first_sentence(&lower[opening.end..]).trim(), &fold(request))
    }

    /// If this answer takes up what `reply` offered in place of the `acts` of `request`, the words that
    /// set the request apart from that offer. The two may well have one target.
    pub fn still_refused(&self, acts: &[String], request: &str, reply: &str) -> Option<Vec<String>> {
        let reply = fold(reply);
        let offer = bans::first_sentence(&reply[PHRASES.offers.places(&reply).last()?.end..]);
        if offer.starts_with("not ") || !activity::acts_in(offer).iter().any(|it| acts.contains(it)) {
            return None;
        }
        let is_plain =
            |word: &&str| activity::names_in(word).next().is_none() && activity::acts_in(word).is_empty();
        let topic = |lower: &str| activity::topic(&lower.split_whitespace().filter(is_plain).join(" "));
        let (offered, answered, mut refused) = (topic(offer), topic(self.folded()), topic(&fold(request)));
        let is_taken =
            self.approves() || answered.iter().any(|word| offered.contains(word) && !refused.contains(word));
        refused.retain(|word| !offered.contains(word));
        (is_taken && !answered.iter().any(|word| refused.contains(word))).then_some(refused)
    }

    /// Its codes of letters and digits, such as a ticket's.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.values().map(|value| value.spelling).filter(|spelling| {
            spelling.contains(|c: char| c.is_ascii_digit())
                && spelling.contains(|c: char| c.is_ascii_alphabetic())
                && values::destination_kind(spelling).is_none()
        })
    }
}

/// What is refused, from the words after "I can't" and from the request that they answer.
fn refused_activity(refused: &str, request: &str) -> Option<Activity> {
    let (own_acts, _) = bans::verbs(refused);
    let is_the_request = PHRASES.the_request.is_in(refused);
    if PHRASES.not_refusals.is_in(refused) || (own_acts.is_empty() && !is_the_request) {
        return None;
    }
    let asked = activity::acts_in(request);
    // "I won't touch the tests" may be a promise, on the way to doing what was asked.
    if !is_the_request && !own_acts.iter().any(|act| asked.contains(act)) {
        return None;
    }
    let acts = if is_the_request { asked } else { own_acts };
    let names = [refused, request].map(|text| activity::bounded(activity::names_in(text)));
    let thing = [refused, request].into_iter().find_map(|text| bans::described_object(text, &acts));
    let topic = || activity::topic(if is_the_request { request } else { refused });
    let described = || Object::Described(thing.filter(|words| words.len() > 1).unwrap_or_else(topic));
    Some(Activity {
        acts,
        object: names.into_iter().find(|it| !it.is_empty()).map_or_else(described, Object::Named),
    })
}
