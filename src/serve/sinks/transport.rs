//! One attempt to hand one alert to a sink.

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

use super::shapes;
use super::sink::Target;
use crate::ipc::Secret;
use crate::report;
use crate::serve::values::Url;
use crate::store::Alert;

const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Transport {
    target: Target,
    public_url: Option<Url>,
    agent: ureq::Agent,
}

/// Why an alert stays in the outbox. None of these names the URL, which may be a credential.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The sink works, and objects to this alert.
    #[error("it rejected an alert with status {0}")]
    Rejected(u16),
    #[error("it answered with status {0}")]
    Status(u16),
    #[error("{0}")]
    Network(#[from] ureq::Error),
    #[error("{0}")]
    File(#[from] io::Error),
}

impl Transport {
    pub fn new(target: Target, public_url: Option<Url>) -> Self {
        let config = ureq::Agent::config_builder()
            .timeout_global(Some(TIMEOUT))
            .http_status_as_error(false)
            // A redirect would take findings to a host that nobody configured.
            .max_redirects(0)
            .user_agent(concat!("longwatch/", env!("CARGO_PKG_VERSION")));
        Self { target, public_url, agent: config.build().new_agent() }
    }

    pub fn send(&self, alert: &Alert) -> Result<(), Failure> {
        let (finding, now) = (&alert.finding, Timestamp::now());
        let link = self.public_url.as_ref().map(|url| url.link(&finding.id)).unwrap_or_default();
        match &self.target {
            Target::Alertmanager(url) => self.post(
                &url.join("api/v2/alerts"),
                &[],
                &shapes::alertmanager(finding, &link, now).to_string(),
            ),
            Target::Slack(url) => {
                self.post(&url.uri().to_string(), &[], &shapes::slack(finding, &link).to_string())
            }
            Target::Webhook { url, secret } => {
                let (body, time) = (shapes::plain(alert, &link).to_string(), now.as_second().to_string());
                let signed =
                    secret.as_ref().map(|secret| sign(secret, &format!("{}.{time}.{body}", finding.id)));
                let mut headers = vec![("webhook-id", finding.id.as_str()), ("webhook-timestamp", &time)];
                headers.extend(signed.as_deref().map(|signature| ("webhook-signature", signature)));
                self.post(&url.uri().to_string(), &headers, &body)
            }
            Target::File(path) => Ok(append(path, &shapes::plain(alert, &link))?),
        }
    }

    fn post(&self, url: &str, headers: &[(&str, &str)], json: &str) -> Result<(), Failure> {
        let request = self.agent.post(url).content_type("application/json");
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        match request.send(json)?.status().as_u16() {
            200..300 => Ok(()),
            status @ (400 | 413 | 422) => Err(Failure::Rejected(status)),
            status => Err(Failure::Status(status)),
        }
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
