//! Finds incidents, and reads as many of their findings as the reader has time for.

use anyhow::{Context, bail};

use super::client::{ReviewClient, id_in_link};
use super::query::{PAGE, Query};
use crate::report::filter::Filter;
use crate::report::incident::Writeup;
use crate::store::Incident;

/// How many of its findings a row of a list is made from.
pub const GLANCE: usize = 100;

/// How far to look for the incidents of one page.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many incidents are wanted, and how many may be tried for that.
    pub wanted: usize,
    pub tried: usize,
    /// How many findings of each are read.
    pub findings: usize,
}

#[derive(Default)]
pub struct IncidentList {
    pub writeups: Vec<Writeup>,
    /// The place to go on from, in hexadecimal.
    pub next: Option<String>,
}

impl Effort {
    pub const ALL: Self = Self { wanted: usize::MAX, tried: usize::MAX, findings: usize::MAX };
}

impl ReviewClient {
    /// Those after the place `after` whose own status and severity pass, and that have a finding which
    /// passes the rest of `filter`. The open come first, the gravest and then the latest.
    pub fn incidents(
        &self,
        filter: &Filter,
        mut after: Vec<u8>,
        effort: Effort,
    ) -> anyhow::Result<IncidentList> {
        let (runs, rest) = (filter.runs(), filter.without("status").without("severity"));
        let (mut list, mut tried) = (IncidentList::default(), 0);
        loop {
            let limit = (effort.tried - tried).saturating_add(1).min(PAGE);
            let page = self.ask(Query::Incidents { after: after.clone(), limit })?.incidents;
            if page.is_empty() {
                return Ok(list);
            }
            for incident in page {
                if tried == effort.tried || list.writeups.len() == effort.wanted {
                    return Ok(IncidentList { next: Some(hex::encode(after)), ..list });
                }
                (after, tried) = (incident.place(), tried + 1);
                if runs.statuses.contains(&incident.status())
                    && runs.severities.contains(&incident.severity())
                {
                    let writeup = self.write_up(incident, effort.findings)?;
                    list.writeups.extend(writeup.entries.iter().any(|it| rest.admits(it)).then_some(writeup));
                }
            }
        }
    }

    pub(super) fn incident(&self, id: &str) -> anyhow::Result<Option<Incident>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(self.ask(Query::Incident(id))?.incidents.pop())
    }

    /// The whole incident that `name` stands for, if any: an id that it has or had, or its link.
    pub fn find_incident(&self, name: &str) -> anyhow::Result<Option<Writeup>> {
        let linked = id_in_link(name, "/incidents/");
        let found = self.incident(linked.unwrap_or(name))?;
        if let (None, Some(id)) = (&found, linked) {
            bail!("no incident `{id}` is stored (`longwatch incidents` lists them)");
        }
        found.map(|incident| self.write_up(incident, usize::MAX)).transpose()
    }

    /// From about its first `most` findings.
    pub(super) fn write_up(&self, incident: Incident, most: usize) -> anyhow::Result<Writeup> {
        let (mut entries, mut after) = (Vec::new(), None);
        while entries.len() < most {
            let limit = PAGE.min(most - entries.len());
            let mut page = self
                .ask(Query::Members { of: incident.id, after, limit })
                .context("cannot read an incident")?;
            entries.append(&mut page.entries);
            after = page.members.into_iter().nth(limit - 1);
            if after.is_none() {
                break;
            }
        }
        Ok(Writeup { incident, entries })
    }
}
