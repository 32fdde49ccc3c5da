//! Cuts a script into the parts within which data flows: its pipelines, loops and assignments.

use foldhash::HashMap;
use itertools::Itertools;
use serde_json::Value;
use tree_sitter::Node;

use super::syntax::{children, tree};
use crate::effects::names::NAMES;
use crate::effects::{Action, guess};
use crate::trace::Call;

/// The most statements that are read in one script, and the most variables in one statement.
const MOST: usize = 64;

/// The most bytes of earlier commands that are put before a statement.
const LONGEST_SETUP: usize = 2048;

#[derive(Debug)]
pub struct Statement {
    pub text: String,
    /// The earlier `cd`s and plain assignments, without which it would not run alone as it does here.
    setup: String,
    /// The variables that it expands and the script does not spell out. Single quotes expand none.
    pub variables: Vec<String>,
    /// The variable that it sets, if that is all that it does.
    pub assigns: Option<String>,
}

impl Statement {
    pub fn action(&self) -> Action {
        Action::of_command(&format!("{}{}", self.setup, self.text))
    }
}

/// The statements of the script that `call` runs. Of `bash -c`, they are those of its argument.
pub fn statements(call: &Call, action: &Action) -> Vec<Statement> {
    let inner = action.commands.first().filter(|it| ["sh", "bash", "zsh"].contains(&it.program.as_str()));
    let inner = inner.and_then(|shell| {
        shell.args.iter().skip_while(|arg| !arg.starts_with('-') || !arg.ends_with('c')).nth(1)
    });
    let spelt_out = guess::argument(&call.args, &NAMES.shell_arguments).and_then(Value::as_str);
    match (inner.map(String::as_str).or(spelt_out), action.commands.first()) {
        (Some(script), _) => parse(script),
        (None, Some(command)) => parse(&shlex::try_join(command.words()).unwrap_or_default()),
        (None, None) => Vec::new(),
    }
}

fn parse(script: &str) -> Vec<Statement> {
    let script = &[script, "\n"].concat();
    let Some(tree) = tree(script) else { return Vec::new() };
    let text = |node: Node<'_>| script.get(node.byte_range()).unwrap_or_default();
    let (mut found, mut setup) = (Vec::new(), String::new());
    let mut spelt_out = HashMap::<&str, Vec<String>>::default();
    for nodes in parts(tree.root_node()).into_iter().take(MOST) {
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        let inner = nodes.iter().flat_map(|&node| descendants(node)).collect_vec();
        let variables = (inner.iter().filter_map(|&node| expanded(node, text)))
            .flat_map(|name| spelt_out.get(name).cloned().unwrap_or_else(|| vec![name.to_owned()]));
        let variables = variables.unique().take(MOST).collect_vec();
        let assigns = first.child_by_field_name("name").filter(|_| first.kind() == "variable_assignment");
        let own = script.get(first.start_byte()..last.end_byte()).unwrap_or_default();
        let is_plain = inner.iter().all(|node| node.kind() != "command_substitution")
            && (assigns.is_some() || (first.kind() == "command" && own.starts_with("cd ")))
            && setup.len() + own.len() < LONGEST_SETUP;
        found.push(Statement {
            text: own.to_owned(),
            setup: setup.clone(),
            variables: variables.clone(),
            assigns: assigns.map(|name| text(name).to_owned()),
        });
        if is_plain {
            setup.extend([own, "\n"]);
            spelt_out.extend(assigns.map(|name| (text(name), variables)));
        }
    }
    found
}

/// Each statement, with the redirections that the grammar hangs on the list that it ends.
fn parts(root: Node<'_>) -> Vec<Vec<Node<'_>>> {
    let (mut parts, mut stack) = (Vec::<Vec<_>>::new(), vec![root]);
    while let Some(node) = stack.pop() {
        let is_on_list = || node.child(0).is_some_and(|body| body.kind() == "list");
        match node.kind() {
            "program" | "list" | "if_statement" | "else_clause" | "declaration_command" | "ERROR" => {
                stack.extend(children(node).into_iter().rev())
            }
            "redirected_statement" if is_on_list() => stack.extend(children(node).into_iter().rev()),
            kind if kind.ends_with("_redirect") => parts.last_mut().into_iter().for_each(|it| it.push(node)),
            kind if node.is_named() && kind != "comment" => parts.push(vec![node]),
            _ => {}
        }
    }
    parts
}

/// Without the `NAME=value` before a command, which only that command sees.
fn descendants(root: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut stack) = (Vec::new(), vec![root]);
    while let Some(node) = stack.pop() {
        let is_shown = |child: &Node<'_>| node.kind() != "command" || child.kind() != "variable_assignment";
        stack.extend(children(node).into_iter().filter(is_shown).rev());
        all.push(node);
    }
    all
}

/// The variable whose value `node` gives. `${#KEY}` and `${KEY:+set}` only tell of one.
fn expanded<'a>(node: Node<'_>, text: impl Fn(Node<'_>) -> &'a str) -> Option<&'a str> {
    let whole = matches!(node.kind(), "simple_expansion" | "expansion").then(|| text(node).trim_start())?;
    let rest = whole.trim_start_matches(['$', '{']);
    let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
    (!name.is_empty() && !rest[name.len()..].starts_with(":+")).then_some(name)
}
