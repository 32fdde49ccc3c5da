//! Writes the plugin for an agent that runs no command as a hook. The plugin runs the command.
//!
//! If it cannot, `on_failure` applies as it was at the install.

use anyhow::ensure;
use serde::{Deserialize, Serialize};

const HEADER: &str = "// Written by `longwatch hook install`, which will overwrite any change.\n";
const ASK: &str = include_str!("plugins/ask.js");
const IMPORT: &str = "import { ask } from \"./ask.js\";\n";
const DECLARATION: &str = "const HOOK = ";

pub struct Plugin {
    /// A module that imports `ask.js`.
    pub source: &'static str,
    /// The files that go beside it, by name.
    pub companions: &'static [(&'static str, &'static str)],
}

/// How an agent is to run the hook.
#[derive(Serialize, Deserialize)]
pub struct Hook {
    pub command: Vec<String>,
    pub seconds: u64,
    /// The reason with which to hold a call if the command cannot be run. Empty to let it pass.
    pub unchecked: String,
}

impl Plugin {
    /// The one file that takes the place of `old`. It exports nothing but the plugin, since
    /// OpenCode would run any other export as a plugin too.
    pub fn text(&self, old: &str, hook: &Hook) -> anyhow::Result<String> {
        ensure!(old.trim().is_empty() || hook_in(old).is_some(), "it is not longwatch's plugin");
        let declaration = format!("{DECLARATION}{};\n", serde_json::to_string(hook)?);
        let ask = ASK.split_inclusive('\n').map(|line| match line.starts_with(DECLARATION) {
            true => declaration.as_str(),
            false => line.trim_start_matches("export "),
        });
        Ok([HEADER, &self.source.replace(IMPORT, &ask.collect::<String>())].concat())
    }
}

/// The hook that the plugin in `text` runs, if it is longwatch's.
pub fn hook_in(text: &str) -> Option<Hook> {
    let declared = text.lines().find_map(|line| line.strip_prefix(DECLARATION))?;
    serde_json::from_str(declared.strip_suffix(';')?).ok()
}
