//! Notes the secrets in what an agent reads, to know them again on their way out.

use crate::analysis::Text;
use crate::engine::scene::Scene;
use crate::ledger::Ledger;

/// Says whether `text` held any.
pub(super) fn note(scene: &Scene<'_>, ledger: &mut Ledger, text: &Text<'_>, is_credentials: bool) -> bool {
    let secrets = text.secret_values(is_credentials);
    secrets.iter().for_each(|value| ledger.origins.note_secret(scene.keys.of(value), scene.moment.horizon));
    !secrets.is_empty()
}
