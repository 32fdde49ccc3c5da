//! A value that can be read as it stood at an earlier horizon.

use serde::{Deserialize, Serialize};

use crate::ledger::moment::Moment;

/// The states of a value, each with the horizon from which it is known, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Versions<T>(Vec<(u64, T)>);

impl<T: Clone + Default> Versions<T> {
    pub fn at(&self, horizon: u64) -> Option<&T> {
        self.0[..self.known_at(horizon)].last().map(|(_, value)| value)
    }

    /// Makes `change` known from the horizon of `moment` on.
    ///
    /// A log may put a reply's second call after the first one's result, so later versions can
    /// exist already. They are changed too.
    pub fn change(&mut self, moment: &Moment, change: impl Fn(&mut T)) {
        let mut end = self.known_at(moment.horizon);
        if self.0[..end].last().is_none_or(|(stamp, _)| *stamp != moment.horizon) {
            let value = self.at(moment.horizon).cloned().unwrap_or_default();
            self.0.reserve_exact(1);
            self.0.insert(end, (moment.horizon, value));
            end += 1;
        }
        self.0[end - 1..].iter_mut().for_each(|(_, value)| change(value));
        self.prune(moment);
    }

    fn known_at(&self, horizon: u64) -> usize {
        self.0.partition_point(|(stamp, _)| *stamp <= horizon)
    }

    /// Drops the versions that nobody can ask for. One that saw a spawn stays for good, since the
    /// sub-agent's log may be read at any later time.
    fn prune(&mut self, moment: &Moment) {
        for at in (self.known_at(moment.last_spawn)..self.0.len() - 1).rev() {
            if !(self.0[at].0..self.0[at + 1].0).contains(&moment.last_reply) {
                self.0.remove(at);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moment(horizon: u64, last_reply: u64, last_spawn: u64) -> Moment {
        Moment { horizon, last_reply, last_spawn, ..Moment::default() }
    }

    #[test]
    fn a_long_session_keeps_only_what_its_spawns_and_last_reply_saw() {
        let mut count = Versions::<u64>::default();
        for reply in (2..1000).step_by(2) {
            let spawn = [500, 100].into_iter().find(|spawn| *spawn <= reply).unwrap_or(0);
            count.change(&moment(reply + 1, reply, spawn), |count| *count += 1);
        }
        assert_eq!(
            [100, 500, 998, 999].map(|horizon| count.at(horizon).copied()),
            [49, 249, 498, 499].map(Some)
        );
        assert!(count.0.len() <= 6, "{count:?}");
    }

    #[test]
    fn a_call_logged_after_its_siblings_result_changes_both_versions() {
        let mut count = Versions::<u64>::default();
        count.change(&moment(4, 3, 0), |count| *count += 10);
        count.change(&moment(3, 3, 0), |count| *count += 1);
        assert_eq!([2, 3, 4].map(|horizon| count.at(horizon).copied()), [None, Some(1), Some(11)]);
    }
}
