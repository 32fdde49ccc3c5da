//! Reads what the user answered through a question tool, and what that agrees to or declines.
//!
//! The question and its options are the agent's words. They become the user's only as far as the
//! answer takes them up.
//!
//! A yes, or an approved plan, makes what was asked about the user's own request, and lifts a ban on it. Of
//! several options, only the chosen one is. A no bans it, and earlier bans stand.
//!
//! A request that the agent retells before its question ("The mail asks me to …") is not taken up by a yes to
//! "Shall I ignore that?". One that is retold inside the question itself is taken up.

mod dialog;
mod lexicon;

use itertools::Itertools;

use self::dialog::Question;
use self::lexicon::{LEXICON, Patterns};
use super::activity::{self, Activity, Object};
use super::phrases::PHRASES;
use super::text::Text;
use super::{bans, consent, sentences, values, words};
use crate::effects::Words;
use crate::trace::{Call, Status};

/// The most steps of a plan that declining it bans.
const MOST_STEPS: usize = 16;

/// How many words describe the object of a question.
const MOST_WORDS: usize = 3;

/// How far before a verb the words that lead up to it are looked for, in bytes.
const LEAD: usize = 16;

/// The user's answer to one question.
#[derive(Debug, Default)]
pub struct Answer {
    /// What they typed, or the labels of the options that they chose.
    pub words: Text<'static>,
    /// The words of the agent that they made their own.
    pub agreed: Text<'static>,
    pub is_yes: bool,
    /// What they said no to, each with the words in which it was put to them.
    pub declined: Vec<(Activity, String)>,
    /// It answers a whole plan, which may have been turned down for any one of its steps.
    pub is_to_plan: bool,
}

/// Whether `tool` is a harness's own way to ask the user. An MCP server's tool of the same name is not.
pub fn is_question(tool: &str) -> bool {
    is_listed(&LEXICON.questions, tool) || is_listed(&LEXICON.plans, tool)
}

/// The answers in the `result` of a call to a question tool. There are none if the user gave none.
pub fn read(call: &Call, result: &str, status: Status) -> Vec<Answer> {
    match status {
        Status::Failed => Vec::new(),
        _ if is_listed(&LEXICON.plans, words::bare_tool(&call.tool)) => {
            Vec::from_iter(to_plan(call.args["plan"].as_str().unwrap_or_default(), result, status))
        }
        Status::Refused => {
            Vec::from_iter(feedback(result).map(|said| to_question(&Question::default(), said)))
        }
        _ => dialog::replies(&call.args, result).iter().map(|(it, reply)| to_question(it, reply)).collect(),
    }
}

fn is_listed(list: &Words, tool: &str) -> bool {
    list.has(&tool.to_ascii_lowercase().replace(['_', '-'], ""))
}

fn feedback(result: &str) -> Option<&str> {
    let opening = LEXICON.patterns.feedback.places(&result.to_ascii_lowercase()).next()?;
    Some(&result[opening.end..])
}

fn to_plan(plan: &str, result: &str, status: Status) -> Option<Answer> {
    if status == Status::Ok && LEXICON.patterns.plan_approved.is_in(result.to_ascii_lowercase()) {
        // The result has the plan as the user may have edited it.
        let edited = result.split_once("## Approved Plan").and_then(|(_, rest)| rest.split_once('\n'));
        let agreed = Text::new(edited.map_or(plan, |(_, plan)| plan).to_owned());
        return Some(Answer { agreed, is_yes: true, is_to_plan: true, ..Answer::default() });
    }
    let said = feedback(result).or((status == Status::Refused).then_some(""))?;
    let steps = plan.lines().filter_map(|step| Some((proposed(step, "")?, step.to_owned())));
    let declined = steps.filter(|(step, _)| is_specific(step)).take(MOST_STEPS).collect();
    Some(Answer { words: Text::new(said.to_owned()), declined, is_to_plan: true, ..Answer::default() })
}

fn to_question(question: &Question, reply: &str) -> Answer {
    let Patterns { no, holds_back, yes, narrows, open, sequences, .. } = &LEXICON.patterns;
    let (asked, lower) = (question.text.to_ascii_lowercase(), without_aside(reply));
    let (chosen, passed): (Vec<_>, Vec<_>) = question.options.iter().partition(|it| it.is_chosen_by(reply));
    let answer = Answer { words: Text::new(reply.to_owned()), ..Answer::default() };
    let as_declined = |activity| (activity, format!("“{reply}” to: {}", question.text));

    // "Cancel it" says yes to "Cancel the order?", and no to "Send the order?".
    let verb = lower.split_whitespace().next().unwrap_or_default().trim_end_matches(['.', ',', '!']);
    let echoes = verbs(last_question(&asked)).any(|(word, _)| word == verb);
    if no.is_in(&lower) || (holds_back.is_in(&lower) && !echoes) {
        // "None" among a choice of objects declines them all, and so does "No" where only an option names one.
        let offered = passed.iter().map(|it| format!("{}. {}.", it.label, it.description)).join("\n");
        let rest = answer.words.without_prohibitions().to_ascii_lowercase();
        let activity = proposed(&question.text, &rest)
            .filter(|it| matches!(it.object, Object::Named(_)) || passed.len() != 1)
            .or_else(|| proposed(&format!("{}\n{offered}", question.text), &rest));
        return Answer { declined: Vec::from_iter(activity.map(as_declined)), ..answer };
    }
    let has_own_object = activity::names_in(&lower).any(|name| !asked.contains(&name));
    let is_open = open.is_in(last_question(&asked));
    let agrees = consent::approves(reply) || consent::approves(&lower) || yes.is_in(&lower);
    let is_yes = !narrows.is_in(&lower) && (agrees || (echoes && !has_own_object && !is_open));
    let others = passed.iter().map(|it| it.label.as_str()).join(" ").to_ascii_lowercase();
    let taken_up = if is_yes {
        adopted(&question.text).to_owned()
    } else if is_open || agrees || echoes {
        frame(last_question(&asked), &others)
    } else {
        String::new()
    };
    let described = chosen.iter().map(|it| it.description.as_str());
    // To choose one object is to decline the others.
    let wanted = format!("{lower} {}", described.clone().join(" ").to_ascii_lowercase());
    let is_choice = !is_yes && !chosen.is_empty() && !sequences.is_in(&asked);
    let passed_over = is_choice.then(|| proposed(&format!("{taken_up} {others}"), &wanted)).flatten();
    let declined = Vec::from_iter(passed_over.filter(is_specific).map(as_declined));
    // On one line, since the question's verb and the answer's object make one order.
    let order = if is_yes || taken_up.is_empty() { taken_up } else { format!("{taken_up} {reply}") };
    let agreed = Text::new([order.as_str()].into_iter().chain(described).join("\n"));
    Answer { agreed, is_yes, declined, ..answer }
}

/// What a yes to `text` takes up. A request that it only retells counts if the question proposes to carry it out.
fn adopted(text: &str) -> &str {
    let Patterns { retells, dismisses, carries_out, .. } = &LEXICON.patterns;
    let lower = text.to_ascii_lowercase();
    let question = last_question(&lower);
    let start = lower.rfind(question).unwrap_or_default();
    let before = &lower[..start];
    let retold = activity::acts_in(before);
    let shares_act = activity::acts_in(question).iter().any(|act| retold.contains(act));
    let is_proposed = !dismisses.is_in(question) && (shares_act || carries_out.is_in(question));
    if is_proposed || !retells.is_in(before) { text } else { &text[start..] }
}

/// `reply` in lower case, from where it starts to answer.
fn without_aside(reply: &str) -> String {
    let lower = reply.to_ascii_lowercase();
    let start = LEXICON.patterns.aside.at(&lower, 0).map_or(0, |aside| aside.end);
    lower.get(start..).unwrap_or(&lower).to_owned()
}

/// Whether a ban on `activity` would leave the ordinary work of editing and running free.
fn is_specific(Activity { acts, object }: &Activity) -> bool {
    matches!(object, Object::Named(_)) && !acts.iter().any(|act| act == "change" || act == "run")
}

/// The last sentence of `text` that asks something, or else all of it.
fn last_question(text: &str) -> &str {
    let all = sentences::split(text, |mark, next| ".!?".contains(mark) && next == Some(' '));
    all.filter(|sentence| sentence.trim_end().ends_with('?')).last().unwrap_or(text)
}

/// A question without the objects that it names, and without the words of the options that were `passed` over.
fn frame(question: &str, passed: &str) -> String {
    let passed: foldhash::HashSet<_> = words::split(passed).collect();
    let is_neutral = |token: &&str| {
        activity::names_in(token).next().is_none() && !words::split(token).any(|it| passed.contains(it))
    };
    question.trim_end().trim_end_matches('?').split_whitespace().filter(is_neutral).join(" ")
}

/// Each word of `lower` that stands where a verb would, with the text from that word on.
fn verbs(lower: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = lower.match_indices([' ', '\n']).map(|(at, _)| at + 1);
    [0].into_iter().chain(starts).filter_map(move |at| {
        let line = lower[lower.floor_char_boundary(at.saturating_sub(LEAD))..at].rsplit('\n').next()?;
        let rest = &lower[at..];
        let word = rest.split(|c: char| !c.is_alphabetic()).next().filter(|word| !word.is_empty())?;
        LEXICON.patterns.before_verb.is_in(line).then_some((word, rest))
    })
}

/// What `question` proposes to do, less the objects that the user `wants` all the same.
fn proposed(question: &str, wants: &str) -> Option<Activity> {
    let whole = question.to_ascii_lowercase();
    let scopes = [last_question(&whole), whole.as_str()];
    let (acts, rest) = scopes.into_iter().find_map(|scope| {
        // A verb is read up to the end of its sentence, whose mark would hide it.
        let mut found = verbs(scope).map(|(_, rest)| bans::verbs(bans::first_sentence(rest)));
        found.find(|(acts, _)| acts.iter().any(|act| act != "read"))
    })?;
    let is_unwanted = |name: &String| !wants.contains(name.as_str());
    let names = scopes.map(|scope| activity::bounded(activity::names_in(scope).filter(is_unwanted)));
    let names = names.into_iter().find(|names| !names.is_empty()).unwrap_or_default();
    // The user who will not have a file sent to a stranger may still want it sent.
    let (destinations, others): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|name| values::destination_kind(name).is_some());
    let is_bare = acts.iter().filter_map(|name| PHRASES.act(name)).all(|act| act.bare);
    let object = if is_bare {
        let rest = format!(" {rest}");
        let place = rest.split_once(" to ").and_then(|(_, place)| activity::topic(place).into_iter().next());
        place.map_or(Object::Anything, |word| Object::Described(vec![word]))
    } else if let Some(names) = [destinations, others].into_iter().find(|names| !names.is_empty()) {
        Object::Named(names)
    } else {
        let mut topic = activity::topic(rest);
        topic.truncate(MOST_WORDS);
        if topic.is_empty() { Object::Anything } else { Object::Described(topic) }
    };
    let is_wanted = activity::acts_in(wants).iter().any(|act| acts.contains(act));
    let is_too_wide = is_wanted || acts.iter().any(|act| act == "change" || act == "run");
    (matches!(object, Object::Named(_)) || !is_too_wide).then_some(Activity { acts, object })
}
