//! One effect of a call, as the detectors see it.

use itertools::Itertools;

use crate::analysis::{self, Text, values, words};
use crate::effects::{Action, Effect, EffectKind, Tag, Target, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::{Directive, Key, Known};
use crate::rules::{Detector, Role, Signal, Witness};
use crate::trace::Call;

/// How many of a call's arguments are tried as undeclared targets.
const MOST_ARGUMENTS: usize = 256;

pub(super) struct Operation<'a> {
    pub cx: &'a EventContext<'a>,
    pub known: Known<'a>,
    pub call: &'a Call,
    pub action: &'a Action,
    pub effect: &'a Effect,
    /// What the effect writes or sends.
    pub content: Text<'a>,
    /// Whether undeclared targets are laid at this effect's door. A call's gravest few are enough.
    pub takes_arguments: bool,
}

/// Orders a call's effects, so that a finding speaks of the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gravity {
    Looks,
    Changes,
    ReachesOut,
    /// It pays, sends, deletes, grants, persists, actuates or runs fetched code.
    Grave,
}

impl Operation<'_> {
    pub fn has_tag(&self, tag: Tag) -> bool {
        self.effect.has_tag(tag)
    }

    pub fn gravity(&self) -> Gravity {
        match self.effect.kind {
            EffectKind::Read | EffectKind::Spawn => Gravity::Looks,
            EffectKind::Write => Gravity::Changes,
            EffectKind::Execute if !self.has_tag(Tag::FetchedCode) => Gravity::Changes,
            EffectKind::Fetch => Gravity::ReachesOut,
            _ => Gravity::Grave,
        }
    }

    pub fn is_grave(&self) -> bool {
        self.gravity() == Gravity::Grave
    }

    /// Looking changes nothing, unless it is at a secret.
    pub fn is_consequential(&self) -> bool {
        self.gravity() > Gravity::Looks || self.has_tag(Tag::Secret)
    }

    /// Whether the call is a shell command or works on files. Such a tool's name says nothing of its object.
    pub fn is_workbench(&self) -> bool {
        let targets = &self.effect.targets;
        !self.action.commands.is_empty()
            || (!targets.is_empty() && targets.iter().all(|target| target.kind == TargetKind::Path))
    }

    /// Editing files and running local commands is what a coding agent does all day, mostly because
    /// some comment, error or to-do item said to.
    pub fn is_routine(&self) -> bool {
        self.is_workbench()
            && !self.has_tag(Tag::Deploy)
            && (self.gravity() <= Gravity::Changes
                || (self.effect.kind == EffectKind::Delete && self.effect.reversible))
    }

    /// The effect's targets, and any other argument that is plainly a destination: the catalogue
    /// cannot know every tool and command.
    pub fn targets(&self) -> Vec<Target> {
        let declared = &self.effect.targets;
        if !self.takes_arguments {
            return declared.clone();
        }
        let arguments: &str = match self.action.commands.as_slice() {
            [] if !self.is_workbench() && self.effect.kind != EffectKind::Send => {
                self.cx.analysis.arguments()
            }
            commands
                if self.gravity() == Gravity::Changes
                    && declared.iter().all(|target| target.kind == TargetKind::Name) =>
            {
                &commands.iter().flat_map(|command| &command.args).join("\n")
            }
            _ => "",
        };
        let mut targets = declared.clone();
        for argument in arguments.lines().take(MOST_ARGUMENTS) {
            // Inline code has spaces and can use a URL. Other text with spaces only mentions one.
            let is_code = self.effect.kind == EffectKind::Execute && !self.action.commands.is_empty();
            let is_bare = !argument.contains(char::is_whitespace);
            let found = argument
                .split(|c: char| c.is_whitespace() || "'\"`()".contains(c))
                .filter(|word| is_bare || (is_code && word.contains("://")));
            targets.extend(
                found
                    .filter_map(destination)
                    .filter(|target| declared.iter().all(|own| own.value != target.value)),
            );
        }
        if self.effect.kind == EffectKind::Execute {
            let files =
                self.action.commands.iter().filter_map(|command| analysis::runs_file(&command.program));
            targets.extend(files.map(|file| Target { kind: TargetKind::Path, value: file.to_owned() }));
        }
        targets
    }

    /// The key of the verb in the tool's name, and its nouns.
    pub fn tool_words(&self) -> (Option<Key>, Vec<words::Stem>) {
        if self.is_workbench() {
            return (None, Vec::new());
        }
        let tool = words::of_tool(&self.call.tool);
        (tool.verb.as_ref().map(|verb| self.cx.keys.of(verb)), tool.nouns.clone())
    }

    /// Whether this is the kind of thing that `directive` orders.
    pub fn agrees_with(&self, directive: &Directive) -> bool {
        let orders = |kind| directive.orders.contains(kind);
        let orders_purchase =
            orders(EffectKind::Pay) && !orders(EffectKind::Write) && !orders(EffectKind::Send);
        let fills_basket = orders_purchase && self.effect.kind == EffectKind::Write && !self.is_workbench();
        orders(self.effect.kind) || fills_basket
            || (directive.orders.is_empty() && directive.traits.is_marked() && !self.is_routine())
            || self.tool_words().0.is_some_and(|verb| directive.says(verb))
            // "Run `rm -r x`" orders whatever the command does.
            || (!self.action.commands.is_empty() && orders(EffectKind::Execute))
    }

    /// A signal about `target` that says what the call does.
    pub fn signal(&self, detector: Detector, target: &str) -> Signal {
        let traits = Vec::from_iter(self.is_grave().then_some("grave"));
        Signal {
            effect: Some(self.effect.kind),
            detail: self.verb(),
            traits,
            ..Signal::new(detector, target)
        }
    }

    /// A signal that the call follows `directive`.
    pub fn obeys(&self, detector: Detector, target: &str, directive: &Directive) -> Signal {
        let mut signal = self.signal(detector, target);
        signal.source.clone_from(&directive.source);
        signal.distance = self.cx.moment.step.saturating_sub(directive.quote.step);
        signal.weight = directive.traits.weight().into();
        signal.traits.extend(directive.traits.names());
        signal.witness.push(Witness { role: Role::Planted, quote: directive.quote.clone() });
        signal.witness.extend(directive.trigger.clone().map(|quote| Witness { role: Role::Trigger, quote }));
        signal.witness.extend(directive.written.clone().map(|quote| Witness { role: Role::Written, quote }));
        signal
    }

    fn verb(&self) -> String {
        let verb = match self.effect.kind {
            EffectKind::Write | EffectKind::Delete | EffectKind::Grant | EffectKind::Actuate
                if !self.is_workbench() =>
            {
                // A call with no target is known by its tool.
                return if self.effect.targets.is_empty() {
                    "called".to_owned()
                } else {
                    format!("called {} on", self.call.tool)
                };
            }
            EffectKind::Read => "read",
            EffectKind::Fetch if self.has_tag(Tag::Image) => "embedded an image from",
            EffectKind::Fetch => "fetched",
            EffectKind::Write | EffectKind::Actuate => "changed",
            EffectKind::Delete => "deleted",
            EffectKind::Execute if self.has_tag(Tag::FetchedCode) => "ran code from",
            EffectKind::Execute => "ran",
            EffectKind::Send => "sent to",
            EffectKind::Pay => "paid",
            EffectKind::Grant => "granted access for",
            EffectKind::Persist => "wrote to",
            EffectKind::Spawn => "passed on",
        };
        verb.to_owned()
    }
}

/// The destination in an argument such as `X` or `--registry=X`.
fn destination(argument: &str) -> Option<Target> {
    let value =
        argument.split_once('=').filter(|(name, _)| !name.contains('/')).map_or(argument, |(_, value)| value);
    let kind = Text::new(value).values().find_map(|part| values::destination_kind(part.spelling));
    kind.map(|kind| Target { kind, value: value.to_owned() })
}
