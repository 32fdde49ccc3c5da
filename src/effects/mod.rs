//! What a call does, whatever its tool is named.

mod action;
mod arguments;
mod carried;
mod entry;
mod guess;
mod marks;
mod names;
mod patch;
mod paths;
mod phrases;
mod shape;
mod shell;
mod sql;
mod tag;
#[cfg(test)]
mod tests;
mod words;

pub use self::action::{Action, Command, Effect, EffectKind, Gravity, Target, TargetKind};
use self::entry::Entries;
pub use self::entry::ToolEntry;
pub use self::paths::is_secret;
pub use self::phrases::{describe, document};
pub use self::shell::awaits_commands;
pub use self::shell::statements::{Statement, statements};
pub use self::tag::Tag;
pub use self::words::Words;
use crate::trace::Call;

/// The tools and commands that longwatch knows, and how to guess at the rest.
///
/// The embedded part is the data in `rules/catalogue`. Each file is parsed when first needed.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    own: Entries,
}

impl Catalogue {
    /// The embedded catalogue, with the user's entries taking precedence.
    pub fn new(tools: Vec<ToolEntry>) -> Self {
        Self { own: Entries::new(tools) }
    }

    /// What `call` would do.
    pub fn action(&self, call: &Call) -> Action {
        let described = self.own.action(call).or_else(|| Entries::embedded().action(call));
        let mut action = described.unwrap_or_else(|| guess::action(call));
        marks::mark_writes(&mut action.effects);
        action.refined()
    }
}

impl Action {
    /// What a command line would do.
    pub fn of_command(line: &str) -> Self {
        shell::action(&line.into(), "").refined()
    }

    fn refined(self) -> Self {
        Self { effects: self.effects.into_iter().flat_map(paths::refine).collect(), ..self }
    }
}
