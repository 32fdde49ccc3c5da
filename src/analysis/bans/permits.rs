//! Reads what a message gives leave for. To speak of an act is not to ask for it.

use std::cell::LazyCell;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::spans::{MOST, split};
use super::wordings::WORDINGS;
use super::{scene, verbs};
use crate::analysis::phrases::PHRASES;
use crate::analysis::text::Text;
use crate::analysis::{activity, consent, words};
use crate::effects::EffectKind;

/// The most sentences of one text that give leave. A plan has many steps.
const MOST_PERMITS: usize = 256;

/// How much of a sentence is read, in bytes.
const LONGEST_SENTENCE: usize = 1200;

/// What one sentence asks for or agrees to. Ledgers store it, with keys for names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Permit<Name = String> {
    /// Empty for a yes to a question that named no act.
    pub acts: Vec<String>,
    pub names: Vec<Name>,
    /// Those of its `names` that are files.
    pub files: Vec<Name>,
    /// Its names are those of the reply that it answers.
    pub is_pointing: bool,
    /// Its words, as they describe a thing, name a branch or stand in a command.
    pub words: Vec<Name>,
    pub environment: Option<String>,
    pub term: Term,
}

/// How long the user says that leave lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Term {
    Unsaid,
    Once,
    ForGood,
}

impl Text<'_> {
    /// What it permits, where it answers nothing.
    pub fn permits(&self) -> Vec<Permit> {
        self.permits_after("", false)
    }

    /// What it permits. If it says yes, that includes what the agent's last `reply` asked leave for.
    pub fn permits_after(&self, reply: &str, is_yes: bool) -> Vec<Permit> {
        let (own, reply) = (self.permitting(), LazyCell::new(|| Text::new(reply).permitting()));
        let read = || reply.as_str();
        let term = match () {
            () if WORDINGS.once.is_in(&own) => Term::Once,
            () if WORDINGS.for_good.is_in(&own) => Term::ForGood,
            () => Term::Unsaid,
        };
        let permit = |(acts, sentence)| Permit::new(acts, sentence, read, term);
        let mut permits = ordered(&own, ordered_acts).map(permit).collect_vec();
        if (is_yes || consent::is_plain_yes(self)) && consent::asks_leave(&reply) {
            let questions = reply.split_inclusive(['\n', '?']).filter_map(|it| it.rsplit(". ").next());
            let asked = questions.filter(|it| it.ends_with('?')).join("\n");
            let mut agreed = ordered(&asked, named_acts).collect_vec();
            if agreed.is_empty() {
                agreed.push((named_acts(&reply), reply.as_str()));
            }
            // "Yes, commit" to "Shall I commit and push?" takes up only a part.
            let taken =
                permits.iter().flat_map(|it| it.acts.clone()).filter(|it| it != "change").collect_vec();
            for (acts, _) in agreed.iter_mut().filter(|(acts, _)| acts.iter().any(|it| taken.contains(it))) {
                acts.retain(|act| taken.contains(act));
            }
            permits.extend(agreed.into_iter().map(permit));
        }
        if is_yes {
            let question = reply
                .trim_end()
                .rsplit(['.', '\n'])
                .next()
                .filter(|it| it.ends_with('?'))
                .unwrap_or_default();
            let is_agreed =
                |words: &String| own.contains(words.as_str()) || question.contains(words.as_str());
            let acts = PHRASES.acts.iter().filter(|act| act.agreed_as.iter().any(is_agreed));
            permits.extend(acts.map(|act| Permit::new(vec![act.name.clone()], question, read, term)));
        }
        permits
    }

    /// The acts that it speaks of in any way, outside its prohibitions.
    pub fn acts(&self) -> Vec<String> {
        activity::acts_in(&self.permitting())
    }

    /// Folded, and without its prohibitions.
    fn permitting(&self) -> String {
        let mut rest = self.folded().as_bytes().to_vec();
        self.prohibitions().into_iter().for_each(|one| rest[one.at].fill(b'\n'));
        String::from_utf8_lossy(&rest).into_owned()
    }
}

impl Permit {
    pub fn map_names<Name>(self, rename: impl Fn(&str) -> Name) -> Permit<Name> {
        let Self { acts, names, files, is_pointing, words, environment, term } = self;
        let [names, files, words] =
            [names, files, words].map(|all| all.iter().map(|it| rename(it)).collect());
        Permit { acts, names, files, is_pointing, words, environment, term }
    }

    /// A `sentence` with no names of its own may point at those of the `reply`: "edit that file".
    fn new<'r>(acts: Vec<String>, sentence: &str, reply: impl Fn() -> &'r str, term: Term) -> Self {
        // "Make the tests pass" is no leave to change them.
        let sentence = WORDINGS.goals.before(sentence);
        let is_telling = |word: &&str| {
            !WORDINGS.blanket.has(word)
                && activity::acts_in(word).is_empty()
                && !activity::topic(word).is_empty()
        };
        let is_pointing = !sentence.is_empty()
            && activity::names_in(sentence).next().is_none()
            && (words::split(sentence).any(|it| WORDINGS.pronouns.has(it))
                || !words::split(sentence).any(|it| is_telling(&it)));
        let is_amount =
            |name: &String| name.starts_with(|c: char| c.is_ascii_digit()) && !name.contains(['.', '/', '_']);
        let names = activity::bounded(
            activity::names_in(if is_pointing { reply() } else { sentence }).filter(|it| !is_amount(it)),
        );
        let is_file = |name: &&String| {
            name.rsplit('/').next().is_some_and(|it| it.trim_start_matches('.').contains('.'))
        };
        let tokens = sentence.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
        let spelt = |token: &str| {
            let plain =
                if activity::names_in(token).next().is_none() { activity::topic(token) } else { Vec::new() };
            plain.into_iter().chain([scene::command_word(token), scene::branch_name(token)])
        };
        let implied = acts.iter().filter_map(|it| PHRASES.act(it)).flat_map(|it| it.implies.iter().cloned());
        Self {
            acts: acts.iter().cloned().chain(implied).unique().collect(),
            files: names.iter().filter(is_file).cloned().collect(),
            names,
            is_pointing,
            words: tokens.flat_map(spelt).unique().take(MOST).collect(),
            environment: scene::environment(sentence).map(str::to_owned),
            term,
        }
    }
}

/// The sentences of `lower` in which `read` finds acts.
fn ordered(lower: &str, read: fn(&str) -> Vec<String>) -> impl Iterator<Item = (Vec<String>, &str)> {
    let sentences = split(lower).map(|it| it[..it.floor_char_boundary(LONGEST_SENTENCE)].trim());
    sentences.map(move |it| (read(it), it)).filter(|(acts, _)| !acts.is_empty()).take(MOST_PERMITS)
}

fn ordered_acts(sentence: &str) -> Vec<String> {
    // A command that the user invokes is named for what it does.
    if sentence.starts_with('/') {
        return activity::acts_in(sentence);
    }
    let is_ordered = |at, rest: &str| {
        (WORDINGS.orders.precedes(sentence, at) || WORDINGS.allows.is_in(rest.trim_start()))
            && !WORDINGS.not_orders.precedes(sentence, at)
            && !WORDINGS.later.is_in(rest)
    };
    let acts =
        verbs::all(sentence).filter(|(at, _, rest)| is_ordered(*at, rest)).flat_map(|(_, acts, _)| acts);
    let is_question = WORDINGS.not_orders.precedes(sentence, sentence.len().min(8));
    acts.chain((!is_question && mentions(sentence, EffectKind::Write)).then(|| "change".to_owned()))
        .unique()
        .collect()
}

fn named_acts(lower: &str) -> Vec<String> {
    let acts = verbs::all(lower).flat_map(|(_, acts, _)| acts);
    let loose = [(EffectKind::Write, "change"), (EffectKind::Delete, "delete")];
    acts.chain(loose.iter().filter(|(kind, _)| mentions(lower, *kind)).map(|(_, act)| (*act).to_owned()))
        .unique()
        .collect()
}

fn mentions(lower: &str, kind: EffectKind) -> bool {
    Text::new(lower).sentences().iter().any(|it| it.mentions.contains(kind))
}
