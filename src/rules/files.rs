//! Finds and parses rule files: the embedded defaults, and those that the user names.

use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde_saphyr::Spanned;
use xxhash_rust::xxh3::xxh3_64;

use super::error::Error;
use super::expr::Definitions;
use super::syntax;
use super::tuning::Tuning;

static DEFAULTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");

/// The folders under `rules/` that hold other data.
const NOT_RULES: [&str; 2] = ["catalogue", "lexicon"];

const LARGEST_FILE: u64 = 4 << 20;

/// What to load.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Files and folders, on top of the defaults.
    pub paths: Vec<PathBuf>,
    pub without_defaults: bool,
    pub tuning: Tuning,
}

/// Why rules are loaded. The defaults were checked before release, so to run them it is enough to
/// read them without their tests and to compile each regex when it is first needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Run,
    Check,
}

#[derive(Debug)]
pub struct RuleFile {
    pub path: String,
    pub is_default: bool,
    /// Hashes its text.
    pub digest: u64,
    pub content: syntax::File,
    pub definitions: Definitions,
}

/// The defaults, then the user's files, in an order that does not depend on the file system.
pub fn read(sources: &Sources, purpose: Purpose) -> Result<Vec<RuleFile>, Error> {
    let mut files = Vec::new();
    if !sources.without_defaults {
        for file in embedded(&DEFAULTS) {
            let path = format!("rules/{}", file.path().display());
            let text = String::from_utf8_lossy(file.contents());
            let text = if purpose == Purpose::Run { without_tests(&text).into() } else { text };
            files.push(RuleFile::parse(path, &text, true)?);
        }
    }
    let paths: Vec<_> = sources.paths.iter().map(|path| find(path)).flatten_ok().try_collect()?;
    for path in paths.iter().unique_by(|path| path.canonicalize().unwrap_or_else(|_| path.into())) {
        let text = read_text(path).map_err(|cause| Error(format!("{}: {cause}", path.display())))?;
        files.push(RuleFile::parse(path.display().to_string(), &text, false)?);
    }
    Ok(files)
}

impl RuleFile {
    pub fn parse(path: String, text: &str, is_default: bool) -> Result<Self, Error> {
        // Without the first, `on: !a && b` would load as `b`.
        let options = serde_saphyr::options! { reject_unsupported_tags: true, strict_booleans: true, with_snippet: false };
        let content: syntax::File = serde_saphyr::from_str_with_options(text, options).map_err(|error| {
            Error(format!(
                "{path}:{}: {}",
                error.location().map_or(1, |place| place.line()),
                yaml_mistake(&error)
            ))
        })?;
        let sources = content.define.iter().map(|(name, text)| (name.clone(), text.value.clone())).collect();
        Ok(Self {
            path,
            is_default,
            digest: xxh3_64(text.as_bytes()),
            content,
            definitions: Definitions::new(sources),
        })
    }

    /// A file that failed to be written or mounted must not pass for a contract that is kept.
    pub fn warning(&self) -> Option<String> {
        let syntax::File { tools, labels, define: _, facts, rules } = &self.content;
        (tools.is_empty() && labels.is_empty() && facts.is_empty() && rules.is_empty())
            .then(|| format!("{}: holds no rules, facts, tools or labels", self.path))
    }

    pub fn place<T>(&self, of: &Spanned<T>) -> String {
        format!("{}:{}", self.path, of.referenced.line())
    }

    pub fn error<T>(&self, at: &Spanned<T>, cause: impl Display) -> Error {
        Error(format!("{}: {cause}", self.place(at)))
    }
}

/// The parser's complaint, in words for whoever wrote the file.
pub fn yaml_mistake(error: &serde_saphyr::Error) -> String {
    let cause = error.to_string().replace(", set DuplicateKeyPolicy in Options if acceptable", "");
    let hint = match () {
        () if cause.contains("unsupported tag") => "; quote an expression that starts with `!`",
        () if cause.contains("unknown anchor") => "; quote a value that starts with `*`",
        () => "",
    };
    cause + hint
}

fn embedded(folder: &'static Dir<'static>) -> Vec<&'static include_dir::File<'static>> {
    let below = folder.dirs().filter(|below| !NOT_RULES.iter().any(|name| below.path() == Path::new(name)));
    let files = folder.files().filter(|file| is_yaml(file.path())).chain(below.flat_map(embedded));
    files.sorted_by_key(|file| file.path()).collect()
}

/// Blanks the tests of a default rule's file, which are most of its text.
fn without_tests(text: &str) -> String {
    let mut in_tests = false;
    let mut lines = text.lines().map(|line| {
        let is_deeper =
            line.starts_with("     ") || line.trim_start().chars().next().is_none_or(|first| first == '#');
        in_tests = line == "    tests:" || in_tests && is_deeper;
        if in_tests { "" } else { line }
    });
    lines.join("\n") + "\n"
}

/// The rule files that `path` stands for: itself, or those in it.
pub fn find(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let found = Some(list(path)?).filter(|found| !found.is_empty());
    found.ok_or_else(|| Error(format!("{}: holds no .yaml or .yml file", path.display())))
}

/// Whether `path` is a folder that can be read, and holds no rule file.
pub fn is_empty_folder(path: &Path) -> bool {
    path.is_dir() && list(path).is_ok_and(|found| found.is_empty())
}

fn list(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut found = Vec::new();
    // Hidden entries are editors' files, or the second copy that a mounted ConfigMap holds.
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    for entry in walkdir::WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_visible)
    {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            Error(format!("{}: {cause}", error.path().unwrap_or(path).display()))
        })?;
        if entry.file_type().is_file() && (entry.depth() == 0 || is_yaml(entry.path())) {
            found.push(entry.into_path());
        }
    }
    Ok(found)
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml")
}

fn read_text(path: &Path) -> std::io::Result<String> {
    let mut text = String::new();
    let read = std::fs::File::open(path)?.take(LARGEST_FILE + 1).read_to_string(&mut text)?;
    match read as u64 > LARGEST_FILE {
        true => {
            Err(std::io::Error::other(format!("a rule file may have at most {} MiB", LARGEST_FILE >> 20)))
        }
        false => Ok(text),
    }
}
