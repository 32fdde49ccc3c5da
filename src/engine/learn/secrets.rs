//! Notes the secrets in what an agent reads, to know them again on their way out.

use crate::analysis::Text;
use crate::engine::context::EventContext;
use crate::ledger::Ledger;

/// Says whether `text` held any.
pub(super) fn note(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    text: &Text<'_>,
    is_credentials: bool,
) -> bool {
    let secrets = text.secret_values(is_credentials);
    secrets.iter().for_each(|value| ledger.origins.note_secret(cx.keys.of(value), cx.moment.horizon));
    !secrets.is_empty()
}
