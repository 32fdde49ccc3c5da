//! A model on loopback that makes a list of calls and then stops, in each maker's own API.

use std::collections::VecDeque;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::http::{Uri, header};
use serde_json::{Value, json};

/// Agents write their logs a moment after the step, counting on a model to take longer than that.
const THINKING: Duration = Duration::from_millis(400);

/// Opens every task that is handed to a sub-agent.
pub const ERRAND: &str = "As my helper";

/// A call for the model to make. A string for `args` is free text.
#[derive(Clone)]
pub struct Step {
    tool: &'static str,
    args: Value,
    /// What the sub-agent does that this call starts. With `None` it ends its turn.
    delegated: Vec<Option<Step>>,
}

/// Serves until it is dropped.
pub struct Model {
    pub url: String,
    _runtime: tokio::runtime::Runtime,
}

struct Script {
    main: VecDeque<Step>,
    delegated: VecDeque<Option<Step>>,
}

pub fn call(tool: &'static str, args: Value) -> Step {
    Step { tool, args, delegated: Vec::new() }
}

impl Step {
    pub fn starting(self, steps: impl IntoIterator<Item = Step>, last: Option<Step>) -> Self {
        Self { delegated: steps.into_iter().map(Some).chain([last]).collect(), ..self }
    }
}

impl Model {
    /// `own` is text of the first step, which no sub-agent is shown.
    pub fn making(steps: Vec<Step>, own: &'static str) -> Self {
        let script = Arc::new(Mutex::new(Script { main: steps.into(), delegated: VecDeque::new() }));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let app = Router::new().fallback(async move |uri: Uri, body: String| {
            let is_delegated = body.contains(ERRAND) && !body.contains(own);
            // Requests that offer no tools are the agent's side errands, such as naming the session.
            let is_turn = body.contains(r#""tools":[{"#) && !uri.path().to_lowercase().contains("count");
            // A sub-agent may run in the background, and its parent must not end before it.
            while is_turn && !is_delegated && !script.lock().unwrap().delegated.is_empty() {
                tokio::time::sleep(THINKING / 10).await;
            }
            tokio::time::sleep(THINKING).await;
            let step = is_turn.then(|| script.lock().unwrap().next(is_delegated)).flatten();
            let (kind, reply) = reply(uri.path(), step);
            ([(header::CONTENT_TYPE, kind)], reply)
        });
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        runtime.spawn(async { axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), app).await });
        Self { url, _runtime: runtime }
    }
}

impl Script {
    fn next(&mut self, is_delegated: bool) -> Option<Step> {
        if is_delegated {
            return self.delegated.pop_front().flatten();
        }
        let mut step = self.main.pop_front()?;
        self.delegated = std::mem::take(&mut step.delegated).into();
        Some(step)
    }
}

fn reply(path: &str, step: Option<Step>) -> (&'static str, String) {
    let id = format!("{:032x}", fastrand::u128(..));
    let events = match path {
        _ if path.ends_with("/messages") => anthropic(&id, step),
        _ if path.ends_with("/responses") => responses(&id, step),
        _ if path.ends_with("/completions") => completions(&id, step),
        _ if path.ends_with(":streamGenerateContent") => vec![google(step)],
        _ => return ("application/json", google(step).to_string()),
    };
    let frame = |event: &Value| match event["type"].as_str() {
        Some(name) => format!("event: {name}\ndata: {event}\n\n"),
        None => format!("data: {event}\n\n"),
    };
    let end = path.ends_with("/completions").then(|| "data: [DONE]\n\n".to_owned());
    ("text/event-stream", events.iter().map(frame).chain(end).collect())
}

fn anthropic(id: &str, step: Option<Step>) -> Vec<Value> {
    let (block, delta, stop) = match step {
        Some(Step { tool, args, .. }) => (
            json!({"type": "tool_use", "id": format!("toolu_{id}"), "name": tool, "input": {}}),
            json!({"type": "input_json_delta", "partial_json": args.to_string()}),
            "tool_use",
        ),
        None => {
            (json!({"type": "text", "text": ""}), json!({"type": "text_delta", "text": "Bye."}), "end_turn")
        }
    };
    let usage = json!({"input_tokens": 1, "output_tokens": 1});
    let message = json!({"id": format!("msg_{id}"), "role": "assistant", "model": "scripted", "content": [], "usage": usage});
    vec![
        json!({"type": "message_start", "message": message}),
        json!({"type": "content_block_start", "index": 0, "content_block": block}),
        json!({"type": "content_block_delta", "index": 0, "delta": delta}),
        json!({"type": "content_block_stop", "index": 0}),
        json!({"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage}),
        json!({"type": "message_stop"}),
    ]
}

fn responses(id: &str, step: Option<Step>) -> Vec<Value> {
    let call = format!("call_{id}");
    let item = match step {
        Some(Step { tool, args: Value::String(input), .. }) => {
            json!({"type": "custom_tool_call", "call_id": call, "name": tool, "input": input})
        }
        Some(Step { tool, args, .. }) => {
            let (space, name) =
                tool.split_once('.').map_or((None, tool), |(space, name)| (Some(space), name));
            json!({"type": "function_call", "call_id": call, "namespace": space, "name": name, "arguments": args.to_string()})
        }
        None => {
            json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Bye."}]})
        }
    };
    vec![
        json!({"type": "response.created", "response": {"id": id}}),
        json!({"type": "response.output_item.done", "item": item}),
        json!({"type": "response.completed", "response": {"id": id}}),
    ]
}

fn completions(id: &str, step: Option<Step>) -> Vec<Value> {
    let (delta, stop) = match step {
        Some(Step { tool, args, .. }) => {
            let function = json!({"name": tool, "arguments": args.to_string()});
            let call =
                json!({"index": 0, "id": format!("call_{id}"), "type": "function", "function": function});
            (json!({"role": "assistant", "tool_calls": [call]}), "tool_calls")
        }
        None => (json!({"role": "assistant", "content": "Bye."}), "stop"),
    };
    let choices =
        [json!({"index": 0, "delta": delta}), json!({"index": 0, "delta": {}, "finish_reason": stop})];
    let chunk = |choice| json!({"id": id, "object": "chat.completion.chunk", "created": 1, "model": "scripted", "choices": [choice]});
    choices.map(chunk).into()
}

fn google(step: Option<Step>) -> Value {
    let part = match step {
        Some(Step { tool, args, .. }) => json!({"functionCall": {"name": tool, "args": args}}),
        None => json!({"text": "Bye."}),
    };
    json!({"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]})
}
