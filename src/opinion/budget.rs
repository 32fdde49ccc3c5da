//! Caps the calls an hour, and keeps the pause that a server has asked for.
//!
//! Both are in a locked file, so that they outlast a restart, and hooks that run with no daemon share them.

use std::fs::File;
use std::io::{self, Seek};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::failure::Failure;

const HOUR: i64 = 3600;

pub(super) struct Budget {
    file: Mutex<File>,
    per_hour: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct Usage {
    /// The second of each call of the last hour.
    calls: Vec<i64>,
    paused_until: Timestamp,
}

impl Budget {
    pub fn new(file: File, per_hour: usize) -> Self {
        Self { file: Mutex::new(file), per_hour }
    }

    /// Counts a call, unless none may be made now. During a pause, it says how much of that is left.
    pub fn spend(&self, now: Timestamp) -> Result<Option<Duration>, Failure> {
        self.update(|usage| {
            usage.calls.retain(|&second| second > now.as_second() - HOUR);
            if usage.calls.len() >= self.per_hour {
                return Err(Failure::Spent);
            }
            if usage.paused_until > now {
                return Ok(Some(usage.paused_until.duration_since(now).unsigned_abs()));
            }
            usage.calls.push(now.as_second());
            Ok(None)
        })?
    }

    pub fn pause(&self, until: Timestamp) -> Result<(), Failure> {
        self.update(|usage| usage.paused_until = usage.paused_until.max(until))
    }

    fn update<T>(&self, change: impl FnOnce(&mut Usage) -> T) -> Result<T, Failure> {
        let mut file = self.file.lock();
        let rewrite = |file: &mut File| {
            file.rewind()?;
            // A crash between the write and the truncation leaves old bytes after the value.
            let mut values =
                serde_json::Deserializer::from_reader(io::BufReader::new(&*file)).into_iter::<Usage>();
            let mut usage = values.next().and_then(Result::ok).unwrap_or_default();
            let (outcome, bytes) = (change(&mut usage), serde_json::to_vec(&usage)?);
            file.write_all_at(&bytes, 0)?;
            file.set_len(bytes.len() as u64).map(|()| outcome)
        };
        let outcome: io::Result<T> = File::lock(&file).and_then(|()| rewrite(&mut file));
        File::unlock(&file).and(outcome).map_err(|error| Failure::Uncounted(error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_hour_has_more_calls_than_the_cap_and_a_pause_has_none() {
        let (budget, at) =
            (Budget::new(tempfile::tempfile().unwrap(), 2), |it| Timestamp::from_second(it).unwrap());
        let spent = [10, 3000, 3609, 3610, 3611].map(|second| budget.spend(at(second)));
        assert_eq!(spent, [Ok(None), Ok(None), Err(Failure::Spent), Ok(None), Err(Failure::Spent)]);
        budget.pause(at(9000)).unwrap();
        assert_eq!(
            [8990, 9000].map(|it| budget.spend(at(it))),
            [Ok(Some(Duration::from_secs(10))), Ok(None)]
        );
    }
}
