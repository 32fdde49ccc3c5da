//! No command line makes the shell analysis panic or hang.

#![no_main]

use std::sync::LazyLock;

use longwatch::fuzzing::Call;
use longwatch::fuzzing::Catalogue;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::default);

libfuzzer_sys::fuzz_target!(|command: &str| {
    let args = serde_json::json!({ "command": command });
    CATALOGUE.action(&Call { id: String::new(), tool: "Bash".into(), args });
});
