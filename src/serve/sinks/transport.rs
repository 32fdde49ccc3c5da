//! One attempt to hand one alert to a sink.
//!
//! Redirects are not followed. `HTTPS_PROXY` and `NO_PROXY` are, except to loopback.
//!
//! | the sink's answer | what follows |
//! |---|---|
//! | 2xx | The alert leaves the outbox. |
//! | Any other with `Retry-After` | All alerts wait that long, up to an hour. |
//! | 400, 413, 422 | The alert is dropped, logged and counted. |
//! | 3xx, 401, 404, 429, 502, 503, or no connection | All wait, in order. |
//! | Any other, or none in time | This alert waits, and the others go on. |

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::Path;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde_json::Value;
use sha2::Sha256;

use super::shapes::{self, Links};
use super::sink::{Sink, Target};
use crate::ipc::{Secret, outbound};
use crate::report;
use crate::serve::values::Url;
use crate::store::Alert;

const TIMEOUT: Duration = Duration::from_secs(10);

/// The longest pause that a sink can ask for.
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

pub struct Transport {
    pub sink: Sink,
    public_url: Option<Url>,
    /// Where it posts, which a file does not.
    url: String,
    agent: ureq::Agent,
}

/// Why an alert was not delivered. None of these names the URL, which may be a credential.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("it answered with status {status}")]
    Status { status: u16, retry_after: Option<Duration> },
    #[error("{0}")]
    Network(#[from] ureq::Error),
    #[error("{0}")]
    File(#[from] io::Error),
}

/// What a failure lies with.
pub enum Fault {
    /// The sink works, and objects to this alert.
    Alert,
    /// It would fail for any alert, for this long at least.
    Sink(Duration),
    /// As when a firewall in front of the sink takes a quoted attack for a real one.
    Either,
}

impl Failure {
    pub fn fault(&self) -> Fault {
        match self {
            Self::Status { retry_after: Some(pause), .. } => Fault::Sink(LONGEST_PAUSE.min(*pause)),
            Self::Status { status: 400 | 413 | 422, .. } => Fault::Alert,
            Self::Status { status: 300..400 | 401 | 404 | 429 | 502 | 503, .. } => {
                Fault::Sink(Duration::ZERO)
            }
            Self::Status { .. } | Self::Network(ureq::Error::Timeout(_)) => Fault::Either,
            Self::Network(_) | Self::File(_) => Fault::Sink(Duration::ZERO),
        }
    }
}

impl Transport {
    pub fn new(sink: Sink, public_url: Option<Url>) -> Self {
        let url = match &sink.target {
            Target::Alertmanager(url) => url.join("api/v2/alerts"),
            Target::Slack(url) | Target::Webhook { url, .. } => url.uri().to_string(),
            Target::File(_) => String::new(),
        };
        Self { agent: outbound::agent(&url, sink.authority.as_ref()), sink, public_url, url }
    }

    pub fn send(&self, alert: &Alert) -> Result<(), Failure> {
        let (links, now) = (Links::new(self.public_url.as_ref(), &alert.finding), Timestamp::now());
        let record = || shapes::record(alert, &links, self.sink.format);
        match &self.sink.target {
            Target::Alertmanager(_) => self.post(&[], &shapes::alertmanager(alert, &links, now).to_string()),
            Target::Slack(_) => self.post(&[], &shapes::slack(alert, &links.incident).to_string()),
            Target::Webhook { secret, .. } => {
                let (id, time, body) = (message_id(alert), now.as_second().to_string(), record().to_string());
                let signed = secret.as_ref().map(|secret| sign(secret, &format!("{id}.{time}.{body}")));
                let mut headers = vec![("webhook-id", id.as_str()), ("webhook-timestamp", &time)];
                headers.extend(signed.as_deref().map(|signature| ("webhook-signature", signature)));
                self.post(&headers, &body)
            }
            Target::File(path) => Ok(append(path, &record())?),
        }
    }

    fn post(&self, headers: &[(&str, &str)], json: &str) -> Result<(), Failure> {
        let request = self.agent.post(&self.url).config().timeout_global(Some(TIMEOUT)).build();
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let response = request.content_type("application/json").send(json)?;
        match response.status().as_u16() {
            200..300 => Ok(()),
            status => Err(Failure::Status { status, retry_after: outbound::retry_after(response.headers()) }),
        }
    }
}

/// Receivers drop a message whose id they have seen, so each decision has its own.
fn message_id(Alert { finding, decision, .. }: &Alert) -> String {
    match decision {
        Some(decision) => format!("{}-{}", finding.id, decision.time.as_microsecond()),
        None => finding.id.clone(),
    }
}

/// Signs as the Standard Webhooks specification says, so that its libraries can verify.
fn sign(Secret(secret): &Secret, content: &str) -> String {
    let encoded = secret.strip_prefix("whsec_").and_then(|key| BASE64_STANDARD.decode(key).ok());
    let key = encoded.as_deref().unwrap_or(secret.as_bytes());
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    format!("v1,{}", BASE64_STANDARD.encode(mac.chain_update(content).finalize().into_bytes()))
}

/// Opens the file each time, so that it can be rotated.
fn append(path: &Path, record: &Value) -> io::Result<()> {
    let mut file = File::options().create(true).read(true).append(true).mode(0o600).open(path)?;
    let (mut line, mut last) = (Vec::new(), [b'\n']);
    if let Some(end) = file.metadata()?.len().checked_sub(1) {
        file.read_at(&mut last, end)?;
    }
    // A full disk may have left half a line, which must not spoil this one.
    line.extend((last != [b'\n']).then_some(b'\n'));
    report::write_json_line(&mut line, record)?;
    file.write_all(&line)?;
    file.sync_data()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_is_that_of_standard_webhooks() {
        let secret = Secret(["whsec", "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"].join("_"));
        let content = r#"msg_p5jXN8AQM9LWM0D4loKWxJek.1614265330.{"test": 2432232314}"#;
        assert_eq!(sign(&secret, content), "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }
}
