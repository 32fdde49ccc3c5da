//! The findings that pass a filter, a page at a time. No page reads more than [`PAGE`] of them.

use super::client::ReviewClient;
use super::query::{PAGE, Query};
use crate::report::filter::{Filter, When};
use crate::store::review::{FIELDS, Rank, ReviewedFinding, Selection, Shelf};

/// The gravest first, and then the latest.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<ReviewedFinding>,
    /// Where to go on, if more may pass.
    pub next: Option<Rank>,
}

impl ReviewClient {
    /// The findings that pass. The backfill comes first, so that what is new ends up next to the prompt.
    pub fn entries(&self, filter: &Filter) -> anyhow::Result<Vec<ReviewedFinding>> {
        let mut all = self.listing(filter, None, PAGE)?;
        while let Some(after) = all.next.take() {
            let more = self.listing(filter, Some(after), PAGE)?;
            all.entries.extend(more.entries);
            all.next = more.next;
        }
        all.entries.sort_by_cached_key(|it| {
            let finding = it.finding();
            (!it.stored.backfill, finding.time, finding.path.clone(), finding.line, finding.id.clone())
        });
        Ok(all.entries)
    }

    /// Up to `limit` of those that follow `after`. There may be fewer, or none, with more to come.
    pub(super) fn listing(
        &self,
        filter: &Filter,
        after: Option<Rank>,
        limit: usize,
    ) -> anyhow::Result<Listing> {
        let selection = Selection {
            shelves: self.narrowest_shelves(filter)?,
            runs: filter.runs(),
            since: filter.since.map(|When(time)| time),
            until: filter.until.map(|When(time)| time),
            after,
            by_time: false,
        };
        let ranks = self.ask(Query::Ranks(selection))?.ranks;
        let (mut entries, mut read, most) = (Vec::new(), 0, ranks.len().min(PAGE));
        while read < most && entries.len() < limit {
            let more = ranks[read..most.min(read + limit - entries.len())].to_vec();
            read += more.len();
            entries
                .extend(self.ask(Query::EntriesAt(more))?.entries.into_iter().filter(|it| filter.admits(it)));
        }
        Ok(Listing { entries, next: ranks[..read].last().filter(|_| read < ranks.len()).cloned() })
    }

    /// The shelves with the fewest findings that hold all those that pass.
    fn narrowest_shelves(&self, filter: &Filter) -> anyhow::Result<Vec<Shelf>> {
        let of = |name| filter.values(name).map(|value| Shelf::of(name, value)).collect::<Vec<_>>();
        let mut choices: Vec<_> = FIELDS.iter().map(|field| of(field.name)).collect();
        if let ([rule], [target]) =
            (&Vec::from_iter(filter.values("rule"))[..], &Vec::from_iter(filter.values("target"))[..])
        {
            choices.push(vec![Shelf::repeats(rule, Some(*target))]);
        }
        let (runs, mut narrowest) = (filter.runs(), (u64::MAX, vec![Shelf::all()]));
        for shelves in choices.into_iter().filter(|it| !it.is_empty()) {
            let sizes = shelves.iter().map(|shelf| self.tally(shelf.clone()).map(|it| it.within(&runs)));
            let size = sizes.sum::<anyhow::Result<u64>>()?;
            if size < narrowest.0 {
                narrowest = (size, shelves);
            }
        }
        Ok(narrowest.1)
    }
}
