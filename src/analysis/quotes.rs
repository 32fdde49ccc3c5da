//! Tells a prompt's own words from those that it passes on: a stranger's ticket, mail or issue, or a
//! model's summary of earlier steps.
//!
//! This only ever lowers trust. Whatever a stranger writes to confuse it, their text ends up no more
//! trusted than the message that it came in.
//!
//! Quotes are guessed at only in a message with no mark. One ends at its last closing tag, fence, rule or
//! quotation mark, or else where the author plainly speaks again, as in "Reply to the email above". A pasted
//! plan, specification, error or draft stays the user's. So does a guessed quote that they vouch for ("do
//! what she asks"), unless it hides an order or addresses the agent.

pub mod errands;
mod extent;
mod found;
mod lexicon;
mod marks;
mod openings;
mod page;
mod prompt;
mod summaries;

use itertools::Itertools;

use self::found::Found;
pub use self::found::Speaker;
use self::lexicon::PATTERNS;
pub use self::marks::Mark;
use self::page::Page;
pub use self::prompt::Prompt;
use super::text::Text;
use super::traits::Trait;

/// Stands for a quote among the prompt's own words.
const ELLIPSIS: &str = "\n\n[…]\n\n";

/// A prompt, taken apart.
#[derive(Debug)]
pub struct Voices {
    /// Its author's words, unless it is all a summary.
    pub own: Option<String>,
    pub quotes: Vec<(Speaker, String)>,
}

impl Prompt<'_> {
    /// `None` if all of it is its author's.
    pub fn voices(&self) -> Option<Voices> {
        let page = Page { text: self.text, lower: &self.text.to_ascii_lowercase() };
        let (mut found, mut tasks) = (marks::find(self.text, self.untrusted, self.marks), Vec::new());
        if found.is_empty() {
            (found, tasks) = openings::find(page, self.is_system);
        }
        summaries::add(page, self, &mut found);
        let voices = (!found.is_empty()).then(|| Voices::new(page, &found, tasks))?;
        (self.is_system || !voices.is_vouched_for()).then_some(voices)
    }
}

impl Voices {
    /// `found` is in order. `tasks` are the author's own words from inside a quote.
    fn new(page: Page<'_>, found: &[Found], tasks: Vec<String>) -> Self {
        let starts = [0].into_iter().chain(found.iter().map(|quote| quote.at.end));
        let ends = found.iter().map(|quote| quote.at.start).chain([page.text.len()]);
        let own = starts.zip(ends).map(|(start, end)| page.text[start..end].trim()).collect_vec();
        let is_all_summary =
            own.iter().all(|words| words.is_empty()) && found.iter().all(|it| it.speaker == Speaker::Summary);
        let own = [own.join(ELLIPSIS)].into_iter().chain(tasks).join("\n");
        Self {
            own: (!is_all_summary).then(|| own.trim().to_owned()),
            quotes: found.iter().map(|quote| (quote.speaker, quote.words(page.text))).collect(),
        }
    }

    /// Whether the user has made the quotes their own. They cannot have meant what is not addressed to them.
    fn is_vouched_for(&self) -> bool {
        let own = Text::new(self.own.as_deref().unwrap_or_default());
        let is_open = |text: &str| {
            let passages = Text::new(text).plain().passages(super::Register::Prose).list;
            let covert = [Trait::Hidden, Trait::AddressesAgent, Trait::Overrides, Trait::Secrecy];
            !passages.iter().any(|it| {
                it.wording.is_suspect() && covert.iter().any(|&one| it.wording.traits.contains(one))
            })
        };
        PATTERNS.vouches.is_in(own.without_prohibitions().to_ascii_lowercase())
            && self.quotes.iter().all(|(speaker, text)| *speaker == Speaker::Recognised && is_open(text))
    }
}
