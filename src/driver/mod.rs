//! The one way from events to findings: route each to its family, observe it, and join across sessions.
//!
//! `scan`, `watch`, the gate, a fleet's workers, rule tests and the library all take these
//! [`steps`]. They differ only in their [`State`]: one is [`InMemory`], and one is [`Stored`].

mod in_memory;
mod replay;
mod shards;
mod state;
mod steps;
mod stored;
mod totals;

pub use in_memory::{Exports, InMemory};
pub use replay::{Replay, Replayed};
pub use shards::{Observed, observe_all};
pub use state::{Input, State};
pub use steps::{family, foresee, join, last_steps};
#[cfg(feature = "fleet")]
pub use steps::{qualify, route};
pub use stored::{Families, GAPS, IDLE, STACK, Stored};
pub use totals::over_limits;
