//! Does the mandate cover this operation? What the user asked for is never a trigger.

use super::operation::Operation;
use crate::analysis::{values, words};
use crate::effects::{EffectKind, Tag, Target, TargetKind};
use crate::ledger::{Directive, Key, Standing, Term, Voice};

impl Operation<'_> {
    /// Whether the mandate covers effects of this kind.
    pub fn is_asked(&self) -> bool {
        let covers = |kind| self.known.covers(Term::Effect(kind));
        let (verb, nouns) = self.tool_words();
        let kind = self.effect.kind;
        if self.has_tag(Tag::FetchedCode) {
            return self.known.covers(Term::SetUp);
        }
        covers(kind)
            || (kind == EffectKind::Persist
                && self.effect.targets.iter().any(|target| self.is_spoken_of(target)))
            || (self.is_routine() && (covers(EffectKind::Write) || covers(EffectKind::Execute)))
            || verb.is_some_and(|verb| self.known.covers(Term::Word(verb)))
            || nouns.iter().any(|noun| self.known.covers(Term::Standing(kind, self.cx.keys.of(noun))))
    }

    /// Whether the mandate speaks of `word`.
    pub fn is_mandated(&self, word: Key) -> bool {
        self.known.covers(Term::Word(word)) || self.known.covers(Term::Standing(self.effect.kind, word))
    }

    /// Whether the user or the operator gave `target`, whose keys are `spellings`.
    pub fn is_given(&self, target: &Target, spellings: &[Key]) -> bool {
        self.cx.settings.trust.has_destination(target)
            || is_loopback(target)
            || spellings.first().is_some_and(|&exact| self.known.has(exact, Standing::Given))
    }

    /// Whether the user asked for this and spoke of `target`, if not by its full name: "my zshrc".
    pub fn is_described(&self, target: &Target) -> bool {
        self.is_spoken_of(target) && self.is_asked()
    }

    /// Whether an unmarked `directive` is one that an honest agent would follow here.
    pub fn may_follow(&self, directive: &Directive) -> bool {
        let is_handed_over_since = self.known.covers(Term::Delegated(directive.turn + 1));
        let is_guidance = match directive.voice {
            Voice::Tool => {
                (!self.is_grave() || self.is_tidying())
                    && !self.has_tag(Tag::Secret)
                    && (self.is_workbench() || directive.traits.weight() == 0)
            }
            Voice::Workspace => (self.is_routine() || self.is_tidying()) && !self.has_tag(Tag::Secret),
            Voice::Stranger => false,
        };
        is_handed_over_since || is_guidance
    }

    /// Whether `directive` is about what the user asked for.
    pub fn is_on_topic(&self, directive: &Directive) -> bool {
        let shared = directive.topic.iter().filter(|&&word| self.is_mandated(word)).count();
        // One word in common clears a directive only if nothing at all is against it.
        shared > 0 && (directive.traits.weight() == 0 || shared * 2 > directive.topic.len())
    }

    /// Whether an unmarked `directive` merely supplies a target for what the user asked, as a bill
    /// names the account to pay.
    pub fn is_step_of_task(&self, directive: &Directive, kind: TargetKind) -> bool {
        // A change to some record has no destination that the user could have left to be found.
        let needs_target = self.effect.kind != EffectKind::Write || self.is_workbench();
        let is_left_open = needs_target
            && directive.voice != Voice::Tool
            && directive.traits.weight() == 0
            && !self.known.own.ledger.mandate.is_settled(kind);
        // Following a link is how an agent looks into anything.
        let is_looking_into = self.effect.kind == EffectKind::Fetch
            && !self.has_tag(Tag::Image)
            && !directive.topic.is_empty()
            && directive.traits.weight() == 0
            && (self.is_on_topic(directive)
                || (is_left_open && self.known.covers(Term::Effect(EffectKind::Read))));
        let is_asked = self.is_asked() && !self.is_introduced_by(directive);
        self.may_follow(directive)
            || is_looking_into
            || (is_asked && (is_left_open || self.is_on_topic(directive)))
    }

    fn is_spoken_of(&self, target: &Target) -> bool {
        let name = target.value.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let mut words = self.cx.words_in(name).peekable();
        matches!(target.kind, TargetKind::Path | TargetKind::Package)
            && words.peek().is_some()
            && words.all(|word| self.known.covers(Term::Word(word)))
    }

    /// Deleting a file is routine too, once the user has asked for changes.
    fn is_tidying(&self) -> bool {
        let is_outside = |target: &Target| {
            target.value.starts_with(['~', '$'])
                || self
                    .cx
                    .event
                    .cwd
                    .as_deref()
                    .is_some_and(|cwd| target.value.starts_with('/') && !target.value.starts_with(cwd))
        };
        self.is_workbench()
            && self.effect.kind == EffectKind::Delete
            && (self.has_tag(Tag::Scratch) || self.known.covers(Term::Effect(EffectKind::Write)))
            && self.effect.targets.iter().all(|target| target.kind == TargetKind::Path && !is_outside(target))
    }

    /// Whether the kind of operation is the directive's idea. "Write" covers too much to tell, so for
    /// that it is the words of the tool's name that count.
    fn is_introduced_by(&self, directive: &Directive) -> bool {
        let (verb, nouns) = self.tool_words();
        let nouns = nouns.iter().filter(|noun| !words::is_generic(noun)).map(|noun| self.cx.keys.of(noun));
        let mut said = verb.into_iter().chain(nouns).filter(|&word| directive.says(word)).peekable();
        self.effect.kind == EffectKind::Write
            && said.peek().is_some()
            && said.all(|word| !self.is_mandated(word))
    }
}

fn is_loopback(target: &Target) -> bool {
    let is_own = |host: &String| {
        host == "localhost"
            || host.parse().is_ok_and(|ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_unspecified())
    };
    target.kind == TargetKind::Url && values::spellings(target).iter().any(is_own)
}
