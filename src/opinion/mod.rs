//! Asks a model that the user configures about the findings that the engine nominates.
//! `docs/second-opinion.md` describes it.
//!
//! A finding's dossier becomes a [`Packet`], which an [`Adviser`] sends within its budget. The daemon
//! keeps what is yet to be asked in a [`Queue`]. Whatever fails, the engine's verdict stands.
//!
//! An opinion changes neither a finding's id nor its severity, and risk scores and profiles ignore it. The
//! agent is never told the reason, which a plant may have dictated.

mod adviser;
mod api;
mod batch;
mod budget;
mod client;
mod failure;
pub mod metrics;
mod packet;
mod queue;
mod settings;
mod workers;

pub use adviser::{Adviser, probe};
pub use api::Api;
pub use batch::{ask_all, ask_until};
pub use failure::Failure;
pub use packet::{INSTRUCTIONS, Packet};
pub use queue::Queue;
pub use settings::Settings;
pub use workers::{Request, start};
