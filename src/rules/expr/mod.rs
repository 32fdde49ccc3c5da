//! Expressions: CEL, checked against the event schema at load and run on borrowed data.
//!
//! The `cel` crate parses. Its interpreter is not used: it needs every value copied into its own
//! types, compiles a regex on each call, and treats a missing key as an error.

mod check;
mod definitions;
mod eval;
mod functions;
mod node;
mod schema;
mod scope;
mod timeless;
mod types;
mod value;
mod work;

#[cfg(test)]
mod tests;

pub use check::{Names, compile, suggest};
pub use definitions::Definitions;
pub use node::{Expr, Fault, Node, Operator, Quantifier};
pub use scope::{Memo, Scope, View};
pub use types::{KINDS, Kinds, RecordKind, Type};
pub use value::Value;
