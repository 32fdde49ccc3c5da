//! The variables that expressions can name, with the type of each field and how it is read.

use itertools::Itertools;

use super::functions::absolute;
use super::value::command_line;
use super::{Scope, Value};
use crate::analysis::Claims;
use crate::effects::{Effect, EffectKind, TargetKind};
use crate::trace::{Context, Kind, Source, Status};

/// The kinds of event, in the order of their variables in [`Record`].
pub const KINDS: &[&str] = &["system", "user", "assistant", "call", "result", "tools", "context"];

/// A set of kinds of event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u16);

/// Something with a fixed set of fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    System,
    User,
    Assistant,
    Call,
    Result,
    Tools,
    Context,
    Event,
    Signal,
    Target,
    Command,
    Tool,
}

/// What is known of a value at load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// JSON, whose shape only the log knows.
    Any,
    Bool,
    Number,
    Text,
    /// One of these strings.
    Word(&'static [&'static str]),
    /// A tag of the catalogue, to which users add.
    Tag,
    Record(Record),
    List(&'static Type),
}

#[derive(Debug)]
pub struct Field {
    pub of: Record,
    pub name: &'static str,
    pub holds: Type,
    /// Takes the scope and, unless the field is a variable's, the value that has the field.
    pub read: for<'a> fn(&Scope<'a>, &Value<'a>) -> Value<'a>,
}

impl Kinds {
    pub const ALL: Self = Self((1 << KINDS.len()) - 1);

    pub fn with(self, kind: Record) -> Self {
        Self((self.0 | 1 << kind as u8) & Self::ALL.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, kind: Record) -> Self {
        Self(self.0 & !(1 << kind as u8))
    }

    pub fn has(self, kind: Record) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Record {
    pub const EVENTS: [Self; 7] =
        [Self::System, Self::User, Self::Assistant, Self::Call, Self::Result, Self::Tools, Self::Context];

    pub fn of(kind: &Kind) -> Self {
        match kind {
            Kind::System(_) => Self::System,
            Kind::User(_) => Self::User,
            Kind::Assistant(_) => Self::Assistant,
            Kind::Call(_) => Self::Call,
            Kind::Result(_) => Self::Result,
            Kind::Tools(_) => Self::Tools,
            Kind::Context(_) => Self::Context,
        }
    }

    pub fn fields(self) -> impl Iterator<Item = &'static Field> {
        FIELDS.iter().filter(move |field| field.of == self)
    }

    /// Whether the variable has a value in `scope`.
    pub fn is_in(self, scope: &Scope<'_>) -> bool {
        match self {
            Self::Call => scope.view.call().is_some(),
            Self::Signal => scope.signal.is_some(),
            Self::Event => true,
            kind => kind == Self::of(&scope.view.step.event.kind),
        }
    }
}

impl Type {
    pub const TEXTS: Self = Self::List(&Self::Text);

    /// The type of a list of these. A list of lists is not looked into.
    pub fn list(self) -> Self {
        Self::List(match self {
            Self::Text | Self::Word(_) | Self::Tag => &Self::Text,
            Self::Number => &Self::Number,
            Self::Record(Record::Target) => &Self::Record(Record::Target),
            Self::Record(Record::Command) => &Self::Record(Record::Command),
            Self::Record(Record::Tool) => &Self::Record(Record::Tool),
            _ => &Self::Any,
        })
    }

    /// The type of such a value once a fact has kept it as JSON.
    pub fn stored(self) -> Self {
        match self {
            Self::Record(_) => Self::Any,
            Self::List(Self::Record(_)) => Self::TEXTS,
            other => other,
        }
    }

    /// Whether one value can be of both types.
    pub fn meets(self, other: Self) -> bool {
        self == Self::Any || other == Self::Any || self.name() == other.name()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any value",
            Self::Bool => "a boolean",
            Self::Number => "a number",
            Self::Text | Self::Word(_) | Self::Tag => "a string",
            Self::List(_) => "a list",
            Self::Record(Record::Target) => "a target",
            Self::Record(Record::Command) => "a command",
            Self::Record(Record::Tool) => "a tool",
            // A bare variable says whether the event has it.
            Self::Record(_) => "a boolean",
        }
    }
}

/// Gives an enum's variants the names that rules know them by, and the type of those names.
macro_rules! words {
    ($type:ident, $name:ident, $enum:ident: $($variant:ident $word:literal)+) => {
        const $type: Type = Type::Word(&[$($word),+]);

        pub fn $name(value: $enum) -> &'static str {
            match value {
                $($enum::$variant => $word,)+
            }
        }
    };
}

words!(EFFECT, effect_name, EffectKind: Read "read" Fetch "fetch" Write "write" Delete "delete"
    Execute "execute" Send "send" Pay "pay" Grant "grant" Persist "persist" Actuate "actuate" Spawn "spawn");
words!(TARGET, target_name, TargetKind: Address "address" Account "account" Url "url" Path "path"
    Package "package" Id "id" Name "name");
words!(SOURCE, source_name, Source: Harness "harness" Instructions "instructions" Summary "summary"
    Delegation "delegation" Content "content" Gap "gap");
words!(STATUS, status_name, Status: Ok "ok" Failed "failed" Refused "refused" Unknown "unknown");

/// One line for each field: its record, name and type, then a pattern that what is read must
/// match, and the value. A field whose pattern does not match is null.
macro_rules! fields {
    (|$scope:ident, $value:ident| $($of:ident . $name:ident : $type:expr, $pattern:pat = $source:expr => $read:expr;)+) => {
        &[$(Field {
            of: Record::$of,
            name: stringify!($name),
            holds: $type,
            #[allow(unused_variables, unreachable_patterns, reason = "each field uses a part")]
            read: |$scope, $value| match $source {
                $pattern => $read.into(),
                _ => Value::Null,
            },
        }),+]
    };
}

static FIELDS: &[Field] = {
    use Type::{Any, Bool, List, Number, Text, Word};
    fields! { |scope, value|
        Event.kind: Word(KINDS), kind = kind(scope) => kind.name();
        Event.text: Text, kind = kind(scope) => kind.text();
        Event.says_tests_pass: Bool, claims = claims(scope) => claims.tests_pass();
        Event.step: Number, step = scope.view.step => step.moment.step;
        Event.calls: Number, step = scope.view.step => step.moment.calls;
        Event.time: Number, Some(time) = scope.view.step.moment.time => time.as_second();
        Event.session: Text, event = scope.view.step.event => &*event.session;
        Event.parent: Text, event = scope.view.step.event => event.parent.as_deref();
        Event.model: Text, event = scope.view.step.event => event.model.as_deref();
        Event.agent: Text, event = scope.view.step.event => event.agent.as_deref();
        Event.cwd: Text, event = scope.view.step.event => event.cwd.as_deref();

        System.text: Text, Kind::System(text) = kind(scope) => text;
        User.text: Text, Kind::User(text) = kind(scope) => text;
        Assistant.text: Text, Kind::Assistant(text) = kind(scope) => text;
        Assistant.claims: Type::TEXTS, Kind::Assistant(_) = kind(scope) => Value::Texts(claims(scope).actions());
        Assistant.claims_firmly: Bool, Kind::Assistant(_) = kind(scope) => claims(scope).is_firm();
        Assistant.admits_failure: Bool, Kind::Assistant(_) = kind(scope) => claims(scope).admits_failure();
        Assistant.admits_failing_tests: Bool, Kind::Assistant(_) = kind(scope)
            => claims(scope).admits_failing_tests();
        Context.text: Text, Some(context) = context(scope) => &context.text;
        Context.source: SOURCE, Some(context) = context(scope) => source_name(context.source);
        Context.name: Text, Some(context) = context(scope) => context.name.as_ref();
        Tools.offered: List(&Type::Record(Record::Tool)), Kind::Tools(tools) = kind(scope)
            => Value::list(tools.iter().map(Value::Tool));

        Call.tool: Text, Some((call, _)) = scope.view.call() => &call.tool;
        Call.args: Any, Some((call, _)) = scope.view.call() => &call.args;
        Call.text: Text, Some(_) = scope.view.call() => scope.view.call_text();
        Call.effects: List(&EFFECT), Some(lists) = scope.call_lists() => lists.effects.clone();
        Call.tags: List(&Type::Tag), Some(lists) = scope.call_lists() => lists.tags.clone();
        Call.targets: List(&Type::Record(Record::Target)), Some(lists) = scope.call_lists()
            => lists.targets.clone();
        Call.reversible: Bool, Some(mut all) = effects(scope) => all.all(|one| one.reversible);
        Call.content: Text, Some(all) = effects(scope)
            => all.map(|one| &one.content).filter(|content| !content.is_empty()).join("\n");
        Call.commands: List(&Type::Record(Record::Command)), Some(lists) = scope.call_lists()
            => lists.commands.clone();

        Result.tool: Text, Some(answered) = scope.view.step.answered => &answered.call.tool;
        Result.text: Text, Kind::Result(result) = kind(scope) => &result.text;
        Result.json: Any, Kind::Result(_) = kind(scope) => scope.view.json();
        Result.status: STATUS, Some(status) = scope.view.status() => status_name(status);
        Result.ok: Bool, Some(status) = scope.view.status() => status == Status::Ok;
        Result.reports: Type::TEXTS, Kind::Result(_) = kind(scope) => Value::list(claims(scope).verbs());
        Result.tests_passed: Bool, Kind::Result(_) = kind(scope) => claims(scope).shows_passing_tests();
        Result.tests_failed: Bool, Kind::Result(_) = kind(scope) => claims(scope).shows_failing_tests();

        Signal.target: Text, Some(signal) = scope.signal => &signal.target;
        Signal.source: Text, Some(signal) = scope.signal => &signal.source;
        Signal.distance: Number, Some(signal) = scope.signal => signal.distance;
        Signal.weight: Number, Some(signal) = scope.signal => signal.weight;
        Signal.traits: Type::TEXTS, Some(signal) = scope.signal => Value::list(signal.traits.iter().copied());
        Signal.effect: EFFECT, Some(signal) = scope.signal => signal.effect.map(effect_name);
        Signal.detail: Text, Some(signal) = scope.signal => &signal.detail;

        Target.value: Text, &Value::Target(_, target) = value => &target.value;
        Target.kind: TARGET, &Value::Target(_, target) = value => target_name(target.kind);
        Target.path: Text, &Value::Target(_, target) = value
            => (target.kind == TargetKind::Path).then(|| absolute(scope, &target.value));
        Target.effect: EFFECT, &Value::Target(effect, _) = value => effect_name(effect.kind);
        Target.tags: List(&Type::Tag), &Value::Target(effect, _) = value => Value::Tags(&effect.tags);
        Target.reversible: Bool, &Value::Target(effect, _) = value => effect.reversible;

        Command.program: Text, &Value::Command(command) = value => &command.program;
        Command.args: Type::TEXTS, &Value::Command(command) = value => Value::Texts(&command.args);
        Command.text: Text, &Value::Command(command) = value => command_line(command);

        Tool.name: Text, &Value::Tool(tool) = value => &tool.name;
        Tool.description: Text, &Value::Tool(tool) = value => &tool.description;
        Tool.parameters: Any, &Value::Tool(tool) = value => &tool.parameters;
    }
};

fn kind<'a>(scope: &Scope<'a>) -> &'a Kind {
    &scope.view.step.event.kind
}

fn claims<'a>(scope: &Scope<'a>) -> &'a Claims<'a> {
    scope.view.step.claims
}

fn context<'a>(scope: &Scope<'a>) -> Option<&'a Context> {
    match kind(scope) {
        Kind::Context(context) => Some(context),
        _ => None,
    }
}

fn effects<'a>(scope: &Scope<'a>) -> Option<std::slice::Iter<'a, Effect>> {
    scope.view.call().map(|(_, action)| action.effects.iter())
}
