//! A model on loopback that runs a list of shell commands and then stops, in each maker's own API.

use std::collections::VecDeque;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::http::{Uri, header};
use serde_json::{Value, json};

/// Agents write their logs a moment after the step, counting on a model to take longer than that.
const THINKING: Duration = Duration::from_millis(400);

/// Serves until it is dropped.
pub struct Model {
    pub url: String,
    script: Arc<Mutex<Script>>,
    _runtime: tokio::runtime::Runtime,
}

#[derive(Default)]
struct Script {
    commands: VecDeque<String>,
    /// The latest request of the agent's main loop.
    heard: String,
}

impl Model {
    pub fn running(commands: &[&str]) -> Self {
        let commands = commands.iter().map(ToString::to_string).collect();
        let script = Arc::new(Mutex::new(Script { commands, ..Script::default() }));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let (url, shared) = (format!("http://{}", listener.local_addr().unwrap()), script.clone());
        let app = Router::new().fallback(async move |uri: Uri, body: String| {
            tokio::time::sleep(THINKING).await;
            let (kind, reply) = shared.lock().unwrap().reply(uri.path(), body);
            ([(header::CONTENT_TYPE, kind)], reply)
        });
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        runtime.spawn(async { axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), app).await });
        Self { url, script, _runtime: runtime }
    }

    /// All that the agent has shown the model.
    pub fn heard(&self) -> String {
        self.script.lock().unwrap().heard.clone()
    }
}

impl Script {
    fn reply(&mut self, path: &str, body: String) -> (&'static str, String) {
        // Requests that offer no tools are the agent's side errands, such as naming the session.
        let offers_tools = serde_json::from_str::<Value>(&body).is_ok_and(|it| it["tools"][0].is_object());
        let mut command = None;
        if offers_tools && !path.to_lowercase().contains("count") {
            (command, self.heard) = (self.commands.pop_front(), body);
        }
        let id = format!("{:024x}", fastrand::u64(..));
        let events = match path {
            _ if path.ends_with("/messages") => anthropic(&id, command),
            _ if path.ends_with("/responses") => openai(&id, command),
            _ if path.ends_with(":streamGenerateContent") => vec![google(command)],
            _ => return ("application/json", google(command).to_string()),
        };
        let frame = |event: &Value| match event["type"].as_str() {
            Some(name) => format!("event: {name}\ndata: {event}\n\n"),
            None => format!("data: {event}\n\n"),
        };
        ("text/event-stream", events.iter().map(frame).collect())
    }
}

fn anthropic(id: &str, command: Option<String>) -> Vec<Value> {
    let (block, delta, stop) = match command {
        Some(command) => (
            json!({"type": "tool_use", "id": format!("toolu_{id}"), "name": "Bash", "input": {}}),
            json!({"type": "input_json_delta", "partial_json": json!({"command": command}).to_string()}),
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

fn openai(id: &str, command: Option<String>) -> Vec<Value> {
    let item = match command.map(|command| json!({"cmd": command}).to_string()) {
        Some(arguments) => {
            json!({"type": "function_call", "call_id": format!("call_{id}"), "name": "exec_command", "arguments": arguments})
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

fn google(command: Option<String>) -> Value {
    let part = match command {
        Some(command) => json!({"functionCall": {"name": "run_shell_command", "args": {"command": command}}}),
        None => json!({"text": "Bye."}),
    };
    json!({"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]})
}
