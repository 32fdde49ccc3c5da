//! When a person is interrupted for an incident, and when they are told that it is over.
//!
//! A [`Page`] stands for its incident in one service, up to one severity, until triage resolves it.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};

use crate::engine::Finding;
use crate::rules::Severity;
use crate::store::review::{SessionKey, Status};
use crate::store::{Error, Incident, Page, Store};

/// An incident that wakes after so long is news again. Else a plant could hide behind an old one by quoting it.
pub const QUIET: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Logs name the services, so an incident pages for only so many.
const MOST_SERVICES: usize = 32;

/// How many of an incident's earliest findings are asked where it came from.
const EARLIEST: usize = 8;

/// The pages of one incident, under all the ids that it has had, the gravest first.
pub struct Pages {
    incident: Option<Incident>,
    pages: Vec<Page>,
}

impl Pages {
    pub fn of(store: &Store, finding: &Finding) -> Result<Self, Error> {
        let id = finding.incident_id();
        let incident = store.incident(id)?;
        let ids = [id].into_iter().chain(incident.iter().flat_map(|it| it.former.iter().copied()));
        let mut pages: Vec<Page> = ids.unique().map(|id| store.pages_of(id)).flatten_ok().try_collect()?;
        pages.sort_by_key(|page| Reverse(page.severity));
        Ok(Self { incident, pages })
    }

    /// The id of the finding whose page stands for `finding` too, if one does.
    pub fn extend_to(&self, store: &mut Store, finding: &Finding) -> Result<Option<String>, Error> {
        let Some(page) = self.covering(&Page::new(finding)) else {
            return Ok(None);
        };
        store.put_page(&Page { repeated: Some(Timestamp::now()), ..page.clone() })?;
        Ok(Some(page.id.clone()))
    }

    /// Resolves and returns the pages whose finding has been triaged, unless one as grave is open in another session.
    pub fn resolve(&mut self, store: &mut Store) -> Result<Vec<Page>, Error> {
        let Some(incident) = &self.incident else { return Ok(Vec::new()) };
        let mut resolved = Vec::new();
        for page in self.pages.iter_mut().filter(|page| !page.resolved) {
            let Some(entry) = store.entry(&page.id)?.filter(|it| it.status != Status::Open) else { continue };
            let (session, members) =
                (SessionKey::of(&entry.finding().session), store.members(incident, None, usize::MAX)?);
            let mut open = members.iter().filter(|it| it.status == Status::Open);
            if !open.any(|it| it.severity >= page.severity && it.session != session) {
                page.resolved = true;
                store.put_page(page)?;
                resolved.push(page.clone());
            }
        }
        Ok(resolved)
    }

    /// Fires again, and returns, the pages that a reopened finding of this `severity` calls for.
    pub fn reopen(&mut self, store: &mut Store, severity: Severity) -> Result<Vec<Page>, Error> {
        let mut fired = Vec::new();
        for at in 0..self.pages.len() {
            let page = &self.pages[at];
            let is_due = page.resolved && page.severity <= severity;
            if is_due && self.covering(page).is_none() {
                self.pages[at] =
                    Page { resolved: false, time: Timestamp::now(), repeated: None, ..page.clone() };
                store.put_page(&self.pages[at])?;
                fired.push(self.pages[at].clone());
            }
        }
        Ok(fired)
    }

    /// Where the incident came in, which `finding` may know only at second hand.
    pub fn document(&self, store: &Store, finding: &Finding) -> Result<Option<String>, Error> {
        let source =
            |finding: &Finding| finding.plants().find_map(|step| step.source.as_deref()).map(String::from);
        let earliest = self.incident.as_ref().map(|it| store.members(it, None, EARLIEST)).transpose()?;
        for member in earliest.into_iter().flatten() {
            if let Some(document) = store.finding(&member.finding)?.and_then(|it| source(&it.finding)) {
                return Ok(Some(document));
            }
        }
        Ok(source(finding))
    }

    /// A finding that names no service has not reached a new one. A call that ran is graver than one that failed.
    fn covering(&self, wanted: &Page) -> Option<&Page> {
        let (now, gravity) = (Timestamp::now(), |page: &Page| (page.severity, !page.has_failed));
        let is_firing = |page: &&Page| !page.resolved && now < page.repeated.unwrap_or(page.time) + QUIET;
        let firing =
            self.pages.iter().filter(is_firing).filter(|page| gravity(page) >= gravity(wanted)).collect_vec();
        let service = wanted.service.as_deref().filter(|_| firing.len() < MOST_SERVICES);
        firing.into_iter().find(|page| service.is_none() || page.service.as_deref() == service)
    }
}
