//! The named expressions of one file.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use cel::common::ast::IdedExpr;
use itertools::Itertools;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::node::Pattern;
use crate::stable::quoted;

#[derive(Debug)]
pub struct Definitions {
    /// Hashes all their names and sources.
    pub id: u64,
    by_name: BTreeMap<String, Definition>,
    patterns: RefCell<BTreeMap<String, Arc<Pattern>>>,
}

#[derive(Debug)]
pub(super) struct Definition {
    /// The same only for definitions that mean the same.
    pub id: u64,
    source: String,
    parsed: OnceCell<Result<IdedExpr, String>>,
}

impl Definitions {
    pub fn new(sources: BTreeMap<String, String>) -> Self {
        let listed = sources.iter().map(|(name, source)| format!("{}: {}", quoted(name), quoted(source)));
        let id = xxh3_64(format!("{{{}}}", listed.format(", ")).as_bytes());
        let define = |(name, source): (String, String)| {
            let id = xxh3_64_with_seed(name.as_bytes(), id);
            (name, Definition { id, source, parsed: OnceCell::new() })
        };
        Self { id, by_name: sources.into_iter().map(define).collect(), patterns: RefCell::default() }
    }

    pub(super) fn get(&self, name: &str) -> Option<&Definition> {
        self.by_name.get(name)
    }

    /// One regex serves every use of `source` in the file.
    pub(super) fn pattern(&self, source: String) -> Arc<Pattern> {
        let new = |source: &String| Arc::new(Pattern { source: source.clone(), regex: OnceLock::new() });
        self.patterns.borrow_mut().entry(source).or_insert_with_key(new).clone()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }
}

impl Definition {
    pub fn ast(&self) -> Result<&IdedExpr, String> {
        self.parsed.get_or_init(|| parse(&self.source)).as_ref().map_err(Clone::clone)
    }
}

const LONGEST_SOURCE: usize = 16 * 1024;

pub(super) fn parse(source: &str) -> Result<IdedExpr, String> {
    if source.len() > LONGEST_SOURCE {
        return Err(format!("an expression may have at most {LONGEST_SOURCE} bytes"));
    }
    cel::parser::PrattParser::new().parse(source).map_err(|errors| match errors.errors.first() {
        Some(error) => format!("{}, at column {} of `{}`", error.msg, error.pos.1, source.trim()),
        None => errors.to_string(),
    })
}
