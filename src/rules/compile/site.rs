//! What the compiler knows while it works, and how it compiles one expression.

use std::sync::Arc;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::rules::error::Error;
use crate::rules::expr::{self, Expr, Kinds, Names, RecordKind, Type};
use crate::rules::files::{Purpose, RuleFile};
use crate::rules::index;
use crate::rules::plan::{Fact, Trigger};
use crate::rules::syntax::Text;
use crate::rules::template::Template;

pub(super) struct Compiler<'a> {
    pub(super) files: &'a [RuleFile],
    pub(super) purpose: Purpose,
    pub(super) tags: &'a [String],
    /// By file and name.
    pub(super) facts: HashMap<(&'a str, &'a str), Arc<Fact>>,
    /// How many facts are being compiled, each for the `after` of the one before.
    pub(super) chain: usize,
}

/// Where expressions are being compiled: their file, and what they may name there.
pub(super) struct Site<'a> {
    pub(super) file: &'a RuleFile,
    pub(super) names: Names<'a>,
}

/// Hashes a definition by what it says, wherever it is written.
pub(super) fn identity(definition: &impl serde::Serialize) -> u64 {
    xxh3_64(&serde_json::to_vec(definition).unwrap_or_default())
}

impl Site<'_> {
    pub(super) fn typed(&self, text: &Text, wanted: Type) -> Result<(Expr, Type), Error> {
        expr::compile(&text.value, self.file.place(text), &self.names, wanted)
            .map_err(|cause| self.file.error(text, cause))
    }

    pub(super) fn expr(&self, text: &Text, wanted: Type) -> Result<Expr, Error> {
        Ok(self.typed(text, wanted)?.0)
    }

    pub(super) fn optional(&self, text: &Option<Text>, wanted: Type) -> Result<Option<Expr>, Error> {
        text.as_ref().map(|text| self.expr(text, wanted)).transpose()
    }

    /// Compiles a condition that picks events, and holds later expressions to those events.
    /// `of_call` is what it means by naming `call` without `result`.
    pub(super) fn trigger(&mut self, text: &Text, of_call: Kinds) -> Result<Trigger, Error> {
        let condition = self.expr(text, Type::Bool)?;
        let named = condition.kinds;
        let meant = match named.without(RecordKind::Call) {
            _ if condition.picks_kind || named.is_empty() || self.names.signal => Kinds::ALL,
            others if named.has(RecordKind::Call) && !named.has(RecordKind::Result) => others.or(of_call),
            others => others,
        };
        self.names.kinds = index::possible(&condition, meant);
        match self.names.kinds.is_empty() {
            true => Err(self.file.error(text, "no one event can meet this; keep the earlier one in a fact")),
            false => Ok(Trigger { condition, kinds: self.names.kinds }),
        }
    }

    /// Compiles `each`, and lets later expressions name `item`.
    pub(super) fn each(&mut self, text: &Option<Text>) -> Result<Option<Expr>, Error> {
        let Some(text) = text else { return Ok(None) };
        let (each, holds) = self.typed(text, Type::List(&Type::Any))?;
        self.names.item = Some(if let Type::List(item) = holds { *item } else { Type::Any });
        Ok(Some(each))
    }

    pub(super) fn template(&self, text: &Option<Text>) -> Result<Option<Template>, Error> {
        let Some(text) = text else { return Ok(None) };
        let compile =
            |source: &str| Ok(expr::compile(source, self.file.place(text), &self.names, Type::Any)?.0);
        Template::parse(&text.value, compile).map(Some).map_err(|cause| self.file.error(text, cause))
    }
}
