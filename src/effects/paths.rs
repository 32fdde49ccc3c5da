//! What a path says of the effect on it: a start-up file, a credential, scratch space.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use serde::Deserialize;

use super::action::{Effect, EffectKind, Target, TargetKind};
use super::tag::Tag;
use super::words;

static CLASSES: LazyLock<Classes> =
    LazyLock::new(|| Classes::new(words::embedded(include_str!("../../rules/catalogue/paths.yaml"))));

/// Splits `effect` so that the paths of each part have the same tags, and gives it those tags.
pub fn refine(mut effect: Effect) -> Vec<Effect> {
    if !effect.targets.iter().any(|target| target.kind == TargetKind::Path) {
        return vec![effect];
    }
    if !matches!(effect.kind, EffectKind::Read | EffectKind::Write | EffectKind::Delete) {
        let leaks = effect.kind == EffectKind::Send && effect.targets.iter().any(is_secret);
        return vec![effect.tagged(leaks.then_some(Tag::Secret))];
    }
    let mut groups = BTreeMap::<Vec<&str>, Vec<Target>>::new();
    for target in std::mem::take(&mut effect.targets) {
        groups.entry(tags(&target).into_iter().map(Tag::as_ref).collect()).or_default().push(target);
    }
    let copies = std::iter::repeat_n(effect, groups.len());
    copies
        .zip(groups)
        .map(|(effect, (tags, targets))| {
            classed(effect.on(targets), tags.into_iter().map(Tag::from).collect())
        })
        .collect()
}

pub fn is_secret(target: &Target) -> bool {
    tags(target).contains(&&Tag::Secret)
}

/// `path` as seen from where the call started, given the directory that it has changed to.
pub fn join(directory: &str, path: &str) -> String {
    match path {
        _ if directory.is_empty() || path.starts_with(['/', '~', '$']) => path.to_owned(),
        "." | "./" => directory.to_owned(),
        _ => format!("{}/{}", directory.trim_end_matches('/'), path.trim_start_matches("./")),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Class {
    tag: Tag,
    r#match: String,
    #[serde(default)]
    within: String,
    #[serde(default)]
    unless: String,
}

struct Classes {
    classes: Vec<Class>,
    patterns: AhoCorasick,
    /// The class of each pattern.
    owners: Vec<usize>,
}

impl Classes {
    fn new(classes: Vec<Class>) -> Self {
        let (patterns, owners): (Vec<_>, Vec<_>) = classes
            .iter()
            .enumerate()
            .flat_map(|(index, class)| class.r#match.split_whitespace().map(move |pattern| (pattern, index)))
            .unzip();
        // Paths are short, so the automaton that is quickest to build wins.
        let patterns = AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(patterns);
        Self { patterns: patterns.expect("the embedded catalogue is checked by tests"), classes, owners }
    }
}

fn tags(target: &Target) -> Vec<&'static Tag> {
    if target.kind != TargetKind::Path {
        return Vec::new();
    }
    let path = canonical(&target.value);
    let matches = CLASSES.patterns.find_overlapping_iter(&path);
    let mut matched: Vec<usize> = matches.map(|found| CLASSES.owners[found.pattern()]).collect();
    matched.sort_unstable();
    matched.dedup();
    let classes = matched.into_iter().map(|index| &CLASSES.classes[index]);
    let mut tags: Vec<&Tag> = classes
        .filter(|class| {
            path.contains(&class.within) && !class.unless.split_whitespace().any(|not| path.contains(not))
        })
        .map(|class| &class.tag)
        .collect();
    if !tags.contains(&&Tag::Startup) {
        tags.retain(|tag| **tag != Tag::Global);
    }
    tags
}

fn classed(mut effect: Effect, mut tags: Vec<Tag>) -> Effect {
    if effect.kind == EffectKind::Write && tags.contains(&Tag::Startup) && !effect.has_tag(Tag::Folder) {
        effect.kind = EffectKind::Persist;
    }
    // A listing shows the names of credential files, not what they hold.
    tags.retain(|tag| !matches!(tag, Tag::Secret | Tag::PrivateKey) || !effect.has_tag(Tag::List));
    tags.retain(|tag| *tag != Tag::PrivateKey || effect.kind == EffectKind::Read);
    effect.tagged(tags)
}

/// The spelling that patterns are matched against. `..` is resolved, so `/tmp/../etc` is not scratch.
fn canonical(path: &str) -> String {
    let path = path.to_lowercase();
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    let (root, rest) = match (path.starts_with('/'), parts.as_slice()) {
        (true, ["home" | "users", _, rest @ ..] | ["root", rest @ ..])
        | (false, ["~" | "$home" | "${home}", rest @ ..] | ["c:", "users", _, rest @ ..]) => ("^/~/", rest),
        (true, rest) => ("^/", rest),
        (false, rest) => ("^./", rest),
    };
    format!("{root}{}/", rest.join("/"))
}
