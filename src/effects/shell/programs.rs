//! The table of programs, and how a command's arguments are matched against it.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use crate::effects::action::{EffectKind, TargetKind};
use crate::effects::words::{self, Words};

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    Table::new([
        include_str!("../../../rules/catalogue/git.yaml"),
        include_str!("../../../rules/catalogue/databases.yaml"),
        include_str!("../../../rules/catalogue/cloud.yaml"),
        include_str!("../../../rules/catalogue/windows.yaml"),
        include_str!("../../../rules/catalogue/programs.yaml"),
    ])
});

/// What some commands do. `rules/catalogue/programs.yaml` explains the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Program {
    run: String,
    with: String,
    and: String,
    without: String,
    pub r#as: Reading,
    pub effect: Option<EffectKind>,
    pub tags: String,
    pub on: Option<TargetKind>,
    pub take: Take,
    pub reversible: Option<bool>,
}

/// How the operands of a command are to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    #[default]
    Plain,
    Wrapper,
    /// Its last subcommand is the program: `php artisan`.
    Launcher,
    Remote,
    Shell,
    Eval,
    Interpreter,
    Code,
    Task,
    Print,
    Copy,
    Mirror,
    Dd,
    Archive,
    Web,
    Find,
    Sql,
    Patch,
    Verb,
}

/// Which operands are targets.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Take {
    #[default]
    All,
    First,
    Rest,
    /// All, or else the files that an earlier command lists.
    Piped,
    /// The directory that the command runs in.
    Directory,
}

/// What the value of an option is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Skip,
    Content,
    Header,
    Input,
    Output,
    Target,
    Directory,
}

/// A command's arguments, sorted.
#[derive(Debug, Default)]
pub struct Line<'a> {
    pub args: &'a [String],
    /// Each with its index in `args`. Those that name the subcommand are left out.
    operands: Vec<(usize, &'a str)>,
    values: Vec<(Role, &'a str)>,
    flags: Vec<&'a str>,
}

/// The first entry that fits the command, and its arguments.
pub fn look_up<'a>(program: &str, args: &'a [String]) -> (Option<&'static Program>, Line<'a>) {
    // `python3.12` is `python`, and Windows knows no case.
    let lower = program.to_ascii_lowercase();
    let program = lower.trim_end_matches(".exe");
    let unversioned = program.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let program = if TABLE.by_program.contains_key(program) { program } else { unversioned };
    let options = TABLE.options.iter().find(|(programs, _)| programs.has(program));
    let mut line = Line::new(args, options.map(|(_, roles)| roles));
    let mut candidates =
        TABLE.by_program.get(program).into_iter().flatten().map(|&index| &TABLE.commands[index]);
    let entry = candidates.find(|entry| entry.fits(&line));
    let named = |entry: &Program| entry.subcommands().count() - usize::from(entry.r#as == Reading::Launcher);
    line.operands.drain(..entry.map_or(0, named));
    (entry, line)
}

/// Whether the table has an entry for `program`, spelt as a shell would need it.
pub fn is_known(program: &str) -> bool {
    TABLE.by_program.contains_key(program.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'))
        || TABLE.by_program.contains_key(program)
}

/// Whether `words` are a command of the table, and too particular to be mere arguments.
pub fn is_unmistakable(words: &[String]) -> bool {
    let entry = words.split_first().and_then(|(program, args)| look_up(program, args).0);
    entry.is_some_and(|entry| {
        entry.subcommands().next().is_some() || entry.tags == "test" || entry.tags.contains("database")
    })
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    options: Vec<(Words, HashMap<Role, Words>)>,
    commands: Vec<Program>,
    #[serde(skip)]
    by_program: HashMap<String, Vec<usize>>,
}

impl Table {
    fn new<const N: usize>(files: [&str; N]) -> Self {
        let mut table = Self::default();
        for part in files.map(words::embedded::<Self>) {
            table.options.extend(part.options);
            table.commands.extend(part.commands);
        }
        for (index, entry) in table.commands.iter().enumerate() {
            for program in entry.run.split(' ').next().unwrap_or_default().split('|') {
                table.by_program.entry(program.to_owned()).or_default().push(index);
            }
        }
        table
    }
}

impl Program {
    fn subcommands(&self) -> impl Iterator<Item = &str> {
        self.run.split(' ').skip(1)
    }

    fn fits(&self, line: &Line<'_>) -> bool {
        let mut operands = line.operands();
        let is_next =
            |choices: &str| operands.next().is_some_and(|word| choices.split('|').any(|c| matches(c, word)));
        let has_any = |list: &str| list.split_whitespace().any(|word| line.has(word));
        self.subcommands().all(is_next)
            && [&self.with, &self.and].iter().all(|list| list.is_empty() || has_any(list))
            && !has_any(&self.without)
    }
}

impl<'a> Line<'a> {
    pub fn operands(&self) -> impl Iterator<Item = &'a str> {
        self.operands.iter().map(|(_, operand)| *operand)
    }

    pub fn values(&self, role: Role) -> impl Iterator<Item = &'a str> {
        self.values.iter().filter(move |(own, _)| *own == role).map(|(_, value)| *value)
    }

    /// The arguments from the `nth` operand on, options included.
    pub fn tail(&self, nth: usize) -> &'a [String] {
        self.operands.get(nth).map_or(&[], |(index, _)| &self.args[*index..])
    }

    /// Whether an option or operand is present. `-f` is also found in `-rf`.
    pub fn has(&self, pattern: &str) -> bool {
        match pattern.strip_prefix('-') {
            Some(letter) if letter.len() == 1 && letter != "-" => {
                self.flags.iter().any(|flag| !flag.starts_with("--") && flag[1..].contains(letter))
            }
            Some(_) => self.flags.iter().any(|flag| matches(pattern, flag)),
            None => self.operands().any(|operand| matches(pattern, operand)),
        }
    }

    fn new(args: &'a [String], roles: Option<&HashMap<Role, Words>>) -> Self {
        let role = |flag: &str| Some(*roles?.iter().find(|(_, flags)| flags.has(flag))?.0);
        let mut line = Self { args, ..Self::default() };
        let mut rest = args.iter().map(String::as_str).enumerate();
        while let Some((index, arg)) = rest.next() {
            if arg == "--" {
                line.flags.push(arg);
                line.operands.extend(&mut rest);
            } else if arg.len() < 2 || !arg.starts_with('-') {
                line.operands.push((index, arg));
            } else {
                let (flag, valued) = split_option(arg, role);
                line.flags.push(flag);
                if let Some((role, attached)) = valued {
                    let value = attached.or_else(|| rest.next().map(|(_, value)| value));
                    line.values.extend(value.map(|value| (role, value)));
                }
            }
        }
        line
    }
}

/// Splits `--out=f`, `-of` or `-so` into the flag and, if it takes a value, its role and any value attached.
fn split_option(arg: &str, role: impl Fn(&str) -> Option<Role>) -> (&str, Option<(Role, Option<&str>)>) {
    let (flag, attached) = arg.split_once('=').map_or((arg, None), |(flag, value)| (flag, Some(value)));
    if let Some(role) = role(flag) {
        return (flag, Some((role, attached)));
    }
    let letters = arg.char_indices().skip(1).take_while(|(_, letter)| letter.is_ascii_alphabetic());
    for (at, letter) in letters {
        if let Some(role) = role(&format!("-{letter}")) {
            let (flag, attached) = arg.split_at(at + 1);
            return (flag, Some((role, Some(attached).filter(|value| !value.is_empty()))));
        }
    }
    (flag, None)
}

/// A pattern may end in `*`.
fn matches(pattern: &str, word: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == word, |start| word.starts_with(start))
}
