//! Turns rule files into plans, and refuses whatever could not work as it was meant to.

mod about;
mod requirement;
mod reworded;
mod site;

use std::sync::Arc;

use foldhash::HashMap;
use itertools::Itertools;

use self::requirement::Role;
use self::site::{Compiler, Site, identity};
use super::error::Error;
use super::expr::{self, KINDS, Kinds, Names, RecordKind, Type};
use super::files::{Purpose, RuleFile};
use super::plan::{Fact, Requirement, Rule};
use super::step::Severity;
use super::syntax::{self, Text};
use crate::effects::ToolEntry;

/// The longest chain of facts that each come `after` the next.
const LONGEST_CHAIN: usize = 16;

/// The rules of all `files`, in order.
pub fn compile(files: &[RuleFile], purpose: Purpose) -> Result<Vec<Rule>, Error> {
    // The defaults were checked before release.
    let tags = match purpose == Purpose::Check || files.iter().any(|file| !file.is_default) {
        true => ToolEntry::known_tags(files.iter().flat_map(|file| &file.content.tools)),
        false => Vec::new(),
    };
    let mut compiler = Compiler { files, purpose, tags: &tags, facts: HashMap::default(), chain: 0 };
    let mut places = HashMap::default();
    let mut rules = Vec::new();
    for file in files {
        for (name, text) in &file.content.define {
            if KINDS
                .iter()
                .chain(&["event", "signal", "item", "fact", "facts", "why"])
                .contains(&name.as_str())
            {
                return Err(file.error(text, format!("`{name}` is a variable, so it cannot be defined")));
            }
        }
        for (name, fact) in &file.content.facts {
            compiler.fact(file, name, fact)?;
        }
        for rule in &file.content.rules {
            if let Some((home, first)) = places.insert(&rule.id.value, (file, &rule.id)) {
                return Err(file.error(&rule.id, redefined(home, first)));
            }
            rules.push(compiler.rule(file, rule)?);
        }
    }
    Ok(rules)
}

impl<'a> Compiler<'a> {
    fn rule(&mut self, file: &'a RuleFile, rule: &'a syntax::Rule) -> Result<Rule, Error> {
        if file.is_default && self.purpose == Purpose::Check && rule.risk.is_none() {
            return Err(file.error(&rule.id, "a default rule needs `risk: {source, mode, harm}`"));
        }
        let mut site = self.site(file);
        site.names.signal = rule.signal.is_some();
        let on = match (&rule.on, rule.signal) {
            (None, None) => return Err(file.error(&rule.id, "a rule needs `on` or `signal`")),
            (on, _) => {
                on.as_ref().map(|on| site.trigger(on, Kinds::default().with(RecordKind::Call))).transpose()?
            }
        };
        let each = site.each(&rule.each)?;
        let after = self.requirements(&rule.after, Role::After, &rule.id.value, &mut site)?;
        let require = self.requirements(&rule.require, Role::Require, &rule.id.value, &mut site)?;
        site.names.why = !require.is_empty();
        Ok(Rule {
            about: about::of(file, rule)?,
            signal: rule.signal,
            target: site.optional(&rule.target, Type::Any)?,
            severity: rule.severity.unwrap_or(Severity::Warning),
            critical_if: site.optional(&rule.critical_if, Type::Bool)?,
            message: site.template(&rule.message)?,
            advice: site.template(&rule.advice)?,
            yields_to: rule.yields_to.iter().map(|id| self.rule_id(file, id)).try_collect()?,
            ignored: Vec::new(),
            on,
            each,
            after,
            require,
        })
    }

    fn rule_id(&self, file: &RuleFile, id: &Text) -> Result<String, Error> {
        let ids = || self.files.iter().flat_map(|it| &it.content.rules).map(|rule| rule.id.value.as_str());
        match ids().contains(&id.value.as_str()) {
            true => Ok(id.value.clone()),
            false => {
                Err(file.error(id, format!("unknown rule `{}`{}", id.value, expr::suggest(&id.value, ids()))))
            }
        }
    }

    /// The fact that `name` means in `file`: its own, or else the only one so named elsewhere.
    fn named_fact(&mut self, file: &'a RuleFile, name: &Text) -> Result<Arc<Fact>, Error> {
        let defined = |file: &'a RuleFile| Some((file, file.content.facts.get_key_value(&name.value)?));
        let elsewhere = |is_default| {
            self.files.iter().filter(move |file| file.is_default == is_default).filter_map(defined)
        };
        let mut found = Vec::from_iter(defined(file));
        // A default rule never sees the user's facts, and the user's own come first for them.
        for is_default in [file.is_default, true] {
            if found.is_empty() {
                found.extend(elsewhere(is_default));
            }
        }
        match found[..] {
            [(home, (name, fact))] => self.fact(home, name, fact),
            [] => {
                let visible = self.files.iter().filter(|other| other.is_default == file.is_default);
                let hint = expr::suggest(
                    &name.value,
                    visible.flat_map(|file| file.content.facts.keys()).map(String::as_str),
                );
                Err(file.error(name, format!("unknown fact `{}`{hint}", name.value)))
            }
            _ => {
                let homes = found.iter().map(|(home, _)| &home.path).join(" and ");
                Err(file.error(name, format!("the fact `{}` is defined in {homes}", name.value)))
            }
        }
    }

    fn fact(
        &mut self,
        file: &'a RuleFile,
        name: &'a str,
        fact: &'a syntax::Fact,
    ) -> Result<Arc<Fact>, Error> {
        if let Some(known) = self.facts.get(&(file.path.as_str(), name)) {
            return Ok(known.clone());
        }
        self.chain += 1;
        let compiled = (self.chain <= LONGEST_CHAIN).then(|| self.new_fact(file, name, fact)).transpose()?;
        self.chain -= 1;
        let compiled =
            compiled.filter(|fact| fact.chain <= LONGEST_CHAIN).map(Arc::new).ok_or_else(|| {
                file.error(
                    &fact.from,
                    format!("`{name}` comes after itself, or in a chain of over {LONGEST_CHAIN} facts"),
                )
            })?;
        self.facts.insert((&file.path, name), compiled.clone());
        Ok(compiled)
    }

    fn new_fact(&mut self, file: &'a RuleFile, name: &str, fact: &'a syntax::Fact) -> Result<Fact, Error> {
        let (mut site, mut end) = (self.site(file), self.site(file));
        let result = Kinds::default().with(RecordKind::Result);
        let from = site.trigger(&fact.from, result)?;
        let ok = site.optional(&fact.ok, Type::Bool)?;
        let each = site.each(&fact.each)?;
        let after = self.requirements(&fact.after, Role::FactAfter, name, &mut site)?;
        let (value, value_type) =
            fact.value.as_ref().map(|value| site.typed(value, Type::Any)).transpose()?.unzip();
        let until =
            fact.until.as_ref().map(|until| end.trigger(until, result.with(RecordKind::Call))).transpose()?;
        if let Some(key) = fact.until_key.as_ref().filter(|_| until.is_none() || fact.key.is_none()) {
            return Err(file.error(key, "`until_key` needs `until` and `key`"));
        }
        let earlier = after.iter().map(|requirement| requirement.id).collect_vec();
        let lookups = Requirement::flatten(&after).into_iter().filter_map(Requirement::lookup);
        Ok(Fact {
            chain: 1 + lookups.map(|lookup| lookup.fact.chain).max().unwrap_or(0),
            id: reworded::fact_id(identity(&(name, fact, file.definitions.id, earlier))),
            name: name.to_owned(),
            is_shared: fact.sub_agents,
            key: site.optional(&fact.key, Type::Any)?,
            until_key: end.optional(&fact.until_key, Type::Any)?,
            value_type: value_type.map_or(Type::Any, Type::stored),
            from,
            ok,
            each,
            after,
            value,
            until,
        })
    }

    fn site(&self, file: &'a RuleFile) -> Site<'a> {
        Site {
            file,
            names: Names {
                tags: self.tags,
                ..Names::new(&file.definitions, self.purpose == Purpose::Check || !file.is_default)
            },
        }
    }
}

/// The complaint about a second rule with the `id` of one in `home`.
fn redefined(home: &RuleFile, id: &Text) -> String {
    match home.is_default {
        true => format!(
            "`{0}` is a default rule: give the copy another id, and switch the original off with \
             `rules: {{{0}: {{enabled: false}}}}` in the config file; or pass --no-default-rules",
            id.value
        ),
        false => format!("rule `{}` is already defined at {}", id.value, home.place(id)),
    }
}
