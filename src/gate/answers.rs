//! A person's answer to a call that was held for asking.

use axum::http::StatusCode;
use jiff::Timestamp;
use serde::Deserialize;

use super::holds::Unanswerable;
use super::posted::bad_request;
use crate::analysis::secrets::redact;
use crate::ipc::Refusal;
use crate::store::review::{Act, Status, Triage};
use crate::trace::SessionId;

const LONGEST_NAME: usize = 100;

/// The body of `POST /v1/answer`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PersonsAnswer {
    pub(super) session: SessionId,
    /// As the check gave it.
    pub(super) hold: String,
    pub approved: bool,
    by: Option<String>,
}

impl PersonsAnswer {
    /// `user` is the name that the request was authenticated under, if any.
    pub(super) fn read(body: &[u8], user: Option<String>) -> Result<Self, Refusal> {
        let answer: Self = serde_json::from_slice(body).map_err(bad_request)?;
        let by = answer.by.or(user).filter(|name| !name.trim().is_empty());
        if by.as_ref().is_some_and(|name| name.len() > LONGEST_NAME) {
            return Err(bad_request(format_args!("`by` has at most {LONGEST_NAME} bytes")));
        }
        Ok(Self { by, ..answer })
    }

    /// What an approval leaves in the history of each of the hold's `findings`.
    pub fn acts(&self, findings: &[String]) -> Vec<Act> {
        let triage = Triage {
            status: Status::Dismissed,
            reason: "Approved when the gate asked.".into(),
            by: redact(self.by.as_deref().unwrap_or("api")).into_owned(),
            time: Timestamp::now(),
        };
        findings.iter().map(|id| Act::Triage { finding: id.clone(), triage: triage.clone() }).collect()
    }
}

pub(super) fn refusal(cause: Unanswerable) -> Refusal {
    let (status, text) = match cause {
        Unanswerable::Unknown => (StatusCode::NOT_FOUND, "no such hold awaits an answer in this session\n"),
        Unanswerable::Denied => {
            (StatusCode::CONFLICT, "the call was denied, so it needs a signed approval\n")
        }
    };
    (status, text.into())
}
