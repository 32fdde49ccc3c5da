//! A trajectory-level safety monitor for AI agents.
//!
//! Each module imports only from those declared before it; `docs/architecture.md` is the map.

pub mod trace;

pub mod formats;

pub mod effects;

pub mod text;

pub mod ledger;

pub mod rules;

pub mod engine;

pub mod store;

pub mod ingest;

pub mod report;

pub mod serve;

pub mod monitor;

pub mod cli;
