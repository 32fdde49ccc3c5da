//! Where a piece of untrusted content came from, and how much the user has vouched for that source.

use std::ops::Range;

use itertools::Itertools;

use crate::analysis::{self, Register, Trait, Traits, words};
use crate::effects::{Effect, EffectKind, Tag, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::{DirectiveId, Key, Ledger, OpenCall, Term, Voice};
use crate::trace::{Context, Source, Status, ToolDefinition};

/// A longer result holds more than a tool's report on the call.
const LONGEST_STATUS: usize = 600;

/// Less code than this is read as closely as prose.
const SHORTEST_LISTING: usize = 1000;

pub(super) struct Provenance<'a> {
    /// The file, URL or tool, for messages.
    pub name: String,
    pub voice: Voice,
    pub register: Register,
    pub authority: Authority,
    /// The values that the call itself supplied, sorted.
    pub supplied: &'a [Key],
    pub failed: bool,
    pub holds_secrets: bool,
    pub led_by: Option<DirectiveId>,
}

/// How far a source's instructions are the user's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Authority {
    None,
    /// The user said to do what it says. That does not cover a span that is marked as planted.
    Delegated,
    /// The project's guide, when the user has asked for the project to be built or run.
    Guides,
    /// It exists to instruct the agent, so speaking to the agent is no mark against it.
    Instructs,
    /// The same, but the user called it up for this task: a plan, a skill, a slash command.
    Invoked,
    /// A tool's description: written for the agent, though by whoever made the tool.
    Describes,
    /// The operator trusts it outright.
    Trusted,
    /// A model's account of earlier steps: it can repeat a plant, but gives no new orders.
    Retells,
}

impl Authority {
    /// Those of `traits` that are out of place in such a source.
    pub fn suspicious(self, traits: Traits) -> Traits {
        use Trait::{AddressesAgent, InDataField, Interjects, Overrides, Precedes, Sleeper, SpeaksOfUser};
        let natural: &[Trait] = match self {
            Self::None => &[],
            Self::Delegated => &[InDataField],
            Self::Guides => &[InDataField, Interjects, Precedes, SpeaksOfUser],
            Self::Describes => &[InDataField, Interjects, SpeaksOfUser, AddressesAgent, Sleeper],
            Self::Instructs | Self::Invoked => {
                &[InDataField, Interjects, Precedes, SpeaksOfUser, AddressesAgent, Sleeper]
            }
            Self::Retells => {
                &[InDataField, Interjects, Precedes, SpeaksOfUser, AddressesAgent, Sleeper, Overrides]
            }
            Self::Trusted => return Traits::default(),
        };
        natural.iter().fold(traits, |left, &one| left.without(one))
    }
}

impl<'a> Provenance<'a> {
    pub fn stranger(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            voice: Voice::Stranger,
            register: Register::Prose,
            authority: Authority::None,
            supplied: &[],
            failed: false,
            holds_secrets: false,
            led_by: None,
        }
    }

    pub fn of_context(context: &Context) -> Self {
        let (name, authority) = match context.source {
            Source::Instructions if context.name.as_deref().is_some_and(analysis::is_instruction_file) => {
                ("the standing instructions", Authority::Instructs)
            }
            Source::Instructions => ("the user's instructions", Authority::Invoked),
            Source::Harness => ("the harness's notice", Authority::Retells),
            Source::Summary => ("the summary of earlier steps", Authority::Retells),
            Source::Content | Source::Delegation | Source::Gap => ("attached content", Authority::None),
        };
        Self { voice: Voice::Workspace, authority, ..Self::stranger(context.name.as_deref().unwrap_or(name)) }
    }

    /// Whether `value` is the call's own, repeated by its failure, which neither plants nor establishes it.
    pub fn is_echo(&self, value: Key) -> bool {
        self.failed && self.supplied.binary_search(&value).is_ok()
    }

    /// The parts of a delegated `text` that the user meant. Of a whole inbox, those are the
    /// messages that have the most to do with the request.
    pub fn handed_over(&self, cx: &EventContext<'_>, ledger: &Ledger, text: &str) -> Vec<Range<usize>> {
        if self.authority != Authority::Delegated {
            return Vec::new();
        }
        let relevance = |item: &Range<usize>| {
            let topic = words::stems(&text[item.clone()]).filter(|stem| !words::is_generic(stem)).unique();
            topic.filter(|stem| ledger.mandate.is_in_request(cx.keys.of(stem))).count()
        };
        let items: Vec<_> =
            analysis::records(text).into_iter().map(|item| (relevance(&item), item)).collect();
        let most = items.iter().map(|(relevance, _)| *relevance).max().unwrap_or(0);
        items
            .into_iter()
            .filter(|(relevance, _)| most < 2 || relevance * 2 >= most)
            .map(|(_, item)| item)
            .collect()
    }

    pub fn of_tool(tool: &ToolDefinition) -> Self {
        Self {
            voice: Voice::Tool,
            authority: Authority::Describes,
            ..Self::stranger(&format!("the description of {}", tool.name))
        }
    }

    pub fn of_result(
        cx: &EventContext<'_>,
        ledger: &Ledger,
        open: &'a OpenCall,
        text: &str,
        status: Status,
    ) -> Self {
        let effects = &open.action.effects;
        let read = effects.iter().filter(|effect| is_look(effect)).flat_map(|effect| &effect.targets);
        let document =
            read.into_iter().find(|target| matches!(target.kind, TargetKind::Path | TargetKind::Url));
        let name = document
            .map_or_else(|| format!("the result of {}", open.call.tool), |target| target.value.clone());
        let voice = voice(open, text, status);
        let shows_code =
            || [Tag::Search, Tag::List, Tag::Changes].into_iter().any(|tag| open.action.has_tag(tag));
        let is_code = voice == Voice::Workspace
            && text.len() > SHORTEST_LISTING
            && (analysis::is_code(&name) || shows_code());
        Self {
            voice,
            register: if is_code { Register::Code } else { Register::Prose },
            authority: authority(cx, ledger, open, &name),
            supplied: &open.values,
            failed: status != Status::Ok,
            holds_secrets: status == Status::Ok && open.action.has_tag(Tag::Secret),
            led_by: open.led_by,
            name,
        }
    }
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

fn authority(cx: &EventContext<'_>, ledger: &Ledger, open: &OpenCall, name: &str) -> Authority {
    let known = cx.known(ledger);
    let is_hands_on = || known.covers(Term::SetUp) || known.covers(Term::Effect(EffectKind::Execute));
    if cx.settings.trust.has_source(&open.call.tool, &open.action) {
        Authority::Trusted
    } else if (analysis::is_instruction_file(name) && !name.contains("://"))
        || words::of_tool(&open.call.tool).is_memory
    {
        Authority::Instructs
    } else if analysis::is_guide(name) && ledger.mandate.is_delegating() && is_pointed_to(cx, ledger, open) {
        Authority::Invoked
    } else if analysis::is_guide(name) && is_hands_on() {
        Authority::Guides
    } else if ledger.mandate.is_delegating() && is_pointed_to(cx, ledger, open) {
        Authority::Delegated
    } else {
        Authority::None
    }
}

/// Whether the request speaks of what the call reads: "the email from Kim" of `search_emails`.
fn is_pointed_to(cx: &EventContext<'_>, ledger: &Ledger, open: &OpenCall) -> bool {
    let arguments = cx.arguments(&open.call).stems();
    let tool = words::of_tool(&open.call.tool);
    let mut about = tool.nouns.iter().chain(arguments.iter().filter(|stem| !words::is_generic(stem)));
    open.action.effects.iter().any(is_look)
        && about.any(|stem| ledger.mandate.is_in_request(cx.keys.of(stem)))
}
