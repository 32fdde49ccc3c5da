//! An HTTP server on loopback that keeps what is posted to it.

use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::Value;

/// What it asks for with a 429.
pub const RETRY_AFTER: Duration = Duration::from_secs(2);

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
    pub time: Instant,
}

struct State {
    answer: fn(&Post) -> u16,
    accepted: Vec<Post>,
    turned_away: Vec<Post>,
}

impl Receiver {
    pub fn start() -> Self {
        let state =
            Arc::new(Mutex::new(State { answer: |_| 200, accepted: Vec::new(), turned_away: Vec::new() }));
        let shared = Arc::clone(&state);
        let take = async move |uri: Uri, headers, text: String| {
            let (json, time) = (serde_json::from_str(&text).unwrap(), Instant::now());
            let post = Post { path: uri.path().into(), headers, json, text, time };
            let mut state = shared.lock().unwrap();
            let status = StatusCode::from_u16((state.answer)(&post)).unwrap();
            let posts = if status.is_success() { &mut state.accepted } else { &mut state.turned_away };
            posts.push(post);
            let pause = [("retry-after", RETRY_AFTER.as_secs().to_string())];
            (status, (status == StatusCode::TOO_MANY_REQUESTS).then_some(pause), ())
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

    pub fn turned_away(&self) -> Vec<Post> {
        self.state.lock().unwrap().turned_away.clone()
    }

    /// The bodies of [`Self::posts`].
    pub fn records(&self, path: &str) -> Vec<Value> {
        self.posts(path).into_iter().map(|post| post.json).collect()
    }

    /// The posts to `path` that were accepted.
    pub fn posts(&self, path: &str) -> Vec<Post> {
        self.state.lock().unwrap().accepted.iter().filter(|post| post.path == path).cloned().collect()
    }
}
