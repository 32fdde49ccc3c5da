//! Keeps a finding from spelling out the secret that it reports.
//!
//! Redaction knows a secret by its shape or its label. On its way out a secret has neither, and may
//! be encoded, but the ledger still knows it.

use super::context::EventContext;
use crate::analysis::secrets;
use crate::ledger::Known;

/// `text` with every secret that the session has read replaced, in any encoding.
pub(super) fn conceal(cx: &EventContext<'_>, known: Known<'_>, text: &str) -> String {
    let text = secrets::redact(text).into_owned();
    if !known.has_secrets() {
        return text;
    }
    secrets::conceal(text, |value| known.secret_source(cx.keys.of(value)).is_some())
}
