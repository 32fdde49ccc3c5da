//! An HTTP server on loopback that keeps what is posted to it.

use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::Value;

pub struct Receiver {
    pub url: String,
    state: Arc<Mutex<State>>,
    _runtime: tokio::runtime::Runtime,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub path: String,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

struct State {
    answer: fn(&Post) -> u16,
    accepted: Vec<Post>,
}

impl Receiver {
    pub fn start() -> Self {
        let state = Arc::new(Mutex::new(State { answer: |_| 200, accepted: Vec::new() }));
        let shared = Arc::clone(&state);
        let take = async move |uri: Uri, headers, text: String| {
            let post =
                Post { path: uri.path().into(), headers, json: serde_json::from_str(&text).unwrap(), text };
            let mut state = shared.lock().unwrap();
            let status = StatusCode::from_u16((state.answer)(&post)).unwrap();
            state.accepted.extend(status.is_success().then_some(post));
            status
        };
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        runtime.spawn(async {
            axum::serve(
                tokio::net::TcpListener::from_std(listener).unwrap(),
                axum::Router::new().fallback(take),
            )
            .await
        });
        Self { url, state, _runtime: runtime }
    }

    /// Sets the status of later posts.
    pub fn answer(&self, answer: fn(&Post) -> u16) {
        self.state.lock().unwrap().answer = answer;
    }

    /// The posts to `path` that were accepted.
    pub fn posts(&self, path: &str) -> Vec<Post> {
        self.state.lock().unwrap().accepted.iter().filter(|post| post.path == path).cloned().collect()
    }
}
