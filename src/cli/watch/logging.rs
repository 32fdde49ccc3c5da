//! The daemon's own log, on standard error, with secrets redacted.

use std::io::{self, IsTerminal, Write};

use tracing_subscriber::EnvFilter;

use crate::analysis::secrets;
use crate::cli::config::LogFormat;

/// What a daemon logs, and only what it could not read.
pub const ALL: &str = "longwatch=info";
pub const UNREAD: &str = "longwatch::ingest=warn";

/// `LONGWATCH_LOG` replaces the `usual` filter.
pub fn start(format: LogFormat, usual: &str) {
    let filter = EnvFilter::try_from_env("LONGWATCH_LOG").unwrap_or_else(|_| EnvFilter::new(usual));
    // At their most talkative, the NATS and HTTP clients print the credentials that they send.
    let silenced = ["async_nats::connection=off", "ureq=off", "ureq_proto=off"];
    let filter = silenced.into_iter().flat_map(str::parse).fold(filter, EnvFilter::add_directive);
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(|| Redacted).with_target(false);
    match format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}

/// Is given one whole entry at a time, so no secret is split between two writes.
struct Redacted;

impl Write for Redacted {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(secrets::redact(&String::from_utf8_lossy(entry)).as_bytes())?;
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
