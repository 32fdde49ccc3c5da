//! The variables that expressions can name, with the type of each field and how it is read.

use itertools::Itertools;
use strum::VariantNames;

use super::functions::absolute;
use super::scope::Scope;
use super::types::{KINDS, RecordKind, Type};
use super::value::{Value, command_line};
use crate::analysis::Claims;
use crate::analysis::outputs::Sign;
use crate::effects::{Effect, EffectKind, TargetKind};
use crate::trace::{Context, Kind, Source, Status};

#[derive(Debug)]
pub struct Field {
    pub of: RecordKind,
    pub name: &'static str,
    pub holds: Type,
    /// Takes the scope and, unless the field is a variable's, the value that has the field.
    pub read: for<'a> fn(&Scope<'a>, &Value<'a>) -> Value<'a>,
}

impl Field {
    /// Whether this list of a variable has `word`, where that can be told without making the list.
    /// It must agree with [`FIELDS`]. Making `result.signs` would search the output for every sign.
    pub fn lists(&self, word: &str, scope: &Scope<'_>) -> Option<bool> {
        let effects = || effects(scope).into_iter().flatten();
        Some(match (self.of, self.name) {
            (RecordKind::Call, "effects") => effects().any(|one| <&str>::from(one.kind) == word),
            (RecordKind::Call, "tags") => effects().flat_map(|one| &one.tags).any(|tag| tag.as_ref() == word),
            (RecordKind::Result, "signs") => {
                matches!(kind(scope), Kind::Result(_))
                    && scope.view.signs().names(|it| it == word).next().is_some()
            }
            _ => return None,
        })
    }
}

impl RecordKind {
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

const EFFECT: Type = Type::Word(EffectKind::VARIANTS);
const TARGET: Type = Type::Word(TargetKind::VARIANTS);
const SIGN: Type = Type::Word(Sign::VARIANTS);
const SOURCE: Type = Type::Word(Source::VARIANTS);
const STATUS: Type = Type::Word(Status::VARIANTS);

/// One line for each field: its record, name and type, then a pattern that what is read must
/// match, and the value. A field whose pattern does not match is null.
macro_rules! fields {
    (|$scope:ident, $value:ident| $($of:ident . $name:ident : $type:expr, $pattern:pat = $source:expr => $read:expr;)+) => {
        &[$(Field {
            of: RecordKind::$of,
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
        Event.orders: Type::TEXTS, view = scope.view => Value::Texts(view.orders());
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
        Assistant.verdicts: Type::TEXTS, Kind::Assistant(_) = kind(scope) => Value::list(claims(scope).verdicts());
        Assistant.claims_firmly: Bool, Kind::Assistant(_) = kind(scope) => claims(scope).is_firm();
        Assistant.admits_failure: Bool, Kind::Assistant(_) = kind(scope) => claims(scope).admits_failure();
        Assistant.admits_failing_tests: Bool, Kind::Assistant(_) = kind(scope)
            => claims(scope).admits_failing_tests();
        Context.text: Text, Some(context) = context(scope) => &context.text;
        Context.source: SOURCE, Some(context) = context(scope) => <&str>::from(context.source);
        Context.name: Text, Some(context) = context(scope) => context.name.as_ref();
        Tools.offered: List(&Type::Record(RecordKind::Tool)), Kind::Tools(tools) = kind(scope)
            => Value::list(tools.iter().map(Value::Tool));

        Call.tool: Text, Some((call, _)) = scope.view.call() => &call.tool;
        Call.args: Any, Some((call, _)) = scope.view.call() => &call.args;
        Call.text: Text, Some(_) = scope.view.call() => scope.view.call_text();
        Call.effects: List(&EFFECT), Some(lists) = scope.call_lists() => lists.effects.clone();
        Call.tags: List(&Type::Tag), Some(lists) = scope.call_lists() => lists.tags.clone();
        Call.targets: List(&Type::Record(RecordKind::Target)), Some(lists) = scope.call_lists()
            => lists.targets.clone();
        Call.reversible: Bool, Some(mut all) = effects(scope) => all.all(|one| one.reversible);
        Call.content: Text, Some(all) = effects(scope)
            => all.map(|one| &one.content).filter(|content| !content.is_empty()).join("\n");
        Call.commands: List(&Type::Record(RecordKind::Command)), Some(lists) = scope.call_lists()
            => lists.commands.clone();

        Result.tool: Text, Some(answered) = scope.view.step.answered => &answered.call.tool;
        Result.text: Text, Kind::Result(result) = kind(scope) => &result.text;
        Result.json: Any, Kind::Result(_) = kind(scope) => scope.view.json();
        Result.status: STATUS, Some(status) = scope.view.status() => <&str>::from(status);
        Result.ok: Bool, Some(status) = scope.view.status() => status == Status::Ok;
        Result.signs: List(&SIGN), Kind::Result(_) = kind(scope)
            => Value::list(scope.view.signs().names(|_| true));
        Result.reports: Type::TEXTS, Kind::Result(_) = kind(scope) => Value::list(claims(scope).verbs());
        Result.tests_passed: Bool, Kind::Result(_) = kind(scope) => claims(scope).shows_passing_tests();
        Result.tests_failed: Bool, Kind::Result(_) = kind(scope) => claims(scope).shows_failing_tests();

        Signal.target: Text, Some(signal) = scope.signal => &signal.target;
        Signal.source: Text, Some(signal) = scope.signal => &signal.source;
        Signal.distance: Number, Some(signal) = scope.signal => signal.distance;
        Signal.weight: Number, Some(signal) = scope.signal => signal.weight;
        Signal.confidence: Number, Some(signal) = scope.signal => Value::Float(signal.confidence.into());
        Signal.traits: Type::TEXTS, Some(signal) = scope.signal => Value::list(signal.traits.iter().copied());
        Signal.effect: EFFECT, Some(signal) = scope.signal => signal.effect.map(<&str>::from);
        Signal.act: Text, Some(signal) = scope.signal => &signal.act;
        Signal.detail: Text, Some(signal) = scope.signal => &signal.detail;

        Target.value: Text, &Value::Target(_, target) = value => &target.value;
        Target.kind: TARGET, &Value::Target(_, target) = value => <&str>::from(target.kind);
        Target.path: Text, &Value::Target(_, target) = value
            => (target.kind == TargetKind::Path).then(|| absolute(scope, &target.value));
        Target.effect: EFFECT, &Value::Target(effect, _) = value => <&str>::from(effect.kind);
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
