//! Where a session stands, and what the agent could know there.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A session's position at one event. Steps count its events from 1.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moment {
    pub step: u64,
    /// The first step of the model's current reply; `step` for an event that is no part of one.
    /// What an event teaches is stamped with its horizon and is known at any horizon from that
    /// one on. So a call knows of the earlier calls of its reply, but not of their results.
    pub horizon: u64,
    /// The latest horizon that may still be asked about although the session has moved on:
    /// that of the latest reply, from which more calls or a sub-agent may come.
    pub last_reply: u64,
    /// The horizon of the latest call that spawned a sub-agent or step that waits for one, or 0.
    /// What was known there stays readable for good.
    pub last_spawn: u64,
    /// Calls so far, this one included.
    pub calls: u64,
    /// The latest event time of the session.
    pub time: Option<Timestamp>,
    /// Steps are missing from the log, so nothing can be called missing from the session.
    pub partial: bool,
}
