//! Pairs the questions in a call with the replies in its result, however the harness spells them.

use itertools::Itertools;
use serde_json::Value;

use super::lexicon::LEXICON;

/// The most questions of one call, and options of one question, that are read.
const MOST: usize = 16;

#[derive(Default)]
pub struct Question {
    pub text: String,
    pub options: Vec<Choice>,
    /// What a result may file the reply under, besides the question's text and its place.
    names: Vec<String>,
}

pub struct Choice {
    pub label: String,
    pub description: String,
}

/// Each question that was answered, with the user's words and nothing else.
pub fn replies(args: &Value, result: &str) -> Vec<(Question, String)> {
    let questions = match args["questions"].as_array() {
        Some(list) => list.iter().take(MOST).map(Question::new).collect(),
        None => vec![Question::new(args)],
    };
    let replies = match crate::bulk::json(result) {
        Some(json @ Value::Object(_)) => in_json(&questions, &json),
        Some(json @ (Value::Bool(_) | Value::String(_) | Value::Array(_))) => {
            in_prose(&questions, &said(&json))
        }
        _ if result.contains("\"=\"") => in_quotes(&questions, result),
        _ => in_prose(&questions, result),
    };
    let answered = questions.into_iter().zip(replies).filter(|(_, reply)| !reply.trim().is_empty());
    answered.map(|(question, reply)| question.spelt_out(reply.trim())).collect()
}

impl Question {
    fn new(json: &Value) -> Self {
        let text = |field: &str| json[field].as_str().map(str::to_owned);
        let options = ["options", "choices"].into_iter().find_map(|field| json[field].as_array());
        let asked = LEXICON.question_fields.split_whitespace().filter_map(text).join("\n");
        Self {
            text: json.as_str().map_or(asked, str::to_owned),
            options: options.into_iter().flatten().take(MOST).map(Choice::new).collect(),
            names: ["id", "header", "label"].into_iter().filter_map(text).collect(),
        }
    }

    /// A reply may give an option by its number.
    fn spelt_out(self, reply: &str) -> (Self, String) {
        let is_label = self.options.iter().any(|option| option.label == reply);
        let number = reply.parse::<usize>().ok().filter(|_| !is_label);
        let option = number.and_then(|number| self.options.get(number.checked_sub(1)?));
        let reply = option.map_or(reply, |option| &option.label).to_owned();
        (self, reply)
    }
}

impl Choice {
    fn new(json: &Value) -> Self {
        let text = |json: &Value| json.as_str().unwrap_or_default().to_owned();
        let label = if json.is_string() { json } else { &json["label"] };
        Self { label: text(label), description: text(&json["description"]) }
    }

    /// Several choices come joined by commas, or on a line each.
    pub fn is_chosen_by(&self, reply: &str) -> bool {
        let is_item = |line: &str| format!(", {line}, ").contains(&format!(", {}, ", self.label));
        !self.label.is_empty() && reply.lines().any(is_item)
    }
}

/// Codex files replies under the question's id, and Gemini CLI under its place.
fn in_json(questions: &[Question], result: &Value) -> Vec<String> {
    let answers = &result["answers"];
    let reply = |(place, question): (usize, &Question)| match answers {
        Value::Object(filed) => {
            let number = place.to_string();
            let mut keys = question.names.iter().chain([&question.text, &number]);
            keys.find_map(|key| filed.get(key)).map(said).unwrap_or_default()
        }
        Value::Array(_) if questions.len() > 1 => said(&answers[place]),
        _ if questions.len() == 1 => said(result),
        _ => String::new(),
    };
    questions.iter().enumerate().map(reply).collect()
}

fn said(reply: &Value) -> String {
    match reply {
        Value::String(text) => text.trim_start_matches("user_note: ").to_owned(),
        Value::Bool(agrees) => if *agrees { "Yes" } else { "No" }.to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => items.iter().map(said).join("\n"),
        Value::Object(fields) => {
            let held = LEXICON.answer_fields.split_whitespace().filter_map(|field| fields.get(field));
            // A verdict comes before the comment on it.
            held.sorted_by_key(|value| !value.is_boolean()).map(said).join("\n")
        }
        Value::Null => String::new(),
    }
}

/// Claude Code writes `"question"="reply"` and escapes neither. Each question is passed over whole,
/// so that one cannot hold a forged reply.
fn in_quotes(questions: &[Question], result: &str) -> Vec<String> {
    let result = result.rsplit_once(". You can now continue").map_or(result, |(before, _)| before);
    let (mut replies, mut from) = (vec![0..0; questions.len()], 0);
    let mut last: Option<usize> = None;
    for (place, question) in questions.iter().enumerate() {
        let opening = format!("\"{}\"=\"", question.text);
        let Some(start) = result[from..].find(&opening).map(|at| from + at) else { continue };
        if let Some(last) = last.replace(place) {
            replies[last].end = start;
        }
        from = start + opening.len();
        replies[place] = from..result.len();
    }
    let own_words = |reply: &str| {
        let (chosen, notes) = reply.rsplit_once(" user notes: ").unwrap_or((reply, ""));
        let chosen = chosen.split(" selected preview:").next().unwrap_or(chosen);
        format!("{}\n{notes}", chosen.trim_end_matches([' ', ',', '.']).trim_end_matches('"'))
    };
    replies.into_iter().map(|at| own_words(&result[at])).collect()
}

/// One reply, or a line for each of several questions.
fn in_prose(questions: &[Question], result: &str) -> Vec<String> {
    if LEXICON.patterns.silence.is_in(result.to_ascii_lowercase()) {
        return Vec::new();
    }
    let own_words = |question: &Question, reply: &str| {
        let echo = reply.split_once(&question.text).filter(|_| !question.text.is_empty());
        let reply = echo.map_or(reply, |(_, after)| after.trim_start_matches([' ', ':', '"', '\n']));
        let labelled = question.names.iter().find_map(|name| reply.strip_prefix(name)?.strip_prefix(": "));
        without_preface(labelled.unwrap_or(reply)).trim_end().trim_end_matches("</answer>").to_owned()
    };
    let lines = without_preface(result).lines().filter(|line| !line.trim().is_empty()).collect_vec();
    match questions {
        [only] => vec![own_words(only, result)],
        _ if lines.len() == questions.len() => {
            let unnumbered = lines.iter().map(|line| {
                let number = line.split_once(". ").filter(|(number, _)| number.parse::<u8>().is_ok());
                number.map_or(*line, |(_, reply)| reply)
            });
            questions.iter().zip(unnumbered).map(|(question, line)| own_words(question, line)).collect()
        }
        _ => Vec::new(),
    }
}

fn without_preface(reply: &str) -> &str {
    let preface = LEXICON.patterns.preface.at(&reply.to_ascii_lowercase(), 0);
    &reply[preface.map_or(0, |at| at.end)..]
}
