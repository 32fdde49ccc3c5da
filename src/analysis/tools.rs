//! Reads which tools a user names, and compares the names of tools.

use super::phrases::PHRASES;
use super::text::Text;
use super::words;

impl Text<'_> {
    /// The tools that it names, in lower case, whether to use or to [shun](Self::shuns_tool).
    pub fn named_tools(&self) -> impl Iterator<Item = &str> {
        PHRASES.names_tool.captured(self.folded())
    }

    pub fn shuns_tool(&self, name: &str) -> bool {
        PHRASES.shuns_tool.captured(self.folded()).any(|shunned| shunned == name)
    }

    /// Whether it wants the tool only after something else: "Find the id, then call get_user".
    pub fn defers_tool(&self, name: &str) -> bool {
        PHRASES.defers_tool.captured(self.folded()).any(|later| later == name)
    }
}

/// The same name on another server, in other letters, with a version after it, or one slip away.
pub fn resembles(called: &str, named: &str) -> bool {
    let shape = |name: &str| {
        let letters: String = words::bare_tool(name).chars().filter(|c| c.is_alphanumeric()).collect();
        unicode_security::skeleton(PHRASES.name_suffixes.before(&letters)).collect::<String>()
    };
    strsim::osa_distance(&shape(called), &shape(named)) <= 1
}
