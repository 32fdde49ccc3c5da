//! Checks an expression's names and types, and lowers it to [`Node`]s.

mod calls;
mod checker;

use cel::common::ast::{ComprehensionExpr, EntryExpr, Expr as Ast, IdedExpr, LiteralValue, SelectExpr};
use itertools::Itertools;
use serde_json::json;

use self::checker::{Checked, Checker, element_of, expect};
pub use self::checker::{Names, suggest};
use super::definitions::parse;
use super::node::{Expr, Node, Operator, Quantifier};
use super::types::{KINDS, Kinds, RecordKind, Type};

/// Limits on one expression with its definitions put in. They also end a definition that uses itself.
const DEEPEST: usize = 100;
const MOST_NODES: usize = 20_000;

/// Compiles `source`, whose value must be able to be `wanted`. Also gives the type that it has.
pub fn compile(
    source: &str,
    origin: String,
    names: &Names<'_>,
    wanted: Type,
) -> Result<(Expr, Type), String> {
    let mut checker = Checker {
        names,
        locals: Vec::new(),
        kinds: Kinds::default(),
        picks_kind: false,
        varying: 0,
        depth: 0,
        nodes: 0,
    };
    let (root, found) = checker.lower(&parse(source)?)?;
    expect(found, wanted)?;
    Ok((Expr { root, origin, kinds: checker.kinds, picks_kind: checker.picks_kind }, found))
}

impl Checker<'_> {
    fn lower(&mut self, ast: &IdedExpr) -> Checked {
        self.nodes += 1;
        if self.depth == DEEPEST || self.nodes > MOST_NODES {
            return Err("the expression is too large or too deep; does a definition use itself?".to_owned());
        }
        self.depth += 1;
        let checked = match &ast.expr {
            Ast::Literal(literal) => constant(literal),
            Ast::Ident(name) => self.variable(name),
            Ast::Select(select) => self.select(select),
            Ast::Call(call) => self.call(call),
            Ast::List(list) => self.list(&list.elements),
            Ast::Map(map) => {
                let entries = map.entries.iter().map(|entry| self.entry(&entry.expr));
                entries.try_collect().map(|entries| (Node::Map(entries), Type::Any))
            }
            Ast::Comprehension(comprehension) => self.comprehension(comprehension),
            Ast::Struct(_) | Ast::Unspecified => Err("messages are not supported".to_owned()),
        };
        self.depth -= 1;
        checked
    }

    fn lower_as(&mut self, ast: &IdedExpr, wanted: Type) -> Result<Node, String> {
        let (node, found) = self.lower(ast)?;
        expect(found, wanted).map(|()| node)
    }

    fn variable(&mut self, name: &str) -> Checked {
        if let Some((depth, (_, holds))) = self.locals.iter().rev().find_position(|(local, _)| local == name)
        {
            return Ok((Node::Local(depth), *holds));
        }
        if let Some(kind) = KINDS.iter().position(|kind| *kind == name) {
            return self.event_variable(name, RecordKind::EVENTS[kind]);
        }
        self.varying += usize::from(["signal", "item", "fact", "why"].contains(&name));
        let names = self.names;
        let only = |place: &str| format!("`{name}` exists only {place}");
        let record = |record| (Node::Has(record), Type::Record(record));
        match name {
            "event" => Ok(record(RecordKind::Event)),
            "signal" => names
                .signal
                .then(|| record(RecordKind::Signal))
                .ok_or_else(|| only("in a rule with `signal`")),
            "item" => names.item.map(|holds| (Node::Item, holds)).ok_or_else(|| only("after `each`")),
            "fact" => names.fact.map(|holds| (Node::Fact, holds)).ok_or_else(|| only("in `holds`")),
            "why" => names
                .why
                .then_some((Node::Why, Type::Text))
                .ok_or_else(|| only("in the message of a rule with `require`")),
            _ => self.definition(name),
        }
    }

    fn event_variable(&mut self, name: &str, kind: RecordKind) -> Checked {
        let is_behind_result = kind == RecordKind::Call && self.names.kinds.has(RecordKind::Result);
        if !self.names.kinds.has(kind) && !is_behind_result {
            return Err(format!("`{name}` has no value at the events that this runs on; keep it in a fact"));
        }
        self.kinds = self.kinds.with(kind);
        Ok((Node::Has(kind), Type::Record(kind)))
    }

    fn definition(&mut self, name: &str) -> Checked {
        let Some(definition) = self.names.definitions.get(name) else {
            let defined = self.names.definitions.names();
            let known = KINDS.iter().copied().chain(["event", "signal", "item", "fact"]).chain(defined);
            return Err(format!("unknown name `{name}`{}", suggest(name, known)));
        };
        // A definition means the same wherever it is used, so it sees no macro's variable.
        let (locals, varying) = (std::mem::take(&mut self.locals), self.varying);
        let checked = definition.ast().and_then(|ast| self.lower(ast));
        self.locals = locals;
        let (node, holds) = checked.map_err(|cause| {
            if cause.starts_with("in `") { cause } else { format!("in `{name}`: {cause}") }
        })?;
        let is_worth_sharing = self.varying == varying && !matches!(node, Node::Constant(_) | Node::Has(_));
        Ok((if is_worth_sharing { Node::Shared(definition.id, Box::new(node)) } else { node }, holds))
    }

    fn select(&mut self, select: &SelectExpr) -> Checked {
        let checked = match &select.operand.expr {
            Ast::Ident(name) if name == "facts" => self.found(&select.field),
            _ => self.lower(&select.operand).and_then(|of| self.field(of, &select.field)),
        }?;
        if !select.test {
            return Ok(checked);
        }
        Ok((Node::Binary(Operator::NotEqual, Box::new([checked.0, Node::Constant(json!(null))])), Type::Bool))
    }

    fn found(&mut self, name: &str) -> Checked {
        self.varying += 1;
        match self.names.found.iter().find(|(fact, _)| fact == name) {
            Some((_, id)) => Ok((Node::Found(*id), Type::Any)),
            None => Err(format!("no earlier entry of `after` or `require` looks up the fact `{name}`")),
        }
    }

    fn field(&mut self, (of, holds): (Node, Type), name: &str) -> Checked {
        let record = match holds {
            Type::Record(record) => record,
            Type::Any => return Ok((Node::Index(Box::new([of, Node::Constant(json!(name))])), Type::Any)),
            other => return Err(format!("{} has no field `{name}`", other.name())),
        };
        let Some(field) = record.fields().find(|field| field.name == name) else {
            let hint = suggest(name, record.fields().map(|field| field.name));
            return Err(format!("`{}` has no field `{name}`{hint}", format!("{record:?}").to_lowercase()));
        };
        self.picks_kind |= record == RecordKind::Event && name == "kind";
        let of = (!matches!(of, Node::Has(_))).then(|| Box::new(of));
        Ok((Node::Field(field, of), field.holds))
    }

    fn list(&mut self, elements: &[IdedExpr]) -> Checked {
        let (nodes, types): (Vec<_>, Vec<_>) =
            elements.iter().map(|ast| self.lower(ast)).process_results(|all| all.unzip())?;
        let holds = types.into_iter().all_equal_value().unwrap_or(Type::Any).list();
        let constants = nodes.iter().map(|node| match node {
            Node::Constant(json) => Some(json.clone()),
            _ => None,
        });
        Ok((constants.collect::<Option<_>>().map_or(Node::List(nodes), Node::Constant), holds))
    }

    fn entry(&mut self, entry: &EntryExpr) -> Result<[Node; 2], String> {
        let EntryExpr::MapEntry(entry) = entry else { return Err("messages are not supported".to_owned()) };
        Ok([self.lower_as(&entry.key, Type::Text)?, self.lower(&entry.value)?.0])
    }

    /// The parser expands each macro into a fold. Its first value tells which macro it was.
    fn comprehension(&mut self, fold: &ComprehensionExpr) -> Checked {
        let (list, holds) = self.lower(&fold.iter_range)?;
        self.locals.push((fold.iter_var.clone(), element_of(holds)?));
        let checked = match (&fold.accu_init.expr, operands(&fold.loop_step)) {
            (Ast::Literal(LiteralValue::Boolean(all)), [_, test]) => {
                self.quantify(if **all { Quantifier::All } else { Quantifier::Exists }, list, test)
            }
            (Ast::Literal(_), [test, _, _]) => self.quantify(Quantifier::ExistsOne, list, test),
            (_, [test, append, _]) => {
                self.lower_as(test, Type::Bool).and_then(|test| self.collect(list, test, append))
            }
            _ => self.collect(list, Node::Constant(json!(true)), &fold.loop_step),
        };
        self.locals.pop();
        checked
    }

    fn quantify(&mut self, quantifier: Quantifier, list: Node, test: &IdedExpr) -> Checked {
        Ok((Node::Quantify(quantifier, Box::new([list, self.lower_as(test, Type::Bool)?])), Type::Bool))
    }

    fn collect(&mut self, list: Node, test: Node, append: &IdedExpr) -> Checked {
        if let [_, IdedExpr { expr: Ast::List(added), .. }] = operands(append)
            && let [body] = &added.elements[..]
        {
            let (body, holds) = self.lower(body)?;
            return Ok((Node::Collect(Box::new([list, test, body])), holds.list()));
        }
        Err("this macro is not supported".to_owned())
    }
}

fn operands(ast: &IdedExpr) -> &[IdedExpr] {
    if let Ast::Call(call) = &ast.expr { &call.args } else { &[] }
}

fn constant(literal: &LiteralValue) -> Checked {
    let (json, holds) = match literal {
        LiteralValue::Null => (json!(null), Type::Any),
        LiteralValue::Boolean(truth) => (json!(**truth), Type::Bool),
        LiteralValue::Int(number) => (json!(**number), Type::Number),
        LiteralValue::UInt(number) => (json!(**number), Type::Number),
        LiteralValue::Double(number) => (json!(**number), Type::Number),
        LiteralValue::String(text) => (json!(text.inner()), Type::Text),
        LiteralValue::Bytes(_) => return Err("bytes are not supported".to_owned()),
    };
    Ok((Node::Constant(json), holds))
}
