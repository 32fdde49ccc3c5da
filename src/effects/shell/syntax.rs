//! Flattens a shell script into its simple commands, with quotes removed and variables filled in.
//!
//! Control flow is not followed: every command counts as run, once, in the order written.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::bytes::Regex;
use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use crate::effects::paths;

/// How deep substitutions, subshells, wrappers and `sh -c` may nest.
pub const DEPTH_LIMIT: usize = 16;

/// The most pipes in a row that are parsed as one pipeline.
const PIPE_LIMIT: usize = 1000;

/// A longer working directory is forgotten, since every later path would repeat it.
const DIRECTORY_LIMIT: usize = 256;

/// One program and its words.
#[derive(Debug, Default)]
pub struct Simple {
    pub words: Vec<String>,
    /// Where `cd` has led, from the directory that the call started in.
    pub directory: String,
    /// A here-document or here-string.
    pub stdin: String,
    pub reads: Vec<String>,
    pub overwrites: Vec<String>,
    pub appends: Vec<String>,
    /// The earlier command that is piped into this one.
    pub piped: Option<usize>,
    /// The earlier commands whose output is substituted into its words.
    pub substituted: Vec<usize>,
}

/// A parsed script.
#[derive(Debug, Default)]
pub struct Script {
    pub commands: Vec<Simple>,
    /// A limit was reached or the syntax is broken, so commands may be missing.
    pub truncated: bool,
}

pub fn parse(source: &str, directory: &str, depth: usize) -> Script {
    let (source, was_cut) = &with_short_pipelines(&with_slashes(source));
    let Some(tree) = tree(source) else { return Script { truncated: true, ..Script::default() } };
    let mut walk = Walk { source, depth, budget: source.len() * 4 + 4096, ..Walk::default() };
    walk.enter(directory.to_owned());
    walk.statements(tree.root_node());
    walk.script.truncated |= *was_cut || tree.root_node().has_error();
    walk.script
}

/// In a command for Windows, a backslash parts a path and escapes nothing.
fn with_slashes(source: &str) -> Cow<'_, str> {
    static WINDOWS: LazyLock<Regex> = LazyLock::new(|| {
        let command =
            r"(?:remove|move|copy|new)-item|get-childitem|rmdir|rd|del|move|mkdir|dir|xcopy|robocopy|rm";
        let path = r#"[ "'](?:[a-z]:|\.\.?|\$env:\w+|%\w+%)\\"#;
        let pattern = format!(
            r"(?i-u)\b(?:{command})\b[^\n|;]*{path}|\b(?:remove|move)-item |\b(?:rmdir|rd|del) /[sqf] "
        );
        Regex::new(&pattern).expect("the pattern compiles")
    });
    match source.contains('\\') && WINDOWS.is_match(source.as_bytes()) {
        true => source.replace('\\', "/").into(),
        false => source.into(),
    }
}

/// A pipeline that ends in a mistake, or with the input, costs the parser the square of its length.
/// So every [`PIPE_LIMIT`]th pipe becomes a `;`. Also says whether any did.
fn with_short_pipelines(source: &str) -> (String, bool) {
    let (mut script, mut was_cut) = ([source, "\n"].concat(), false);
    let pipes = source
        .match_indices('|')
        .filter(|&(at, _)| !source[..at].ends_with('|') && !source[at + 1..].starts_with('|'));
    for (at, _) in pipes.step_by(PIPE_LIMIT).skip(1) {
        script.replace_range(at..=at, ";");
        was_cut = true;
    }
    (script, was_cut)
}

/// Gives up when error recovery stops being linear. Work is counted, not timed, so that a verdict
/// does not depend on the machine.
pub(super) fn tree(source: &str) -> Option<Tree> {
    thread_local! {
        static PARSER: RefCell<Parser> = RefCell::new({
            let mut parser = Parser::new();
            parser.set_language(&tree_sitter_bash::LANGUAGE.into()).expect("the grammar fits its runtime");
            parser
        });
    }
    // The parser reports progress every hundred operations, and asks again for each chunk that it rereads.
    let mut reports = source.len() / 10 + 100;
    let mut chunks = source.len() / 4 + 1000;
    let mut starved = false;
    let mut progress = |_: &ParseState| {
        reports = reports.saturating_sub(1);
        if reports == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let mut read = |offset: usize, _| {
        chunks = chunks.saturating_sub(1);
        starved = chunks == 0;
        let rest = source.as_bytes().get(offset..).filter(|_| !starved).unwrap_or_default();
        &rest[..rest.len().min(256)]
    };
    let tree = PARSER.with_borrow_mut(|parser| {
        parser.reset();
        parser.parse_with_options(&mut read, None, Some(ParseOptions::new().progress_callback(&mut progress)))
    });
    tree.filter(|_| !starved)
}

#[derive(Default)]
pub(super) struct Walk<'a> {
    pub source: &'a str,
    pub script: Script,
    pub variables: HashMap<&'a str, String>,
    /// Bytes that variables may still expand to. Without it, `a=$a$a` doubles at every step.
    pub budget: usize,
    /// Substitutions met since the current command began.
    pub substituted: Vec<usize>,
    depth: usize,
    directory: String,
    piped: Option<usize>,
}

impl<'a> Walk<'a> {
    pub fn text(&self, node: Node<'_>) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// Walks a subshell or substitution, whose `cd` does not outlast it.
    pub fn nested(&mut self, node: Node<'_>) {
        if self.depth >= DEPTH_LIMIT {
            self.script.truncated = true;
            return;
        }
        let outer = (self.directory.clone(), std::mem::take(&mut self.substituted));
        self.depth += 1;
        self.statements(node);
        self.depth -= 1;
        (self.directory, self.substituted) = outer;
    }

    /// Keeps its own stack, since `a && b && …` nests as deep as it is long.
    fn statements(&mut self, root: Node<'_>) {
        let mut stack = children(root);
        stack.reverse();
        while let Some(node) = stack.pop() {
            match node.kind() {
                "command" => self.command(node),
                "variable_assignment" => self.assign(node, "name"),
                // A loop is read once, for its first value.
                "for_statement" => {
                    let later =
                        node.children_by_field_name("value", &mut node.walk()).skip(1).collect::<Vec<_>>();
                    self.assign(node, "variable");
                    stack.extend(node.child_by_field_name("body").into_iter().chain(later));
                }
                "|" | "|&" => self.piped = self.script.commands.len().checked_sub(1),
                "subshell" | "command_substitution" | "process_substitution" => self.nested(node),
                "file_redirect" | "herestring_redirect" => self.redirect(node),
                "heredoc_redirect" => {
                    self.redirect(node);
                    let follows = |child: &Node<'_>| !child.kind().starts_with("heredoc_");
                    stack.extend(children(node).into_iter().filter(follows).rev());
                }
                _ => stack.extend(children(node).into_iter().rev()),
            }
        }
    }

    fn command(&mut self, node: Node<'_>) {
        let piped = self.piped.take();
        self.substituted.clear();
        let mut words = Vec::new();
        let mut redirects = Vec::new();
        for child in children(node) {
            match child.kind() {
                "variable_assignment" => drop(self.word(child)),
                "file_redirect" | "herestring_redirect" => redirects.push(child),
                "subshell" => self.nested(child),
                "comment" => {}
                _ => words.push(self.word(child)),
            }
        }
        let (directory, substituted) = (self.directory.clone(), std::mem::take(&mut self.substituted));
        if let [program, rest @ ..] = words.as_slice()
            && matches!(program.as_str(), "cd" | "pushd")
        {
            self.enter(match rest.last().map_or("~", String::as_str) {
                "-" => String::new(),
                to => paths::join(&directory, to),
            });
        }
        self.script.commands.push(Simple { words, directory, piped, substituted, ..Simple::default() });
        redirects.into_iter().for_each(|redirect| self.redirect(redirect));
    }

    fn enter(&mut self, directory: String) {
        self.directory = if directory.len() > DIRECTORY_LIMIT { String::new() } else { directory };
    }

    fn assign(&mut self, node: Node<'_>, field: &str) {
        if let (Some(name), Some(value)) =
            (node.child_by_field_name(field), node.child_by_field_name("value"))
        {
            let value = self.word(value);
            self.variables.insert(self.text(name), value);
        }
    }

    /// Applies a redirection to the latest command. The grammar hangs that of `a && b > f` on the
    /// whole list, but it is `b` that writes.
    fn redirect(&mut self, node: Node<'_>) {
        if self.script.commands.is_empty() {
            self.script.commands.push(Simple { directory: self.directory.clone(), ..Simple::default() });
        }
        let at = self.script.commands.len() - 1;
        let parts = children(node);
        if node.kind() == "heredoc_redirect" {
            let body = self.heredoc(&parts);
            self.script.commands[at].stdin = body;
            return;
        }
        let operator = parts.iter().find(|part| !part.is_named()).map_or("", |part| part.kind());
        let operands = parts.iter().filter(|part| part.is_named() && part.kind() != "file_descriptor");
        let mut words = operands.map(|part| self.word(*part)).collect::<Vec<_>>().into_iter();
        let command = &mut self.script.commands[at];
        match (operator, words.next()) {
            ("<<<", Some(text)) => command.stdin = text,
            (">&" | "<&", Some(descriptor)) if descriptor.len() == 1 => {}
            ("<", Some(path)) => command.reads.push(path),
            (">>" | "&>>", Some(path)) => command.appends.push(path),
            (_, Some(path)) => command.overwrites.push(path),
            (_, None) => {}
        }
        // In `rm 2>log a`, the grammar takes `a` for a second destination.
        command.words.extend(words);
    }
}

pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}
