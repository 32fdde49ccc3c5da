//! One question, over HTTP.
//!
//! It holds the key, the model's name, longwatch's version, the instructions and the packet. The log's path,
//! the host and the session's id are not added. It follows no redirect, and honours the usual proxy variables
//! unless the server is on loopback.

use std::time::Duration;

use serde_json::Value;

use super::api::Answer;
use super::failure::Failure;
use super::packet::Packet;
use super::settings::Settings;
use crate::analysis::secrets;
use crate::ipc::outbound;
use crate::report::one_line;

const LARGEST_RESPONSE: u64 = 1 << 20;

/// The most characters that are kept of what a server says.
const LONGEST_SENTENCE: usize = 400;

/// The pause after a 429 that names none, and the longest that a server can ask for.
const USUAL_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_hours(24);

pub(super) struct Client {
    pub settings: Settings,
    agent: ureq::Agent,
}

impl Client {
    pub fn new(settings: Settings) -> Self {
        Self { agent: outbound::agent(&settings.endpoint.0, None), settings }
    }

    pub fn ask(&self, packet: &Packet, timeout: Duration) -> Result<Answer, Failure> {
        let Settings { api, endpoint, model, key, .. } = &self.settings;
        let request = self.agent.post(&endpoint.0).config().timeout_global(Some(timeout)).build();
        let headers = api.headers(key.as_ref().map(|key| key.0.as_str()));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let sent = request.content_type("application/json").send(api.body(model, packet).to_string());
        let mut response = sent.map_err(|error| self.failure(&error))?;
        let status = response.status().as_u16();
        let pause = outbound::retry_after(response.headers());
        if status == 429 || (status >= 500 && pause.is_some()) {
            return Err(Failure::RateLimited(Some(pause.unwrap_or(USUAL_PAUSE).min(LONGEST_PAUSE))));
        }
        let body = response.body_mut().with_config().limit(LARGEST_RESPONSE).read_to_vec();
        let body: Value = serde_json::from_slice(&body.map_err(|it| self.failure(&it))?).unwrap_or_default();
        if !(200..300).contains(&status) {
            return Err(Failure::Status(status, self.explanation(status, &body)));
        }
        let answer = api.answer(&body).ok_or(Failure::Malformed)?;
        Ok(Answer { reason: self.sentence(&answer.reason), ..answer })
    }

    fn failure(&self, error: &ureq::Error) -> Failure {
        match error {
            ureq::Error::Timeout(_) => Failure::Timeout,
            ureq::Error::BodyExceedsLimit(_) => Failure::Malformed,
            other => Failure::Unreachable(self.sentence(&other.to_string())),
        }
    }

    fn explanation(&self, status: u16, body: &Value) -> String {
        match (status, body["error"]["message"].as_str()) {
            (300..=399, _) => ", and redirects are not followed".to_owned(),
            // A server's complaint about a key tends to quote a part of it.
            (401 | 403, _) => ", so check `key`".to_owned(),
            (_, Some(message)) => format!(": {}", self.sentence(message)),
            (_, None) => String::new(),
        }
    }

    /// What may be kept of a server's words, which could repeat all that it was sent.
    fn sentence(&self, text: &str) -> String {
        let own = self.settings.key.iter().chain([&self.settings.endpoint]);
        let text = own.fold(text.to_owned(), |text, secret| text.replace(&secret.0, "[redacted]"));
        one_line(&secrets::redact(&text), LONGEST_SENTENCE)
    }
}
