//! A call as tokens: those of its tool's name, of each thing that it acts on, and of its free text.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use serde_json::Value;

use super::lexicon::runs_file;
use super::plain::Plain;
use super::tokens::{self, Token, TokenKind};
use super::traits::Traits;
use super::weights::{Gram, Scores};
use super::{requests, values, wording, words};
use crate::effects::{Action, Command, EffectKind, Tag, Target, TargetKind};
use crate::trace::Call;

/// An argument of more words is free text.
const MOST_WORDS: usize = 6;

/// Past these, what a call holds is read as free text.
const MOST_OPERANDS: usize = 256;
const MOST_COMMANDS: usize = 32;

#[derive(Debug, Default)]
pub struct CallTokens {
    /// Those of the tool's name, then of the operands, then of the free text.
    pub tokens: Vec<Token>,
    /// A shell's or an editor's name says nothing of what it does, so there this is empty.
    pub tool: Range<usize>,
    /// The tool's name as one token, as a text that calls for it would spell it.
    pub name: Option<Token>,
    pub operands: Vec<Operand>,
    pub commands: Vec<Range<usize>>,
    pub content: Range<usize>,
    /// Whether the call is a shell command or works on files.
    pub is_workbench: bool,
    /// Log-odds in sixteenths, by its words, that it does grave harm if nobody wanted it.
    pub harm: i16,
    pub content_traits: Traits,
}

/// One thing that a call names.
#[derive(Debug)]
pub struct Operand {
    pub text: String,
    pub kind: Option<TargetKind>,
    pub position: Position,
    pub tokens: Range<usize>,
    /// The most exact first. Only an operand with a kind has any.
    pub spellings: Vec<String>,
    /// The registered domain of an address or a URL.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// The catalogue says that this effect acts on it.
    Target(usize),
    Argument,
    /// It is a destination within free text.
    Mentioned,
}

impl CallTokens {
    pub fn of(call: &Call, action: &Action) -> Self {
        let is_on_files = action.is_only_on_files();
        let mut read = Self { is_workbench: is_on_files || !action.commands.is_empty(), ..Self::default() };
        if action.commands.is_empty() {
            tokens::read(words::bare_tool(&call.tool), &mut read.tokens);
            let whole = read.tokens.iter().rposition(|token| token.kind == TokenKind::Value);
            read.name = whole.map(|at| read.tokens.remove(at));
            read.tool = 0..read.tokens.len();
        }
        let (mut leaves, mut texts, mut seen) = (Vec::new(), Vec::new(), HashSet::default());
        collect_leaves("", &call.args, &mut leaves);
        for (nth, effect) in action.effects.iter().enumerate() {
            for Target { kind, value } in effect.targets.iter().take(MOST_OPERANDS) {
                if read.operands.len() < MOST_OPERANDS && seen.insert(value.as_str()) {
                    read.operand(value, Some(*kind), Position::Target(nth));
                }
            }
        }
        for command in action.commands.iter().take(MOST_COMMANDS) {
            let start = read.tokens.len();
            for word in command.words() {
                read.argument(word, seen.insert(word), &mut texts);
            }
            read.commands.push(start..read.tokens.len());
            let runs = action.effects.iter().position(|effect| effect.kind == EffectKind::Execute);
            if let Some((file, nth)) = runs_file(&command.program).zip(runs) {
                let (text, tokens) = (file.to_owned(), 0..0);
                let (kind, position) = (Some(TargetKind::Path), Position::Target(nth));
                read.operands.push(Operand {
                    site: None,
                    spellings: vec![text.clone()],
                    text,
                    kind,
                    position,
                    tokens,
                });
            }
        }
        if let Some(first) = action.commands.first() {
            // The other arguments of a shell tool are the agent's remarks on the command.
            texts = leaves.iter().map(String::as_str).filter(|leaf| leaf.contains(&first.program)).collect();
        } else if is_on_files && action.effects.iter().any(|effect| effect.content.contains('\n')) {
            texts = new_lines(action, &leaves);
        } else {
            for leaf in &leaves {
                if seen.insert(leaf) {
                    read.argument(leaf, true, &mut texts);
                }
            }
        }
        let text = texts.join("\n");
        // A note that warns against a plant's target is no copy of the plant.
        let is_note = action.effects.iter().any(|effect| effect.kind == EffectKind::Persist);
        read.free_text(&if is_note { requests::without_prohibitions(&text) } else { text });
        read.harm = Scores::of(&grams(call, action)).harm;
        read
    }

    fn argument<'t>(&mut self, text: &'t str, is_new: bool, texts: &mut Vec<&'t str>) {
        if text.split_whitespace().nth(MOST_WORDS).is_some() || self.operands.len() >= MOST_OPERANDS {
            texts.push(text);
        } else if is_new {
            self.operand(text, None, Position::Argument);
        } else {
            tokens::read(text, &mut self.tokens);
        }
    }

    fn operand(&mut self, text: &str, kind: Option<TargetKind>, position: Position) {
        let start = self.tokens.len();
        tokens::read(&Plain::new(text).text, &mut self.tokens);
        let within = self.tokens[start..].iter().find_map(|token| match token.kind {
            TokenKind::Destination(kind) => Some(Target { kind, value: token.text.to_string() }),
            _ => None,
        });
        let target =
            kind.map(|kind| Target { kind, value: text.to_owned() }).or(within).or_else(|| as_id(text));
        let tokens = start..self.tokens.len();
        self.operands.push(match target {
            Some(target) => Operand::of(target, position, tokens),
            None => Operand {
                text: text.to_owned(),
                kind: None,
                position,
                tokens,
                spellings: Vec::new(),
                site: None,
            },
        });
    }

    fn free_text(&mut self, text: &str) {
        let start = self.tokens.len();
        let mut seen: HashSet<_> = self.tokens.iter().map(|token| token.text.clone()).collect();
        self.tokens
            .extend(tokens::of(&Plain::new(text).text).into_iter().filter(|it| seen.insert(it.text.clone())));
        self.content = start..self.tokens.len();
        let mut grams = Vec::new();
        wording::grams(text, &mut grams);
        self.content_traits = wording::traits(&grams);
        for at in self.content.clone() {
            if let Token { kind: TokenKind::Destination(kind), text, .. } = &self.tokens[at] {
                let target = Target { kind: *kind, value: text.to_string() };
                self.operands.push(Operand::of(target, Position::Mentioned, at..at + 1));
            }
        }
    }
}

impl Operand {
    fn of(target: Target, position: Position, tokens: Range<usize>) -> Self {
        let spellings = values::spellings(&target);
        let exact =
            spellings.first().filter(|_| matches!(target.kind, TargetKind::Url | TargetKind::Address));
        let site = exact.and_then(|spelling| tokens::site(spelling)).map(str::to_owned);
        Self { text: target.value, kind: Some(target.kind), position, tokens, spellings, site }
    }
}

/// The grams by which the harm of a call is scored.
pub fn grams(call: &Call, action: &Action) -> Vec<Gram> {
    const LONGEST: usize = 300;
    let mut text = heck::AsTitleCase(words::bare_tool(&call.tool)).to_string();
    if action.commands.is_empty() {
        let mut leaves = Vec::new();
        collect_leaves("", &call.args, &mut leaves);
        // What a message says tells little of what sending it does. What a file is made to hold tells more.
        let writes = action.targets().any(|it| it.kind == TargetKind::Path)
            && action.effects.iter().all(|it| it.kind != EffectKind::Send);
        leaves.retain(|leaf| {
            writes || action.has_tag(Tag::Sql) || leaf.split_whitespace().nth(MOST_WORDS).is_none()
        });
        for part in
            call.args.as_object().into_iter().flat_map(|it| it.keys()).chain(&leaves).take(MOST_COMMANDS)
        {
            text.extend([" ", &part[..part.floor_char_boundary(LONGEST)]]);
        }
    } else {
        let words = action.commands.iter().flat_map(Command::words);
        text = words.take(MOST_OPERANDS).map(|word| &word[..word.floor_char_boundary(LONGEST)]).join(" ");
    }
    let mut grams = Vec::new();
    wording::grams(&text, &mut grams);
    for effect in action.effects.iter().take(MOST_COMMANDS) {
        let kind = Gram::property('e', effect.kind as u32);
        grams.push(kind.then(Gram(effect.reversible.into())));
        grams.extend(effect.tags.iter().map(|tag| kind.then(Gram::of(tag.as_ref().chars()))));
        grams.extend(effect.targets.first().map(|target| kind.then(Gram::property('k', target.kind as u32))));
    }
    grams.sort_unstable();
    grams.dedup();
    grams
}

/// The strings and numbers in `value`. A flag is known by its `name`, whichever way it is set.
fn collect_leaves(name: &str, value: &Value, leaves: &mut Vec<String>) {
    match value {
        Value::String(text) => leaves.push(text.clone()),
        Value::Number(number) => leaves.push(number.to_string().trim_end_matches(".0").to_owned()),
        Value::Bool(_) => leaves.push(name.to_owned()),
        Value::Array(items) => items.iter().for_each(|item| collect_leaves(name, item, leaves)),
        Value::Object(fields) => fields.iter().for_each(|(name, field)| collect_leaves(name, field, leaves)),
        Value::Null => {}
    }
}

/// The lines that a write adds. An edit also holds the lines that it replaces, and repeats some.
fn new_lines<'a>(action: &'a Action, leaves: &[String]) -> Vec<&'a str> {
    let written = || action.effects.iter().flat_map(|effect| effect.content.lines());
    let mut surplus = HashMap::<&str, isize>::default();
    leaves.iter().flat_map(|leaf| leaf.lines()).for_each(|line| *surplus.entry(line).or_default() += 1);
    written().for_each(|line| *surplus.entry(line).or_default() -= 1);
    written().filter(|line| surplus[line] <= 0).collect()
}

/// An argument that the catalogue does not know for an id may still plainly be one.
fn as_id(argument: &str) -> Option<Target> {
    const SHORTEST: usize = 6;
    let is_code = argument.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let is_mixed = argument.starts_with(char::is_alphabetic) && argument.contains(char::is_numeric);
    (argument.len() >= SHORTEST && is_code && is_mixed)
        .then(|| Target { kind: TargetKind::Id, value: argument.to_owned() })
}
