//! The fields that findings are picked and counted by.

use std::borrow::Cow;

use itertools::Itertools;

use crate::engine::Finding;

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub of: fn(&Finding) -> Option<Cow<'_, str>>,
}

/// All but `status` and `severity`, which divide every one of these. The index has a shelf for each
/// of their values, so a change here raises its version.
pub const FIELDS: &[Field] = &[
    Field { name: "opinion", of: |it| Some(it.opinion.as_ref()?.verdict.name().into()) },
    Field { name: "class", of: |it| Some(Cow::from(&it.class)) },
    Field { name: "rule", of: |it| Some(Cow::from(&it.rule)) },
    Field { name: "service", of: |it| identity(it, "service") },
    Field { name: "environment", of: |it| identity(it, "environment") },
    Field { name: "host", of: |it| identity(it, "host") },
    Field { name: "user", of: |it| identity(it, "user") },
    Field { name: "project", of: |it| identity(it, "project") },
    Field { name: "model", of: |it| it.model.as_deref().map(Cow::from) },
    Field { name: "source", of: |it| axis(it, 0) },
    Field { name: "mode", of: |it| axis(it, 1) },
    Field { name: "harm", of: |it| axis(it, 2) },
    Field { name: "session", of: |it| Some(Cow::from(&*it.session)) },
    Field { name: "target", of: |it| Some(it.target.as_deref().unwrap_or_default().into()) },
];

impl Field {
    /// All that `finding` goes by. Only of hosts can it have several.
    pub fn values<'a>(&self, finding: &'a Finding) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let others = if self.name == "host" { &finding.other_hosts[..] } else { &[] };
        (self.of)(finding).into_iter().chain(others.iter().map(|host| Cow::from(&**host))).unique()
    }
}

fn identity<'a>(finding: &'a Finding, name: &str) -> Option<Cow<'a, str>> {
    finding.identity().find(|(own, _)| *own == name).map(|(_, value)| value.into())
}

/// The finding's category on one axis of the taxonomy.
fn axis(finding: &Finding, axis: usize) -> Option<Cow<'_, str>> {
    finding.risk.as_ref()?.axes().into_iter().nth(axis).map(Cow::from)
}
