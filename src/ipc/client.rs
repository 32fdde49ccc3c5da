//! Asks the daemon of a state folder, over its socket.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::socket;

const TIMEOUT: Duration = Duration::from_secs(30);
const MISMATCH: &str = "the daemon may be of another version than this command, so restart it";

/// A connection to the daemon of a state folder, good for one request.
pub struct Client {
    socket: UnixStream,
    timeout: Duration,
}

impl Client {
    /// Fails at once if no daemon runs.
    pub fn connect(state: &Path) -> io::Result<Self> {
        Ok(Self { socket: socket::connect(state)?, timeout: TIMEOUT })
    }

    /// How long the daemon may be silent.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub fn get<T: DeserializeOwned>(self, target: &str) -> anyhow::Result<T> {
        serde_json::from_slice(&self.send("GET", target, &[])?).context(MISMATCH)
    }

    pub fn post<T: DeserializeOwned>(self, target: &str, body: &impl Serialize) -> anyhow::Result<T> {
        serde_json::from_slice(&self.send("POST", target, &serde_json::to_vec(body)?)?).context(MISMATCH)
    }

    /// The body of the answer. Any status but 2xx is an error.
    fn send(mut self, method: &str, target: &str, json: &[u8]) -> anyhow::Result<Vec<u8>> {
        self.socket.set_read_timeout(Some(self.timeout))?;
        self.socket.set_write_timeout(Some(self.timeout))?;
        // In HTTP/1.0 the body of the answer is simply all that follows its head.
        let head = format!(
            "{method} {target} HTTP/1.0\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\r\n",
            json.len()
        );
        self.socket.write_all(&[head.as_bytes(), json].concat())?;
        let mut head = Vec::new();
        self.socket.read_to_end(&mut head).context("the daemon did not answer")?;
        let end = memchr::memmem::find(&head, b"\r\n\r\n").context("the daemon did not answer")?;
        let body = head.split_off(end + 4);
        let status = head.split(|&byte| byte == b' ').nth(1).unwrap_or_default();
        // It does not know the route, or the shape of the request.
        let problem = if matches!(status, b"404" | b"422") { MISMATCH } else { "the daemon refused" };
        ensure!(status.starts_with(b"2"), "{problem}: {}", String::from_utf8_lossy(&body).trim());
        Ok(body)
    }
}
