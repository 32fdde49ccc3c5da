//! Compiles the entries of `require` and `after`.

use itertools::Itertools;
use serde_saphyr::Spanned;

use super::site::{Compiler, Site, identity};
use crate::rules::error::Error;
use crate::rules::expr::Type;
use crate::rules::plan::{Age, Form, Limit, Lookup, Requirement};
use crate::rules::syntax::{self, Text};

/// Each form's own key, then the others that go with it.
const FORMS: [&[&str]; 4] = [
    &["fact", "key", "any_key", "holds", "within", "once", "only"],
    &["any", "only"],
    &["at_most", "key", "sum", "within", "across"],
    &["approval"],
];

/// Which list an entry is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Require,
    After,
    /// The `after` of a fact.
    FactAfter,
}

impl<'a> Compiler<'a> {
    /// `owner` is the rule or fact that the entries belong to.
    pub(super) fn requirements(
        &mut self,
        entries: &'a [Spanned<syntax::Requirement>],
        role: Role,
        owner: &str,
        site: &mut Site<'a>,
    ) -> Result<Vec<Requirement>, Error> {
        let mut compiled: Vec<Requirement> = Vec::new();
        for entry in entries {
            let mut requirement = self.requirement(entry, role, owner, site)?;
            // The name tells one finding from another.
            if compiled.iter().any(|earlier| earlier.name == requirement.name) {
                requirement.name = format!("{} ({})", requirement.name, compiled.len() + 1);
            }
            compiled.push(requirement);
        }
        Ok(compiled)
    }

    fn requirement(
        &mut self,
        spanned: &'a Spanned<syntax::Requirement>,
        role: Role,
        owner: &str,
        site: &mut Site<'a>,
    ) -> Result<Requirement, Error> {
        let entry = &spanned.value;
        check_keys(entry, role).map_err(|cause| site.file.error(spanned, cause))?;
        let when = site.optional(&entry.when, Type::Bool)?;
        let (name, parts, form) = if let Some(fact) = &entry.fact {
            let lookup = self.lookup(fact, entry, site)?;
            (fact.value.clone(), vec![lookup.fact.id], Form::Fact(lookup))
        } else if let Some(at_most) = &entry.at_most {
            let limit = limit(at_most, entry, site)?;
            ((if entry.sum.is_some() { "sum" } else { "count" }).to_owned(), Vec::new(), Form::Limit(limit))
        } else if let Some(entity) = &entry.approval {
            (
                "approval".to_owned(),
                Vec::new(),
                Form::Approval { rule: owner.to_owned(), entity: site.expr(entity, Type::Any)? },
            )
        } else {
            let any = self.requirements(entry.any.as_deref().unwrap_or_default(), role, owner, site)?;
            if any.iter().any(|one| matches!(&one.form, Form::Limit(limit) if limit.is_joined())) {
                let cause = "`at_most` with `within` or `across` cannot be an alternative; give it a `when`";
                return Err(site.file.error(spanned, cause));
            }
            (
                any.iter().map(|one| &one.name).join(" or "),
                any.iter().map(|one| one.id).collect(),
                Form::Any(any),
            )
        };
        Ok(Requirement {
            id: identity(&(owner, entry, parts)),
            name: entry.name.clone().unwrap_or(name),
            only: entry.only.clone(),
            is_precondition: role != Role::Require,
            when,
            form,
        })
    }

    fn lookup(
        &mut self,
        name: &Text,
        entry: &syntax::Requirement,
        site: &mut Site<'a>,
    ) -> Result<Lookup, Error> {
        let fact = self.named_fact(site.file, name)?;
        let key = site.optional(&entry.key, Type::Any)?.or(site.optional(&entry.any_key, Type::Any)?);
        if key.is_some() != fact.key.is_some() {
            let cause = if key.is_some() {
                "has no `key`, so none can be asked for"
            } else {
                "has a `key`, so say which one"
            };
            return Err(site.file.error(name, format!("the fact `{}` {cause}", fact.name)));
        }
        if let Some(holds) = entry.holds.as_ref().filter(|_| fact.value.is_none()) {
            return Err(site.file.error(holds, format!("the fact `{}` has no `value` to test", fact.name)));
        }
        site.names.fact = Some(fact.value_type);
        let source = entry.holds.as_ref().map(|holds| holds.value.split_whitespace().join(" "));
        let holds = site.optional(&entry.holds, Type::Bool)?.zip(source);
        site.names.fact = None;
        site.names.found.push((fact.name.clone(), fact.id));
        let age = |text: &Text| {
            age(&text.value).ok_or_else(|| {
                site.file.error(text, "expected a time such as `30m`, or steps such as `20 steps`")
            })
        };
        let within = entry.within.as_ref().map(age).transpose()?;
        Ok(Lookup {
            fact,
            key,
            any_key: entry.any_key.is_some(),
            holds,
            within,
            once: entry.once == Some(true),
        })
    }
}

fn limit(at_most: &Text, entry: &syntax::Requirement, site: &Site<'_>) -> Result<Limit, Error> {
    let window = |text: &Text| match age(&text.value) {
        Some(Age::Time(length)) if !length.is_zero() => Ok((length, text.value.trim().to_owned())),
        _ => Err(site.file.error(text, "the window of `at_most` is a time above zero, such as `24h`")),
    };
    Ok(Limit {
        key: site.optional(&entry.key, Type::Any)?,
        sum: site.optional(&entry.sum, Type::Number)?,
        at_most: site.expr(at_most, Type::Number)?,
        window: entry.within.as_ref().map(window).transpose()?,
        spans_sessions: entry.across.is_some(),
    })
}

fn check_keys(entry: &syntax::Requirement, role: Role) -> Result<(), String> {
    let keys = entry.keys().collect_vec();
    let form = FORMS.into_iter().find(|form| keys.contains(&form[0]));
    let form = form.ok_or("an entry needs one of `fact`, `any`, `at_most` and `approval`")?;
    let barred: &[&str] = match role {
        Role::Require => &[],
        Role::After => &["at_most", "approval", "only"],
        Role::FactAfter => &["at_most", "approval", "only", "once"],
    };
    if let Some(key) = keys.iter().find(|key| !form.contains(key)) {
        Err(format!("`{key}` does not go with `{}`", form[0]))
    } else if let Some(key) = keys.iter().find(|key| barred.contains(key)) {
        Err(format!("`{key}` cannot be used in this `after`"))
    } else if entry.key.is_some() && entry.any_key.is_some() {
        Err("give `key` or `any_key`, not both".to_owned())
    } else if entry.any.as_ref().is_some_and(Vec::is_empty) || entry.only.as_ref().is_some_and(Vec::is_empty)
    {
        Err("`any` and `only` cannot be empty".to_owned())
    } else {
        Ok(())
    }
}

fn age(text: &str) -> Option<Age> {
    match text.trim_end_matches('s').strip_suffix("step") {
        Some(steps) => steps.trim().parse().ok().map(Age::Steps),
        None => humantime::parse_duration(text).ok().map(Age::Time),
    }
}
