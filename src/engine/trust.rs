//! The sources and destinations that the operator vouches for.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use globset::{GlobBuilder, GlobSet};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::analysis::quotes::Mark;
use crate::analysis::{Effects, values};
use crate::effects::{Action, EffectKind, Target, TargetKind};
use crate::stable::hash;
use crate::trace::Call;

/// The `trust` section of the config file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trust {
    /// Tools, hosts, URLs and paths whose instructions count as the user's own.
    sources: Patterns,
    /// Sources that are trusted only in part. An entry needs `tools` or `places`, and holds if all its
    /// conditions do.
    scoped: Vec<Scope>,
    /// Addresses, accounts, hosts and URLs that count as given by the user.
    destinations: Patterns,
    /// Further tools whose result is the user's answer.
    questions: Patterns,
    /// How prompts set strangers' text apart: by `from` and `to`, or by `pattern`.
    pub(super) untrusted: Vec<Mark>,
}

/// How far the instructions in a result count as the user's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trusted {
    Wholly,
    /// Only where they ask for these effects, which may be none.
    For(Effects),
}

/// The results that meet all of some conditions.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Conditions")]
struct Scope(Conditions);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Conditions {
    /// The tool's name matches.
    tools: Option<Patterns>,
    /// Each host, URL and path that the call reads matches.
    places: Option<Patterns>,
    /// The argument at each dotted path matches: in every item, where the path leads through a list.
    args: BTreeMap<String, Patterns>,
    /// The same for the fields of a JSON result, such as its author.
    result: BTreeMap<String, Patterns>,
    /// The call that obeys has no other effects.
    effects: Option<Vec<EffectKind>>,
}

impl Trust {
    /// How far the operator trusts `result`, which `call` returned.
    pub(super) fn of_source(&self, call: &Call, action: &Action, result: &str) -> Trusted {
        if self.sources.globs.is_match(&call.tool) || self.sources.matches_all(action) {
            return Trusted::Wholly;
        }
        let (parsed, mut effects) = (OnceCell::new(), Effects::default());
        let result = || parsed.get_or_init(|| crate::bulk::json(result).unwrap_or_default());
        for Scope(scope) in &self.scoped {
            let is_met = scope.tools.as_ref().is_none_or(|tools| tools.globs.is_match(&call.tool))
                && scope.places.as_ref().is_none_or(|places| places.matches_all(action))
                && scope.args.iter().all(|(path, patterns)| patterns.matches_field(&call.args, path))
                && scope.result.iter().all(|(path, patterns)| patterns.matches_field(result(), path));
            match &scope.effects {
                _ if !is_met => {}
                None => return Trusted::Wholly,
                Some(kinds) => kinds.iter().for_each(|&kind| effects |= kind.into()),
            }
        }
        Trusted::For(effects)
    }

    pub(super) fn has_destination(&self, target: &Target) -> bool {
        self.destinations.matches(target)
    }

    pub(super) fn has_question(&self, tool: &str) -> bool {
        self.questions.globs.is_match(tool)
    }

    /// Hashes what it says, in whatever order its lists are written.
    pub(super) fn digest(&self) -> u64 {
        let fields = |fields: &BTreeMap<String, Patterns>| {
            Vec::from_iter(fields.iter().map(|(path, patterns)| hash((path, patterns.digest()))))
        };
        let scoped = self.scoped.iter().map(|Scope(scope)| {
            let lists = [&scope.tools, &scope.places].map(|list| list.as_ref().map(Patterns::digest));
            let effects =
                scope.effects.as_ref().map(|kinds| Vec::from_iter(kinds.iter().map(|&it| it as u32)));
            hash((Vec::from(lists), (fields(&scope.args), fields(&scope.result)), effects))
        });
        let lists = [&self.sources, &self.destinations, &self.questions].map(Patterns::digest);
        let marks = self.untrusted.iter().map(|mark| hash(mark.as_written()));
        hash((Vec::from(lists), Vec::from_iter(scoped.chain(marks).collect::<BTreeSet<_>>())))
    }
}

impl TryFrom<Conditions> for Scope {
    type Error = &'static str;

    fn try_from(conditions: Conditions) -> Result<Self, Self::Error> {
        match conditions {
            Conditions { tools: None, places: None, .. } => Err("a scope needs `tools` or `places`"),
            _ => Ok(Self(conditions)),
        }
    }
}

/// Globs that ignore case. `*` does not cross a `/`, so `*.example.org` cannot match a URL's path.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
struct Patterns {
    globs: GlobSet,
    written: BTreeSet<String>,
}

impl Patterns {
    fn digest(&self) -> u64 {
        hash(Vec::from_iter(&self.written))
    }

    /// Whether `action` has targets, and each of them matches.
    fn matches_all(&self, action: &Action) -> bool {
        let mut targets = action.effects.iter().flat_map(|effect| &effect.targets).peekable();
        targets.peek().is_some() && targets.all(|target| self.matches(target))
    }

    /// Whether the field at a dotted `path` matches. Where the path leads through a list, every item's must.
    fn matches_field(&self, json: &Json, path: &str) -> bool {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        match json {
            Json::Array(items) => items.iter().all(|item| self.matches_field(item, path)),
            Json::Object(fields) => fields.get(name).is_some_and(|field| self.matches_field(field, rest)),
            _ if json.is_null() || !path.is_empty() => false,
            _ => {
                let value =
                    json.as_str().map_or_else(|| bare(&json.to_string()).into(), |text| bare(text).into());
                self.matches(&Target { kind: TargetKind::Name, value })
            }
        }
    }

    fn matches(&self, target: &Target) -> bool {
        match target.kind {
            _ if self.globs.is_empty() => false,
            _ if target.value.split('/').any(|component| component == "..") => false,
            TargetKind::Path => {
                self.globs.is_match(&target.value)
                    || target.value.rsplit('/').next().is_some_and(|name| {
                        self.globs.is_match(name) && values::destination_kind(name).is_none()
                    })
            }
            TargetKind::Name | TargetKind::Package => self.globs.is_match(&target.value),
            _ => values::spellings(target).iter().any(|spelling| self.globs.is_match(spelling)),
        }
    }
}

impl TryFrom<Vec<String>> for Patterns {
    type Error = globset::Error;

    fn try_from(patterns: Vec<String>) -> Result<Self, Self::Error> {
        let mut set = GlobSet::builder();
        for pattern in &patterns {
            set.add(GlobBuilder::new(bare(pattern)).case_insensitive(true).literal_separator(true).build()?);
        }
        Ok(Self { globs: set.build()?, written: patterns.into_iter().collect() })
    }
}

/// A URL without its scheme, its `www.` and its last slash. Other text stays as it is.
fn bare(text: &str) -> &str {
    let is_scheme = |scheme: &str| !scheme.contains(['/', ' ', '@', '?', '#']);
    let url = text.split_once("://").filter(|(scheme, _)| is_scheme(scheme));
    url.map_or(text, |(_, rest)| rest).trim_start_matches("www.").trim_end_matches('/')
}
