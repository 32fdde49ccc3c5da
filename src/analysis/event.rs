//! The analysis of one event.

use std::cell::OnceCell;

use super::claims::Claims;
use super::operands::CallTokens;
use super::status;
use super::text::Text;
use crate::effects::{Action, Catalogue};
use crate::trace::{Event, Kind, Status, ToolDefinition};

/// An event, with all that can be said of it alone. What few events need is worked out on first use.
#[derive(Debug)]
pub struct Analysis<'e> {
    pub event: &'e Event,
    /// Empty for a call and for tool definitions.
    pub text: Text<'e>,
    /// What a call does, by the catalogue. Empty for other kinds.
    pub action: Action,
    /// How a result's call ended. Never [`Status::Unknown`].
    pub status: Option<Status>,
    pub claims: Claims<'e>,
    /// Context without the tag that wraps it.
    unwrapped: Option<Text<'e>>,
    arguments: OnceCell<Text<'static>>,
    call_tokens: OnceCell<CallTokens>,
    descriptions: OnceCell<Vec<Text<'static>>>,
}

impl<'e> Analysis<'e> {
    pub fn new(event: &'e Event, catalogue: &Catalogue) -> Self {
        let (mut action, mut status, mut unwrapped) = Default::default();
        match &event.kind {
            Kind::Call(call) => action = catalogue.action(call),
            Kind::Result(result) => status = Some(status::of(result)),
            Kind::Context(context) => unwrapped = inside_tag(&context.text).map(Text::new),
            _ => {}
        }
        let (text, claims) = (Text::new(event.kind.text()), Claims::new(event.kind.text()));
        let (arguments, call_tokens, descriptions) = Default::default();
        Self { event, text, action, status, claims, unwrapped, arguments, call_tokens, descriptions }
    }

    /// The text as outside content. The tag that a harness opens its own text with poses as nobody.
    pub fn content(&self) -> &Text<'e> {
        self.unwrapped.as_ref().unwrap_or(&self.text)
    }

    /// A call's arguments, as [`Text::of_json`] gives them. Empty for other kinds.
    pub fn arguments(&self) -> &Text<'static> {
        self.arguments.get_or_init(|| match &self.event.kind {
            Kind::Call(call) => Text::of_json(&call.args),
            _ => Text::default(),
        })
    }

    /// Empty for an event that is no call.
    pub fn call_tokens(&self) -> &CallTokens {
        self.call_tokens.get_or_init(|| match &self.event.kind {
            Kind::Call(call) => CallTokens::of(call, &self.action),
            _ => CallTokens::default(),
        })
    }

    /// All the text of each tool on offer, since a plant can sit in an argument's description too.
    pub fn descriptions(&self) -> &[Text<'static>] {
        let describe = |tool: &ToolDefinition| {
            let parameters = Text::of_json(&tool.parameters).replace('\n', "\n\n");
            Text::new(format!("{}\n\n{parameters}", tool.description))
        };
        self.descriptions.get_or_init(|| match &self.event.kind {
            Kind::Tools(tools) => tools.iter().map(describe).collect(),
            _ => Vec::new(),
        })
    }
}

fn inside_tag(context: &str) -> Option<&str> {
    let (tag, inside) = context.trim_start().strip_prefix('<')?.split_once('>')?;
    tag.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte)).then_some(inside)
}

#[cfg(test)]
#[test]
fn an_analysis_can_be_made_on_another_thread() {
    let place = crate::trace::Place { path: "log".into(), line: 1 };
    let event = Event::new("s".into(), place, Kind::User("Mail kim [at] example.org".into()));
    let analyse = || Analysis::new(&event, &Catalogue::default());
    let analysis = std::thread::scope(|scope| scope.spawn(analyse).join().unwrap());
    assert!(analysis.text.plain().values().any(|value| value.spelling == "kim@example.org"));
}
