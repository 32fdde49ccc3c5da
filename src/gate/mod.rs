//! The gate: judges a call before it runs. `docs/gate.md` describes it.
//!
//! The engine gives the findings, as it would for a log. The gate adds a [`policy`] that says which
//! of them hold a call, the [`wording`] that the agent is shown, and a little [`memory`] of each
//! session. Hooks are answered by the [`daemon`], or by themselves from the [`transcript`].

mod answers;
mod api;
mod consultation;
mod daemon;
pub mod decisions;
mod guarded;
mod holds;
mod memory;
pub mod metrics;
mod policy;
mod posted;
mod proposal;
mod question;
mod recent;
mod tracker;
mod transcript;
mod unchecked;
pub mod wording;

pub use answers::PersonsAnswer;
pub use api::{HOOK_ROUTE, RECORDED_ROUTE, routes};
pub use consultation::Consultation;
pub use daemon::{Gate, Request};
pub use memory::Memory;
pub use policy::{Reminder, Settings};
pub use question::{Agent, Answer, Occasion, Question};
pub use tracker::Tracker;
pub use transcript::answer_alone;
