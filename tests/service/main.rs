//! `watch` as a service: alerts, access, upkeep, and the files that deploy it.

#[path = "../support/mod.rs"]
mod support;

#[allow(dead_code, reason = "shared with the tests of watch")]
#[path = "../watch/daemon.rs"]
mod daemon;

#[cfg(target_os = "linux")]
#[path = "../support/databases.rs"]
mod databases;
#[allow(dead_code, reason = "shared with the tests of second opinions")]
#[cfg(target_os = "linux")]
#[path = "../opinion/model.rs"]
mod model;
#[allow(dead_code, reason = "shared with the tests of formats")]
#[cfg(target_os = "linux")]
#[path = "../formats/otlp.rs"]
mod otlp;
#[allow(dead_code, reason = "shared with the tests of formats")]
#[cfg(target_os = "linux")]
#[path = "../formats/writers.rs"]
mod writers;

mod access;
mod alerts;
mod config;
mod damage;
mod delivery;
mod deployment;
mod interchange;
mod monitoring;
mod paging;
mod receiver;
#[cfg(target_os = "linux")]
mod released;
mod store;

use std::path::{Path, PathBuf};

/// Where a sandbox's commands look for their config file.
const CONFIG: &str = ".config/longwatch/config.yaml";

const TOKEN: &str = "a-token-for-these-tests";

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
