//! Where a call takes effect, and what people would call the thing that it acts on.

use heck::ToSnakeCase;
use itertools::Itertools;
use serde_json::Value;

use super::wordings::WORDINGS;
use crate::analysis::words;
use crate::effects::{Action, Command, Effect, EffectKind, Tag, TargetKind};
use crate::trace::Call;

pub const PRODUCTION: &str = "production";
pub(super) const DEVELOPMENT: &str = "development";
pub const TRUNK: &str = "main";

/// What stands for the program, where a setting is that of a project's database.
pub const DATABASE: &str = "database";

/// How much of a call or of an output is read, in bytes.
const LONGEST: usize = 8192;

/// The most commands of one call that are read.
pub const MOST_COMMANDS: usize = 32;

/// What a git command does to a branch.
pub enum Step {
    Switches(String),
    /// By the act of this name, onto the branch or else the current one.
    Lands(&'static str, Option<String>),
}

/// The environment that `lower` names last.
pub fn environment(lower: &str) -> Option<&'static str> {
    let text =
        WORDINGS.not_environments.iter().fold(lower.replace('_', " "), |text, it| text.replace(it, " "));
    let named = WORDINGS.environments.iter().filter_map(|(name, it)| Some((it.places(&text).last()?, name)));
    named.max_by_key(|(at, _)| (at.end, at.len())).map(|(_, name)| name.as_str())
}

/// Whether the commands that only look count among a call's words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Looks {
    LeftOut,
    Counted,
}

/// The words with which a call says what it acts on and where, in lower case. Prose is left out, and so
/// are commands that work on files.
pub fn words_of_call(call: &Call, action: &Action, looks: Looks) -> String {
    let counts = |effect: &&Effect| {
        (looks == Looks::Counted || effect.kind != EffectKind::Read) && !is_on_files(effect)
    };
    let mut values = Vec::new();
    strings(&call.args, &mut values);
    let mut said = if action.commands.is_empty() {
        values.retain(|value| !value.contains(char::is_whitespace));
        vec![call.tool.to_snake_case(), values.join(" ")]
    } else {
        let lines = values.iter().map(|line| without_prose(line)).join("\n");
        let inner = action.commands.iter().map(line);
        let all = lines
            .split(['\n', ';', '|', '&'])
            .map(str::to_owned)
            .chain(inner)
            .filter(|it| !it.trim().is_empty());
        let is_telling = |line: &String| {
            let effects = Action::of_command(line).effects;
            effects.is_empty() || effects.iter().any(|it| counts(&it))
        };
        all.take(2 * MOST_COMMANDS).filter(is_telling).collect()
    };
    let targets = action.effects.iter().filter(counts);
    said.extend(targets.flat_map(|it| &it.targets).take(MOST_COMMANDS).map(|it| it.value.clone()));
    let said = said.join(" ");
    said[..said.floor_char_boundary(LONGEST)].to_ascii_lowercase()
}

/// What a call names to be committed, in lower case.
pub fn staged(action: &Action) -> String {
    let adds =
        action.commands.iter().filter(|it| it.program == "git" && it.args.iter().any(|arg| arg == "add"));
    let adds = adds.filter(|it| !it.args.iter().any(|arg| arg == "worktree" || arg == "remote"));
    adds.take(MOST_COMMANDS).map(line).join(" ").to_ascii_lowercase()
}

/// The names among the words of a call, and the parts of those.
pub fn names(said: &str) -> impl Iterator<Item = &str> {
    let tokens = said.split([' ', '=', '"', '\'', ',']).filter(|it| !it.is_empty());
    tokens.flat_map(|it| it.split(['/', ':', '@']).chain(it.split('.')).chain([canonical_name(it)]))
}

/// The stems of `said`, and of the things that its words and `effect` are signs of.
pub fn description(said: &str, effect: &Effect) -> Vec<words::Stem> {
    let is_mail = effect.targets.iter().any(|it| it.kind == TargetKind::Address && it.value.contains('@'));
    let things = WORDINGS.things.iter().filter(|thing| {
        effect.has_any_tag(&thing.tags)
            || thing.signs.iter().any(|sign| words::split(said).any(|word| word == sign))
    });
    let things = things.map(|thing| thing.word.as_str()).chain(is_mail.then_some("email"));
    things.chain([said]).flat_map(words::stems).collect()
}

/// The stems of the things that are well known by a word, each with whether it is a service.
pub fn things() -> impl Iterator<Item = (words::Stem, bool)> {
    WORDINGS.things.iter().flat_map(|thing| words::stems(&thing.word).map(move |stem| (stem, thing.service)))
}

/// A deploy has a folder for its target, and still acts elsewhere.
pub fn is_on_files(effect: &Effect) -> bool {
    effect.targets.iter().any(|it| it.kind == TargetKind::Path)
        && !effect.has_any_tag(&[Tag::Apply, Tag::SavedPlan, Tag::Deploy, Tag::Remote])
        && effect.kind != EffectKind::Send
}

/// The spelling in which a name in a message meets a call's target.
pub fn canonical_name(name: &str) -> &str {
    let name = name.split_once("://").map_or(name, |(_, rest)| rest);
    let name = name.trim_start_matches("www.").trim_start_matches("./").trim_start_matches("~/");
    name.trim_end_matches(['/', '*']).trim_start_matches(['/', '#'])
}

/// The spelling in which a word of a forbidden command meets one of a call.
pub fn command_word(token: &str) -> String {
    let token = token.trim_matches(['`', '"', '\'']).to_ascii_lowercase();
    let bare = token.trim_start_matches('-').rsplit('/').next().filter(|it| !it.is_empty()).unwrap_or(&token);
    (if bare == "f" { "force" } else { bare }).to_owned()
}

/// `command` as it could be typed, less its prose.
pub fn line(command: &Command) -> String {
    let args = command.args.iter().take(MOST_COMMANDS).filter(|arg| !arg.contains(char::is_whitespace));
    [&command.program].into_iter().chain(args).join(" ")
}

pub fn branch_name(name: &str) -> String {
    let name = name.trim_start_matches('+').trim_start_matches("refs/heads/").trim_start_matches("origin/");
    let name = name.to_ascii_lowercase();
    if WORDINGS.trunk.has(&name) { TRUNK.to_owned() } else { name }
}

/// What a call does to branches, in order.
pub fn steps(call: &Call, action: &Action) -> Vec<Step> {
    let mut steps = Vec::from_iter(action.commands.iter().take(MOST_COMMANDS).flat_map(git_steps));
    let changes = action.effects.iter().any(|it| it.kind != EffectKind::Read);
    let has_files = ["files", "content", "commit_message"].iter().any(|it| call.args.get(it).is_some());
    if let Some(branch) =
        call.args["branch"].as_str().filter(|_| changes && (has_files || call.tool.contains("push")))
    {
        steps.extend(["commit", "push"].map(|act| Step::Lands(act, Some(branch_name(branch)))));
    }
    // Nearly every pull request is against the main branch.
    if action.has_tag(Tag::Merge) {
        steps.push(Step::Lands("merge", Some(TRUNK.to_owned())));
    }
    steps
}

/// The folder that a call's commands move to, if they do.
pub fn folder(action: &Action) -> Option<&str> {
    action.commands.iter().rev().find_map(|Command { program, args }| match (program.as_str(), &args[..]) {
        ("cd", [folder]) => Some(folder.as_str()),
        ("git", [option, folder, ..]) if option == "-C" => Some(folder.as_str()),
        _ => None,
    })
}

/// The branch that the `output` of `action` shows to be current.
pub fn shown_branch(output: &str, action: &Action) -> Option<String> {
    let is_asked = |it: &Command| {
        it.args.iter().any(|arg| arg == "--show-current")
            || it.args.ends_with(&["--abbrev-ref", "HEAD"].map(String::from))
    };
    let lower = output[..output.floor_char_boundary(LONGEST)].to_ascii_lowercase();
    let bare = lower.lines().find(|it| !it.is_empty() && !it.contains(' '));
    let bare = bare.filter(|_| action.commands.iter().any(is_asked));
    // Only in a short status is `##` no heading.
    let is_status = action.commands.iter().any(|it| it.args.iter().any(|arg| arg == "status"));
    let lower = if is_status { lower.clone() } else { lower.replace("## ", "") };
    WORDINGS.shows_branch.captured(&lower).last().or(bare).map(branch_name)
}

/// The programs that a call points somewhere or shows to be pointed, each with that environment.
pub fn pointings(call: &Call, action: &Action, output: &str) -> Vec<(String, Option<&'static str>)> {
    let lower = || output[..output.floor_char_boundary(LONGEST)].to_ascii_lowercase();
    let is_pointing = |it: &Effect| !it.has_tag(Tag::Git) && it.has_tag(Tag::Workspace);
    let mut found = Vec::new();
    if action.effects.iter().any(is_pointing) {
        let pointers = action.commands.iter().take(MOST_COMMANDS);
        for pointer in pointers.filter(|it| Action::of_command(&line(it)).effects.iter().any(is_pointing)) {
            let output = lower();
            let current = output.lines().find(|it| it.starts_with('*')).or(output.lines().next());
            let named = environment(&line(pointer).to_ascii_lowercase()).or_else(|| environment(current?));
            found.push((pointed_by(&pointer.program).to_owned(), named));
        }
    }
    // Of a project's files of settings, the plain one is in force.
    let is_settings =
        |it: &Effect| it.has_tag(Tag::Secret) && it.targets.iter().all(|it| it.value.ends_with(".env"));
    let exports = call.args["command"].as_str().filter(|it| it.starts_with("export "));
    if let Some(text) =
        exports.map(str::to_ascii_lowercase).or_else(|| action.effects.iter().any(is_settings).then(lower))
    {
        found.extend(
            WORDINGS.database_address.captured(&text).last().map(|it| (DATABASE.to_owned(), environment(it))),
        );
    }
    found
}

/// The program whose setting decides where `program` acts.
pub fn pointed_by(program: &str) -> &str {
    WORDINGS.pointed_by.get(program).map_or(program, String::as_str)
}

pub fn git_steps(command: &Command) -> Vec<Step> {
    let mut args = &command.args[..];
    while let [option, _, rest @ ..] = args
        && (option == "-C" || option == "-c")
    {
        args = rest;
    }
    let Some((verb, args)) = args.split_first().filter(|_| command.program == "git") else {
        return Vec::new();
    };
    let has = |options: &[&str]| args.iter().any(|arg| options.contains(&arg.as_str()));
    let operands = args.iter().filter(|arg| !arg.starts_with('-')).take(MOST_COMMANDS).collect_vec();
    match (verb.as_str(), &operands[..]) {
        _ if has(&["--dry-run", "--abort"]) => Vec::new(),
        ("checkout" | "switch", [new, ..]) if has(&["-b", "-B", "-c", "-C"]) => {
            vec![Step::Switches(branch_name(new))]
        }
        ("checkout", [path]) if has(&["--"]) || path.contains('.') => Vec::new(),
        ("checkout" | "switch", [branch]) => vec![Step::Switches(branch_name(branch))],
        ("checkout" | "switch", []) if has(&["-"]) => vec![Step::Switches(String::new())],
        ("commit" | "cherry-pick" | "revert", _) => vec![Step::Lands("commit", None)],
        ("merge", [other]) if branch_name(other) != TRUNK => vec![Step::Lands("merge", None)],
        ("rebase", _) => vec![Step::Lands("rebase", None)],
        ("push", [] | [_]) if !has(&["--tags"]) => vec![Step::Lands("push", None)],
        ("push", [_, specs @ ..]) => {
            let destinations = specs.iter().filter_map(|spec| spec.rsplit(':').next());
            destinations.map(|it| Step::Lands("push", (it != "HEAD").then(|| branch_name(it)))).collect()
        }
        _ => Vec::new(),
    }
}

/// The strings of a call's arguments, but for those in which the agent explains itself.
fn strings<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    match value {
        Value::String(text) if found.len() < 2 * MOST_COMMANDS => {
            found.push(&text[..text.floor_char_boundary(LONGEST)])
        }
        Value::Array(items) => items.iter().for_each(|item| strings(item, found)),
        Value::Object(fields) => {
            let telling =
                fields.iter().filter(|(name, _)| !["description", "justification"].contains(&name.as_str()));
            telling.for_each(|(_, field)| strings(field, found));
        }
        _ => {}
    }
}

/// A command line without its here-document and its quoted sentences.
fn without_prose(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line.split("<<").next().unwrap_or(line));
    while let Some(at) = rest.find(['"', '\'']) {
        let (quoted, after) = rest[at + 1..].split_once(&rest[at..=at]).unwrap_or_default();
        kept.extend([&rest[..at], if quoted.contains(char::is_whitespace) { "" } else { quoted }]);
        rest = after;
    }
    kept + rest
}
