//! Checks an expression's names and types, and lowers it to [`Node`]s.

mod calls;

use cel::common::ast::{ComprehensionExpr, EntryExpr, Expr as Ast, IdedExpr, LiteralValue, SelectExpr};
use itertools::Itertools;
use serde_json::json;

use super::{Definitions, Expr, KINDS, Kinds, Node, Operator, Quantifier, Record, Type};

/// Limits on one expression with its definitions put in. They also end a definition that uses itself.
const DEEPEST: usize = 100;
const MOST_NODES: usize = 20_000;
const LONGEST_SOURCE: usize = 16 * 1024;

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

type Checked = Result<(Node, Type), String>;

struct Checker<'a> {
    names: &'a Names<'a>,
    locals: Vec<(String, Type)>,
    kinds: Kinds,
    picks_kind: bool,
    /// How often it has named a variable that can change within a step.
    varying: usize,
    depth: usize,
    nodes: usize,
}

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

pub(super) fn parse(source: &str) -> Result<IdedExpr, String> {
    if source.len() > LONGEST_SOURCE {
        return Err(format!("an expression may have at most {LONGEST_SOURCE} bytes"));
    }
    cel::parser::PrattParser::new().parse(source).map_err(|errors| match errors.errors.first() {
        Some(error) => format!("{}, at column {} of `{}`", error.msg, error.pos.1, source.trim()),
        None => errors.to_string(),
    })
}

fn expect(found: Type, wanted: Type) -> Result<(), String> {
    match found.meets(wanted) {
        true => Ok(()),
        false => Err(format!("expected {}, found {}", wanted.name(), found.name())),
    }
}

fn element_of(list: Type) -> Result<Type, String> {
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
            return self.event_variable(name, Record::EVENTS[kind]);
        }
        self.varying += usize::from(["signal", "item", "fact", "why"].contains(&name));
        let names = self.names;
        let only = |place: &str| format!("`{name}` exists only {place}");
        let record = |record| (Node::Has(record), Type::Record(record));
        match name {
            "event" => Ok(record(Record::Event)),
            "signal" => {
                names.signal.then(|| record(Record::Signal)).ok_or_else(|| only("in a rule with `signal`"))
            }
            "item" => names.item.map(|holds| (Node::Item, holds)).ok_or_else(|| only("after `each`")),
            "fact" => names.fact.map(|holds| (Node::Fact, holds)).ok_or_else(|| only("in `holds`")),
            "why" => names
                .why
                .then_some((Node::Why, Type::Text))
                .ok_or_else(|| only("in the message of a rule with `require`")),
            _ => self.definition(name),
        }
    }

    fn event_variable(&mut self, name: &str, kind: Record) -> Checked {
        let is_behind_result = kind == Record::Call && self.names.kinds.has(Record::Result);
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
        self.picks_kind |= record == Record::Event && name == "kind";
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
