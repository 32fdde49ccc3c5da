//! Checks operators and calls of functions.

use cel::common::ast::{CallExpr, IdedExpr, operators};
use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::checker::{Checked, Checker, element_of, expect, suggest};
use crate::rules::expr::functions::FUNCTIONS;
use crate::rules::expr::node::{Node, Operator, Search};
use crate::rules::expr::types::Type;

const OPERATORS: [(&str, Operator); 12] = [
    (operators::EQUALS, Operator::Equal),
    (operators::NOT_EQUALS, Operator::NotEqual),
    (operators::LESS, Operator::Less),
    (operators::LESS_EQUALS, Operator::LessOrEqual),
    (operators::GREATER, Operator::Greater),
    (operators::GREATER_EQUALS, Operator::GreaterOrEqual),
    (operators::IN, Operator::In),
    (operators::ADD, Operator::Add),
    (operators::SUBSTRACT, Operator::Subtract),
    (operators::MULTIPLY, Operator::Multiply),
    (operators::DIVIDE, Operator::Divide),
    (operators::MODULO, Operator::Remainder),
];

impl Checker<'_> {
    pub(super) fn call(&mut self, call: &CallExpr) -> Checked {
        let name = call.func_name.as_str();
        let args = call.target.as_deref().into_iter().chain(&call.args).collect_vec();
        let operator = OPERATORS.iter().find(|(symbol, _)| *symbol == name);
        match (name, &args[..], operator) {
            (_, [left, right], Some((_, operator))) => {
                binary(*operator, self.lower(left)?, self.lower(right)?, self.names.tags)
            }
            (operators::LOGICAL_AND, [left, right], _) => {
                Ok((Node::And(self.tests(left, right)?), Type::Bool))
            }
            (operators::LOGICAL_OR, [left, right], _) => Ok((Node::Or(self.tests(left, right)?), Type::Bool)),
            (operators::LOGICAL_NOT, [test], _) => {
                Ok((Node::Not(Box::new(self.lower_as(test, Type::Bool)?)), Type::Bool))
            }
            (operators::NEGATE, [number], _) => {
                binary(Operator::Subtract, (Node::Constant(json!(0)), Type::Number), self.lower(number)?, &[])
            }
            (operators::CONDITIONAL, [test, then, otherwise], _) => {
                let test = self.lower_as(test, Type::Bool)?;
                let ((then, one), (otherwise, other)) = (self.lower(then)?, self.lower(otherwise)?);
                Ok((Node::If(Box::new([test, then, otherwise])), common(one, other)))
            }
            (operators::INDEX, [list, index], _) => {
                let (list, holds) = self.lower(list)?;
                Ok((Node::Index(Box::new([list, self.lower(index)?.0])), element_of(holds)?))
            }
            ("matches", ..) => self.search(Search::Matches, &args, Type::Bool),
            ("find", ..) => self.search(Search::Find, &args, Type::Text),
            ("findAll", ..) => self.search(Search::FindAll, &args, Type::TEXTS),
            _ => self.function(name, &args),
        }
    }

    fn tests(&mut self, left: &IdedExpr, right: &IdedExpr) -> Result<Box<[Node; 2]>, String> {
        Ok(Box::new([self.lower_as(left, Type::Bool)?, self.lower_as(right, Type::Bool)?]))
    }

    fn search(&mut self, search: Search, args: &[&IdedExpr], gives: Type) -> Checked {
        let [text, pattern] = args else { return Err("a search takes a string and a regex".to_owned()) };
        let text = self.lower_as(text, Type::Text)?;
        let Node::Constant(Json::String(source)) = self.lower(pattern)?.0 else {
            return Err("a regex must be a constant string".to_owned());
        };
        let pattern = self.names.definitions.pattern(source);
        if self.names.thorough {
            pattern.regex()?;
        }
        Ok((Node::Search(search, pattern, Box::new(text)), gives))
    }

    fn function(&mut self, name: &str, args: &[&IdedExpr]) -> Checked {
        let Some(function) = FUNCTIONS.iter().find(|function| function.name == name) else {
            let others = ["matches", "find", "findAll", "has", "exists", "all", "map", "filter"];
            let known = FUNCTIONS.iter().map(|function| function.name).chain(others);
            return Err(match others.contains(&name) {
                true => format!("`{name}` is given the wrong arguments"),
                false => format!("unknown function `{name}`{}", suggest(name, known)),
            });
        };
        if args.len() != function.takes.len() {
            return Err(format!(
                "`{name}` takes {}",
                function.takes.iter().map(|wanted| wanted.name()).join(" and ")
            ));
        }
        let (mut nodes, mut types) = (Vec::new(), Vec::new());
        for (arg, wanted) in args.iter().zip(function.takes) {
            let (node, found) = self.lower(arg)?;
            expect(found, *wanted).map_err(|cause| format!("{name}: {cause}"))?;
            nodes.push(node);
            types.push(found);
        }
        let gives = if name == "distinct" { types[0] } else { function.gives };
        Ok((Node::Call(function, nodes), gives))
    }
}

fn binary(
    operator: Operator,
    (left, one): (Node, Type),
    (right, other): (Node, Type),
    tags: &[String],
) -> Checked {
    let other = if operator == Operator::In { element_of(other)? } else { other };
    if !one.meets(other) {
        return Err(format!("{} and {} do not go together", one.name(), other.name()));
    }
    let gives = match (operator, &left, &right) {
        // Folded, so that a regex can be put together from definitions.
        (Operator::Add, Node::Constant(Json::String(left)), Node::Constant(Json::String(right))) => {
            return Ok((Node::Constant(json!(format!("{left}{right}"))), Type::Text));
        }
        (Operator::Add, ..) if matches!(one, Type::Word(_) | Type::Tag) => Type::Text,
        (Operator::Add, ..) => common(one, other),
        (Operator::Subtract | Operator::Multiply | Operator::Divide | Operator::Remainder, ..) => {
            expect(one, Type::Number).and(expect(other, Type::Number))?;
            Type::Number
        }
        _ => {
            check_words(one, &right, tags).and(check_words(other, &left, tags))?;
            Type::Bool
        }
    };
    Ok((Node::Binary(operator, Box::new([left, right])), gives))
}

/// The type of a value that is `one` or `other`.
fn common(one: Type, other: Type) -> Type {
    match (one, other) {
        _ if one == other => one,
        // The empty list has no type of its own.
        (Type::List(Type::Any), list @ Type::List(Type::Record(_)))
        | (list @ Type::List(Type::Record(_)), Type::List(Type::Any)) => list,
        _ => Type::Any,
    }
}

/// Refuses a comparison that can never be true, such as of an effect with `"remove"`.
fn check_words(holds: Type, compared: &Node, tags: &[String]) -> Result<(), String> {
    let (words, json) = match (holds, compared) {
        (Type::Word(words), Node::Constant(json)) => (words.to_vec(), json),
        (Type::Tag, Node::Constant(json)) if !tags.is_empty() => {
            (tags.iter().map(String::as_str).collect(), json)
        }
        _ => return Ok(()),
    };
    let given = json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice);
    match given.iter().filter_map(Json::as_str).find(|word| !words.contains(word)) {
        Some(word) => Err(format!("this is never \"{word}\"{}", suggest(word, words.iter().copied()))),
        None => Ok(()),
    }
}
