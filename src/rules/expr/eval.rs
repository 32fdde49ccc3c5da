//! Runs a checked expression.
//!
//! What is absent is null: it has no fields or elements, and no test of it is true. A value of the
//! wrong type is an error.

use std::cmp::Ordering;
use std::rc::Rc;

use serde_json::Value as Json;

use super::functions::MOST_ARGUMENTS;
use super::node::{Node, Operator, Pattern, Quantifier, Search};
use super::scope::Scope;
use super::value::{Cut, Value};
use super::work;

type Outcome<'a> = Result<Value<'a>, String>;

impl Node {
    pub(super) fn holds<'a>(&'a self, scope: &mut Scope<'a>) -> Result<bool, String> {
        match self {
            Self::Has(record) => Ok(record.is_in(scope)),
            Self::Not(inner) => Ok(!inner.holds(scope)?),
            Self::And(pair) => settle(pair, false, scope),
            Self::Or(pair) => settle(pair, true, scope),
            Self::Quantify(quantifier, parts) => quantifier.run(parts, scope),
            Self::Binary(Operator::Equal, pair) => Ok(pair[0].eval(scope)?.equals(&pair[1].eval(scope)?)),
            Self::Binary(Operator::In, pair) => match &**pair {
                [Self::Constant(Json::String(word)), Self::Field(list, None)]
                    if let Some(has) = list.lists(word, scope) =>
                {
                    Ok(has)
                }
                [element, list] => is_in(&element.eval(scope)?, &list.go_through(scope)?),
            },
            _ => self.eval(scope)?.truth(),
        }
    }

    /// Most nodes are leaves, which this reads without a call.
    #[inline(always)]
    pub(super) fn eval<'a>(&'a self, scope: &mut Scope<'a>) -> Outcome<'a> {
        match self {
            Self::Constant(json) => Ok(json.into()),
            Self::Field(field, None) => Ok((field.read)(scope, &Value::Null)),
            _ => self.work_out(scope),
        }
    }

    fn work_out<'a>(&'a self, scope: &mut Scope<'a>) -> Outcome<'a> {
        Ok(match self {
            Self::Constant(_) | Self::Field(_, None) => self.eval(scope)?,
            Self::Has(_) | Self::Not(_) | Self::And(_) | Self::Or(_) | Self::Quantify(..) => {
                self.holds(scope)?.into()
            }
            Self::Field(field, Some(of)) => {
                let of = of.eval(scope)?;
                (field.read)(scope, &of)
            }
            Self::Item => scope.item.clone(),
            Self::Fact => scope.fact.clone(),
            Self::Found(id) => {
                scope.found.iter().rfind(|(fact, _)| fact == id).map(|(_, value)| *value).into()
            }
            Self::Why => scope.why.clone().into(),
            Self::Shared(id, inner) => inner.eval_once(*id, scope)?,
            Self::Local(depth) => scope.locals.iter().nth_back(*depth).cloned().into(),
            Self::Index(pair) => pair[0].eval(scope)?.get(&pair[1].eval(scope)?),
            Self::List(items) => Value::list(eval_all(items, scope)?),
            Self::Map(entries) => map(entries, scope)?,
            Self::If(parts) => parts[if parts[0].holds(scope)? { 1 } else { 2 }].eval(scope)?,
            Self::Binary(operator, pair) => {
                operator.apply(&pair[0].go_through(scope)?, &pair[1].go_through(scope)?)?
            }
            Self::Call(function, args) => {
                let mut values: [Value<'a>; MOST_ARGUMENTS] = Default::default();
                for (value, arg) in values.iter_mut().zip(args) {
                    *value = if function.is_quick() { arg.eval(scope)? } else { arg.go_through(scope)? };
                }
                (function.run)(scope, &values).map_err(|cause| format!("{}: {cause}", function.name))?
            }
            Self::Search(search, pattern, text) => search.run(pattern, &text.go_through(scope)?)?,
            Self::Collect(parts) => collect(parts, scope)?,
        })
    }

    /// Its value, for one who will read or copy all of it.
    fn go_through<'a>(&'a self, scope: &mut Scope<'a>) -> Outcome<'a> {
        let value = self.eval(scope)?;
        scope.charge(work::pass(&value)).map(|()| value)
    }

    fn eval_once<'a>(&'a self, id: u64, scope: &mut Scope<'a>) -> Outcome<'a> {
        if let Some(known) = scope.memo.definitions.borrow().get(&id) {
            return Ok(known.clone());
        }
        let value = self.eval(scope)?;
        scope.memo.definitions.borrow_mut().insert(id, value.clone());
        Ok(value)
    }
}

/// Runs the body of a macro for one element.
fn with_local<'a, T>(element: Value<'a>, scope: &mut Scope<'a>, body: impl FnOnce(&mut Scope<'a>) -> T) -> T {
    scope.locals.push(element);
    let outcome = body(scope);
    scope.locals.pop();
    outcome
}

fn eval_all<'a>(nodes: &'a [Node], scope: &mut Scope<'a>) -> Result<Vec<Value<'a>>, String> {
    nodes.iter().map(|node| node.eval(scope)).collect()
}

/// `&&` and `||`. As in CEL, a side that is `decisive` settles it even if the other is an error,
/// which is also why the index may skip a rule on one side's word.
fn settle<'a>([left, right]: &'a [Node; 2], decisive: bool, scope: &mut Scope<'a>) -> Result<bool, String> {
    match left.holds(scope) {
        Ok(left) if left == decisive => Ok(decisive),
        Ok(_) => right.holds(scope),
        Err(_) if right.holds(scope) == Ok(decisive) => Ok(decisive),
        error => error,
    }
}

fn map<'a>(entries: &'a [[Node; 2]], scope: &mut Scope<'a>) -> Outcome<'a> {
    let mut map = Vec::with_capacity(entries.len());
    for [key, value] in entries {
        map.push((key.eval(scope)?.show().into_owned(), value.eval(scope)?));
    }
    map.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok(Value::Map(Rc::new(map)))
}

fn collect<'a>([list, filter, body]: &'a [Node; 3], scope: &mut Scope<'a>) -> Outcome<'a> {
    let mut collected = Vec::new();
    for element in list.eval(scope)?.elements()? {
        scope.charge(work::TURN)?;
        let kept = with_local(element, scope, |scope| {
            filter.holds(scope)?.then(|| body.go_through(scope)).transpose()
        });
        collected.extend(kept?);
    }
    Ok(Value::List(Rc::new(collected)))
}

impl Quantifier {
    /// As with `&&` and `||`, an element that settles it does so even if another is an error.
    fn run<'a>(self, [list, test]: &'a [Node; 2], scope: &mut Scope<'a>) -> Result<bool, String> {
        let (mut passed, mut error) = (0, None);
        for element in list.eval(scope)?.elements()? {
            scope.charge(work::TURN)?;
            match (self, with_local(element, scope, |scope| test.holds(scope))) {
                (Self::Exists, Ok(true)) => return Ok(true),
                (Self::All, Ok(false)) => return Ok(false),
                (_, Ok(passes)) => passed += usize::from(passes),
                (_, Err(cause)) => error = error.or(Some(cause)),
            }
        }
        error.map_or(Ok(self == Self::All || passed == 1), Err)
    }
}

impl Search {
    fn run<'a>(self, pattern: &Pattern, text: &Value<'a>) -> Outcome<'a> {
        let Some(whole) = text.text()? else { return Ok(Value::Null) };
        let regex = pattern.regex()?;
        let wanted = match self {
            Self::Matches => return Ok(regex.is_match(whole).into()),
            Self::Find => 1,
            Self::FindAll => usize::MAX,
        };
        text.cut(|text| {
            let found: Vec<_> = if regex.captures_len() == 1 {
                regex.find_iter(text).take(wanted).map(|found| found.as_str()).collect()
            } else {
                let groups = regex.captures_iter(text).take(wanted);
                groups
                    .map(|groups| {
                        groups.iter().skip(1).flatten().next().unwrap_or(groups.get_match()).as_str()
                    })
                    .collect()
            };
            if self == Self::Find { Cut::One(found.first().copied()) } else { Cut::Many(found) }
        })
    }
}

impl Operator {
    fn apply<'a>(self, left: &Value<'a>, right: &Value<'a>) -> Outcome<'a> {
        let ordered = |test: fn(Ordering) -> bool| Ok(left.order(right)?.is_some_and(test).into());
        let calculate = |int, float| calculate(left, right, int, float);
        match self {
            Self::Equal => Ok(left.equals(right).into()),
            Self::NotEqual => Ok((!left.equals(right)).into()),
            Self::Less => ordered(Ordering::is_lt),
            Self::LessOrEqual => ordered(Ordering::is_le),
            Self::Greater => ordered(Ordering::is_gt),
            Self::GreaterOrEqual => ordered(Ordering::is_ge),
            Self::In => Ok(is_in(left, right)?.into()),
            Self::Add => match (left, right) {
                (Value::Text(left), Value::Text(right)) => Ok(format!("{left}{right}").into()),
                _ if left.is_list() || right.is_list() => {
                    Ok(Value::list(left.elements()?.chain(right.elements()?)))
                }
                _ => calculate(i64::checked_add, |a, b| a + b),
            },
            Self::Subtract => calculate(i64::checked_sub, |a, b| a - b),
            Self::Multiply => calculate(i64::checked_mul, |a, b| a * b),
            // JSON does not tell 5 from 5.0, so neither may division.
            Self::Divide => calculate(|_, _| None, |a, b| a / b),
            Self::Remainder => calculate(i64::checked_rem, |a, b| a % b),
        }
    }
}

fn is_in<'a>(element: &Value<'a>, container: &Value<'a>) -> Result<bool, String> {
    Ok(match (element, container) {
        (_, Value::List(items)) => items.iter().any(|item| element.equals(item)),
        (Value::Text(text), Value::Array(items)) => items.iter().any(|item| item.as_str() == Some(text)),
        (Value::Text(text), Value::Texts(items)) => items.iter().any(|item| item == text),
        (Value::Text(text), Value::Tags(items)) => items.iter().any(|item| item.as_ref() == text),
        (_, Value::Array(items)) => items.iter().any(|item| element.equals(&item.into())),
        (Value::Text(key), Value::Object(map)) => map.contains_key(key.as_ref()),
        _ => container.elements()?.any(|item| element.equals(&item)),
    })
}

fn calculate<'a>(
    left: &Value<'a>,
    right: &Value<'a>,
    int: fn(i64, i64) -> Option<i64>,
    float: fn(f64, f64) -> f64,
) -> Outcome<'a> {
    if left.is_null() || right.is_null() {
        return Ok(Value::Null);
    }
    if let (&Value::Int(left), &Value::Int(right)) = (left, right)
        && let Some(exact) = int(left, right)
    {
        return Ok(exact.into());
    }
    match left.number().zip(right.number()).map(|(left, right)| float(left, right)) {
        Some(number) if number.is_finite() => Ok(number.into()),
        Some(_) => Err("division by zero, or a number too large".to_owned()),
        None => Err(format!("cannot calculate with {} and {}", left.kind(), right.kind())),
    }
}
