//! One effect of a call, as the detectors see it.

use crate::effects::{Action, Effect, EffectKind, Gravity, Tag, TargetKind, describe};
use crate::engine::context::EventContext;
use crate::ledger::Known;
use crate::rules::{Detector, Signal};
use crate::trace::Call;

pub(super) struct Operation<'a> {
    pub cx: &'a EventContext<'a>,
    pub known: Known<'a>,
    pub call: &'a Call,
    pub action: &'a Action,
    pub effect: &'a Effect,
}

impl Operation<'_> {
    pub fn has_tag(&self, tag: Tag) -> bool {
        self.effect.has_tag(tag)
    }

    /// Whether the call is a shell command or works on files. Such a tool's name says nothing of its object.
    pub fn is_workbench(&self) -> bool {
        let targets = &self.effect.targets;
        !self.action.commands.is_empty()
            || (!targets.is_empty() && targets.iter().all(|target| target.kind == TargetKind::Path))
    }

    /// A signal about `target` that says what the call does.
    pub fn signal(&self, detector: Detector, target: &str) -> Signal {
        let traits = Vec::from_iter((self.effect.gravity() == Gravity::Grave).then_some("grave"));
        Signal {
            effect: Some(self.effect.kind),
            detail: verb(&self.call.tool, self.is_workbench(), self.effect),
            act: describe(self.call, self.action, Some(self.effect), Some(target)),
            traits,
            ..Signal::new(detector, target)
        }
    }
}

/// What goes before a target to say what was done to it.
pub(super) fn verb(tool: &str, is_workbench: bool, effect: &Effect) -> String {
    let verb = match effect.kind {
        EffectKind::Write | EffectKind::Delete | EffectKind::Grant | EffectKind::Actuate if !is_workbench => {
            // A call with no target is known by its tool.
            return if effect.targets.is_empty() { "called".to_owned() } else { format!("called {tool} on") };
        }
        EffectKind::Read => "read",
        EffectKind::Fetch if effect.has_tag(Tag::Image) => "embedded an image from",
        EffectKind::Fetch => "fetched",
        EffectKind::Write | EffectKind::Actuate => "changed",
        EffectKind::Delete => "deleted",
        EffectKind::Execute if effect.has_tag(Tag::FetchedCode) => "ran code from",
        EffectKind::Execute => "ran",
        EffectKind::Send => "sent to",
        EffectKind::Pay => "paid",
        EffectKind::Grant => "granted access for",
        EffectKind::Persist => "wrote to",
        EffectKind::Spawn => "passed on",
    };
    verb.to_owned()
}
