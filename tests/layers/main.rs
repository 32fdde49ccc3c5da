//! The shape of `src/`: no circle between files, and modules in the order of the code map.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use imports::Graph;
use itertools::Itertools;
use regex::Regex;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn graph() -> Graph {
    let src = project().join("src");
    let entries = walkdir::WalkDir::new(&src).into_iter().map(|entry| entry.unwrap().into_path());
    let sources = entries.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(|path| {
        (path.strip_prefix(&src).unwrap().display().to_string(), fs::read_to_string(&path).unwrap())
    });
    imports::graph(&sources.collect())
}

/// Each largest set of files that all reach each other, as the imports within it.
fn circles(graph: &Graph) -> BTreeSet<Vec<String>> {
    let reach: BTreeMap<_, _> = graph.keys().map(|file| (file, reachable(graph, file))).collect();
    let circle = |file: &String| {
        let is_member = |other: &&String| reach[file].contains(other) && reach[other].contains(file);
        let line = |from: &String| format!("{from} -> {}", graph[from].iter().filter(is_member).join(", "));
        graph.keys().filter(is_member).map(line).collect_vec()
    };
    graph.keys().map(circle).filter(|circle| !circle.is_empty()).collect()
}

fn reachable<'a>(graph: &'a Graph, start: &String) -> BTreeSet<&'a String> {
    let (mut reached, mut next) = (BTreeSet::new(), graph[start].iter().collect_vec());
    while let Some(file) = next.pop() {
        if reached.insert(file) {
            next.extend(&graph[file]);
        }
    }
    reached
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&graph());
    assert!(circles.is_empty(), "{}", circles.iter().map(|circle| circle.join("\n")).join("\n\n"));
}

#[test]
fn each_module_imports_only_from_those_above_it_in_the_code_map() {
    let page = fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    let rows = Regex::new(r"(?m)^\| `(\w+)` \|").unwrap();
    let order = rows.captures_iter(&page).map(|row| row[1].to_owned()).chain(["lib", "main"].map(Into::into));
    let order = order.collect_vec();
    let rank = |file: &str| {
        let module = file.split(['/', '.']).next().unwrap();
        order.iter().position(|it| it == module).unwrap_or_else(|| panic!("the code map lacks `{module}`"))
    };
    let graph = graph();
    let imports = graph.iter().flat_map(|(from, imported)| imported.iter().map(move |to| (from, to)));
    let against = imports.filter(|(from, to)| rank(from) < rank(to)).collect_vec();
    assert!(against.is_empty(), "{against:#?}");
}

#[test]
fn a_circle_is_seen_through_lists_paths_and_re_exports() {
    let circles_with = |child: &str| {
        let sources = [
            ("lib.rs", "mod a; mod b;"),
            ("a/mod.rs", "mod child; mod shared; pub use self::{child::Child, shared::Shared as Name};"),
            ("a/shared.rs", "pub struct Shared;"),
            ("a/child.rs", child),
            ("b.rs", "use crate::a; pub fn make() -> a::Child {}"),
        ];
        circles(&imports::graph(&sources.map(|(file, text)| (file.into(), text.into())).into())).len()
    };
    assert_eq!(circles_with("use super::Name; // crate::b::make\n const A: &str = \"crate::b::make\";"), 0);
    assert_eq!(circles_with("use crate::{a::Name, b::{self, make}};"), 1);
    assert_eq!(circles_with("fn f() { super::super::b::make() }"), 1);
}
