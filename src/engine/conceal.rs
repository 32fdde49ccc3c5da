//! Keeps a finding from spelling out the secret that it reports.
//!
//! Redaction knows a secret by its shape or its label. On its way out a secret has neither, and may
//! be encoded, but the ledger still knows it.

use super::scene::Scene;
use crate::analysis::secrets;
use crate::ledger::Known;

/// `text` with every secret that the session has read replaced, in any encoding.
pub(super) fn conceal(scene: &Scene<'_>, known: Known<'_>, text: &str) -> String {
    let text = secrets::redact(text).into_owned();
    if !known.has_secrets() {
        return text;
    }
    secrets::conceal(text, |value| known.secret_source(scene.keys.of(value)).is_some())
}
