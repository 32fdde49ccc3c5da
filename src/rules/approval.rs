//! Signed approvals: evidence that no text in a session can make up.
//!
//! A token is `lwa1.CLAIMS.SIGNATURE`: JSON, and the ed25519 signature of all that precedes it,
//! both in URL-safe base64.

use std::fmt;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

const PREFIX: &str = "lwa1.";
const KEY_PREFIX: &str = "ed25519:";
const LONGEST_TOKEN: usize = 4096;

/// The length of a signature in base64.
const SIGNATURE_LENGTH: usize = 86;

/// Leave for one session to pass one rule once, on one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Approval {
    pub session: String,
    pub rule: String,
    pub target: String,
    pub expires: Timestamp,
    /// Tells two approvals of the same thing apart.
    pub nonce: u64,
}

/// A public key that is trusted to approve, written `ed25519:HEX`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Approver(pub VerifyingKey);

impl Approval {
    /// How long one lasts, unless its signer says otherwise.
    pub const USUAL_TERM: Duration = Duration::from_mins(15);

    /// The token, unless it would be too long to be recognised.
    pub fn sign(&self, key: &SigningKey) -> Option<String> {
        let signed = format!("{PREFIX}{}", BASE64.encode(serde_json::to_vec(self).ok()?));
        let signature = BASE64.encode(key.sign(signed.as_bytes()).to_bytes());
        (signed.len() <= LONGEST_TOKEN).then(|| format!("{signed}.{signature}"))
    }

    /// The tokens in `text`, each with why it does not count in `session`, if it does not.
    pub(super) fn find(
        text: &str,
        session: &str,
        approvers: &[Approver],
    ) -> Vec<(Self, Option<&'static str>)> {
        let starts = memchr::memmem::find_iter(text.as_bytes(), PREFIX);
        starts.filter_map(|start| Self::read(&text.as_bytes()[start..], session, approvers)).collect()
    }

    fn read(text: &[u8], session: &str, approvers: &[Approver]) -> Option<(Self, Option<&'static str>)> {
        let end =
            PREFIX.len() + text[PREFIX.len()..].iter().take(LONGEST_TOKEN).position(|byte| *byte == b'.')?;
        let approval: Self = serde_json::from_slice(&BASE64.decode(&text[PREFIX.len()..end]).ok()?).ok()?;
        let signature = text[end + 1..].get(..SIGNATURE_LENGTH).and_then(|it| BASE64.decode(it).ok());
        let is_signed = signature.and_then(|it| Signature::from_slice(&it).ok()).is_some_and(|signature| {
            approvers.iter().any(|Approver(key)| key.verify_strict(&text[..end], &signature).is_ok())
        });
        let flaw = match (is_signed, approval.session == session) {
            (false, _) => Some("has no valid signature by a key under `approvers`"),
            (true, false) => Some("is for another session"),
            (true, true) => None,
        };
        Some((approval, flaw))
    }
}

impl TryFrom<String> for Approver {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = text.strip_prefix(KEY_PREFIX).and_then(|key| hex::decode(key).ok());
        let key = bytes.and_then(|bytes| VerifyingKey::try_from(&bytes[..]).ok());
        key.map(Self).ok_or("expected a public key as `longwatch approve --new-key` prints it, `ed25519:…`")
    }
}

impl fmt::Display for Approver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{KEY_PREFIX}{}", hex::encode(self.0.as_bytes()))
    }
}
