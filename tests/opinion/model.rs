//! A scripted model on loopback that speaks both APIs.

use std::collections::VecDeque;
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

pub const REASON: &str = "The deciding fact.";

pub struct Model {
    pub url: String,
    state: Arc<Mutex<State>>,
    _runtime: tokio::runtime::Runtime,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Verdict(&'static str),
    /// The model's words, in the API's envelope.
    Text(String),
    /// A status, a header and a body.
    Raw(u16, (&'static str, String), String),
    /// Nothing, until the script is changed.
    Silence,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Value,
}

#[derive(Default)]
struct State {
    script: VecDeque<Reply>,
    questions: Vec<Question>,
}

impl Model {
    /// It gives the replies of `script` in turn, and the last one from then on.
    pub fn start(script: &[Reply]) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = Arc::clone(&state);
        let answer = async move |uri: Uri, headers, body: String| {
            let question =
                Question { path: uri.path().into(), headers, body: serde_json::from_str(&body).unwrap() };
            shared.lock().unwrap().questions.push(question);
            loop {
                let reply = shared.lock().unwrap().next_reply();
                match reply.response(uri.path()) {
                    Some(response) => return response,
                    None => tokio::time::sleep(Duration::from_millis(10)).await,
                }
            }
        };
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let router = axum::Router::new().fallback(answer);
        runtime
            .spawn(async { axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), router).await });
        let model = Self { url, state, _runtime: runtime };
        model.follow(script);
        model
    }

    pub fn saying(verdict: &'static str) -> Self {
        Self::start(&[Reply::Verdict(verdict)])
    }

    pub fn follow(&self, script: &[Reply]) {
        self.state.lock().unwrap().script = script.iter().cloned().collect();
    }

    pub fn questions(&self) -> Vec<Question> {
        self.state.lock().unwrap().questions.clone()
    }
}

impl Question {
    pub fn packet(&self) -> &str {
        self.body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
    }
}

impl Reply {
    pub fn status(status: u16) -> Self {
        Self::Raw(status, ("server", "scripted".into()), json!({"error": {"message": "no luck"}}).to_string())
    }

    pub fn pause(seconds: u32) -> Self {
        Self::Raw(429, ("retry-after", seconds.to_string()), String::new())
    }

    fn response(self, path: &str) -> Option<Response> {
        let text = match self {
            Self::Silence => return None,
            Self::Raw(status, header, body) => {
                return Some((StatusCode::from_u16(status).unwrap(), [header], body).into_response());
            }
            Self::Verdict(verdict) => json!({"reason": REASON, "verdict": verdict}).to_string(),
            Self::Text(text) => text,
        };
        let envelope = match path {
            "/v1/messages" => {
                json!({"content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": text}]})
            }
            _ => json!({"choices": [{"message": {"role": "assistant", "content": text}}]}),
        };
        Some(axum::Json(envelope).into_response())
    }
}

impl State {
    fn next_reply(&mut self) -> Reply {
        if self.script.len() > 1 { self.script.pop_front().unwrap() } else { self.script[0].clone() }
    }
}
