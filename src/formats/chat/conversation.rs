//! A whole conversation in one record: a list of messages, or a request with its response.

use super::message::{is_message, message, opening};
use crate::formats::json::{Json, Record};
use crate::formats::output::{Parts, Unknown};
use crate::formats::unread;
use crate::trace::Kind;

/// Where gateways put the body of a request.
const REQUESTS: [&[&str]; 6] =
    [&[], &["request"], &["request", "body"], &["request_body"], &["body"], &["input", "inputBodyJson"]];

/// What the APIs call the list of messages.
const HISTORIES: [&str; 3] = ["messages", "contents", "input"];

/// The fields of a request that describe tools, and may give examples of calls.
const SETUP: [&str; 4] = ["config", "functions", "toolConfig", "tools"];

#[derive(Default)]
pub struct Conversation<'a> {
    pub record: Json<'a>,
    pub request: Json<'a>,
    pub response: Json<'a>,
    pub messages: Vec<Message<'a>>,
    /// Whether an exact repeat is a retry, and not another session that went the same way.
    pub may_repeat: bool,
}

pub struct Message<'a> {
    pub json: Json<'a>,
    pub line: u64,
    pub parts: Parts,
}

impl<'a> Conversation<'a> {
    pub fn is_in(record: Json) -> bool {
        request_path(record).is_some() || record.get("choices").items().any(|choice| choice.has("message"))
    }

    pub fn of_list(list: Record<'a>) -> Self {
        Self { messages: list.elements(&[]).map(Message::new).collect(), ..Self::default() }
    }

    pub fn of_request(record: Record<'a>) -> Self {
        let path = request_path(record.json).unwrap_or_default();
        let request = record.json.at(path);
        let response = record.json.any(&["response", "response_body"]);
        let response = response.or(record.json.at(&["output", "outputBodyJson"]));
        let response = response.get("body").or(response).or(record.json);
        let history = HISTORIES.into_iter().find(|key| request.has(key)).unwrap_or_default();
        let history = [path, &[history]].concat();

        let mut messages = vec![Message { json: request, line: record.line, parts: opening(request) }];
        messages.extend(record.elements(&history).map(Message::new));
        let line = messages.last().map_or(record.line, |last| last.line);
        messages.extend(answers(response).map(|json| Message::new(Record::new(json, line, None))));
        if response.str().is_some() {
            let parts = vec![Err(Unknown::new("type of response", "string"))];
            messages.push(Message { json: response, line, parts });
        }
        let is_call = |part: &_| matches!(part, Ok(Kind::Call(_)));
        if !messages.iter().flat_map(|message| &message.parts).any(is_call) {
            let (known, mut parts) = ([&HISTORIES[..], &SETUP, path].concat(), Parts::new());
            unread::fields(record.json, &known, &mut parts);
            messages.push(Message { json: Json::default(), line, parts });
        }
        let may_repeat = !path.is_empty() || request.any(&["model", "modelId"]).exists();
        Self { record: record.json, request, response, messages, may_repeat }
    }
}

impl<'a> Message<'a> {
    fn new(record: Record<'a>) -> Self {
        let mut parts = Parts::new();
        message(record.json, &mut parts);
        Self { json: record.json, line: record.line, parts }
    }
}

fn request_path(record: Json) -> Option<&'static [&'static str]> {
    REQUESTS.into_iter().find(|path| {
        let request = record.at(path);
        request.any(&HISTORIES).items().any(is_message)
            || (request.get("input").str().is_some() && request.has("model"))
    })
}

/// The messages of a response, in any of the APIs.
fn answers(response: Json) -> impl Iterator<Item = Json> {
    let chat = response.get("choices").items().take(1).map(|choice| choice.get("message"));
    let anthropic = response.has("role").then_some(response);
    let bedrock = response.at(&["output", "message"]).one_or_many();
    let gemini = response.get("candidates").items().take(1).flat_map(|it| it.get("content").one_or_many());
    chat.chain(anthropic)
        .chain(bedrock)
        .chain(gemini)
        .chain(response.get("output").items().filter(|item| item.has("type")))
}
