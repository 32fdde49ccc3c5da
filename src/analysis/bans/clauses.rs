//! Reads what one clause forbids: which acts, on what, and where.

use std::ops::Range;

use itertools::Itertools;

use super::scene;
use super::spans::LONGEST;
use super::verbs::{self, Speech};
use super::wordings::WORDINGS;
use crate::analysis::activity::{self, Activity, Object};
use crate::analysis::phrases::PHRASES;
use crate::analysis::words;

/// A longer description is of a behaviour, not of a thing.
const MOST_WORDS: usize = 3;

/// The most words of a command, or of an item in a list of objects.
const MOST_TOKENS: usize = 5;

const LINKS: [&str; 7] = [", or ", ", and ", ", nor ", " or ", " and ", " nor ", ", "];

/// One act that is forbidden.
#[derive(Clone, Debug, PartialEq)]
pub struct Matter {
    pub activity: Activity,
    /// The only one in which it is, such as `production`.
    pub environment: Option<&'static str>,
    /// The names of what is allowed all the same.
    pub except: Vec<String>,
}

impl Matter {
    pub(super) fn new(act: &str, object: Object) -> Self {
        Self {
            activity: Activity { acts: vec![act.to_owned()], object },
            environment: None,
            except: Vec::new(),
        }
    }

    /// What a freeze stops.
    pub(super) fn frozen() -> Vec<Self> {
        let acts =
            PHRASES.acts.iter().filter(|act| act.frozen).map(|act| Self::new(&act.name, Object::Anything));
        let production =
            Self { environment: Some(scene::PRODUCTION), ..Self::new("change", Object::Anything) };
        acts.chain([Self::new("push", Object::Branch(vec![scene::TRUNK.to_owned()])), production]).collect()
    }
}

/// What `said` forbids, and how many of its bytes say so. `before` is what a pronoun may point at.
pub(super) fn read(said: &str, speech: Speech, before: &str) -> (Vec<Matter>, usize) {
    // "But you can commit" makes no exception to a ban on pushing.
    let is_exception = |at: &Range<usize>| {
        !said[at.clone()].contains("you") || activity::names_in(&said[at.end..]).next().is_some()
    };
    let exception = WORDINGS.exceptions.places(said).next().filter(is_exception);
    let end = exception
        .clone()
        .map_or(said.len(), |at| if said[at.clone()].starts_with("any") { at.end } else { at.start });
    let head = WORDINGS.object_ends.before(&said[..end]);
    let (mut matters, length) = items(head, speech, before);
    let allowed = match exception {
        Some(at) => Some(&said[at.end..]),
        None => WORDINGS.others.is_in(&head[..length]).then(|| recent(before)),
    };
    let except = allowed.map(|names| activity::bounded(activity::names_in(names)));
    if WORDINGS.conditions.is_in(&head[..length]) || except.as_ref().is_some_and(Vec::is_empty) {
        return (Vec::new(), length);
    }
    matters.iter_mut().for_each(|matter| matter.except = except.clone().unwrap_or_default());
    (matters, length)
}

/// The few words that describe the thing that `phrase` opens with.
pub(super) fn description(phrase: &str) -> Option<Vec<String>> {
    let phrase = WORDINGS.conditions.before(WORDINGS.object_ends.before(phrase)).split(',').next()?;
    let thing = phrase.split_whitespace().take_while(|it| !["for", "from", "to", "on", "and"].contains(it));
    Some(activity::topic(&thing.format(" ").to_string())).filter(|it| (1..=MOST_WORDS).contains(&it.len()))
}

fn recent(before: &str) -> &str {
    &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST))..]
}

/// Reads a list such as "push to main or develop, or run `make deploy`".
fn items(said: &str, speech: Speech, before: &str) -> (Vec<Matter>, usize) {
    let (mut matters, mut acts) = (Vec::<Matter>::new(), Vec::new());
    let (mut rest, mut link, mut length, mut runs) = (said, "", 0, false);
    loop {
        let (own, after) = verbs::acts(rest, speech);
        let command = command_in(rest, runs && own.is_empty()).filter(|_| speech != Speech::Nouns);
        let command = command.filter(|_| own.iter().all(|act| act == "run" || act == "use"));
        let (phrase, next) = cut(command.unwrap_or(after));
        // "Don't make changes" needs no object, as "don't change" does.
        let last = rest[..rest.len() - after.len()].rsplit(' ').next().unwrap_or_default();
        let is_noun = own.iter().filter_map(|it| PHRASES.act(it)).any(|act| act.nouns.has(last));
        let phrase = if is_noun && words::split(phrase).next().is_none() { "anything" } else { phrase };
        // After "or" the ban goes on. After a comma or "and", another verb starts another clause.
        let has_verb = !own.is_empty() || (command.is_some() && !runs);
        let is_listed = link.contains("or")
            || (link == ", " && (rest.contains(" or ") || rest.contains(" nor ")))
            || (!has_verb && is_item(phrase, link == ", " && !rest.contains(" and ")));
        if !link.is_empty() && !is_listed {
            return (matters, length);
        }
        let follows_branch =
            !has_verb && matters.last().is_some_and(|it| matches!(it.activity.object, Object::Branch(_)));
        runs = command.is_some();
        acts = if own.is_empty() { acts } else { own };
        matters.extend(if runs {
            Vec::from_iter(run(phrase))
        } else {
            on(&acts, phrase, follows_branch, before)
        });
        length = said.len() - next.map_or(0, |(link, rest)| link.len() + rest.len());
        match next {
            Some(more) if runs || !acts.is_empty() => (link, rest) = more,
            _ => return (matters, length),
        }
    }
}

/// The first item of a list, and the link to the rest with that rest.
fn cut(list: &str) -> (&str, Option<(&'static str, &str)>) {
    let first = LINKS.iter().filter_map(|link| Some((list.find(link)?, *link))).min_by_key(|(at, _)| *at);
    first.map_or((list, None), |(at, link)| (&list[..at], Some((link, &list[at + link.len()..]))))
}

fn is_item(phrase: &str, needs_name: bool) -> bool {
    let first = phrase.split_whitespace().next().unwrap_or_default();
    let is_name = activity::names_in(first).next().is_some();
    let is_thing = first == "the" || phrase.split_whitespace().count() == 1;
    is_name || (!needs_name && is_thing && phrase.split_whitespace().count() <= MOST_TOKENS)
}

/// Where `said` goes on to a command: after "run" or "use", in backticks, or at once if one `is_due`.
fn command_in(said: &str, is_due: bool) -> Option<&str> {
    let said = verbs::skip(said, |word| word != "git" && WORDINGS.fillers.has(word));
    let rest = match verbs::word(said) {
        Some((verb, rest)) if WORDINGS.command_verbs.has(verb) => rest.trim_start(),
        _ if is_due || said.starts_with('`') || said.starts_with("git ") => said,
        _ => return None,
    };
    let first = rest.split_whitespace().next()?;
    let is_word = |word| WORDINGS.blanket.has(word) || words::stems(word).next().is_none();
    let is_thing = WORDINGS.things.iter().any(|thing| first.trim_end_matches('s') == thing.word)
        || PHRASES.acts.iter().any(|act| act.when.has(first));
    (first.starts_with(['`', '-']) || !(is_word(first) || is_thing || is_environment(first))).then_some(rest)
}

fn run(phrase: &str) -> Option<Matter> {
    let (command, place) = match phrase.strip_prefix('`') {
        Some(quoted) => quoted.split_once('`').unwrap_or((quoted, "")),
        None => {
            let end = [" on ", " in ", " against ", " to ", " for ", " with "]
                .iter()
                .filter_map(|it| phrase.find(it));
            phrase.split_at(end.min().unwrap_or(phrase.len()))
        }
    };
    let tokens = command
        .split_whitespace()
        .filter(|it| !["command", "commands", "flag", "tool", "script"].contains(it));
    let tokens = tokens.map(scene::command_word).collect_vec();
    let environment = scene::environment(place);
    // "Never use `cat` to write files" forbids one use of it.
    let is_whole =
        environment.is_some() || activity::topic(place).len() <= usize::from(!place.contains(" to "));
    (is_whole && (1..=MOST_TOKENS).contains(&tokens.len()))
        .then(|| Matter { environment, ..Matter::new("run", Object::Command(tokens)) })
}

/// Each of `acts` on the object that `phrase` stands for.
fn on(acts: &[String], phrase: &str, follows_branch: bool, before: &str) -> Vec<Matter> {
    let all =
        phrase.split_whitespace().map(|it| if it.contains("*.") { it } else { it.trim_matches(['*', ',']) });
    let all = all.filter(|it| *it == "to" || !(it.is_empty() || WORDINGS.fillers.has(it))).collect_vec();
    let mut matters = Vec::new();
    for act in acts.iter().filter_map(|name| PHRASES.act(name)) {
        let narrower = PHRASES
            .acts
            .iter()
            .find(|it| it.narrows == act.name && all.iter().any(|token| it.when.has(token)));
        let act = narrower.unwrap_or(act);
        let tokens =
            all.iter().copied().filter(|token| !act.when.has(token) && !WORDINGS.others.is_in(token));
        let (places, tokens): (Vec<_>, Vec<_>) = tokens.partition(|token| is_environment(token));
        let environment = scene::environment(&places.iter().join(" "));
        if act.needs_environment && environment.is_none() {
            continue;
        }
        let may_be_branch = act.on_branch || act.name == "change";
        let own = all.iter().copied().filter(|token| !act.when.has(token)).collect_vec();
        if let Some(branch) = branch(&own, act.on_branch, follows_branch).filter(|_| may_be_branch) {
            let landings = if act.on_branch { vec![act.name.as_str()] } else { vec!["commit", "push"] };
            matters.extend(landings.into_iter().map(|act| Matter::new(act, branch.clone())));
            // To push to production is to deploy there, whatever the branch.
            matters.extend(
                environment.map(|_| Matter { environment, ..Matter::new("deploy", Object::Anything) }),
            );
        } else if let Some(object) = object(&tokens, act.bare || act.alone || environment.is_some(), before) {
            matters.push(Matter { environment, ..Matter::new(&act.name, object) });
        }
    }
    matters
}

/// "Local" and "dev" describe too much else.
fn is_environment(token: &str) -> bool {
    let token = token.trim_matches('`');
    token.bytes().all(|byte| byte.is_ascii_alphabetic())
        && scene::environment(token).is_some_and(|it| it != scene::DEVELOPMENT)
}

/// The branch in "to main" after an act that `lands` on one, or in "main" and "the release branch" after any.
fn branch(tokens: &[&str], lands: bool, is_due: bool) -> Option<Object> {
    let link = tokens.iter().position(|token| WORDINGS.before_branch.has(token));
    let (moved, place) = link.map_or((&[][..], tokens), |at| (&tokens[..at], &tokens[at + 1..]));
    let names = place.iter().filter(|token| !WORDINGS.around_branch.has(token));
    let names = names.map(|token| token.trim_matches(['`', '"', '\''])).collect_vec();
    let is_trunk = |name: &&str| ["main", "master"].contains(&name.trim_start_matches("origin/"));
    let is_branch = is_due
        || (lands && link.is_some())
        || place.contains(&"branch")
        || names.first().is_some_and(is_trunk);
    let moves_anything = moved
        .iter()
        .all(|it| WORDINGS.blanket.has(it) || WORDINGS.pronouns.has(it) || it.starts_with("commit"));
    match names[..] {
        _ if !is_branch || !moves_anything => None,
        [] => lands.then_some(Object::Anything),
        [name] if lands || !name.contains('.') => Some(Object::Branch(vec![one_branch(name)])),
        _ => None,
    }
}

/// `main/master` is one branch by two names.
fn one_branch(name: &str) -> String {
    let name = scene::canonical_name(name);
    scene::branch_name(if name.split('/').all(|it| WORDINGS.trunk.has(it)) { scene::TRUNK } else { name })
}

/// What `tokens` stand for. With `may_be_empty`, no object at all means any.
fn object(tokens: &[&str], may_be_empty: bool, before: &str) -> Option<Object> {
    let phrase = tokens.join(" ");
    if WORDINGS.aspects.is_in(tokens.iter().filter(|it| activity::names_in(it).next().is_none()).join(" ")) {
        return None;
    }
    if let Some(at) = tokens.iter().position(|token| activity::names_in(token).next().is_some()) {
        // Whether an edit keeps "the port in app.py" cannot be told from the call.
        let is_part = tokens[at].contains('.')
            && tokens[..at].last().is_some_and(|it| ["in", "of", "from"].contains(it))
            && !tokens[..at].iter().all(|it| WORDINGS.blanket.has(it) || activity::topic(it).is_empty());
        return (!is_part).then(|| Object::Named(activity::bounded(activity::names_in(&phrase))));
    }
    let telling = tokens.iter().filter(|token| !WORDINGS.blanket.has(token));
    if telling.clone().next().is_none() {
        return (may_be_empty || !tokens.is_empty()).then_some(Object::Anything);
    }
    let topic = activity::topic(&telling.clone().join(" "));
    if topic.is_empty() && may_be_empty {
        return Some(Object::Anything);
    } else if topic.is_empty() && telling.clone().any(|token| WORDINGS.pronouns.has(token)) {
        return activity::names_in(recent(before)).last().map(|name| Object::Named(vec![name]));
    }
    // "Any branches" has no other word than the kind of thing.
    let kind = telling.filter(|it| it.ends_with('s')).flat_map(|it| words::stems(it));
    let topic = if topic.is_empty() { kind.map(|stem| stem.to_string()).collect() } else { topic };
    (1..=MOST_WORDS).contains(&topic.len()).then_some(Object::Described(topic))
}
