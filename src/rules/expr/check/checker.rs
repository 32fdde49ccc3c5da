//! What is known while an expression is checked.

use itertools::Itertools;

use crate::rules::expr::definitions::Definitions;
use crate::rules::expr::node::Node;
use crate::rules::expr::types::{Kinds, Type};

/// What an expression may name, besides the event.
pub struct Names<'a> {
    pub definitions: &'a Definitions,
    /// The kinds of event that it runs on.
    pub kinds: Kinds,
    pub signal: bool,
    pub item: Option<Type>,
    pub fact: Option<Type>,
    /// The name and id of each fact that an earlier requirement has looked up.
    pub found: Vec<(String, u64)>,
    pub why: bool,
    /// Whether to compile regexes now, to find their mistakes.
    pub thorough: bool,
    /// The tags that effects can have. If there are none, tags are not checked.
    pub tags: &'a [String],
}

pub(super) type Checked = Result<(Node, Type), String>;

pub(super) struct Checker<'a> {
    pub(super) names: &'a Names<'a>,
    pub(super) locals: Vec<(String, Type)>,
    pub(super) kinds: Kinds,
    pub(super) picks_kind: bool,
    /// How often it has named a variable that can change within a step.
    pub(super) varying: usize,
    pub(super) depth: usize,
    pub(super) nodes: usize,
}

/// The end of a complaint about the unknown name `given`.
pub fn suggest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known = known.into_iter().unique().collect_vec();
    let distance = |name: &&&str| strsim::damerau_levenshtein(given, name);
    match known.iter().min_by_key(distance) {
        Some(nearest) if distance(&nearest) <= given.len().div_ceil(3) => {
            format!("; did you mean `{nearest}`?")
        }
        Some(_) if known.len() <= 30 => format!("; expected one of {}", known.join(", ")),
        _ => String::new(),
    }
}

pub(super) fn expect(found: Type, wanted: Type) -> Result<(), String> {
    match found.meets(wanted) {
        true => Ok(()),
        false => Err(format!("expected {}, found {}", wanted.name(), found.name())),
    }
}

pub(super) fn element_of(list: Type) -> Result<Type, String> {
    expect(list, Type::List(&Type::Any))?;
    Ok(if let Type::List(element) = list { *element } else { Type::Any })
}

impl<'a> Names<'a> {
    /// Every variable of events, and no other.
    pub fn new(definitions: &'a Definitions, thorough: bool) -> Self {
        let (kinds, found) = (Kinds::ALL, Vec::new());
        Self {
            definitions,
            kinds,
            signal: false,
            item: None,
            fact: None,
            found,
            why: false,
            thorough,
            tags: &[],
        }
    }
}
