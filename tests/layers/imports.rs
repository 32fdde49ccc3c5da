//! Which files each file imports from, by its `use` lines and its paths.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

/// From each file to those that define what it names.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

type Path = Vec<String>;

struct Module {
    file: String,
    /// What each name from a `use` stands for.
    names: BTreeMap<String, Path>,
    paths: Vec<Path>,
}

/// `sources` has each text by its path under `src/`. Tests may import what they like.
pub fn graph(sources: &BTreeMap<String, String>) -> Graph {
    let product = sources.iter().filter(|(file, _)| !file.split(['/', '.']).contains("tests"));
    let modules: BTreeMap<_, _> =
        product.map(|(file, text)| (module_path(file), parse(file, text))).collect();
    let imports = |(path, module): (&Path, &Module)| {
        let files = module.paths.iter().map(|named| &modules[&resolve(&modules, path, named)].file);
        (module.file.clone(), files.filter(|file| **file != module.file).cloned().collect())
    };
    modules.iter().map(imports).collect()
}

fn module_path(file: &str) -> Path {
    file.trim_end_matches(".rs").split('/').filter(|it| !["mod", "lib"].contains(it)).map_into().collect()
}

/// The module that defines what `path` names in `from`. For another crate's item, that is `from`.
fn resolve(modules: &BTreeMap<Path, Module>, from: &Path, path: &[String]) -> Path {
    let Some((first, rest)) = path.split_first() else { return from.clone() };
    let child = [&from[..], std::slice::from_ref(first)].concat();
    match (first.as_str(), modules[from].names.get(first)) {
        ("crate", _) => resolve(modules, &Path::new(), rest),
        ("super", _) => resolve(modules, &from[..from.len() - 1].to_vec(), rest),
        ("self", _) => resolve(modules, from, rest),
        // A function may be re-exported under the name of its module.
        (_, Some(full)) if full[0] != *first && (rest.is_empty() || !modules.contains_key(&child)) => {
            resolve(modules, from, &[full, rest].concat())
        }
        _ if modules.contains_key(&child) => resolve(modules, &child, rest),
        _ => from.clone(),
    }
}

fn parse(file: &str, text: &str) -> Module {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        let text = r##"//.*|pub\(in [\w:]+\)|(?s:\br#".*?"#|\br"[^"]*"|'(?:\\.|[^'\\])'|"(?:\\.|[^"\\])*")"##;
        let inner_modules = r"(?ms)^(?:pub\S* )?mod \w+ \{$.*?^\}";
        [text, inner_modules, r"\buse ([^;]+);", r"\w+(?:::\w+)+"].map(|it| Regex::new(it).unwrap())
    });
    let [not_imports, inner_modules, uses, paths] = &*PATTERNS;
    let code = not_imports.replace_all(text, "");
    let code = inner_modules.replace_all(&code, "");
    let names: Vec<_> = uses.captures_iter(&code).flat_map(|it| flatten(&it[1])).collect();
    let body = uses.replace_all(&code, "");
    let written = paths.find_iter(&body).map(|it| it.as_str().split("::").map_into().collect::<Path>());
    // A module's name stands for nothing until a path goes through it.
    let items = names.iter().map(|(_, path)| path.clone());
    let is_through = |path: &Path| body.contains(&format!("{}::", path[path.len() - 1]));
    let is_module = |path: &Path| is_through(path) && path[path.len() - 1].starts_with(char::is_lowercase);
    let paths = items.filter(|path| !is_module(path)).chain(written).collect();
    Module { file: file.into(), names: names.into_iter().collect(), paths }
}

/// Each name that a `use` tree brings in, with its path.
fn flatten(tree: &str) -> Vec<(String, Path)> {
    let (mut prefixes, mut found) = (vec![String::new()], Vec::new());
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (text, end) = piece.split_at(piece.len() - 1);
        let full = format!("{}{}", prefixes[prefixes.len() - 1], text.trim());
        if end == "{" {
            prefixes.push(full);
            continue;
        }
        if !text.trim().is_empty() {
            let (path, alias) = full.split_once(" as ").map_or((&*full, None), |(it, name)| (it, Some(name)));
            let path: Path = path.trim_end_matches("::self").split("::").map_into().collect();
            found.push((alias.unwrap_or(&path[path.len() - 1]).to_owned(), path));
        }
        if end == "}" {
            prefixes.pop();
        }
    }
    found
}
