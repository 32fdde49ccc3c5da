//! What an expression can see while it runs.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};
use serde_json::Value as Json;

use super::value::Value;
use super::work::Meter;
use crate::analysis::orders::Orders;
use crate::analysis::outputs::Signs;
use crate::effects::{Action, Tag};
use crate::ledger::Quote;
use crate::rules::signal::Signal;
use crate::rules::step::RuleInput;
use crate::trace::{Call, Kind, Status};

/// How much of a step is handed to [`Quote::new`], which redacts it and then keeps less.
const QUOTED_BYTES: usize = 700;

/// How much of the call goes before its result in a quote.
const QUOTED_CALL_BYTES: usize = 120;

/// Room for the definitions that the default rules use at one step.
const USUAL_DEFINITIONS: usize = 14;

/// A step, with the costly things about it worked out on first use and shared by all rules.
pub struct View<'a> {
    pub step: &'a RuleInput<'a>,
    json: OnceCell<Json>,
    call_text: OnceCell<String>,
    orders: OnceCell<Vec<String>>,
    signs: OnceCell<Signs>,
    quote: OnceCell<Arc<Quote>>,
}

/// The lists of `call`, which nearly every rule reads.
pub struct CallLists<'a> {
    pub effects: Value<'a>,
    pub tags: Value<'a>,
    pub targets: Value<'a>,
    pub commands: Value<'a>,
}

/// The values that have been worked out at one step.
pub struct Memo<'a> {
    pub(super) definitions: RefCell<HashMap<u64, Value<'a>>>,
    lists: OnceCell<Option<CallLists<'a>>>,
    pub meter: Meter,
}

/// The variables of one rule or fact at one step.
pub struct Scope<'a> {
    pub view: &'a View<'a>,
    pub signal: Option<&'a Signal>,
    pub item: Value<'a>,
    pub fact: Value<'a>,
    pub found: Vec<(u64, &'a Json)>,
    pub why: String,
    pub(super) locals: Vec<Value<'a>>,
    pub(super) memo: Rc<Memo<'a>>,
}

impl<'a> View<'a> {
    pub fn new(step: &'a RuleInput<'a>) -> Self {
        let (json, call_text, orders, signs, quote) = Default::default();
        Self { step, json, call_text, orders, signs, quote }
    }

    /// This call, or the one behind this result.
    pub fn call(&self) -> Option<(&'a Call, &'a Action)> {
        match &self.step.event.kind {
            Kind::Call(call) => Some((call, self.step.action)),
            _ => self.step.answered.map(|answered| (answered.call, answered.action)),
        }
    }

    /// How this result's call ended. A result whose call is not in the log speaks for itself.
    pub fn status(&self) -> Option<Status> {
        let Kind::Result(result) = &self.step.event.kind else { return None };
        Some(self.step.answered.map_or(result.status, |answered| answered.status))
    }

    /// The event's text as JSON, or null.
    pub fn json(&self) -> &Json {
        self.json.get_or_init(|| crate::bulk::json(self.step.event.kind.text()).unwrap_or_default())
    }

    pub fn orders(&self) -> &[String] {
        self.orders.get_or_init(|| Orders::of(self.step.event.kind.text(), self.step.proposal))
    }

    pub fn signs(&self) -> &Signs {
        self.signs.get_or_init(|| Signs::of(self.step.event.kind.text()))
    }

    /// The call's arguments without their names, one to a line.
    pub fn call_text(&self) -> &str {
        self.call_text.get_or_init(|| self.arguments().iter().map(Value::show).collect::<Vec<_>>().join("\n"))
    }

    /// The strings and numbers in the call's arguments, at any depth.
    pub fn arguments(&self) -> Vec<Value<'a>> {
        let mut pending = Vec::from_iter(self.call().map(|(call, _)| &call.args));
        let mut found = Vec::new();
        while let Some(json) = pending.pop() {
            match json {
                Json::Array(items) => pending.extend(items.iter().rev()),
                Json::Object(map) => pending.extend(map.values().rev()),
                Json::String(_) | Json::Number(_) => found.push(json.into()),
                Json::Null | Json::Bool(_) => {}
            }
        }
        found
    }

    pub fn quote(&self) -> &Arc<Quote> {
        self.quote.get_or_init(|| {
            let event = self.step.event;
            let text = head(event.kind.text(), QUOTED_BYTES);
            let text = match (&event.kind, self.brief_call()) {
                (Kind::Result(_), Some(call)) => format!("{} → {text}", head(&call, QUOTED_CALL_BYTES)),
                (_, call) => call.unwrap_or_else(|| text.to_owned()),
            };
            let (place, step) = (&event.place, self.step.moment.step);
            let quote = match self.step.concealer {
                Some(concealer) => concealer.quote(place, step, &text),
                None => Quote::new(place, step, &text),
            };
            Arc::new(quote.in_session(&event.session))
        })
    }

    fn brief_call(&self) -> Option<String> {
        let mut brief = self.call()?.0.tool.clone();
        let mut arguments = self.arguments();
        // A file's name says more than the start of its content.
        arguments.sort_by_key(|argument| argument.show().len() > QUOTED_CALL_BYTES);
        for argument in arguments {
            if brief.len() < QUOTED_BYTES {
                brief.push(' ');
                brief.push_str(head(&argument.show(), QUOTED_BYTES));
            }
        }
        Some(brief)
    }
}

impl<'a> Scope<'a> {
    pub fn new(view: &'a View<'a>, memo: Rc<Memo<'a>>) -> Self {
        let (item, fact) = (Value::Null, Value::Null);
        Self {
            view,
            signal: None,
            item,
            fact,
            found: Vec::new(),
            why: String::new(),
            locals: Vec::new(),
            memo,
        }
    }

    /// Fails once the rule or fact in hand has done more than the step allows.
    pub fn charge(&self, work: usize) -> Result<(), String> {
        self.memo.meter.charge(work, || self.view.step.event.kind.text().len() + self.view.call_text().len())
    }

    pub fn call_lists(&self) -> Option<&CallLists<'a>> {
        let lists = |Action { effects, commands }: &'a Action| CallLists {
            effects: Value::list(effects.iter().map(|one| <&str>::from(one.kind))),
            tags: Value::list(effects.iter().flat_map(|one| &one.tags).map(Tag::as_ref)),
            targets: Value::list(
                effects
                    .iter()
                    .flat_map(|one| one.targets.iter().map(move |target| Value::Target(one, target))),
            ),
            commands: Value::list(commands.iter().map(Value::Command)),
        };
        self.memo.lists.get_or_init(|| self.view.call().map(|(_, action)| lists(action))).as_ref()
    }
}

impl Default for Memo<'_> {
    fn default() -> Self {
        Self {
            definitions: HashMap::with_capacity(USUAL_DEFINITIONS).into(),
            lists: OnceCell::new(),
            meter: Meter::default(),
        }
    }
}

fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
