//! Judges a call before it runs: as if it were the session's next event, but learning nothing.

use super::Engine;
use super::verdicts::Verdicts;
use crate::ledger::Family;
use crate::trace::Event;

impl Engine {
    /// What [`Engine::observe`] would make of `event`. It leaves `family` as it was, and its cost
    /// does not depend on the session's length.
    pub fn check(&self, family: &mut Family, event: &Event) -> Verdicts {
        family.trial(&event.session, |family| {
            let step = |family: &mut Family| family.with_ledger(event, |it, _, _| it.clock.moment().step);
            let (before, mut verdicts) = (step(family), Verdicts::default());
            self.observe(family, event, &mut verdicts);
            // A log's repeats are passed over, but a call that is proposed under an old id would run.
            if step(family) == before {
                self.observe(family, &Event { uid: None, ..event.clone() }, &mut verdicts);
            }
            verdicts
        })
    }
}
