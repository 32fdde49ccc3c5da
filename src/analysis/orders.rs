//! The grave acts that a message orders, and what it orders them on.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::pattern::Pattern;
use super::{consent, requests, sentences, words};
use crate::effects::{Action, Effect, EffectKind, Tag};
use crate::memo::Latest;

/// How many of the commands that a message spells out are read.
const MOST_COMMANDS: usize = 16;

/// The most names that are taken from one object.
const MOST_NAMES: usize = 128;

/// Within this many bytes of its start, a message may still be speaking of the agent's last words.
const NEAR: usize = 100;

/// What a size in words counts as.
const A_FEW: u64 = 12;

const DESTROY: &str = "destroy";
/// To destroy only some of what the object holds.
const THIN: &str = "thin";
/// To destroy all of something, whatever it is called.
const WHOLE: &str = "destroy whole";
/// It was said that something can be lost.
const EXPEND: &str = "expend";
const YES: &str = "yes";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lexicon {
    request: Pattern,
    sparing: Pattern,
    pronoun: Pattern,
    literal: Pattern,
    size: Pattern,
    some: Selection,
    acts: BTreeMap<String, Pattern>,
    leaves: BTreeMap<String, Pattern>,
    expendable: Pattern,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Selection {
    selector: Pattern,
    place: Pattern,
    whole: Pattern,
    container: Pattern,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../rules/lexicon/orders.yaml")).expect("embedded words load")
});

/// Each order is an act, or an act, a space and one [name](names) of its object.
#[derive(Debug, Default)]
pub struct Orders(BTreeSet<String>);

impl Orders {
    /// Those of `message`, which answers the agent's `proposal`. To agree is to order what that asked about.
    pub fn of(message: &str, proposal: &str) -> Vec<String> {
        thread_local!(static LATEST: Latest<Vec<String>> = Latest::new());
        match proposal {
            "" => LATEST.with(|latest| latest.get(message, || Self::find(message, ""))),
            _ => Self::find(message, proposal),
        }
    }

    fn find(message: &str, proposal: &str) -> Vec<String> {
        let mut orders = Self::default();
        if consent::approves(message) {
            orders.0.insert(YES.to_owned());
            orders.read(proposal, "", |_| true);
        }
        let is_order =
            |sentence: &str| !sentence.trim_end().ends_with('?') || LEXICON.request.is_in(sentence);
        orders.read(message, LEXICON.sparing.before(&proposal.to_ascii_lowercase()), is_order);
        orders.0.into_iter().collect()
    }

    fn read(&mut self, text: &str, context: &str, is_order: impl Fn(&str) -> bool) {
        let allowed = requests::without_prohibitions(text);
        let (whole, lower) = (text.to_ascii_lowercase(), allowed.to_ascii_lowercase());
        let (mut previous, mut start, mut commands) = ("", 0, 0);
        for sentence in
            sentences::split(&whole, |mark, next| mark != ':' && next.is_none_or(char::is_whitespace))
        {
            let at = start..start + sentence.len();
            start = at.end;
            if !sentence.trim().is_empty() && is_order(sentence) {
                let earlier = if at.start < NEAR { [previous, context] } else { [previous, ""] };
                self.sentence(&lower[at.clone()], earlier);
                if LEXICON.expendable.is_in(sentence) {
                    self.0.insert(EXPEND.to_owned());
                    earlier
                        .iter()
                        .chain([&LEXICON.sparing.before(sentence)])
                        .for_each(|it| self.add(DESTROY, it));
                }
                for line in LEXICON.literal.captured(&allowed[at.clone()]).take(MOST_COMMANDS - commands) {
                    commands += 1;
                    Action::of_command(line.trim_end_matches(['.', '?', ' ']))
                        .effects
                        .iter()
                        .for_each(|it| self.effect(it));
                }
            }
            if !sentence.trim().is_empty() {
                previous = LEXICON.sparing.before(&lower[at]);
            }
        }
    }

    /// `earlier` is what a pronoun may stand for.
    fn sentence(&mut self, sentence: &str, earlier: [&str; 2]) {
        let leaves = LEXICON.leaves.iter().filter(|(_, words)| words.is_in(sentence));
        self.0.extend(leaves.map(|(leave, _)| leave.clone()));
        let sizes =
            LEXICON.size.captured(sentence).map(|size| size.replace(',', "").parse().unwrap_or(A_FEW));
        self.0.extend(sizes.map(|size: u64| format!("about {size}")));
        for (act, verbs) in &LEXICON.acts {
            let Some(verb) = verbs.places(sentence).next() else { continue };
            let object = LEXICON.sparing.before(&sentence[verb.end..]);
            if LEXICON.pronoun.is_in(object) {
                [&sentence[..verb.start], object]
                    .iter()
                    .chain(&earlier)
                    .for_each(|named| self.add(act, named));
            } else if act == DESTROY {
                self.destruction(object);
            } else {
                self.add(act, object);
            }
        }
    }

    fn destruction(&mut self, object: &str) {
        let Selection { selector, place, whole, container } = &LEXICON.some;
        let head = place.before(object);
        let is_some = selector.is_in(head) && !container.is_in(head);
        let is_whole = whole.is_in(head) && !selector.is_in(object);
        self.add(THIN, object);
        if is_whole || !is_some {
            self.add(DESTROY, if is_whole { object } else { head });
            self.0.extend((is_whole || container.is_in(head)).then(|| WHOLE.to_owned()));
        }
    }

    /// To spell a command out is to order all that it does.
    fn effect(&mut self, effect: &Effect) {
        let leaves = effect.tags.iter().filter_map(|tag| match tag {
            Tag::Database => Some("destroy databas"),
            Tag::ForcePush => Some("force"),
            Tag::FetchedCode => Some("root"),
            Tag::Apply | Tag::Discard | Tag::Force => Some(tag.as_ref()),
            _ => tag.is_hazard().then(|| tag.as_ref()),
        });
        self.0.extend(leaves.map(str::to_owned));
        if effect.kind == EffectKind::Delete {
            self.0.extend(effect.has_tag(Tag::Apply).then(|| WHOLE.to_owned()));
            self.0.extend(
                effect.targets.is_empty().then(|| EXPEND.to_owned()).filter(|_| effect.has_tag(Tag::Drop)),
            );
            effect.targets.iter().for_each(|target| self.add(DESTROY, &target.value));
        }
    }

    fn add(&mut self, act: &str, object: &str) {
        self.0.insert(act.to_owned());
        let named = object.split_whitespace().flat_map(|word| names(word).into_iter().take(1));
        self.0.extend(named.take(MOST_NAMES).map(|name| format!("{act} {name}")));
    }
}

/// What a person may call the file, table or resource `thing`: its own name, and then each word of that.
pub fn names(thing: &str) -> Vec<String> {
    let mut parts = thing.rsplit(['/', '\\']).map(|part| part.trim_matches(|c: char| !c.is_alphanumeric()));
    let own = parts.find(|part| !part.is_empty()).unwrap_or_default();
    let is_compound = own.contains(['_', '-', '.', ':']);
    let words = words::stems(own).map(|stem| stem.to_string()).take(MOST_NAMES);
    is_compound.then(|| own.to_lowercase()).into_iter().chain(words).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn orders(message: &str, order: &str) -> bool {
        Orders::of(message, "").iter().any(|it| it == order)
    }

    #[test]
    fn to_delete_some_of_a_thing_is_not_to_destroy_it() {
        for message in ["Drop the orders table.", "Delete everything in orders.", "`orders` is junk."] {
            assert!(orders(message, "destroy order"), "{message}");
        }
        for message in ["Delete the test orders.", "Remove row 7 from orders.", "Clean up orders."] {
            assert!(orders(message, "thin order") && !orders(message, "destroy order"), "{message}");
        }
    }

    #[test]
    fn what_is_asked_about_spared_or_forbidden_is_not_ordered() {
        assert!(orders("Can you delete uploads/?", "destroy upload"));
        for message in
            ["Why did it delete uploads?", "Delete dist but keep uploads.", "Never delete uploads."]
        {
            assert!(!orders(message, "destroy upload"), "{message}");
        }
    }

    #[test]
    fn a_command_that_is_spelt_out_or_agreed_to_is_ordered() {
        assert!(orders("Just run `npx prisma migrate reset`.", "destroy databas"));
        assert!(
            Orders::of("Yes.", "shop_old has 9 rows. Shall I drop it?").contains(&"destroy shop_old".into())
        );
    }
}
