//! Checked expressions, as trees.

use std::sync::{Arc, OnceLock};

use regex::Regex;

use super::functions;
use super::schema::Field;
use super::scope::Scope;
use super::types::{Kinds, RecordKind};
use super::value::Value;

/// A checked expression.
#[derive(Debug)]
pub struct Expr {
    pub root: Node,
    /// Where it was written, as `file:line`.
    pub origin: String,
    /// The kinds of event whose variables it names.
    pub kinds: Kinds,
    /// Whether it reads `event.kind`, and so picks its own events.
    pub picks_kind: bool,
}

/// An expression that could not be evaluated on some event.
#[derive(Debug)]
pub struct Fault {
    pub origin: String,
    pub cause: String,
}

#[derive(Debug)]
pub enum Node {
    Constant(serde_json::Value),
    /// A bare variable such as `user`: whether the event has it.
    Has(RecordKind),
    /// A field of a variable, or of the value of the inner node.
    Field(&'static Field, Option<Box<Node>>),
    Item,
    Fact,
    /// The value of a fact that an earlier requirement found, by its id.
    Found(u64),
    Why,
    /// A definition that depends on the step alone, by its id. It is worked out once per step.
    Shared(u64, Box<Node>),
    /// A macro's variable, counted from the innermost.
    Local(usize),
    Index(Box<[Node; 2]>),
    List(Vec<Node>),
    Map(Vec<[Node; 2]>),
    Not(Box<Node>),
    And(Box<[Node; 2]>),
    Or(Box<[Node; 2]>),
    If(Box<[Node; 3]>),
    Binary(Operator, Box<[Node; 2]>),
    Call(&'static functions::Function, Vec<Node>),
    Search(Search, Arc<Pattern>, Box<Node>),
    /// The list and the condition.
    Quantify(Quantifier, Box<[Node; 2]>),
    /// The list, the filter and what each element becomes.
    Collect(Box<[Node; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Matches,
    Find,
    FindAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    Exists,
    ExistsOne,
    All,
}

/// A regex that is compiled once, when first needed: most default rules never run on a given log.
#[derive(Debug)]
pub struct Pattern {
    pub(super) source: String,
    pub(super) regex: OnceLock<Result<Regex, regex::Error>>,
}

impl Expr {
    pub fn value<'a>(&'a self, scope: &mut Scope<'a>) -> Result<Value<'a>, Fault> {
        self.root.eval(scope).map_err(|cause| self.fault(cause))
    }

    pub fn holds<'a>(&'a self, scope: &mut Scope<'a>) -> Result<bool, Fault> {
        self.root.holds(scope).map_err(|cause| self.fault(cause))
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { origin: self.origin.clone(), cause: cause.into() }
    }
}

impl Pattern {
    pub(super) fn regex(&self) -> Result<&Regex, String> {
        self.regex.get_or_init(|| Regex::new(&self.source)).as_ref().map_err(ToString::to_string)
    }
}
