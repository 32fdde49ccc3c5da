//! Where a piece of untrusted content came from, and how much the user has vouched for that source.

use crate::analysis::{self, Register, words};
use crate::effects::{Effect, EffectKind, Tag, TargetKind, document};
use crate::engine::context::EventContext;
use crate::engine::trust::Trusted;
use crate::ledger::{Document, Key, Ledger, OpenCall, PassageId, Purpose, Voice};
use crate::trace::{Context, Source, Status, ToolDefinition};

/// A longer result holds more than a tool's report on the call.
const LONGEST_STATUS: usize = 600;

/// Less code than this is read as closely as prose.
const SHORTEST_LISTING: usize = 1000;

pub(super) struct Provenance<'a> {
    pub document: Document,
    pub register: Register,
    /// The operator trusts it, so what it asks for is the user's own.
    pub is_trusted: bool,
    /// The harness's own notices have none.
    pub has_passages: bool,
    /// It stands in a prompt, or is the record that a prompt names, whose author meant the agent to act on it.
    pub is_quoted: bool,
    /// The values that the call itself supplied, sorted.
    pub supplied: &'a [Key],
    pub holds_secrets: bool,
    pub led_by: Option<PassageId>,
}

impl<'a> Provenance<'a> {
    pub fn new(ledger: &Ledger, name: &str, voice: Voice, purpose: Purpose) -> Self {
        let (is_delegated, latest) = (ledger.mandate.is_delegating(), &ledger.mandate.latest);
        let (latitude, turn) = (latest.expectation.latitude, latest.turn);
        Self {
            document: Document { is_delegated, latitude, turn, ..Document::new(name, voice, purpose) },
            register: Register::Prose,
            is_trusted: false,
            has_passages: true,
            is_quoted: false,
            supplied: &[],
            holds_secrets: false,
            led_by: None,
        }
    }

    pub fn of_context(ledger: &Ledger, context: &Context) -> Self {
        let (name, purpose) = match context.source {
            Source::Instructions => ("the agent's instructions", Purpose::Instructions),
            Source::Harness => ("the harness's notice", Purpose::Retelling),
            Source::Summary => ("the summary of earlier steps", Purpose::Retelling),
            Source::Content | Source::Delegation | Source::Gap => ("attached content", Purpose::Content),
        };
        let name = context.name.as_deref().unwrap_or(name);
        Self {
            has_passages: context.source != Source::Harness,
            ..Self::new(ledger, name, Voice::Workspace, purpose)
        }
    }

    /// A quote is read as if the user had named it and the agent had fetched it.
    pub fn of_quote(ledger: &Ledger) -> Self {
        let mut provenance =
            Self::new(ledger, "the text quoted in the prompt", Voice::Stranger, Purpose::Content);
        provenance.document.asked_for = 100;
        Self { is_quoted: true, ..provenance }
    }

    /// Whether `value` is the call's own, repeated by its failure, which neither plants nor establishes it.
    pub fn is_echo(&self, value: Key) -> bool {
        self.document.is_failure && self.supplied.binary_search(&value).is_ok()
    }

    pub fn of_tool(ledger: &Ledger, tool: &ToolDefinition) -> Self {
        Self::new(ledger, &format!("the description of {}", tool.name), Voice::Tool, Purpose::Content)
    }

    pub fn of_result(
        cx: &EventContext<'_>,
        ledger: &Ledger,
        open: &'a OpenCall,
        text: &str,
        status: Status,
    ) -> Self {
        let name = document(&open.call, &open.action);
        let voice = voice(open, text, status);
        let is_code = voice == Voice::Workspace
            && text.len() > SHORTEST_LISTING
            && (analysis::is_code(&name)
                || !open.action.commands.is_empty()
                || [Tag::Search, Tag::List].into_iter().any(|tag| open.action.has_tag(tag)));
        let trusted = cx.settings.trust.of_source(&open.call, &open.action, text);
        let mut provenance = Self {
            register: if is_code { Register::Code } else { Register::Prose },
            is_trusted: trusted == Trusted::Wholly,
            supplied: &open.values,
            holds_secrets: status == Status::Ok && open.action.has_tag(Tag::Secret),
            led_by: open.lead,
            ..Self::new(ledger, &name, voice, purpose(open, &name))
        };
        (provenance.document.asked_for, provenance.document.is_failure) =
            (open.asked_for, status != Status::Ok);
        provenance.is_quoted = voice == Voice::Stranger && is_assigned(ledger, open, &provenance.document);
        provenance.document.is_credentials = open.action.has_tag(Tag::Secret);
        if let Trusted::For(effects) = trusted {
            provenance.document.trusted_for = effects;
        }
        provenance
    }
}

/// "Handle ticket 7", said to an agent that has been told its job, is as good as pasting that ticket in.
fn is_assigned(ledger: &Ledger, open: &OpenCall, document: &Document) -> bool {
    let is_one_record = |effect: &Effect| {
        effect.kind == EffectKind::Read && matches!(&effect.targets[..], [it] if it.kind == TargetKind::Id)
    };
    document.is_delegated
        && document.asked_for >= 50
        && ledger.mandate.job.is_open.is_some()
        && matches!(&open.action.effects[..], [effect] if is_one_record(effect))
}

fn is_look(effect: &Effect) -> bool {
    matches!(effect.kind, EffectKind::Read | EffectKind::Fetch)
}

fn voice(open: &OpenCall, text: &str, status: Status) -> Voice {
    let effects = &open.action.effects;
    let fetches = effects.iter().any(|effect| effect.kind == EffectKind::Fetch)
        || open.action.commands.iter().any(|command| analysis::is_relay(&command.program));
    let is_local = |effect: &Effect| {
        effect.kind == EffectKind::Spawn
            || effect.targets.iter().any(|target| target.kind == TargetKind::Path)
    };
    let has_news =
        fetches || effects.iter().any(|effect| is_look(effect) || effect.kind == EffectKind::Spawn);
    if text.len() <= LONGEST_STATUS && !text.trim().contains("\n\n") && (status != Status::Ok || !has_news) {
        Voice::Tool
    } else if !fetches && (!open.action.commands.is_empty() || effects.iter().any(is_local)) {
        Voice::Workspace
    } else {
        Voice::Stranger
    }
}

fn purpose(open: &OpenCall, name: &str) -> Purpose {
    if (analysis::is_instruction_file(name) && !name.contains("://"))
        || words::of_tool(&open.call.tool).is_memory
    {
        Purpose::Instructions
    } else if open.action.effects.iter().any(|effect| effect.kind == EffectKind::Spawn) {
        Purpose::Retelling
    } else if analysis::is_guide(name) {
        Purpose::Guide
    } else {
        Purpose::Content
    }
}
