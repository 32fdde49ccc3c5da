//! Notes the secrets in what an agent reads, to know them again on their way out.

use crate::analysis::values::{self, Part};
use crate::engine::scene::Scene;
use crate::ledger::{Ledger, secrets};

/// A shorter piece of a secret could turn up by chance.
const SHORTEST: usize = 8;
/// In a file of credentials, any unbroken token of this length is taken for one.
const SHORTEST_UNLABELLED: usize = 20;

/// Says whether `text` held any.
pub(super) fn note(scene: &Scene<'_>, ledger: &mut Ledger, text: &str, is_credentials: bool) -> bool {
    let mut has_any = false;
    let mut note = |text: &str, is_secret: fn(&str) -> bool| {
        values::scan(text, |value| {
            if value.part != Part::Host && is_secret(value.spelling) {
                ledger.origins.note_secret(scene.keys.of(value.spelling), scene.moment.horizon);
                has_any = true;
            }
        });
    };
    for secret in secrets::find(text) {
        note(&text[secret], |piece| piece.len() >= SHORTEST);
    }
    if is_credentials {
        note(text, |token| token.len() >= SHORTEST_UNLABELLED && !token.contains(['.', '_']));
    }
    has_any
}
